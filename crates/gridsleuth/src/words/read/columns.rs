//! Word lists that are tables, such as words beside their translations.

use super::csv::{TOP_ROWS, likeliest_mark};
use super::entries::after_bullet;
use super::line::unguarded;
use crate::phrases::{counted, listed, some_of};
use crate::text::{CELL_END, MARKS, Separator, quoted};
use crate::words::letter::fold;
use crate::{Note, ReadError, Remedy, Setting};

/// Headings of a column that may hold the words, in the singular and without accents.
const OF_WORDS: &str = "word term verb noun vocabulary vocab palabra verbo termino vocabulario \
    mot vocabulaire wort worter vokabel vokabeln parola parole palavra слово слова english \
    spanish french german italian portuguese latin espanol ingles castellano frances aleman \
    francais anglais espagnol allemand deutsch englisch spanisch franzosisch italiano inglese \
    portugues";

/// Headings of a column that never does.
const OF_OTHER_THINGS: &str = "# no no. n.o nr nr. number numero translation meaning definition \
    clue hint example note category topic level sentence nivel niveau traduccion significado definicion pista ejemplo nota \
    traduction ubersetzung bedeutung traduzione traducao перевод";

/// Those further right are not looked at for figures.
const MOST_COLUMNS: usize = 32;

pub(super) struct Columns<'t> {
    /// Those that are not blank.
    lines: Vec<&'t str>,
    separator: Separator,
}

impl<'t> Columns<'t> {
    /// Lines that are parted into cells stay so, unless they are one column whose cells hold a
    /// mark: that is CSV which a spreadsheet opened with the wrong separator.
    pub(super) fn new(mut lines: Vec<&'t str>, is_parted: bool) -> Self {
        lines.retain(|line| !line.trim_matches(MARKS).is_empty());
        let (mark, rows) = likeliest_mark(&lines);
        let has_columns = || lines.iter().take(TOP_ROWS).any(|line| line.contains(CELL_END));
        let keeps_cells = is_parted && (rows < 2 || has_columns());
        Self { separator: Separator::Mark(if keeps_cells { CELL_END } else { mark }), lines }
    }

    /// The first column of words, if there is a row of known headings.
    pub(super) fn words(&self, notes: &mut Vec<Note>) -> Option<Vec<String>> {
        let row = self.known_headings()?;
        let may_hold_words = |&(column, heading): &(usize, &str)| {
            !heading.is_empty()
                && !is_among(OF_OTHER_THINGS, heading)
                && !self.has_figures(row + 1, column)
        };
        let candidates = || self.cells(row).take(MOST_COLUMNS).enumerate().filter(may_hold_words);
        let named = candidates().find(|(_, heading)| is_among(OF_WORDS, heading));
        let (column, _) = named.or_else(|| candidates().next())?;
        let mut words = self.entries(Some(row), column);
        if let Some(bare) =
            words.iter().map(|word| Some(after_bullet(word)?.trim().to_owned())).collect()
        {
            words = bare;
        }
        let last = self.lines.len() - 1;
        let is_sum = |word: &mut String| is_among("total", word) && self.cells(last).any(is_figure);
        let sum = words.pop_if(is_sum);
        let sample = &words[..words.len().min(100)];
        let are_languages =
            4 * sample.iter().filter(|word| is_heading(word)).count() > sample.len();
        if words.is_empty() || are_languages {
            return None;
        }
        let mut headings: Vec<&str> = self.cells(row).collect();
        let read = quoted(headings.remove(column));
        let left_out = (0..row).flat_map(|title| self.cells(title)).chain(headings);
        let left_out = left_out.map(str::to_owned).chain(sum);
        let left_out = listed(left_out.filter(|text| !text.is_empty()).map(|text| quoted(&text)));
        let note = Note::new(format!("the column {read} is read, without {left_out}"));
        notes.push(note.with(Remedy::set("pick another column", "column", Setting::Any)));
        Some(words)
    }

    /// The column with this number or letter, or else with this heading.
    pub(super) fn column(
        &self,
        name: &str,
        notes: &mut Vec<Note>,
    ) -> Result<Vec<String>, ReadError> {
        let wanted = fold(name.trim(), true);
        let is_wanted = |cell: &str| fold(cell, true) == wanted;
        let by_place = match wanted.as_bytes() {
            &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
            _ => wanted.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        let by_heading =
            || self.top().find_map(|row| Some((Some(row), self.cells(row).position(is_wanted)?)));
        let known = self.known_headings();
        let place = by_place.map(|column| (known, column)).or_else(by_heading);
        let words = place.map_or_else(Vec::new, |(row, column)| self.entries(row, column));
        let Some(first) = words.first() else {
            let row = self.top().nth(known.unwrap_or(0));
            let headings: Vec<&str> = row.into_iter().flat_map(|row| self.cells(row)).collect();
            let headings = some_of(headings.into_iter().map(quoted), 6);
            let help = format!("give its number, its letter or its heading, such as {headings}");
            let message = format!("there is no column {} with words in it", quoted(name));
            return Err(ReadError::syntax(message).with_help(help));
        };
        if by_place.is_some() && known.is_none() {
            notes.push(may_be_a_heading(first));
        }
        Ok(words)
    }

    /// Drops the entries of the columns that hold only figures, if there are words beside them.
    pub(super) fn drop_figures(&self, words: &mut Vec<String>) -> Option<Note> {
        let columns = self.top().next().map_or(0, |row| self.cells(row).count());
        let has_figures = (0..columns.min(MOST_COLUMNS)).any(|column| self.has_figures(0, column));
        let first = words.iter().find(|word| has_figures && is_figure(word))?;
        if words.iter().all(|word| is_figure(word)) {
            return None;
        }
        let note = Note::new(format!("numbers such as {} are not read as words", quoted(first)));
        words.retain(|word| !is_figure(word));
        Some(note.with(Remedy::set("pick one column", "column", Setting::Any)))
    }

    /// Whether a column holds only figures from this row on, as far as a sample shows.
    fn has_figures(&self, from: usize, column: usize) -> bool {
        const SAMPLE: usize = 20;
        let rows = (from..self.lines.len()).take(SAMPLE);
        let cells = rows.clone().filter_map(|row| self.cells(row).nth(column));
        let mut cells = cells.filter(|cell| !cell.is_empty());
        cells.clone().count() > (rows.len() / 2).max(1) && cells.all(is_figure)
    }

    /// A note if these words, which are all that the lines hold, seem to include a heading.
    pub(super) fn doubt(&self, words: &[String]) -> Option<Note> {
        const FEWEST_ROWS: usize = 3;
        let (first, rest) = words.split_first().filter(|_| self.lines.len() >= FEWEST_ROWS)?;
        let width = |row| self.cells(row).filter(|cell| !cell.is_empty()).count();
        let columns = width(self.lines.len() / 2);
        let alike = (0..self.lines.len()).filter(|&row| width(row) == columns).count();
        // Titles and definitions that were left out may have looked like columns.
        if columns > 1 && words.len() > self.lines.len() && 4 * alike >= 3 * self.lines.len() {
            let columns = counted(columns, "column");
            let note = Note::new(format!("{columns} are read, with any headings as words"));
            return Some(note.with(Remedy::set("pick one column", "column", Setting::Any)));
        }
        let is_capitalised = |word: &String| word.starts_with(char::is_uppercase);
        let stands_out = is_capitalised(first) && !rest.iter().any(is_capitalised);
        let is_known =
            is_heading(first) && !rest.iter().take(FEWEST_ROWS).any(|word| is_heading(word));
        let is_only_phrase = first.contains(' ')
            && rest.len() > FEWEST_ROWS
            && !rest.iter().any(|word| word.contains(' '));
        (stands_out || is_known || is_only_phrase && is_capitalised(first))
            .then(|| may_be_a_heading(first))
    }

    /// The rows that may hold the headings.
    fn top(&self) -> std::ops::Range<usize> {
        0..self.lines.len().min(TOP_ROWS)
    }

    fn cells(&self, row: usize) -> impl Iterator<Item = &'t str> + use<'t> {
        self.separator.split(self.lines[row])
    }

    /// The row of which most cells, and at least two, are headings. Or else the row that has a text
    /// over each column, one of which holds only figures.
    fn known_headings(&self) -> Option<usize> {
        let is_over_figures = |&row: &usize| {
            let headings = || {
                self.cells(row).take(MOST_COLUMNS).enumerate().filter(|(_, cell)| !cell.is_empty())
            };
            headings().count() > 1
                && headings().all(|(_, cell)| !is_figure(cell))
                && headings().any(|(column, _)| self.has_figures(row + 1, column))
        };
        let by_name = self.top().find(|&row| {
            let named = self.cells(row).filter(|cell| !cell.is_empty()).count();
            let known = self.cells(row).filter(|cell| is_heading(cell)).count();
            known > 1 && 2 * known > named && !self.is_subtitle(row)
        });
        by_name.or_else(|| self.top().rev().find(is_over_figures))
    }

    /// Whether the row only reads like headings, as `Tricky words, long vowels, and science terms`
    /// does: it is one sentence, or a numbered list without columns follows.
    fn is_subtitle(&self, row: usize) -> bool {
        let goes_on = |cell: &str| cell.starts_with(char::is_lowercase) && cell.contains(' ');
        let line = self.lines[row];
        let is_sentence =
            line.starts_with(char::is_uppercase) && line.split(", ").skip(1).any(goes_on);
        let next = self.lines.get(row + 1);
        is_sentence
            || next.is_some_and(|next| {
                after_bullet(next).is_some() && self.cells(row + 1).nth(1).is_none()
            })
    }

    /// What stands in a column below the row of headings, which may come again further down.
    fn entries(&self, headings: Option<usize>, column: usize) -> Vec<String> {
        let rows = headings.map_or(0, |row| row + 1)..self.lines.len();
        rows.filter(|&row| headings.is_none_or(|headings| self.lines[row] != self.lines[headings]))
            .filter_map(|row| self.cells(row).nth(column))
            .filter(|word| !word.is_empty())
            .map(|word| unguarded(word).replace("\"\"", "\""))
            .collect()
    }
}

fn may_be_a_heading(word: &str) -> Note {
    let remedy = Remedy::set("read it as a heading", "column", Setting::Text(word.to_owned()));
    Note::new(format!("{} is read as a word", quoted(word))).with(remedy)
}

/// A number, a share or a date in digits.
fn is_figure(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit())
        && cell.chars().all(|c| c.is_ascii_digit() || ".,%/-:".contains(c))
}

fn is_heading(cell: &str) -> bool {
    is_among(OF_WORDS, cell) || is_among(OF_OTHER_THINGS, cell)
}

/// Whether the cell is one of the headings, or a few words that start or end with one.
fn is_among(headings: &str, cell: &str) -> bool {
    const MOST_WORDS: usize = 3;
    let cell = fold(cell, true);
    let words: Vec<&str> = cell.split(' ').collect();
    let is_named = |heading: &str| {
        let is_form = |word: &&str| matches!(word.strip_prefix(heading), Some("" | "s" | "es"));
        // As the start of a phrase, `no` is a word like any other.
        let may_be_a_part = words.len() <= MOST_WORDS && heading.len() > 3;
        (words.len() == 1 || may_be_a_part)
            && words.first().into_iter().chain(words.last()).any(is_form)
    };
    headings.split(' ').any(is_named)
}

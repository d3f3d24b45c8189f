//! Reads the lines that are known to be a word list.

use super::cleanups;
use super::entries::{entries, is_mark};
use super::evidence::Evidence;
use super::headings::is_heading;
use super::line::{bare, unguarded};
use crate::phrases::listed;
use crate::text::{CELL_END, Document, MARKS, is_number, quoted, strip_line_numbers, tokens};
use crate::words::{LetterGrid, MAX_WORDS};
use crate::{Note, ReadError, Remedy};

/// More words than this are seldom one phrase.
const LONGEST_PHRASE: usize = 3;

pub(super) fn read(
    document: &Document,
    lines: &[&str],
    grid: Option<&LetterGrid>,
    notes: &mut Vec<Note>,
) -> Result<Vec<String>, ReadError> {
    let mut lines = cleanups::run(document, lines, grid, notes)?;
    drop_count(&mut lines);
    notes.extend(strip_numbers(&mut lines));
    let all_entries = lines.iter().flat_map(|line| entries(document, line));
    if spaces_part_entries(document, &lines, grid) {
        let note = Note::new("spaces are read as parting the words");
        notes.push(note.with(Remedy::advice("put commas between phrases")));
        return owned(all_entries.flat_map(str::split_whitespace));
    }
    let mut words = owned(all_entries.map(|entry| entry.replace("\"\"", "\"")))?;
    if let [line] = lines[..]
        && line.contains(", ")
        && !line.contains('"')
        && !document.is_table
        && let Some(last) = words.pop()
    {
        words.extend(end_of_sentence(document, last, grid, notes));
    }
    notes.extend(grid.is_none().then(|| long_phrases(&lines, &words)).flatten());
    Ok(words)
}

/// The list within a puzzle, with an entry on each line or in each cell. Only what tells the list
/// from the rest of the puzzle goes: its heading, its count and comments.
pub(super) fn as_typed(lines: &[&str]) -> Result<Vec<String>, ReadError> {
    let mut lines = Vec::from_iter(lines.iter().map(|line| bare(line)));
    lines.retain(|line| !line.is_empty() && !line.starts_with("# "));
    if let Some(first) = lines.first_mut().filter(|first| is_heading(first)) {
        *first = first.split_once(':').map_or("", |(_, rest)| bare(rest));
        lines.retain(|line| !line.is_empty());
    }
    drop_count(&mut lines);
    let cells = lines.iter().flat_map(|line| line.split(CELL_END)).map(str::trim);
    owned(cells.filter(|cell| !cell.is_empty()))
}

/// Drops the count that contest inputs put before their words.
fn drop_count(lines: &mut Vec<&str>) {
    let count = lines.first().and_then(|first| first.trim_end_matches(is_mark).trim().parse().ok());
    if count.is_some_and(|count: usize| count == lines.len() - 1) {
        lines.remove(0);
    }
}

/// Whether the first line begins with a number that has no dot or bracket.
pub(super) fn has_bare_numbers(lines: &[&str]) -> bool {
    lines.iter().find_map(|line| tokens(line).next()).is_some_and(is_number)
}

/// Strips the numbers that begin all lines. Bare ones could be part of the entries, so they get a
/// note, and a few that count up as `101 dalmatians` and `102 minutes` do are kept.
pub(super) fn strip_numbers(lines: &mut [&str]) -> Option<Note> {
    let is_bare = has_bare_numbers(lines);
    let filled = lines.iter().map(|line| bare(line)).filter(|line| !line.is_empty());
    let is_in_phrase = |line: &str| {
        line.split_once(' ').is_some_and(|(number, rest)| {
            is_number(number) && !number.starts_with('0') && rest.starts_with(char::is_alphabetic)
        })
    };
    if (2..cleanups::CONVINCING).contains(&filled.clone().take(cleanups::CONVINCING).count())
        && filled.clone().all(is_in_phrase)
    {
        let note = Note::new("the numbers that begin the lines are read as part of the entries");
        return Some(note.with(Remedy::advice("put a dot after each if they only count")));
    }
    strip_line_numbers(lines).filter(|_| is_bare).map(|note| note.with(cleanups::keep_all()))
}

/// A note if lines that are each one entry look like rows of several words.
fn long_phrases(lines: &[&str], words: &[String]) -> Option<Note> {
    let mut long = words.iter().filter(|word| word.split(' ').count() >= LONGEST_PHRASE);
    let are_most = 2 * long.clone().count() > words.len();
    let first = long.next().filter(|_| are_most && lines.len() == words.len())?;
    let note = Note::new(format!("each line is read as one entry, such as {}", quoted(first)));
    Some(note.with(Remedy::advice("put commas between words that are to be apart")))
}

/// The entries in what follows the last comma of `cat, cow and horse` or `cat, cow, and horse`.
fn end_of_sentence(
    document: &Document,
    last: String,
    grid: Option<&LetterGrid>,
    notes: &mut Vec<Note>,
) -> Vec<String> {
    let spaced = format!(" {last}");
    let halves =
        [" and ", " y ", " et ", " und ", " e "].iter().find_map(|and| spaced.split_once(and));
    let is_in_grid = || grid.is_some_and(|grid| Evidence::gather(document, grid, [&*last]).most());
    let Some(halves) = halves.filter(|_| !is_in_grid()) else { return vec![last] };
    let mut words = vec![halves.0.trim().to_owned(), halves.1.to_owned()];
    words.retain(|word| !word.is_empty());
    let read = listed(words.iter().map(|word| quoted(word)));
    let note = Note::new(format!("{} is read as {read}", quoted(&last)));
    notes.push(note.with(Remedy::advice("put it in quotes to keep it whole")));
    words
}

/// A title without the marks of Markdown or CSV.
pub(super) fn plain(line: &str) -> String {
    let line = line.trim().trim_end_matches(MARKS).trim_start_matches(CELL_END);
    let quoted = line.strip_prefix('"').and_then(|inside| inside.strip_suffix('"'));
    let unmarked = line
        .strip_prefix('#')
        .map(|title| title.trim_start_matches('#'))
        .filter(|title| title.starts_with(' '));
    unguarded(quoted.or(unmarked).unwrap_or(line).trim())
        .replace("\"\"", "\"")
        .replace(CELL_END, ",")
}

/// Whether `cat dog` is two entries. It is a phrase unless there is reason to think otherwise.
fn spaces_part_entries(document: &Document, lines: &[&str], grid: Option<&LetterGrid>) -> bool {
    let phrases =
        lines.iter().flat_map(|line| entries(document, line)).filter(|entry| entry.contains(' '));
    let has_marks =
        lines.iter().any(|line| line.trim_end_matches(is_mark).contains([CELL_END, ',', ';', '"']));
    // One word a line, with a phrase here and there.
    let are_few = 2 * phrases.clone().count() <= lines.len();
    if has_marks || are_few || phrases.clone().next().is_none() {
        return false;
    }
    match grid {
        Some(grid) => {
            let whole = Evidence::gather(document, grid, phrases.clone());
            whole.found == 0
                && Evidence::gather(document, grid, phrases.flat_map(str::split_whitespace)).most()
        }
        None => {
            lines.len() == 1 && phrases.clone().all(|line| line.split(' ').count() > LONGEST_PHRASE)
        }
    }
}

/// The entries, each on one line, unless there are too many.
pub(super) fn owned(
    words: impl IntoIterator<Item = impl Into<String>>,
) -> Result<Vec<String>, ReadError> {
    let on_one_line = |word: String| match word.contains(['\n', '\r']) {
        true => word.split_whitespace().collect::<Vec<_>>().join(" "),
        false => word,
    };
    let words: Vec<String> =
        words.into_iter().take(MAX_WORDS + 1).map(|word| on_one_line(word.into())).collect();
    if words.len() > MAX_WORDS {
        let message = format!("the list has more than the limit of {MAX_WORDS} words");
        return Err(ReadError::too_large(message));
    }
    Ok(words)
}

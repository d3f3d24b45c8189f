//! The answer to "where are the words?".

use std::collections::BTreeMap;
use std::io::{self, Write};

use gridsleuth::words::{Finder, LetterGrid, Match, is_right_to_left};
use gridsleuth::{Budget, Cell, Stopped};
use schemars::JsonSchema;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::Query;
use super::hint::{Hint, hints};
use super::place::{Place, write_span};
use super::terminal::{GOOD, fits_a_screen, marked_grid, missing_lines, padded};
use crate::failure::Failure;
use crate::terminal::{counted, printable};

/// Where the words are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct FindReport<'a> {
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
    /// Every match, ordered by start, direction and word.
    pub matches: Vec<Place<'a>>,
    /// The listed words that are nowhere.
    pub missing: Vec<&'a str>,
    /// Where missing words nearly are.
    pub hints: Vec<Hint<'a>>,
    /// The letters that no match covers, in row order.
    pub unused: String,
}

/// How often each word occurs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct CountReport<'a> {
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
    /// The number of matches of every listed word, and of each dictionary word that has any.
    pub counts: BTreeMap<&'a str, u64>,
    /// The listed words that are nowhere.
    pub missing: Vec<&'a str>,
    /// Where missing words nearly are.
    pub hints: Vec<Hint<'a>>,
}

impl CountReport<'_> {
    /// A line for each word, for people.
    pub fn text(&self) -> String {
        let digits = self.counts.values().max().map_or(1, |most| most.to_string().len());
        let line = |(word, count): (&&str, _)| format!("{count:>digits$} {}\n", printable(word));
        self.counts.iter().map(line).collect::<String>()
            + &missing_lines(&self.missing, &self.hints)
    }
}

/// One search, which can give its answer in each form.
pub struct Search<'a> {
    pub(super) grid: &'a LetterGrid,
    pub(super) query: &'a Query,
    pub(super) finder: Finder<'a>,
    pub(super) budget: Budget,
}

/// What the matches so far add up to.
struct Tally {
    matches: usize,
    is_found: Vec<bool>,
    width: usize,
    /// A bit for each cell, or none at all if only the words are tallied.
    covered: Vec<u64>,
}

impl Tally {
    fn covers(&self, cell: Cell) -> bool {
        let offset = cell.row * self.width + cell.column;
        self.covered[offset / 64] >> (offset % 64) & 1 == 1
    }
}

/// Why a stream of matches broke off.
enum Broken {
    Stopped(Stopped),
    Output(io::Error),
}

impl From<io::Error> for Broken {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Stopped> for Broken {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// Whether every listed word is there, unless the output or the search failed.
type Written = io::Result<Result<bool, Failure>>;

impl<'a> Search<'a> {
    /// Prepares the search.
    pub fn new(grid: &'a LetterGrid, query: &'a Query, budget: Budget) -> Self {
        Self { grid, query, finder: Finder::new(grid, &query.words, query.options), budget }
    }

    /// Counts the matches without listing them.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn count(&self) -> Result<CountReport<'a>, Stopped> {
        let counts = self.finder.count(&self.budget)?;
        let (missing, hints) = self.missing(|word| counts[word] > 0);
        let counts = self.query.words.iter().map(String::as_str).zip(counts);
        Ok(CountReport {
            height: self.grid.height(),
            width: self.grid.width(),
            counts: counts
                .filter(|&(_, count)| count > 0)
                .chain(missing.iter().map(|&word| (word, 0)))
                .collect(),
            missing,
            hints,
        })
    }

    /// The whole answer, in memory.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn report(&self) -> Result<FindReport<'a>, Stopped> {
        self.report_if(|_| Ok(()))
    }

    /// As [`Self::report`], for as long as `afford` agrees to the number of matches so far.
    pub fn report_if<E: From<Stopped>>(
        &self,
        afford: impl Fn(usize) -> Result<(), E>,
    ) -> Result<FindReport<'a>, E> {
        let mut matches = Vec::new();
        let tally = self.each_match(|found| {
            matches.push(self.place(found));
            afford(matches.len())
        })?;
        let (missing, hints) = self.missing(|word| tally.is_found[word]);
        let (height, width) = (self.grid.height(), self.grid.width());
        Ok(FindReport { height, width, matches, missing, hints, unused: self.unused(&tally) })
    }

    /// Writes [`Self::report`] as a line of JSON with this `source`, a match at a time. If the
    /// budget runs out, an `error` follows the matches so far.
    pub fn write_json(&self, source: &str, out: &mut impl Write) -> Written {
        fn field(out: &mut impl Write, before: &str, value: impl Serialize) -> io::Result<()> {
            out.write_all(before.as_bytes())?;
            Ok(serde_json::to_writer(out, &value)?)
        }
        field(out, r#"{"source":"#, source)?;
        write!(
            out,
            r#","height":{},"width":{},"matches":["#,
            self.grid.height(),
            self.grid.width()
        )?;
        let mut comma = "";
        let tally = self.each_match(|found| {
            Ok(field(out, std::mem::replace(&mut comma, ","), self.place(found))?)
        });
        let outcome = match tally {
            Ok(tally) => {
                let (missing, hints) = self.missing(|word| tally.is_found[word]);
                field(out, r#"],"missing":"#, &missing)?;
                field(out, r#","hints":"#, hints)?;
                field(out, r#","unused":"#, self.unused(&tally))?;
                Ok(missing.is_empty())
            }
            Err(Broken::Stopped(stopped)) => {
                field(out, r#"],"error":"#, Failure::from(stopped))?;
                Err(stopped.into())
            }
            Err(Broken::Output(error)) => return Err(error),
        };
        writeln!(out, "}}").map(|()| outcome)
    }

    /// Writes the answer for people, a match at a time.
    pub fn write_text(&self, out: &mut impl Write) -> Written {
        match self.text(out) {
            Ok(is_complete) => Ok(Ok(is_complete)),
            Err(Broken::Stopped(stopped)) => Ok(Err(stopped.into())),
            Err(Broken::Output(error)) => Err(error),
        }
    }

    fn text(&self, out: &mut impl Write) -> Result<bool, Broken> {
        /// The most columns that a word is padded to.
        const WIDEST: usize = 24;
        let words = &self.query.words;
        let is_small = fits_a_screen(self.grid);
        if is_small {
            let tally = self.each_match(|_| Ok::<(), Stopped>(()))?;
            out.write_all(marked_grid(self.grid, GOOD, |cell| tally.covers(cell)).as_bytes())?;
        }
        let columns = words.iter().map(|word| word.width()).max().unwrap_or(0).min(WIDEST);
        let mut labels: Vec<Option<Box<str>>> = vec![None; words.len()];
        let tally = self.tally_matches(is_small, |found| {
            let label = || (padded(&words[found.word], columns) + "  ").into();
            out.write_all(labels[found.word].get_or_insert_with(label).as_bytes())?;
            write_span(found, out)?;
            out.write_all(b"\n").map_err(Broken::from)
        })?;
        let (missing, hints) = self.missing(|word| tally.is_found[word]);
        let gap = if tally.matches > 0 { "\n" } else { "" };
        write!(out, "{gap}{}", missing_lines(&missing, &hints))?;
        writeln!(out, "{}", self.verdict(&tally, missing.len()))?;
        if is_small && tally.matches > 0 {
            self.write_unused(&tally, out)?;
        }
        Ok(missing.is_empty())
    }

    fn verdict(&self, tally: &Tally, missing: usize) -> String {
        let found = tally.is_found.iter().filter(|&&is_found| is_found).count();
        let words = match (self.query.listed().len(), self.query.words.len()) {
            (listed, all) if listed < all || all == 0 => counted(found, "word"),
            (1, _) if missing == 0 => "the word".to_owned(),
            (listed, _) if missing == 0 => format!("all {listed} words"),
            (listed, _) => format!("{found} of {}", counted(listed, "word")),
        };
        if tally.matches > found {
            format!("Found {words}, in {} places.", tally.matches)
        } else {
            format!("Found {words}.")
        }
    }

    fn write_unused(&self, tally: &Tally, out: &mut impl Write) -> io::Result<()> {
        let unused = self.unused(tally);
        if !is_right_to_left(&unused) {
            return writeln!(
                out,
                "Unused letters: {}",
                printable(if unused.is_empty() { "none" } else { &unused })
            );
        }
        let cells = (0..self.grid.height())
            .flat_map(|row| (0..self.grid.width()).rev().map(move |column| Cell::new(row, column)));
        let from_right: String = cells
            .filter(|&cell| !tally.covers(cell))
            .filter_map(|cell| self.grid.letter(cell))
            .collect();
        writeln!(out, "Unused letters, each row from the right: {}", printable(&from_right))
    }

    fn each_match<E: From<Stopped>>(
        &self,
        each: impl FnMut(Match) -> Result<(), E>,
    ) -> Result<Tally, E> {
        self.tally_matches(true, each)
    }

    fn tally_matches<E: From<Stopped>>(
        &self,
        with_cells: bool,
        mut each: impl FnMut(Match) -> Result<(), E>,
    ) -> Result<Tally, E> {
        let width = self.grid.width();
        let covered =
            vec![0; if with_cells { (self.grid.height() * width).div_ceil(64) } else { 0 }];
        let mut tally =
            Tally { matches: 0, is_found: vec![false; self.query.words.len()], width, covered };
        for found in self.finder.matches(&self.budget) {
            let found = found?;
            each(found)?;
            tally.matches += 1;
            tally.is_found[found.word] = true;
            if with_cells {
                for offset in found.cells(self.grid).map(|cell| cell.row * width + cell.column) {
                    tally.covered[offset / 64] |= 1 << (offset % 64);
                }
            }
        }
        Ok(tally)
    }

    fn place(&self, found: Match) -> Place<'a> {
        Place::new(&self.query.words[found.word], found)
    }

    pub(super) fn missing(
        &self,
        is_found: impl Fn(usize) -> bool,
    ) -> (Vec<&'a str>, Vec<Hint<'a>>) {
        let listed = self.query.listed().iter().enumerate();
        let missing: Vec<&str> =
            listed.filter(|&(index, _)| !is_found(index)).map(|(_, word)| &**word).collect();
        let hints = hints(self.grid, &missing, self.query.options, &self.budget);
        (missing, hints)
    }

    fn unused(&self, tally: &Tally) -> String {
        let mut unused = String::new();
        for (row, letters) in self.grid.rows().enumerate() {
            let letters =
                letters.enumerate().filter(|&(column, _)| !tally.covers(Cell::new(row, column)));
            for letter in letters.filter_map(|(_, letter)| letter) {
                match letter.as_bytes() {
                    // Far quicker than copying a string of unknown length.
                    &[ascii] => unused.push(char::from(ascii)),
                    _ => unused.push_str(letter),
                }
            }
        }
        unused
    }
}

#[cfg(test)]
mod tests {
    use gridsleuth::words::FindOptions;

    use super::*;

    #[test]
    fn the_streamed_json_is_the_report() {
        let grid = LetterGrid::from_rows(["CAT\"", "OWLÉ"]).unwrap();
        let query =
            Query::new(["cat", "\"owl\"", "cut"].map(String::from).into(), FindOptions::default())
                .unwrap();
        let search = Search::new(&grid, &query, Budget::unlimited());
        let mut streamed = Vec::new();
        assert_eq!(search.write_json("-", &mut streamed).unwrap(), Ok(false));
        let report = serde_json::to_string(&search.report().unwrap()).unwrap();
        assert_eq!(
            String::from_utf8(streamed).unwrap(),
            format!("{{\"source\":\"-\",{}\n", &report[1..])
        );
    }
}

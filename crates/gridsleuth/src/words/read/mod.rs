//! Puzzles and word lists as people save and type them.
//!
//! A text is cut into [`Line`]s, each with a shape. [`layout`] picks the lines that are the grid,
//! [`rows`] reads them, and [`list`] reads the rest. Where shape alone cannot tell a word from a
//! row or a title, the grid decides: a word can be found in it.

mod columns;
mod ipuz;
mod layout;
mod line;
mod list;
mod records;
mod rows;
#[cfg(test)]
mod tests;
mod title;

use self::columns::Table;
use self::line::Line;
use self::records::records;
use super::limits::{MAX_LIST_BYTES, MAX_ON_A_SIDE, MAX_PUZZLE_BYTES, MAX_WORDS};
use super::{FindOptions, Finder, LetterGrid};
use crate::note::sentences;
use crate::text::{Source, is_rule, strip_line_numbers};
use crate::{Budget, Note, ReadError, ReadErrorKind, Remedy, Setting};

/// A word search as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The line above the grid, if there is one.
    pub title: Option<String>,
    /// The letters.
    pub grid: LetterGrid,
    /// The words to find, as they were typed. There may be none.
    pub words: Vec<String>,
    /// The choices made in reading it that its owner should hear of.
    pub remarks: Vec<Note>,
    /// The [remarks](Self::remarks) as sentences.
    pub notes: Vec<String>,
}

impl Puzzle {
    /// Reads text in any common encoding, CSV or ipuz. The word list may stand above, below or
    /// beside the grid.
    ///
    /// ```
    /// use gridsleuth::words::Puzzle;
    ///
    /// let puzzle = Puzzle::read("Pets\n\nC A T\nD O G\n\nWords: cat, dog")?;
    /// assert_eq!((puzzle.grid.height(), puzzle.grid.width()), (2, 3));
    /// assert_eq!(puzzle.words, ["cat", "dog"]);
    /// # Ok::<(), gridsleuth::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no sound grid in it, or it is past a size limit.
    pub fn read(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        let source = source(input.as_ref(), MAX_PUZZLE_BYTES)?;
        let mut puzzle = match ipuz::json_in(source.text()) {
            Some(json) => ipuz::read(&source, json)?,
            None => layout::read(&source, &tidied(lines_within_limits(&source)?))?,
        };
        puzzle.remarks.extend(encoding_note(&source));
        puzzle.notes = sentences(&puzzle.remarks);
        Ok(puzzle)
    }
}

/// The words of a file that holds only words.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WordList {
    /// The words, as they were typed.
    pub words: Vec<String>,
    /// The choices made in reading it that its owner should hear of.
    pub remarks: Vec<Note>,
    /// The [remarks](Self::remarks) as sentences.
    pub notes: Vec<String>,
}

impl WordList {
    fn new(words: Vec<String>, remarks: Vec<Note>) -> Self {
        Self { words, notes: sentences(&remarks), remarks }
    }

    /// Reads a list that has one entry a line, or commas, numbers, bullets or columns, with or
    /// without a heading. Of a table whose columns have headings, it reads the first column of words.
    ///
    /// The `grid` that the list belongs to, if there is one, settles whether a single space parts
    /// two entries or lies inside a phrase.
    ///
    /// ```
    /// use gridsleuth::words::WordList;
    ///
    /// let list = WordList::read("Word bank:\n1. ice cream   2. cake", None)?;
    /// assert_eq!(list.words, ["ice cream", "cake"]);
    /// # Ok::<(), gridsleuth::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is not text, or is past a size limit.
    pub fn read(input: impl AsRef<[u8]>, grid: Option<&LetterGrid>) -> Result<Self, ReadError> {
        let source = source(input.as_ref(), MAX_LIST_BYTES)?;
        let mut notes = Vec::from_iter(encoding_note(&source));
        let records = records(&source, &lines_within_limits(&source)?, &mut notes);
        let lines: Vec<&str> = tidied(records).iter().map(|line| line.text).collect();
        let table = Table::new(&lines);
        if let Some(words) = table.words(&mut notes) {
            return Ok(Self::new(owned(words.into_iter())?, notes));
        }
        let words = list::read(&lines, grid, &mut notes)?;
        notes.extend(table.doubt(&words));
        Ok(Self::new(words, notes))
    }

    /// Reads one column of a table or spreadsheet, named by its number from 1, its letter or its
    /// heading. Each cell is one entry.
    ///
    /// ```
    /// use gridsleuth::words::WordList;
    ///
    /// let list = WordList::read_column("Home,Away\ncat,gato\ndog,perro", "Away")?;
    /// assert_eq!(list.words, ["gato", "perro"]);
    /// # Ok::<(), gridsleuth::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such column, or as for [`Self::read`].
    pub fn read_column(input: impl AsRef<[u8]>, column: &str) -> Result<Self, ReadError> {
        let source = source(input.as_ref(), MAX_LIST_BYTES)?;
        let mut notes = Vec::from_iter(encoding_note(&source));
        let records = records(&source, &lines_within_limits(&source)?, &mut notes);
        let words = Table::new(&records).column(column, &mut notes)?;
        Ok(Self::new(owned(words.into_iter())?, notes))
    }

    /// Reads a dictionary: each line is one word, whatever it says.
    ///
    /// # Errors
    ///
    /// If it is not text, or is past a size limit.
    pub fn read_dictionary(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        let source = source(input.as_ref(), MAX_LIST_BYTES)?;
        let words = owned(source.lines().map(str::trim).filter(|word| !word.is_empty()))?;
        Ok(Self::new(words, Vec::from_iter(encoding_note(&source))))
    }
}

fn source(bytes: &[u8], limit: usize) -> Result<Source<'_>, ReadError> {
    if bytes.len() > limit {
        return Err(too_large(format!(
            "the input is larger than the limit of {} MiB",
            limit >> 20
        )));
    }
    Source::new(bytes)
}

fn encoding_note(source: &Source) -> Option<Note> {
    let encoding = source.guessed_encoding()?;
    let note = Note::new(format!("read as {encoding}, which is a guess")).with(Remedy::set(
        "name another encoding",
        "encoding",
        Setting::Any,
    ));
    Some(note.with(Remedy::advice("save the file as UTF-8")))
}

/// The lines without their numbers and without drawn rules.
fn tidied(mut lines: Vec<&str>) -> Vec<Line<'_>> {
    strip_line_numbers(&mut lines);
    lines.into_iter().filter(|line| !is_rule(line)).map(Line::new).collect()
}

fn lines_within_limits<'t>(source: &'t Source) -> Result<Vec<&'t str>, ReadError> {
    const MOST_LINES: usize = 2 * (MAX_WORDS + MAX_ON_A_SIDE);
    let lines: Vec<&str> = source.lines().take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES {
        return Err(too_large(format!("the input has more than the limit of {MOST_LINES} lines")));
    }
    if let Some(long) = lines.iter().find(|line| line.len() > MAX_LIST_BYTES) {
        let message = format!("this line is longer than the limit of {} MiB", MAX_LIST_BYTES >> 20);
        return Err(source.place(too_large(message), long));
    }
    Ok(lines)
}

fn owned(words: impl Iterator<Item = impl Into<String>>) -> Result<Vec<String>, ReadError> {
    let on_one_line = |word: String| match word.contains(['\n', '\r']) {
        true => word.split_whitespace().collect::<Vec<_>>().join(" "),
        false => word,
    };
    let words: Vec<String> =
        words.take(MAX_WORDS + 1).map(|word| on_one_line(word.into())).collect();
    if words.len() > MAX_WORDS {
        return Err(too_large(format!("the list has more than the limit of {MAX_WORDS} words")));
    }
    Ok(words)
}

fn too_large(message: String) -> ReadError {
    ReadError::new(ReadErrorKind::TooLarge, message)
}

/// How many of a sample of some texts are words of the grid.
#[derive(Clone, Copy)]
struct Evidence {
    found: usize,
    tried: usize,
}

impl Evidence {
    fn gather<'t>(grid: &LetterGrid, texts: impl IntoIterator<Item = &'t str>) -> Self {
        const SAMPLE: usize = 32;
        /// Bounds the time that a grid of one repeated letter can take.
        const LONGEST: usize = 64;
        let sample: Vec<&str> = texts.into_iter().take(SAMPLE).collect();
        let tried = sample.len();
        let sample: Vec<&str> = sample.into_iter().filter(|text| text.len() <= LONGEST).collect();
        if sample.is_empty() {
            return Self { found: 0, tried };
        }
        let options = FindOptions { wrap: true, ignore_accents: true, ..FindOptions::default() };
        let counts = Finder::new(grid, &sample, options).count(&Budget::unlimited());
        Self { found: counts.iter().flatten().filter(|&&count| count > 0).count(), tried }
    }

    fn most(self) -> bool {
        2 * self.found > self.tried
    }
}

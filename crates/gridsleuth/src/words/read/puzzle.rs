use super::ipuz::Parts;
use super::line::{Line, lines_within_limits, unframed};
use super::locate::Located;
use super::{ipuz, list, locate, title};
use crate::note::sentences;
use crate::text::{Document, strip_line_numbers};
use crate::words::{LetterGrid, MAX_PUZZLE_BYTES};
use crate::{Budget, Input, Note, ReadError};

/// A word search as a file holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The line above the grid, if there is one.
    pub title: Option<String>,
    /// What an ipuz file says above its grid.
    pub instructions: Option<String>,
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
        Self::read_input(Input::file(input.as_ref()), &Budget::unlimited())
    }

    /// Reads a puzzle as [`Self::read`] does, from any [`Input`] and within a budget.
    ///
    /// # Errors
    ///
    /// As for [`Self::read`], or if the budget runs out.
    pub fn read_input(input: Input, budget: &Budget) -> Result<Self, ReadError> {
        Self::read_with(input, false, budget)
    }

    /// As [`Self::read_input`], but each line of the word list is one entry, as it stands.
    ///
    /// # Errors
    ///
    /// As for [`Self::read_input`].
    pub fn read_as_typed(input: Input, budget: &Budget) -> Result<Self, ReadError> {
        Self::read_with(input, true, budget)
    }

    fn read_with(input: Input, as_typed: bool, budget: &Budget) -> Result<Self, ReadError> {
        let document = Document::new(input.within(MAX_PUZZLE_BYTES)?, budget)?;
        let mut remarks = Vec::new();
        let parts = match ipuz::json_in(document.text()) {
            Some(json) => ipuz::read(&document, json, &mut remarks),
            None => from_lines(&document, as_typed, &mut remarks),
        };
        // Neither a reading nor an error stands on evidence that was cut short.
        let Parts { title, instructions, grid, words } = document.watch.poll().and(parts)?;
        remarks.extend(document.guess);
        Ok(Self { title, instructions, grid, words, notes: sentences(&remarks), remarks })
    }
}

fn from_lines(
    document: &Document,
    as_typed: bool,
    notes: &mut Vec<Note>,
) -> Result<Parts, ReadError> {
    let mut lines = lines_within_limits(document)?;
    notes.extend(strip_line_numbers(&mut lines));
    let lines: Vec<Line> = unframed(lines).map(Line::new).collect();
    let Located { grid, above, beside, below } = locate::grid(document, &lines, notes)?;
    let read = |lines: &[&str], notes: &mut Vec<Note>| match as_typed {
        true => list::as_typed(lines),
        false => list::read(document, lines, Some(&grid), notes),
    };
    let mut words = read(&beside, notes)?;
    words.extend(read(&below, notes)?);
    let (title, above) = title::split(document, &above, &grid, !words.is_empty(), notes);
    words.splice(..0, read(&above, notes)?);
    Ok(Parts { title, instructions: None, grid, words })
}

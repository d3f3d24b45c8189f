//! What was read, and the same in another format.

use gridsleuth::words::{FindOptions, Finder, LetterGrid, Match};
use gridsleuth::{Budget, Input, Note, Remedy, Setting};
use gridsleuth_render::FailureKind;
use gridsleuth_render::words::{Contents, Language};

use super::list_notes::odd_entries;
use super::lists::WordFiles;
use crate::request::choices;
use crate::{Failure, Notes, request};

/// A format in which a puzzle is written to be read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleFormat {
    /// The title, the grid with spaces, and the list.
    Text,
    /// The same, with a cell for each letter.
    Csv,
    /// The open format for puzzles.
    Ipuz,
}

choices! {
    PuzzleFormat {
        Text "text": "",
        Csv "csv": "",
        Ipuz "ipuz": "",
    }
}

request! {
    /// Shows what is read from a puzzle or a list.
    pub struct Convert {
        /// The format to write [default: as the extension of the output says, or else text]
        to: Option<PuzzleFormat> as "FORMAT",
        /// The words
        list: WordFiles,
    }
}

/// The answer to [`Convert`].
#[derive(Default)]
pub struct Converted {
    title: Option<String>,
    instructions: Option<String>,
    grid: Option<LetterGrid>,
    words: Vec<String>,
}

impl Convert {
    /// Reads the puzzle, if there is one. Any words of the request take the place of its own.
    pub fn run(
        &self,
        puzzle: Option<Input>,
        budget: &Budget,
        notes: &mut Notes,
    ) -> Result<Converted, Failure> {
        let mut read = Converted::default();
        if let Some(input) = puzzle {
            let puzzle = self.list.read_puzzle(input, budget).map_err(or_as_a_list)?;
            notes.add(puzzle.remarks);
            let (title, instructions) = (puzzle.title, puzzle.instructions);
            read = Converted { title, instructions, grid: Some(puzzle.grid), words: puzzle.words };
        }
        if !self.list.words.is_empty() {
            read.words = self.list.read(read.grid.as_ref(), budget, notes)?;
            notes.add(read.words.is_empty().then(|| Note::new("the list has no words")));
        } else if read.words.is_empty() {
            notes.add([Note::new("this is read as a grid with no word list").with(as_a_list())]);
        }
        if !self.list.as_typed {
            notes.add(odd_entries(&read.words));
        }
        Ok(read)
    }

    /// What was read, in the format of the request.
    pub fn write(&self, read: &Converted, budget: &Budget) -> Result<String, Failure> {
        let contents = read.contents();
        Ok(match (self.to.unwrap_or(PuzzleFormat::Text), &read.grid) {
            (PuzzleFormat::Text, _) => contents.text(),
            (PuzzleFormat::Csv, _) => contents.csv(),
            (PuzzleFormat::Ipuz, Some(grid)) => {
                contents.ipuz(grid, &first_places(grid, &read.words, budget)?)
            }
            (PuzzleFormat::Ipuz, None) => {
                let as_text = Remedy::set("write the list", "to", Setting::Text("text".to_owned()));
                return Err(
                    Failure::usage("ipuz needs a grid, and this is a list alone").with(as_text)
                );
            }
        })
    }
}

impl Converted {
    /// What was read, ready to be shown.
    pub fn contents(&self) -> Contents<'_> {
        Contents {
            title: self.title.as_deref(),
            instructions: self.instructions.as_deref(),
            grid: self.grid.as_ref(),
            words: &self.words,
            language: Language::ALL[0],
        }
    }
}

fn as_a_list() -> Remedy {
    Remedy::set("read a list alone", "words", Setting::Any)
}

fn or_as_a_list(failure: Failure) -> Failure {
    if failure.kind == FailureKind::Syntax { failure.with(as_a_list()) } else { failure }
}

/// The first place of each word that has one.
fn first_places(
    grid: &LetterGrid,
    words: &[String],
    budget: &Budget,
) -> Result<Vec<Match>, Failure> {
    let (mut places, mut is_placed) = (Vec::new(), vec![false; words.len()]);
    for found in Finder::new(grid, words, FindOptions::default()).matches(budget) {
        let found = found?;
        places.extend((!std::mem::replace(&mut is_placed[found.word], true)).then_some(found));
        if places.len() == words.len() {
            break;
        }
    }
    Ok(places)
}

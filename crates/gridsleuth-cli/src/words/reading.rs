//! The options and files that the word commands share.

use std::ffi::OsString;
use std::path::Path;

use gridsleuth::ReadError;
use gridsleuth::words::{
    Directions, FindOptions, LetterGrid, MAX_LIST_BYTES, MAX_PUZZLE_BYTES, Puzzle, WordList,
};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::words::word_list;

use crate::console;
use crate::input::Input;

/// A puzzle, its words, and how to look for them.
#[derive(clap::Args)]
pub(super) struct PuzzleArguments {
    /// The puzzle: text, CSV, a spreadsheet or ipuz, or - for standard input
    #[arg(default_value = "-")]
    pub(super) input: Input,

    #[command(flatten)]
    pub(super) words: WordArguments,

    /// The directions in which words may run, such as E,S,SE [default: all eight]
    #[arg(long, value_name = "LIST")]
    directions: Option<Directions>,

    /// Let words go on from the opposite edge
    #[arg(long)]
    wrap: bool,

    /// Let é match e
    #[arg(long)]
    ignore_accents: bool,
}

impl PuzzleArguments {
    pub(super) fn options(&self) -> FindOptions {
        let mut options = FindOptions::default();
        options.directions = self.directions.unwrap_or_default();
        (options.wrap, options.ignore_accents) = (self.wrap, self.ignore_accents);
        options
    }

    /// The puzzle, with the words of the command line in place of its own if there are any.
    pub(super) fn read(&self) -> Result<Puzzle, Failure> {
        let bytes = self.input.read(MAX_PUZZLE_BYTES).map_err(|failure| match &self.input {
            Input::File(path) if !path.exists() && path.extension().is_none() => {
                failure.with_help("the first argument is the puzzle; write - for standard input")
            }
            _ => failure,
        })?;
        let mut puzzle = Puzzle::read(bytes)?;
        puzzle.notes.iter().for_each(|note| console::note(Some(&self.input.source()), note));
        if self.words.are_given() {
            puzzle.words = self.words.read(Some(&puzzle.grid))?;
        }
        Ok(puzzle)
    }
}

#[derive(clap::Args)]
pub(super) struct WordArguments {
    /// The words; put a phrase in quotes
    #[arg(value_name = "WORD")]
    typed: Vec<String>,

    /// A file of words: one a line, or with commas, numbers or columns
    #[arg(long = "words", value_name = "FILE")]
    files: Vec<OsString>,

    /// Read only this column of the file: its number, its letter or its heading
    #[arg(long, requires = "files")]
    column: Option<String>,
}

impl WordArguments {
    pub(super) fn are_given(&self) -> bool {
        !self.typed.is_empty() || !self.files.is_empty()
    }

    pub(super) fn read(&self, grid: Option<&LetterGrid>) -> Result<Vec<String>, Failure> {
        let is_a_file =
            |word: &&String| Path::new(word).extension().is_some() && Path::new(word).is_file();
        if let Some(name) = self.typed.iter().find(is_a_file) {
            return Err(Failure::usage(format!("{name} is a file, and would be taken for a word"))
                .with_help(format!("read it with --words {name}")));
        }
        let listed =
            read_lists(&self.files, |bytes| word_list(bytes, self.column.as_deref(), grid))?;
        Ok([self.typed_words(), listed].concat())
    }

    /// The words without the commas and the `and` of `cat, cow and horse`.
    fn typed_words(&self) -> Vec<String> {
        let bare = self.typed.iter().map(|word| word.trim_end_matches([',', ';']));
        let mut words: Vec<String> =
            bare.filter(|word| !word.is_empty()).map(str::to_owned).collect();
        if let [.., and, _] = &self.typed[..]
            && and == "and"
            && self.typed.iter().any(|word| word.ends_with(','))
            && let Some(and) = words.iter().rposition(|word| word == "and")
        {
            console::note(None, "the last \"and\" is not read as a word");
            words.remove(and);
        }
        words
    }
}

#[derive(clap::Args)]
pub(super) struct BlockArguments {
    /// A file of more words that must not appear
    #[arg(long, value_name = "FILE")]
    block: Vec<OsString>,

    /// Do without the built-in list of rude words
    #[arg(long)]
    pub(super) allow_rude: bool,
}

impl BlockArguments {
    pub(super) fn words(&self) -> Result<Vec<String>, Failure> {
        read_lists(&self.block, |bytes| WordList::read(bytes, None))
    }
}

fn read_lists(
    files: &[OsString],
    read: impl Fn(&[u8]) -> Result<WordList, ReadError>,
) -> Result<Vec<String>, Failure> {
    let mut words = Vec::new();
    for file in files {
        words.extend(read_list(file, &read)?);
    }
    Ok(words)
}

pub(super) fn read_list(
    file: &OsString,
    read: impl FnOnce(&[u8]) -> Result<WordList, ReadError>,
) -> Result<Vec<String>, Failure> {
    let list = read_other(file, MAX_LIST_BYTES, read)?;
    list.notes.iter().for_each(|note| console::note(Some(&file.to_string_lossy()), note));
    Ok(list.words)
}

/// Reads a file that is not the command's input, so a failure has to name it.
pub(super) fn read_other<T>(
    file: &OsString,
    limit: usize,
    read: impl FnOnce(&[u8]) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    let input = Input::from(file.clone());
    input.read(limit).and_then(|bytes| Ok(read(&bytes)?)).map_err(|mut failure| {
        failure.message = format!("{}: {}", input.source(), failure.message);
        failure
    })
}

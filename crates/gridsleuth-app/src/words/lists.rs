//! The options that bring words.

use gridsleuth::words::{Blocklist, Entries, LetterGrid, Puzzle};
use gridsleuth::{Budget, Encoding, Input};

use crate::document::Reader;
use crate::request::Column;
use crate::{Document, Failure, Notes, request};

request! {
    /// The words of a job, and how its files are read.
    pub struct WordFiles {
        /// A file of words: one a line, or with commas, numbers or columns
        words: Vec<Document> as "FILE",
        /// Read only this column of the file: its number, its letter or its heading
        column: Option<Column>,
        /// Take each line of the list as one entry, as it stands
        as_typed: bool,
        /// The encoding of text files, such as windows-1252 [default: guessed]
        encoding: Option<Encoding> as "NAME",
    }
}

impl WordFiles {
    /// The words. The grid that they belong to, if any, helps to tell them apart.
    pub fn read(
        &self,
        grid: Option<&LetterGrid>,
        budget: &Budget,
        notes: &mut Notes,
    ) -> Result<Vec<String>, Failure> {
        let entries =
            self.column.as_ref().map_or(Entries::Guessed(grid), |it| Entries::Column(&it.0));
        self.reader(budget, notes).words(&self.words, entries)
    }

    /// A puzzle, with its own list read as the files would be.
    pub fn read_puzzle(&self, input: Input, budget: &Budget) -> Result<Puzzle, Failure> {
        let read = if self.as_typed { Puzzle::read_as_typed } else { Puzzle::read_input };
        Ok(read(input.encoding(self.encoding), budget)?)
    }

    pub(super) fn reader<'a>(&self, budget: &'a Budget, notes: &'a mut Notes) -> Reader<'a> {
        Reader { encoding: self.encoding, as_typed: self.as_typed, budget, notes }
    }
}

request! {
    /// The words that must not appear.
    pub struct Blocking {
        /// A file of more words that must not appear
        block: Vec<Document> as "FILE",
        /// Do without the built-in list of rude words
        allow_rude: bool,
    }
}

impl Blocking {
    pub(super) fn blocklist(&self, reader: &mut Reader) -> Result<Blocklist, Failure> {
        let mut blocklist = if self.allow_rude { Blocklist::empty() } else { Blocklist::rude() };
        blocklist.extend(reader.words(&self.block, Entries::Guessed(None))?);
        Ok(blocklist)
    }
}

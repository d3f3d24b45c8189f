//! The same board in another notation.

use gridsleuth::mines::{self, Notation, Reading, Written};
use gridsleuth::{Budget, Input};

use super::read::ReadBoard;
use crate::request::Choice;
use crate::{Failure, Notes, request};

/// A notation that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Writable(pub Notation);

impl Choice for Writable {
    fn all() -> impl Iterator<Item = (Self, &'static str, &'static str)> {
        let writable = Notation::all().filter(|(notation, ..)| notation.is_writable());
        writable.map(|(notation, name, meaning)| (Self(notation), name, meaning))
    }
}

request! {
    /// Writes a board in another notation.
    pub struct Convert {
        /// The notation to write [default: as the extension of the output says, or else plain]
        to: Option<Writable> as "NAME",
        /// Reading the board
        read: ReadBoard,
    }
}

impl Convert {
    /// The board as it was read, and as it is written. With no notation named, nobody means to
    /// keep the text, so there are no notes on what it cannot hold.
    pub fn run(
        &self,
        input: Input,
        budget: &Budget,
        notes: &mut Notes,
    ) -> Result<(Reading, Written), Failure> {
        let reading = self.read.run(input, budget, notes)?;
        let written = mines::write(&reading.board, self.to.map_or(Notation::Plain, |to| to.0))?;
        notes.add(written.remarks.iter().filter(|_| self.to.is_some()).cloned());
        Ok((reading, written))
    }
}

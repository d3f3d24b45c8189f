//! New boards.

use gridsleuth::mines::{self, Difficulty, Generated, Generator, Kind, Notation, Rules};
use gridsleuth::{Budget, Cell};
use gridsleuth_render::mines::GenerateReport;

use super::convert::Writable;
use super::size::BoardSize;
use crate::{Failure, Item, Notes, request};

request! {
    /// Makes boards.
    pub struct Generate {
        /// The sort of board
        kind: Kind = Kind::Random,
        /// The reasoning that it needs, no more and no less
        difficulty: Option<Difficulty> as "LEVEL",
        /// The first click of a game [default: r4c4, or the nearest cell]
        start: Option<Cell> as "CELL",
        /// Draw evenly from all no-guess boards, which is slow when they are dense
        uniform: bool,
        /// The rules of a puzzle
        rules: Rules,
        /// Each edge of the board touches the opposite one
        wrap: bool,
        /// A puzzle does not state its number of mines
        no_total: bool,
        /// The notation to write [default: tatham for a game, contest or plain for a puzzle]
        to: Option<Writable> as "NAME",
        /// The board
        size: BoardSize,
    }
}

/// The answer to [`Generate`].
pub struct NewBoard {
    /// The board.
    pub generated: Generated,
    /// Which one of its run it is.
    pub item: Item,
    /// The board in the notation that was asked for, if any.
    pub written: Option<(Notation, Vec<u8>)>,
}

impl Generate {
    /// One board of a run.
    pub fn run(&self, item: Item, budget: &Budget, notes: &mut Notes) -> Result<NewBoard, Failure> {
        let generated = Generator::new(self.kind, self.size.size()?)
            .start(self.start)
            .difficulty(self.difficulty)
            .uniform(self.uniform)
            .rules(self.rules)
            .wrap(self.wrap)
            .no_total(self.no_total)
            .generate(item.seed, item.index, budget)?;
        let mut board = NewBoard { generated, item, written: None };
        if let Some(Writable(notation)) = self.to {
            let written = mines::write(&board.generated.board, notation)?;
            notes.add(written.remarks);
            board.written = Some((notation, written.bytes));
        }
        Ok(board)
    }
}

impl NewBoard {
    /// The board as JSON has it.
    pub fn report(&self) -> GenerateReport {
        let text = self.written.as_ref().filter(|(notation, _)| *notation != Notation::Mbf);
        GenerateReport {
            text: text.map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned()),
            ..GenerateReport::new(&self.generated, self.item.seed, self.item.index)
        }
    }
}

//! A game is a board that carries its layout. The position says all the rest: a mine that shows
//! is one that was hit.

use gridsleuth::Input;
use gridsleuth::mines::{self, Game, Kind, Notation, Position, Tile};
use gridsleuth_app::mines::{Generate, ReadBoard, check_on_board};
use gridsleuth_app::{Failure, Item, Notes, request};
use gridsleuth_render::{JsonCell, cell};
use schemars::JsonSchema;
use serde::Deserialize;

use super::board::{self, Board, Dealt};
use crate::budget;
use crate::form::required;

impl Dealt {
    fn start(board: &mines::Board, seed: String) -> Result<Board, Failure> {
        let id = board::as_text(board, Notation::Tatham)?.trim().to_owned();
        Board { game: Some(Self { id, seed }), ..Board::default() }.showing(board.position())
    }

    fn board(&self) -> Result<mines::Board, Failure> {
        Ok(board::read(&ReadBoard::default(), Input::text(&self.id))?.board)
    }

    /// The game, as far as this position of it.
    pub(super) fn resume(&self, position: &Position) -> Result<Game, Failure> {
        let layout = self.board()?.layout().cloned();
        let layout = layout.filter(|layout| layout.grid().cells().eq(position.tiles().cells()));
        let misfit = || Failure::usage("the mines of this game do not fit its board");
        Ok(Game::from_board(&mines::Board::puzzle(position.clone(), layout.ok_or_else(misfit)?))?)
    }
}

request! {
    /// A new game that needs no guess.
    pub(crate) struct Deal {
        /// The board
        generate: Generate,
        /// The seed
        seed: Option<u64>,
    }
}

impl Deal {
    pub(crate) fn game(self) -> Result<Board, Failure> {
        let request = Generate { kind: Kind::NoGuess, ..self.generate };
        board::size(&request.size, required(request.size.mines, "mines")?)?;
        let item = Item { seed: required(self.seed, "seed")?, index: 0 };
        let dealt = request.run(item, &budget(), &mut Notes::default())?.generated.board;
        Dealt::start(&dealt, item.seed.to_string())
    }
}

impl Board {
    /// The game at its first click: this one again, or the one whose mines the text holds.
    pub(crate) fn into_game(self) -> Result<Self, Failure> {
        match &self.game {
            Some(dealt) => Dealt::start(&dealt.board()?, dealt.seed.clone()),
            None => Dealt::start(&self.read()?.0.board, String::new()),
        }
    }
}

/// A click in a game.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Move {
    board: Board,
    cell: JsonCell,
    /// Whether a covered cell is flagged rather than opened.
    flag: bool,
}

impl Move {
    pub(crate) fn apply(self) -> Result<Board, Failure> {
        let dealt = self.board.game.as_ref().ok_or_else(|| Failure::usage("this is no game"))?;
        let (before, at) = (self.board.read_text()?.board.into_position(), cell(self.cell));
        check_on_board(&before, at)?;
        let mut game = dealt.resume(&before)?;
        match (before.tiles()[at], self.flag) {
            (Tile::Clue(_), _) => game.chord(at),
            (Tile::Flag, true) => game.unflag(at),
            (_, true) => game.flag(at),
            (_, false) => game.open(at),
        };
        let mut after = game.view().position.clone();
        game.hit().iter().for_each(|&mine| after.set(mine, Tile::Mine));
        self.board.showing(&after)
    }
}

//! A game is a board that carries its layout. The position says all the rest: a mine that shows
//! is the one that was hit.

use gridsleuth::Cell;
use gridsleuth::mines::{
    self, Difficulty, Edges, Generator, Kind, Layout, Notation, Position, ReadOptions, Tile,
};
use gridsleuth_render::JsonCell;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::check_on_board;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Measures, board, cell};
use crate::{budget, field};

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct Game {
    /// The layout and the first click, as a masked game ID of Tatham's Mines.
    id: String,
    /// The seed, or nothing if the game was brought from elsewhere.
    seed: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(super) enum Progress {
    Playing,
    Won,
    Lost,
}

impl Game {
    fn start(board: &mines::Board, seed: String) -> Result<Board, Failure> {
        let id = mines::write(board, Notation::Tatham)?.bytes;
        let game = Self { id: String::from_utf8_lossy(&id).trim().to_owned(), seed };
        Board { game: Some(game), ..Board::default() }.showing(board.position())
    }

    fn dealt(&self) -> Result<mines::Board, Failure> {
        Ok(board::read(self.id.as_bytes(), &ReadOptions::default())?.board)
    }

    pub(super) fn layout(&self, position: &Position) -> Result<Layout, Failure> {
        let fits = |layout: &Layout| layout.grid().cells().eq(position.tiles().cells());
        let layout = self.dealt()?.layout().cloned().filter(fits);
        layout.ok_or_else(|| Failure::usage("the mines of this game do not fit its board"))
    }
}

pub(super) fn progress(position: &Position, layout: &Layout) -> Progress {
    if position.tiles().values().contains(&Tile::Mine) {
        Progress::Lost
    } else if layout.grid().iter().all(|(cell, &is_mine)| is_mine || position.is_open(cell)) {
        Progress::Won
    } else {
        Progress::Playing
    }
}

/// The settings of a no-guess game, as for `mines generate`.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Deal {
    #[serde(flatten)]
    measures: Measures,
    difficulty: String,
    seed: String,
}

impl Deal {
    pub(crate) fn game(&self) -> Result<Board, Failure> {
        let seed: u64 = field::required(&self.seed, "the seed")?;
        let level =
            field::choice(&self.difficulty, "the difficulty", Difficulty::ALL, Difficulty::name)?;
        let generator = Generator::new(Kind::NoGuess, self.measures.size()?).difficulty(level);
        Game::start(&generator.generate(seed, 0, &budget())?.board, seed.to_string())
    }
}

impl Board {
    /// The game at its first click: this one again, or the one whose mines the text holds.
    pub(crate) fn into_game(self) -> Result<Self, Failure> {
        match &self.game {
            Some(game) => Game::start(&game.dealt()?, game.seed.clone()),
            None => Game::start(&self.read()?.board, String::new()),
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
        let game = self.board.game.as_ref().ok_or_else(|| Failure::usage("this is no game"))?;
        let mut position = self.board.read_text()?.board.into_position();
        let (layout, at) = (game.layout(&position)?, cell(self.cell));
        check_on_board(&position, at)?;
        if progress(&position, &layout) != Progress::Playing {
            return Ok(self.board);
        }
        match (position.tiles()[at], self.flag) {
            (Tile::Hidden, true) => position.set(at, Tile::Flag),
            (Tile::Flag, true) => position.set(at, Tile::Hidden),
            (Tile::Hidden, false) => open(&mut position, &layout, at),
            (Tile::Clue(number), _) => chord(&mut position, &layout, at, number),
            _ => {}
        }
        self.board.showing(&position)
    }
}

fn open(position: &mut Position, layout: &Layout, cell: Cell) {
    let Some(opening) = layout.after_click(cell, Edges::Closed) else {
        return position.set(cell, Tile::Mine);
    };
    for (cell, &tile) in opening.tiles().iter().filter(|&(cell, _)| opening.is_open(cell)) {
        position.set(cell, tile);
    }
}

/// Opens the other neighbours of a number that has all its flags.
fn chord(position: &mut Position, layout: &Layout, clue: Cell, number: u8) {
    let around = |tile| -> Vec<Cell> {
        position.counted_by(clue).filter(|&cell| position.tiles()[cell] == tile).collect()
    };
    if around(Tile::Flag).len() == usize::from(number) {
        around(Tile::Hidden).into_iter().for_each(|cell| open(position, layout, cell));
    }
}

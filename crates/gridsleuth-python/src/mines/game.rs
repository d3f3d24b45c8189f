use gridsleuth::mines::{self, Board, Edges, Layout, Notation, Progress, ReadOptions, Rules, Tile};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::{GameReport, Sight, check_on_board};
use pyo3::prelude::*;

use super::reading::read_options;
use crate::answer::{COLUMNS, check_drawable, to_python, unstyled};
use crate::error::Result;
use crate::options::{self, Options};

/// A game. No method lets go of the GIL, so threads that share one take turns.
#[pyclass(module = "gridsleuth._native")]
pub(crate) struct Game {
    game: mines::Game,
    index: u64,
}

#[pymethods]
impl Game {
    #[new]
    fn new(mut options: Options) -> Result<Self> {
        let (size, first_click) = (super::size(&mut options)?, super::first_click(&mut options)?);
        let (seed, index) = options.seed_and("index")?;
        options.finish()?;
        Ok(Self { game: mines::Game::new(size, first_click, seed, index), index })
    }

    /// A game on the mines of a board, after its first click if it has one.
    #[staticmethod]
    fn on(board: &[u8], mut options: Options) -> Result<Self> {
        let read = read_options(&mut options)?;
        options.finish()?;
        let board = mines::read(board, &read)?.board;
        let mut game = mines::Game::on(layout(&board)?).map_err(Failure::from)?;
        if let Some(start) = board.start() {
            game.open(start);
        }
        Ok(Self { game, index: 0 })
    }

    fn open(&mut self, cell: &Bound<PyAny>) -> Result<()> {
        let cell = options::cell(cell, "cell")?;
        check_on_board(self.game.view().position, cell).map_err(|failure| {
            failure.with_help(format!("{cell} is {:?}, counted from 0", (cell.row, cell.column)))
        })?;
        self.game.open(cell);
        Ok(())
    }

    fn clicks(&self) -> usize {
        self.game.clicks().len()
    }

    fn is_over(&self) -> bool {
        self.game.progress() != Progress::Playing
    }

    fn is_won(&self) -> bool {
        self.game.progress() == Progress::Won
    }

    /// The height, the width and the number of mines.
    fn size(&self) -> (usize, usize, usize) {
        let position = self.game.view().position;
        (position.tiles().height(), position.tiles().width(), position.total().unwrap_or(0))
    }

    fn board(&self) -> Vec<String> {
        Board::from(self.game.view().position.clone()).plain_rows()
    }

    fn matrix(&self) -> Vec<Vec<u32>> {
        let code = |&tile| if let Tile::Clue(number) = tile { number.into() } else { 10 };
        self.game.view().position.tiles().rows().map(|row| row.iter().map(code).collect()).collect()
    }

    /// What `simulate --each` prints. It has no mines until the game is over.
    fn fields(&self, py: Python) -> Result<Py<PyAny>> {
        to_python(py, &GameReport::new(self.index, &self.game))
    }

    fn text(&self) -> String {
        unstyled(&Sight::from(&self.game).text(COLUMNS))
    }

    fn svg(&self) -> Result<String> {
        check_drawable(self.game.view().position)?;
        Ok(Sight::from(&self.game).picture().to_svg())
    }
}

/// The mines of a board that can be played, be they given or shown with all their numbers.
fn layout(board: &Board) -> Result<Layout> {
    let position = board.position();
    if (position.rules(), position.edges()) != (Rules::Classic, Edges::Closed) {
        return Err(Failure::usage("a game has the classic rules, and does not wrap").into());
    }
    let unknown = || {
        Failure::usage("this board does not show where all its mines are")
            .with_help("mark each mine as -1 among numbers, True among booleans, or * in text")
    };
    let written = mines::write(board, Notation::Layout).map_err(|_| unknown())?;
    let mut as_layout = ReadOptions::default();
    as_layout.notation = Some(Notation::Layout);
    Ok(mines::read(&written.bytes, &as_layout)?.board.layout().ok_or_else(unknown)?.clone())
}

use gridsleuth::mines::{self, Board, Progress};
use gridsleuth_render::mines::{GameReport, Sight, check_on_board};
use pyo3::prelude::*;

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

    /// The height, the width and the number of mines.
    fn size(&self) -> (usize, usize, usize) {
        let position = self.game.view().position;
        (position.tiles().height(), position.tiles().width(), position.total().unwrap_or(0))
    }

    fn board(&self) -> Vec<String> {
        Board::from(self.game.view().position.clone()).plain_rows()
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

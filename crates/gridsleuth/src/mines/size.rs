use super::{Edges, Layout, MAX_CELLS, Rules, rules::counted_cells};
use crate::random::Random;
use crate::{Cell, Grid};

/// The sides of a board and its number of mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    height: usize,
    width: usize,
    mines: usize,
}

/// Sides and a number of mines that make no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0.
    #[error("a board needs at least one row and one column")]
    Empty,
    /// There are more than [`MAX_CELLS`] cells.
    #[error("a board may have at most {MAX_CELLS} cells")]
    TooLarge,
    /// The mines would leave no cell free.
    #[error("{mines} mines leave no safe cell among {cells}")]
    Crowded {
        /// The mines that were asked for.
        mines: usize,
        /// The cells of the board.
        cells: usize,
    },
}

impl Size {
    /// 9×9 with 10 mines.
    pub const BEGINNER: Self = Self { height: 9, width: 9, mines: 10 };
    /// 16×16 with 40 mines.
    pub const INTERMEDIATE: Self = Self { height: 16, width: 16, mines: 40 };
    /// 16 rows and 30 columns with 99 mines.
    pub const EXPERT: Self = Self { height: 16, width: 30, mines: 99 };

    /// A board of this many rows and columns, with at least one safe cell.
    pub fn new(height: usize, width: usize, mines: usize) -> Result<Self, SizeError> {
        match height.saturating_mul(width) {
            0 => Err(SizeError::Empty),
            cells if cells > MAX_CELLS => Err(SizeError::TooLarge),
            cells if mines >= cells => Err(SizeError::Crowded { mines, cells }),
            _ => Ok(Self { height, width, mines }),
        }
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of mines.
    pub fn mines(self) -> usize {
        self.mines
    }

    pub(crate) fn cells(self) -> usize {
        self.height * self.width
    }

    pub(crate) fn grid<T: Clone>(self, value: T) -> Grid<T> {
        Grid::filled(self.height, self.width, value)
    }

    /// r4c4 or the nearest cell.
    pub(crate) fn usual_start(self) -> Cell {
        Cell::new(3.min(self.height - 1), 3.min(self.width - 1))
    }

    /// The cells that must be safe for `start` to be a zero, if the mines leave room for that.
    pub(crate) fn opening(self, start: Cell, edges: Edges) -> Option<Vec<Cell>> {
        let block: Vec<Cell> = counted_cells(&self.grid(()), start, Rules::Mosaic, edges).collect();
        (self.mines + block.len() <= self.cells()).then_some(block)
    }

    /// Any layout that spares these cells, each equally likely.
    pub(crate) fn deal(self, spared: &[Cell], random: &mut Random) -> Layout {
        // The rarer sort of cell is drawn, so that most draws succeed.
        let places = self.cells() - spared.len();
        let draws_mines = 2 * self.mines <= places;
        let mut values = vec![!draws_mines; self.cells()];
        let offset = |cell: &Cell| cell.row * self.width + cell.column;
        spared.iter().for_each(|cell| values[offset(cell)] = draws_mines);
        let mut left = if draws_mines { self.mines } else { places - self.mines };
        while left > 0 {
            let drawn = &mut values[random.below(self.cells())];
            left -= usize::from(std::mem::replace(drawn, draws_mines) != draws_mines);
        }
        spared.iter().for_each(|cell| values[offset(cell)] = false);
        Layout::new(Grid::from_vec(self.height, self.width, values))
    }
}

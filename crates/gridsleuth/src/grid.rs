use std::fmt;
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A place in a grid, counted from 0. Cells sort in row order.
///
/// As text a cell is counted from 1, the way people read it:
///
/// ```
/// use gridsleuth::Cell;
///
/// assert_eq!(Cell::new(2, 4).to_string(), "r3c5");
/// assert_eq!("r3c5".parse(), Ok(Cell::new(2, 4)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

/// Text that does not name a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell such as r3c5, with the row and the column counted from 1")]
#[non_exhaustive]
pub struct ParseCellError;

impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, ParseCellError> {
        let from_zero = |digits: &str| digits.parse::<usize>().ok()?.checked_sub(1);
        let parse = || {
            let numbers = text.trim().strip_prefix(['r', 'R'])?;
            let (row, column) = numbers.split_once(['c', 'C'])?;
            Some(Self::new(from_zero(row)?, from_zero(column)?))
        };
        parse().ok_or(ParseCellError)
    }
}

/// A rectangle of values, indexed by [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    height: usize,
    width: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with the same value in every cell.
    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::from_vec(height, width, vec![value; height * width])
    }

    /// A grid of what `value_at` returns for each cell, asked in row order.
    pub fn from_fn(height: usize, width: usize, value_at: impl FnMut(Cell) -> T) -> Self {
        Self::from_vec(height, width, cells(height, width).map(value_at).collect())
    }

    /// A grid of these values, given in row order.
    ///
    /// # Panics
    ///
    /// If there are not `height * width` of them.
    pub fn from_vec(height: usize, width: usize, values: Vec<T>) -> Self {
        assert_eq!(Some(values.len()), height.checked_mul(width));
        Self { height, width, values }
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Whether the cell lies on the grid.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.height && cell.column < self.width
    }

    /// The values in row order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        (0..self.height).map(|row| &self.values[row * self.width..][..self.width])
    }

    /// Every cell, in row order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<T> {
        cells(self.height, self.width)
    }

    /// Every cell with its value, in row order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.cells().zip(&self.values)
    }

    /// A grid of the same size, with each value converted.
    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        let values = self.values.iter().map(convert).collect();
        Grid::from_vec(self.height, self.width, values)
    }

    /// Where the cell's value lies in [`Self::values`].
    pub(crate) fn offset_of(&self, cell: Cell) -> usize {
        assert!(self.contains(cell), "{cell} is off the grid");
        cell.row * self.width + cell.column
    }

    /// The cell whose value lies at this offset of [`Self::values`].
    pub(crate) fn cell_at(&self, offset: usize) -> Cell {
        Cell::new(offset / self.width, offset % self.width)
    }
}

fn cells(height: usize, width: usize) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Cell::new(row, column)))
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.values[self.offset_of(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let offset = self.offset_of(cell);
        &mut self.values[offset]
    }
}

use crate::{Cell, Grid};

/// Which cells a clue counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// A clue's cell is safe, and the clue counts its eight neighbours.
    #[default]
    Classic,
    /// A clue counts its whole 3×3 block, and its own cell may be a mine.
    Mosaic,
}

/// What lies beyond the edges of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edges {
    /// Nothing.
    #[default]
    Closed,
    /// The opposite edge. On a board under three cells across, a cell still counts only once.
    Wrap,
    /// Unknown cells, beyond these sides.
    Cropped(Sides),
}

/// A choice among the four sides of a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sides {
    /// Above the first row.
    pub top: bool,
    /// Below the last row.
    pub bottom: bool,
    /// Before the first column.
    pub left: bool,
    /// After the last column.
    pub right: bool,
}

impl Sides {
    /// All four.
    pub const ALL: Self = Self { top: true, bottom: true, left: true, right: true };
}

/// The cells of `grid` that a clue at `centre` counts, each once.
pub(crate) fn counted_cells<T>(
    grid: &Grid<T>,
    centre: Cell,
    rules: Rules,
    edges: Edges,
) -> impl Iterator<Item = Cell> + use<T> {
    let wrap = edges == Edges::Wrap;
    let columns = near(centre.column, grid.width(), wrap);
    near(centre.row, grid.height(), wrap)
        .flat_map(move |row| columns.clone().map(move |column| Cell::new(row, column)))
        .filter(move |&cell| cell != centre || rules == Rules::Mosaic)
}

/// The coordinates within one step of `middle`, along a side of this length.
fn near(middle: usize, length: usize, wrap: bool) -> impl Iterator<Item = usize> + Clone {
    let steps = if wrap && length > 3 {
        middle + length - 1..middle + length + 2
    } else if wrap {
        0..length
    } else {
        middle.saturating_sub(1)..length.min(middle + 2)
    };
    steps.map(move |step| if step < length { step } else { step % length })
}

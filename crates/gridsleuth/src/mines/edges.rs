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

use super::rules::counted_cells;
use super::{Edges, Rules};
use crate::{Cell, Grid};

/// What a player sees in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Nothing is known.
    Hidden,
    /// Hidden, and the player claims a mine. Solvers check the claim and do not rely on it.
    Flag,
    /// A known mine.
    Mine,
    /// Known to be safe, with no number.
    Safe,
    /// A number. One that no layout can satisfy makes the position impossible.
    Clue(u8),
}

/// What a player sees: the tiles, the rules, and the number of mines if it is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    tiles: Grid<Tile>,
    total: Option<usize>,
    rules: Rules,
    edges: Edges,
}

impl Position {
    /// A position under the classic rules, with no total.
    pub fn new(tiles: Grid<Tile>) -> Self {
        Self { tiles, total: None, rules: Rules::Classic, edges: Edges::Closed }
    }

    /// Sets the number of mines on the whole board, flagged and known ones included.
    #[must_use]
    pub fn with_total(mut self, total: impl Into<Option<usize>>) -> Self {
        self.total = total.into();
        self
    }

    /// Sets which cells a clue counts.
    #[must_use]
    pub fn with_rules(mut self, rules: Rules) -> Self {
        self.rules = rules;
        self
    }

    /// Sets what lies beyond the edges.
    #[must_use]
    pub fn with_edges(mut self, edges: Edges) -> Self {
        self.edges = edges;
        self
    }

    /// Turns every flag into a known mine.
    #[must_use]
    pub fn trusting_flags(mut self) -> Self {
        self.tiles = self.tiles.map(|&tile| if tile == Tile::Flag { Tile::Mine } else { tile });
        self
    }

    /// Changes one tile.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[cell] = tile;
    }

    /// The tiles.
    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    /// The number of mines. A cropped board has none, since any number may lie outside it.
    pub fn total(&self) -> Option<usize> {
        self.total.filter(|_| !matches!(self.edges, Edges::Cropped(_)))
    }

    /// Which cells a clue counts.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What lies beyond the edges.
    pub fn edges(&self) -> Edges {
        self.edges
    }

    /// Whether the cell has been opened. In Mosaic none has.
    pub fn is_open(&self, cell: Cell) -> bool {
        !self.rules.counts_own_cell() && matches!(self.tiles[cell], Tile::Clue(_) | Tile::Safe)
    }

    /// The cells on the board that a clue at `cell` counts.
    pub fn counted_by(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        counted_cells(&self.tiles, cell, self.rules, self.edges)
    }
}

use super::position::{Position, Tile};
use super::rules::{Edges, Rules, counted_cells};
use crate::{Cell, Grid};

/// Where the mines are.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    mines: Grid<bool>,
}

impl Layout {
    /// A layout with a mine wherever the grid is true.
    pub fn new(mines: Grid<bool>) -> Self {
        Self { mines }
    }

    /// True where there is a mine.
    pub fn grid(&self) -> &Grid<bool> {
        &self.mines
    }

    /// The mines, in row order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.mines.iter().filter_map(|(cell, &mine)| mine.then_some(cell))
    }

    /// The number of mines.
    pub fn total(&self) -> usize {
        self.mines.values().iter().filter(|&&mine| mine).count()
    }

    /// The number that a clue at `cell` shows.
    pub fn clue_at(&self, cell: Cell, rules: Rules, edges: Edges) -> u8 {
        let counted = counted_cells(&self.mines, cell, rules, edges);
        counted.map(|cell| u8::from(self.mines[cell])).sum()
    }

    /// What a player sees after a first click, or `None` if it hits a mine or misses the board.
    pub fn after_click(&self, click: Cell, edges: Edges) -> Option<Position> {
        if !self.mines.contains(click) || self.mines[click] {
            return None;
        }
        let hidden = Position::new(self.mines.map(|_| Tile::Hidden));
        let mut position = hidden.with_total(self.total()).with_edges(edges);
        self.open(&mut position, click);
        Some(position)
    }

    /// Opens a safe cell, and around every zero that turns up. Returns the cells that it opened.
    pub(crate) fn open(&self, position: &mut Position, click: Cell) -> Vec<Cell> {
        let mut opened = Vec::new();
        let mut waiting = vec![click];
        while let Some(cell) = waiting.pop() {
            if position.is_open(cell) {
                continue;
            }
            let clue = self.clue_at(cell, position.rules(), position.edges());
            position.set(cell, Tile::Clue(clue));
            opened.push(cell);
            if clue == 0 {
                waiting.extend(position.counted_by(cell).filter(|&next| !position.is_open(next)));
            }
        }
        opened
    }
}

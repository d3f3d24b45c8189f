//! A grid under construction.

use super::alphabet::{EMPTY, Letter};
use crate::words::Direction;
use crate::{Cell, Grid};

/// The four lines through a cell, each by the direction that leads to later cells.
pub(super) const AXES: [Direction; 4] = [Direction::E, Direction::SE, Direction::S, Direction::SW];

/// The cells that one vector holds. The letters end in as many spare ones.
pub(super) const LANES: usize = 32;

pub(super) const NOBODY: u32 = u32::MAX;

/// Where a word lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Slot {
    /// The first of its cells in row order.
    pub(super) head: usize,
    pub(super) axis: usize,
    /// Whether the head holds its last letter.
    pub(super) backwards: bool,
}

impl Slot {
    pub(super) fn running(head: usize, direction: Direction) -> Self {
        // Directions go clockwise: the four axes, and then their opposites.
        let turn = (direction as usize + 8 - AXES[0] as usize) % 8;
        Self { head, axis: turn % 4, backwards: turn >= 4 }
    }

    pub(super) fn direction(self) -> Direction {
        if self.backwards { AXES[self.axis].opposite() } else { AXES[self.axis] }
    }

    /// The letter of a word that lies this many steps from the head.
    #[inline]
    pub(super) fn letter(self, word: &[Letter], steps: usize) -> Letter {
        word[if self.backwards { word.len() - 1 - steps } else { steps }]
    }
}

/// Cells are numbered in row order. After each row comes one cell that is never open, so a line
/// that leaves the grid at either side runs into a closed cell.
#[derive(Clone)]
pub(super) struct Canvas {
    stride: usize,
    pub(super) is_open: Vec<bool>,
    pub(super) letters: Vec<Letter>,
    /// For each cell, the word that runs through it along each axis. Two words never share a cell
    /// along one axis, so each has a place of its own.
    pub(super) owners: Vec<[u32; 4]>,
}

impl Canvas {
    pub(super) fn new(shape: &Grid<bool>) -> Self {
        let is_open: Vec<bool> =
            shape.rows().flat_map(|row| row.iter().copied().chain([false])).collect();
        let cells = is_open.len();
        Self {
            stride: shape.width() + 1,
            is_open,
            letters: vec![EMPTY; cells + LANES],
            owners: vec![[NOBODY; 4]; cells],
        }
    }

    pub(super) fn len(&self) -> usize {
        self.is_open.len()
    }

    /// The distance between neighbours along an axis.
    #[inline]
    pub(super) fn step(&self, axis: usize) -> usize {
        [1, self.stride + 1, self.stride, self.stride - 1][axis]
    }

    /// The cells of a word, from its head.
    #[inline]
    pub(super) fn cells(
        &self,
        slot: Slot,
        length: usize,
    ) -> impl Iterator<Item = usize> + Clone + use<> {
        let step = self.step(slot.axis);
        (0..length).map(move |steps| slot.head + steps * step)
    }

    pub(super) fn is_vacant(&self, cell: usize) -> bool {
        self.is_open[cell] && self.letters[cell] == EMPTY
    }

    /// The most open cells in a row along an axis.
    pub(super) fn longest_line(&self, axis: usize) -> usize {
        let mut runs = vec![0; self.len()];
        for cell in (0..self.len()).filter(|&cell| self.is_open[cell]) {
            runs[cell] = 1 + cell.checked_sub(self.step(axis)).map_or(0, |before| runs[before]);
        }
        runs.into_iter().max().unwrap_or(0)
    }

    pub(super) fn cell_at(&self, cell: usize) -> Cell {
        Cell::new(cell / self.stride, cell % self.stride)
    }

    pub(super) fn to_grid(&self) -> Grid<Letter> {
        let letter = |cell: Cell| self.letters[cell.row * self.stride + cell.column];
        Grid::from_fn(self.len() / self.stride, self.stride - 1, letter)
    }
}

//! Seeded positions to measure on.

use gridsleuth::mines::{self, Edges, Layout, Position, Rules, Tile};
use gridsleuth::{Budget, Cell, Grid};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// Rows, columns and mines.
pub(super) type Size = (usize, usize, usize);

pub(super) const EXPERT: Size = (16, 30, 99);

/// Every cell, in a random order.
fn shuffled((height, width, _): Size, random: &mut ChaCha8Rng) -> Vec<Cell> {
    let mut cells: Vec<Cell> = Grid::filled(height, width, ()).cells().collect();
    cells.sort_by_cached_key(|_| random.next_u64());
    cells
}

/// A layout, and its safe cells in a random order.
fn deal(size: Size, seed: u64) -> (Layout, Vec<Cell>) {
    let mut cells = shuffled(size, &mut ChaCha8Rng::seed_from_u64(seed));
    let mut grid = Grid::filled(size.0, size.1, false);
    cells.drain(..size.2).for_each(|cell| grid[cell] = true);
    (Layout::new(grid), cells)
}

fn showing(layout: &Layout, cells: &[Cell]) -> Position {
    let mut position =
        Position::new(layout.grid().map(|_| Tile::Hidden)).with_total(layout.total());
    open(&mut position, layout, cells);
    position
}

fn open(position: &mut Position, layout: &Layout, cells: &[Cell]) {
    for &cell in cells {
        position.set(cell, Tile::Clue(layout.clue_at(cell, Rules::Classic, Edges::Closed)));
    }
}

/// This share of the safe cells, opened at random.
pub(super) fn scattered(size: Size, opened: f64, seed: u64) -> Position {
    let (layout, safe) = deal(size, seed);
    showing(&layout, &safe[..(opened * safe.len() as f64) as usize])
}

/// The positions with no safe cell that come up in games which guess the safest cell.
pub(super) fn stuck(size: Size) -> impl Iterator<Item = Position> {
    (0..).flat_map(move |seed| {
        let (layout, _) = deal(size, seed);
        let start = Cell::new(3, 3);
        let has_opening = layout.clue_at(start, Rules::Mosaic, Edges::Closed) == 0;
        let mut game = layout.after_click(start, Edges::Closed).filter(|_| has_opening);
        std::iter::from_fn(move || {
            loop {
                let position = game.as_mut()?;
                let analysis = mines::analyze(position, &Budget::unlimited()).expect("a real game");
                open(position, &layout, &analysis.verdicts.safe);
                if analysis.verdicts.safe.is_empty() {
                    let stuck = position.clone();
                    let chance = |cell: &Cell| analysis.probabilities[*cell].unwrap_or(1.0);
                    let guess = *analysis
                        .verdicts
                        .undecided
                        .iter()
                        .min_by(|a, b| chance(a).total_cmp(&chance(b)))?;
                    open(position, &layout, &[guess]);
                    game.take_if(|_| layout.grid()[guess]);
                    return Some(stuck);
                }
            }
        })
    })
}

/// A puzzle with one solution and no spare clue, if the layout allows one. With `zeros_first`,
/// zeros are dropped before other clues, which leaves the most to the total.
pub(super) fn sparse_puzzle(size: Size, zeros_first: bool, seed: u64) -> Option<Position> {
    let (layout, mut clues) = deal(size, seed);
    let mut position = showing(&layout, &clues);
    let is_unique = |position: &Position| {
        mines::solve(position, &Budget::unlimited()).is_ok_and(|solution| solution.is_unique())
    };
    is_unique(&position).then_some(())?;
    clues.sort_by_key(|&cell| zeros_first && position.tiles()[cell] != Tile::Clue(0));
    for cell in clues {
        position.set(cell, Tile::Hidden);
        if !is_unique(&position) {
            open(&mut position, &layout, &[cell]);
        }
    }
    Some(position)
}

/// As ms_toollib has it, with 10 for a hidden cell.
pub(super) fn matrix(position: &Position) -> Vec<Vec<i32>> {
    let number = |tile: &Tile| if let Tile::Clue(number) = *tile { number.into() } else { 10 };
    position.tiles().rows().map(|row| row.iter().map(number).collect()).collect()
}

pub(super) fn contest_text(position: &Position) -> Vec<u8> {
    mines::write(&position.clone().into(), mines::Notation::Contest).expect("it has a total").bytes
}

//! Makes a failing input smaller and plainer, while it stays valid and goes on failing.

use std::ops::Range;

use gridsleuth::judge::Problem;
use gridsleuth::mines::{Edges, Layout, Position, Rules, Tile, solve};
use gridsleuth::{Budget, Cell, Grid};

use crate::Failure;

/// A board is kept with its mines, so that the clues can be worked out anew after each change.
const MINE: u8 = b'*';
const HIDDEN: u8 = b'?';
/// An open cell of a board, or a letter that is not in the word.
const PLAIN: u8 = b'x';

/// Offers ever simpler inputs to `fails`, until it takes none of those that are one change away.
/// Each that it takes is simpler than the one before.
pub fn shrink(
    problem: Problem,
    input: &str,
    budget: &Budget,
    fails: impl FnMut(&str) -> Result<bool, Failure>,
) -> Result<(), Failure> {
    let mut shrinker = Shrinker { problem, grid: read(problem, input, budget)?, budget, fails };
    // Each pass is tried before the result is known, so that none has to wait for another.
    while shrinker.drop_lines(Axis::Rows)?
        | shrinker.drop_lines(Axis::Columns)?
        | shrinker.make_plain(|mark| mark == MINE)?
        | shrinker.make_plain(|mark| mark != MINE && mark != PLAIN)?
    {}
    Ok(())
}

fn read(problem: Problem, input: &str, budget: &Budget) -> Result<Grid<u8>, Failure> {
    let header = if problem == Problem::Atcoder { 1 } else { 2 };
    let rows: Vec<&[u8]> = input.lines().skip(header).map(str::as_bytes).collect();
    let mut grid = Grid::from_vec(rows.len(), rows[0].len(), rows.concat());
    if problem != Problem::Atcoder {
        grid = grid.map(|&mark| if mark == HIDDEN { HIDDEN } else { PLAIN });
        let solution = solve(&input.parse::<Position>()?, budget).ok();
        solution.iter().flat_map(|it| &it.verdicts.mines).for_each(|&mine| grid[mine] = MINE);
    }
    Ok(grid)
}

#[derive(Clone, Copy)]
enum Axis {
    Rows,
    Columns,
}

struct Shrinker<'a, F> {
    problem: Problem,
    grid: Grid<u8>,
    budget: &'a Budget,
    fails: F,
}

impl<F: FnMut(&str) -> Result<bool, Failure>> Shrinker<'_, F> {
    fn drop_lines(&mut self, axis: Axis) -> Result<bool, Failure> {
        let count = |grid: &Grid<u8>| match axis {
            Axis::Rows => grid.height(),
            Axis::Columns => grid.width(),
        };
        self.in_chunks(count, |grid, gone| {
            let old = |line: usize| if line < gone.start { line } else { line + gone.len() };
            let (height, width) = (grid.height(), grid.width());
            match axis {
                Axis::Rows => Grid::from_fn(height - gone.len(), width, |at| {
                    grid[Cell::new(old(at.row), at.column)]
                }),
                Axis::Columns => Grid::from_fn(height, width - gone.len(), |at| {
                    grid[Cell::new(at.row, old(at.column))]
                }),
            }
        })
    }

    fn make_plain(&mut self, is_meant: fn(u8) -> bool) -> Result<bool, Failure> {
        let cells =
            move |grid: &Grid<u8>| Vec::from_iter(grid.cells().filter(|&at| is_meant(grid[at])));
        self.in_chunks(
            |grid| cells(grid).len(),
            |grid, chunk| {
                let mut plainer = grid.clone();
                cells(grid)[chunk].iter().for_each(|&cell| plainer[cell] = PLAIN);
                plainer
            },
        )
    }

    /// Takes away halves of some things, then quarters, and so on. Returns whether any went.
    fn in_chunks(
        &mut self,
        count: impl Fn(&Grid<u8>) -> usize,
        without: impl Fn(&Grid<u8>, Range<usize>) -> Grid<u8>,
    ) -> Result<bool, Failure> {
        let before = count(&self.grid);
        let mut length = before;
        while length > 1 {
            length = length.div_ceil(2);
            let mut start = 0;
            while start < count(&self.grid) {
                let chunk = start..count(&self.grid).min(start + length);
                let is_all = chunk.len() == count(&self.grid);
                if is_all || !self.takes(without(&self.grid, chunk))? {
                    start += length;
                }
            }
        }
        Ok(count(&self.grid) < before)
    }

    fn takes(&mut self, mut grid: Grid<u8>) -> Result<bool, Failure> {
        self.budget.check()?;
        let input = match self.problem {
            Problem::Atcoder => text(&grid, String::new()),
            _ => board(&mut grid, self.budget),
        };
        let is_valid = self.problem.validate(input.as_bytes(), self.budget).is_ok();
        let is_taken = is_valid && (self.fails)(&input)?;
        if is_taken {
            self.grid = grid;
        }
        Ok(is_taken)
    }
}

/// The input of a board. If a change has left it ambiguous, safe cells are opened to settle it.
fn board(grid: &mut Grid<u8>, budget: &Budget) -> String {
    let layout = Layout::new(grid.map(|&mark| mark == MINE));
    let clue = |cell| layout.clue_at(cell, Rules::Classic, Edges::Closed);
    loop {
        let tile = |at| if grid[at] == PLAIN { Tile::Clue(clue(at)) } else { Tile::Hidden };
        let tiles = Grid::from_fn(grid.height(), grid.width(), tile);
        let solution =
            solve(&Position::new(tiles.clone()).with_total(Some(layout.total())), budget);
        let mut undecided = solution.into_iter().flat_map(|it| it.verdicts.undecided);
        let Some(cell) = undecided.find(|&cell| grid[cell] == HIDDEN) else {
            let mark = |tile: &Tile| match *tile {
                Tile::Clue(0) => b'.',
                Tile::Clue(clue) => b'0' + clue,
                _ => HIDDEN,
            };
            return text(&tiles.map(mark), format!("{}\n", layout.total()));
        };
        grid[cell] = PLAIN;
    }
}

fn text(grid: &Grid<u8>, total: String) -> String {
    let rows: Vec<_> = grid.rows().map(String::from_utf8_lossy).collect();
    format!("{} {}\n{total}{}\n", grid.height(), grid.width(), rows.join("\n"))
}

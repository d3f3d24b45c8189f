//! The families of inputs for the Minesweeper problem, the smallest first.

use super::mix::{self, Trap, is_unique, revealed, stopped, text, thinned};
use super::{MINES, SIDES};
use crate::judge::Family;
use crate::mines::Difficulty::{self, Count, Group, Pair, Single};
use crate::mines::{GenerateError, Generator, Kind, Layout, Position, Size, Tile, explain};
use crate::random::Random;
use crate::{Budget, Cell, Grid, Stopped};

pub(in crate::judge) const FAMILIES: &[Family] = &[
    Family {
        name: "small",
        summary: "At most 16 cells, at each difficulty",
        variants: 4,
        make: small,
    },
    Family {
        name: "no-clue",
        summary: "Nothing but `?`, in each size that can be all mines",
        variants: ALL_MINES.len(),
        make: |variant, _, _| {
            let (height, width) = ALL_MINES[variant];
            let hidden = Grid::filled(height, width, Tile::Hidden);
            Ok(text(Position::new(hidden), height * width))
        },
    },
    Family {
        name: "limits",
        summary: "Each side at its shortest and at its longest, with one mine and with the most",
        variants: 8,
        make: limits,
    },
    Family {
        name: "one-mine",
        summary: "One mine",
        variants: 1,
        make: |_, random, budget| minimal(any_size(|_| 1, random), random, budget),
    },
    Family { name: "zeros", summary: "No digit: only `.` and `?`", variants: 1, make: zeros },
    Family {
        name: "every-clue",
        summary: "Each clue from `.` to 8",
        variants: 1,
        make: every_clue,
    },
    Family {
        name: "walled-in",
        summary: "A mine that touches no clue: in a corner, at an edge and in the middle",
        variants: 3,
        make: walled_in,
    },
    Family {
        name: "single",
        summary: "One clue at a time solves it, without the total",
        variants: 1,
        make: |_, random, budget| graded(Single, any_size(usual_mines, random), random, budget),
    },
    Family {
        name: "pair",
        summary: "It takes two clues at a time, but no more, nor the total",
        variants: 1,
        make: |_, random, budget| graded(Pair, any_size(usual_mines, random), random, budget),
    },
    Family {
        name: "group",
        summary: "It takes three or more clues at a time, but not the total",
        variants: 1,
        make: |_, random, budget| graded(Group, any_size(usual_mines, random), random, budget),
    },
    Family {
        name: "count",
        summary: "It takes the total",
        variants: 1,
        make: |_, random, budget| graded(Count, any_size(usual_mines, random), random, budget),
    },
    Family {
        name: "total",
        summary: "It takes the total, although every cell touches a clue",
        variants: 1,
        make: total,
    },
    Family {
        name: "sparse",
        summary: "20×20, with hundreds of `?`",
        variants: 1,
        make: |_, random, budget| mix::springing(Trap::Sparse, random, budget),
    },
    Family {
        name: "lattice",
        summary: "Eighty 1s in one region, which 20 mines can meet in only one way",
        variants: 2,
        make: |variant, random, _| Ok(lattice(variant == 1, random)),
    },
    Family {
        name: "mix",
        summary: "Some of everything, by chance",
        variants: 1,
        make: |_, random, budget| mix::generate(random, budget),
    },
];

const SHORTEST: usize = *SIDES.start();
const LONGEST: usize = *SIDES.end();
const MOST_MINES: usize = *MINES.end();

const ALL_MINES: [(usize, usize); 10] =
    [(3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (3, 6), (6, 3), (4, 5), (5, 4)];

fn size(height: usize, width: usize, mines: usize) -> Size {
    Size::new(height, width, mines).expect("a legal size")
}

/// With room for a wall or a block of mines, and for reasoning of any difficulty.
fn any_size(mines_among: fn(usize) -> usize, random: &mut Random) -> Size {
    let [height, width] = [0; 2].map(|_| 6 + random.below(LONGEST - 5));
    size(height, width, mines_among(height * width))
}

fn usual_mines(cells: usize) -> usize {
    MOST_MINES.min(cells / 5)
}

/// Draws until there is an input.
fn drawn(
    budget: &Budget,
    mut draw: impl FnMut() -> Result<Option<Position>, Stopped>,
) -> Result<String, Stopped> {
    loop {
        budget.check()?;
        if let Some(position) = draw()? {
            let total = position.total().expect("a contest's board has a total");
            return Ok(text(position, total));
        }
    }
}

/// The layout's clues without any that can be spared while `holds` does, if it does with all.
fn sparing(
    layout: &Layout,
    random: &mut Random,
    holds: impl Fn(&Position) -> Result<bool, Stopped>,
) -> Result<Option<Position>, Stopped> {
    let (position, mut clues) = revealed(layout, Some(layout.total()));
    random.shuffle(&mut clues);
    holds(&position)?.then(|| thinned(position, clues, &holds)).transpose()
}

fn minimal(size: Size, random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    drawn(budget, || sparing(&size.deal(&[], random), random, |it| is_unique(it, budget)))
}

fn graded(
    level: Difficulty,
    size: Size,
    random: &mut Random,
    budget: &Budget,
) -> Result<String, Stopped> {
    let generator = Generator::new(Kind::Puzzle, size).difficulty(level);
    match generator.generate(random.below(u32::MAX as usize) as u64, 0, budget) {
        Ok(made) => Ok(text(made.board.into_position(), size.mines())),
        Err(GenerateError::Stopped(stopped)) => Err(stopped),
        Err(error) => unreachable!("each of these sizes has every difficulty: {error}"),
    }
}

fn small(variant: usize, random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    let level = Difficulty::ALL[variant];
    let [height, width] = [0; 2].map(|_| if level == Group { 4 } else { 3 + random.below(2) });
    graded(level, size(height, width, height * width / 4 + random.below(2)), random, budget)
}

fn limits(variant: usize, random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    let [height, width] = [variant / 4, variant / 2 % 2].map(|end| [SHORTEST, LONGEST][end]);
    let mines = [1, MOST_MINES.min(height * width - 1)][variant % 2];
    minimal(size(height, width, mines), random, budget)
}

fn zeros(_: usize, random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    let size = any_size(|cells| 1 + cells / 50, random);
    drawn(budget, || {
        let (mut position, clues) = revealed(&size.deal(&[], random), Some(size.mines()));
        for cell in clues {
            if position.tiles()[cell] != Tile::Clue(0) {
                position.set(cell, Tile::Hidden);
            }
        }
        Ok(is_unique(&position, budget)?.then_some(position))
    })
}

/// The high clues come up only where the mines are packed.
fn every_clue(_: usize, random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    let block = size(5, 6, MOST_MINES);
    let [height, width] = [0; 2].map(|_| 8 + random.below(LONGEST - 7));
    let top = random.below(height - block.height() + 1);
    let left = random.below(width - block.width() + 1);
    drawn(budget, || {
        let mut mines = Grid::filled(height, width, false);
        for mine in block.deal(&[], random).mines() {
            mines[Cell::new(top + mine.row, left + mine.column)] = true;
        }
        sparing(&Layout::new(mines), random, |position| {
            let shows = |clue| position.tiles().values().contains(&Tile::Clue(clue));
            Ok((0..=8).all(shows) && is_unique(position, budget)?)
        })
    })
}

fn walled_in(variant: usize, random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    let size = any_size(|cells| usual_mines(cells) / 3, random);
    let mut line = |side: usize, is_at_edge: bool| match is_at_edge {
        true => (side - 1) * random.below(2),
        false => 1 + random.below(side - 2),
    };
    let centre = Cell::new(line(size.height(), variant < 2), line(size.width(), variant < 1));
    drawn(budget, || {
        let dealt = size.deal(&[], random);
        let is_wall =
            |at: Cell| at.row.abs_diff(centre.row).max(at.column.abs_diff(centre.column)) < 2;
        let mines =
            Grid::from_fn(size.height(), size.width(), |at| dealt.grid()[at] || is_wall(at));
        sparing(&Layout::new(mines), random, |it| is_unique(it, budget))
    })
}

fn total(_: usize, random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    let size = any_size(usual_mines, random);
    drawn(budget, || {
        let found = sparing(&size.deal(&[], random), random, |position| {
            let is_seen =
                |at| position.is_open(at) || position.counted_by(at).any(|it| position.is_open(it));
            Ok(position.tiles().cells().all(is_seen) && is_unique(position, budget)?)
        })?;
        let Some(position) = found else { return Ok(None) };
        let level = explain(&position, budget).map_err(stopped)?.difficulty();
        Ok((level == Some(Count)).then_some(position))
    })
}

/// A mine meets at most four of the clues, so each must meet four, and that is forced from a corner.
fn lattice(is_turned: bool, random: &mut Random) -> String {
    let sides = if is_turned { [10, 8] } else { [8, 10] };
    let starts = sides.map(|clues| random.below(LONGEST - 2 * (clues - 1)));
    let is_on = |axis: usize, line: usize| (0..sides[axis]).any(|at| starts[axis] + 2 * at == line);
    let tile = |at: Cell| {
        if is_on(0, at.row) && is_on(1, at.column) { Tile::Clue(1) } else { Tile::Hidden }
    };
    text(Position::new(Grid::from_fn(LONGEST, LONGEST, tile)), MOST_MINES)
}

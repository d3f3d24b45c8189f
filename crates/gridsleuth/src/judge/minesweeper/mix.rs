//! A mix of inputs for the Minesweeper problem that catches the usual mistakes.

use super::{MINES, SIDES};
use crate::mines::{
    Board, Difficulty, Edges, Layout, Position, Rules, Size, Tile, Unsolved, explain, solve,
};
use crate::random::Random;
use crate::{Budget, Cell, Stopped};

/// What a solution must get right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trap {
    /// Nothing special: most clues are shown.
    None,
    /// Chains that no rule about one or two clues breaks into.
    Chain,
    /// The clues alone leave several layouts.
    Total,
    /// A mine that touches no clue.
    WalledIn,
    /// The largest board, with hundreds of `?`.
    Sparse,
}

const TRAPS: [Trap; 5] = [Trap::None, Trap::Chain, Trap::Total, Trap::WalledIn, Trap::Sparse];

pub(super) fn generate(random: &mut Random, budget: &Budget) -> Result<String, Stopped> {
    springing(TRAPS[random.below(TRAPS.len())], random, budget)
}

pub(super) fn springing(
    trap: Trap,
    random: &mut Random,
    budget: &Budget,
) -> Result<String, Stopped> {
    loop {
        budget.check()?;
        let layout = layout(trap, random);
        let Some(position) = puzzle(&layout, trap, random, budget)? else { continue };
        let level = explain(&position, budget).map_err(stopped)?.difficulty();
        let is_sprung = match trap {
            Trap::Chain => level == Some(Difficulty::Group),
            Trap::Total | Trap::Sparse => level == Some(Difficulty::Count),
            Trap::None | Trap::WalledIn => true,
        };
        if is_sprung {
            return Ok(text(position, layout.total()));
        }
    }
}

fn layout(trap: Trap, random: &mut Random) -> Layout {
    let ((shortest, longest), most) = (SIDES.into_inner(), *MINES.end());
    let mut side = || match trap {
        Trap::Sparse => longest,
        _ => shortest + random.below(longest - shortest + 1).min(random.below(longest)),
    };
    let (height, width) = (side(), side());
    let corner = [0, 1].map(|_| random.below(2));
    let wall: Vec<Cell> = (0..if trap == Trap::WalledIn { 4 } else { 0 })
        .map(|place| {
            Cell::new(corner[0] * (height - 2) + place / 2, corner[1] * (width - 2) + place % 2)
        })
        .collect();
    let room = (height * width / 3).min(most - wall.len());
    let mines =
        if trap == Trap::Sparse { most } else { room - random.below(room).min(random.below(room)) };
    let mut grid =
        Size::new(height, width, mines).expect("a legal size").deal(&wall, random).grid().clone();
    wall.into_iter().for_each(|cell| grid[cell] = true);
    Layout::new(grid)
}

/// Clues that admit only this layout, if there are such.
fn puzzle(
    layout: &Layout,
    trap: Trap,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Position>, Stopped> {
    let (position, mut clues) = revealed(layout, (trap != Trap::Chain).then_some(layout.total()));
    if !is_unique(&position, budget)? {
        return Ok(None);
    }
    random.shuffle(&mut clues);
    match trap {
        Trap::Sparse => clues.sort_by_key(|&cell| position.tiles()[cell] != Tile::Clue(0)),
        Trap::None | Trap::WalledIn => clues.truncate(clues.len() / 3),
        Trap::Chain | Trap::Total => {}
    }
    thinned(position, clues, |it| is_unique(it, budget)).map(Some)
}

/// The layout with every clue shown, and the cells of those.
pub(super) fn revealed(layout: &Layout, total: Option<usize>) -> (Position, Vec<Cell>) {
    let clues: Vec<Cell> = layout.grid().cells().filter(|&cell| !layout.grid()[cell]).collect();
    let mut position = Position::new(layout.grid().map(|_| Tile::Hidden)).with_total(total);
    for &cell in &clues {
        position.set(cell, Tile::Clue(layout.clue_at(cell, Rules::Classic, Edges::Closed)));
    }
    (position, clues)
}

/// Hides each of these clues in turn, unless the position needs it for `holds`.
pub(super) fn thinned(
    mut position: Position,
    clues: Vec<Cell>,
    holds: impl Fn(&Position) -> Result<bool, Stopped>,
) -> Result<Position, Stopped> {
    for cell in clues {
        let clue = position.tiles()[cell];
        position.set(cell, Tile::Hidden);
        if !holds(&position)? {
            position.set(cell, clue);
        }
    }
    Ok(position)
}

pub(super) fn is_unique(position: &Position, budget: &Budget) -> Result<bool, Stopped> {
    Ok(solve(position, budget).map_err(stopped)?.is_unique())
}

/// The input, in the statement's layout.
pub(super) fn text(position: Position, total: usize) -> String {
    let (height, width) = (position.tiles().height(), position.tiles().width());
    format!("{height} {width}\n{total}\n{}\n", Board::from(position).plain_rows().join("\n"))
}

pub(super) fn stopped(unsolved: Unsolved) -> Stopped {
    match unsolved {
        Unsolved::Stopped { reason, .. } => reason,
        Unsolved::Impossible(_) => unreachable!("the clues come from a layout"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Problem;

    #[test]
    fn inputs_are_valid_and_set_every_trap() {
        let budget = Budget::unlimited();
        let (mut levels, mut walled_in, mut most_hidden) = (Vec::new(), 0, 0);
        for seed in 0..40 {
            let input = Problem::Deik.generate(seed, &budget).unwrap();
            Problem::Deik.validate(input.as_bytes(), &budget).unwrap();
            let position: Position = input.parse().unwrap();
            levels.extend(explain(&position, &budget).unwrap().difficulty());
            let touches_no_clue =
                |&mine: &Cell| position.counted_by(mine).all(|cell| !position.is_open(cell));
            walled_in += usize::from(
                solve(&position, &budget).unwrap().verdicts.mines.iter().any(touches_no_clue),
            );
            most_hidden = most_hidden.max(input.matches('?').count());
        }
        assert!(levels.contains(&Difficulty::Group) && levels.contains(&Difficulty::Count));
        assert!(walled_in >= 4 && most_hidden > 300, "{walled_in} {most_hidden}");
    }
}

//! The Minesweeper problem, which DEIK and CodinGame share but for the order of their output.

use std::ops::RangeInclusive;

use super::exact::Exact;
use super::{Answer, Rejected, broken_promise, pairs};
use crate::mines::{Conflict, Position, Unsolved, read_statement, solve};
use crate::note::sentences;
use crate::text::Document;
use crate::{Budget, Cell, Input};

pub(super) const SIDES: RangeInclusive<usize> = 3..=20;
pub(super) const MINES: RangeInclusive<usize> = 1..=20;

/// The mines as pairs, sorted by their first number and then their second.
pub(super) fn answer(
    input: &[u8],
    pair: fn(Cell) -> [usize; 2],
    budget: &Budget,
) -> Result<Answer, Rejected> {
    let (position, notes) = read_statement(&Document::new(Input::file(input), budget)?)?;
    let mut mines: Vec<_> = only_layout(&position, budget)?.into_iter().map(pair).collect();
    mines.sort_unstable();
    Ok(Answer { output: pairs(mines), warnings: sentences(&notes) })
}

pub(super) fn validate(input: &[u8], budget: &Budget) -> Result<(), Rejected> {
    let mut exact = Exact::new(input);
    let height = exact.number("the number of rows", SIDES, b' ')?;
    let width = exact.number("the number of columns", SIDES, b'\n')?;
    exact.number("the number of mines", MINES, b'\n')?;
    let is_cell = |cell| matches!(cell, b'.' | b'?' | b'1'..=b'9');
    exact.rows((height, width), "`.`, `?` or a digit from 1 to 9", is_cell)?;
    answer(input, |mine| [mine.row, mine.column], budget).map(drop)
}

fn only_layout(position: &Position, budget: &Budget) -> Result<Vec<Cell>, Rejected> {
    match solve(position, budget) {
        Ok(solution) if solution.is_unique() => Ok(solution.verdicts.mines),
        Ok(solution) => Err(broken_promise(format!(
            "the board is ambiguous: several layouts fit, and they differ at {}",
            some_of(&solution.verdicts.undecided)
        ))),
        Err(Unsolved::Impossible(conflict)) => Err(broken_promise(format!(
            "the board is impossible: no layout fits {}",
            clashing(&conflict)
        ))),
        Err(Unsolved::Stopped { reason, .. }) => Err(reason.into()),
    }
}

fn clashing(conflict: &Conflict) -> String {
    let clues = match conflict.clues.len() {
        0 => return "the number of mines".to_owned(),
        1 => format!("the clue at {}", conflict.clues[0]),
        _ => format!("the clues at {}", some_of(&conflict.clues)),
    };
    if conflict.total { clues + " together with the number of mines" } else { clues }
}

fn some_of(cells: &[Cell]) -> String {
    crate::phrases::some_of(cells.iter().map(Cell::to_string), 8)
}

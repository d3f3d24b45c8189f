//! The Minesweeper problem, which DEIK and CodinGame share but for the order of their output.

mod check;
mod families;
mod mix;

use std::ops::RangeInclusive;

pub(super) use self::families::FAMILIES;
use super::exact::Exact;
use super::output::{Spelling, written};
use super::{Answer, Checked, Rejected, broken_promise};
use crate::mines::{Conflict, Difficulty, Position, Unsolved, read_statement, solve};
use crate::note::sentences;
use crate::text::Document;
use crate::{Budget, Cell, Input};

const SIDES: RangeInclusive<usize> = 3..=20;
const MINES: RangeInclusive<usize> = 1..=20;

#[derive(Clone, Copy)]
pub(super) struct Judge {
    spelling: Spelling,
    /// Whether the statement asks for the order in which the answer is printed.
    is_ordered: bool,
}

pub(super) const DEIK: Judge =
    Judge { spelling: Spelling { is_column_first: false, first: 0 }, is_ordered: false };
pub(super) const CODINGAME: Judge =
    Judge { spelling: Spelling { is_column_first: true, first: 0 }, is_ordered: true };

impl Judge {
    pub(super) fn answer(self, input: &[u8], budget: &Budget) -> Result<Answer, Rejected> {
        Ok(self.solved(input, budget)?.2)
    }

    pub(super) fn check(
        self,
        input: &[u8],
        output: &[u8],
        budget: &Budget,
    ) -> Result<Checked, Rejected> {
        let (position, mines, answer) = self.solved(input, budget)?;
        let size = [position.tiles().height(), position.tiles().width()];
        let check::Faults { mistakes, wrong, may_be_a_slip } = match self.spelling.read(output) {
            Ok(pairs) => check::faults(self, size, &mines, &pairs),
            Err(mistake) => check::Faults { mistakes: vec![mistake], ..Default::default() },
        };
        // The verdict stands, even if there is no time left for the reasons.
        let mut missed = check::missed_steps(&position, &wrong, budget).unwrap_or_default();
        if may_be_a_slip && missed.iter().all(|step| step.rule == Difficulty::Single) {
            missed.clear();
        }
        Ok(Checked { answer, mistakes, missed })
    }

    /// The answer has the mines as pairs, sorted by their first number and then their second.
    fn solved(
        self,
        input: &[u8],
        budget: &Budget,
    ) -> Result<(Position, Vec<Cell>, Answer), Rejected> {
        let (position, notes) = read_statement(&Document::new(Input::file(input), budget)?)?;
        let mines = only_layout(&position, budget)?;
        let mut pairs: Vec<_> = mines.iter().map(|&mine| self.spelling.pair(mine)).collect();
        pairs.sort_unstable();
        Ok((position, mines, Answer { output: written(pairs), warnings: sentences(&notes) }))
    }
}

pub(super) fn validate(input: &[u8], budget: &Budget) -> Result<(), Rejected> {
    let mut exact = Exact::new(input);
    let height = exact.number("the number of rows", SIDES, b' ')?;
    let width = exact.number("the number of columns", SIDES, b'\n')?;
    exact.number("the number of mines", MINES, b'\n')?;
    let is_cell = |cell| matches!(cell, b'.' | b'?' | b'1'..=b'9');
    exact.rows((height, width), "`.`, `?` or a digit from 1 to 9", is_cell)?;
    DEIK.answer(input, budget).map(drop)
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

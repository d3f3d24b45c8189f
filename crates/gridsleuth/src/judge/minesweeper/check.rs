//! How an output of the Minesweeper problem is wrong.

use std::collections::BTreeSet;

use super::Judge;
use crate::judge::output::{Pair, shown};
use crate::mines::{Position, Step, Unsolved, explain, explain_cell};
use crate::phrases::{counted, some_of};
use crate::{Budget, Cell};

const MOST_NAMED: usize = 6;
/// So few mines may look mirrored or swapped by chance.
const FEW_MINES: usize = 2;

#[derive(Default)]
pub(super) struct Faults {
    pub(super) mistakes: Vec<String>,
    /// The cells that the reasoning may have got wrong.
    pub(super) wrong: Vec<Cell>,
    /// Whether a slip in writing them would explain the output as well.
    pub(super) may_be_a_slip: bool,
}

pub(super) fn faults(
    Judge { spelling, is_ordered }: Judge,
    size: [usize; 2],
    mines: &[Cell],
    pairs: &[Pair],
) -> Faults {
    let mut given = BTreeSet::new();
    let repeats: BTreeSet<Pair> = pairs.iter().copied().filter(|&it| !given.insert(it)).collect();
    let named = |pairs: &[Pair]| {
        let name = |&pair: &Pair| match spelling.cell(pair, size) {
            Some(cell) => format!("{} ({cell})", shown(pair)),
            None => format!("{} (off the board)", shown(pair)),
        };
        some_of(pairs.iter().map(name), MOST_NAMED)
    };
    let mut mistakes = Vec::new();
    let mut add = |noun: &str, pairs: &[Pair]| {
        if !pairs.is_empty() {
            mistakes.push(format!("{}: {}", counted(pairs.len(), noun), named(pairs)));
        }
    };
    let expected: BTreeSet<Pair> = mines.iter().map(|&mine| spelling.pair(mine)).collect();
    let missing: Vec<Pair> = expected.difference(&given).copied().collect();
    let extra: Vec<Pair> = given.difference(&expected).copied().collect();
    let slips = spelling.slips(mines, size, |written| BTreeSet::from_iter(written) == given);
    let is_in_doubt = slips.is_none() || mines.len() <= FEW_MINES;
    if is_in_doubt {
        add("missing mine", &missing);
        add("extra mine", &extra);
    }
    add("repeated mine", &Vec::from_iter(repeats));
    let descent = pairs.windows(2).find(|two| two[0] > two[1]);
    if let Some(&[earlier, later]) = descent.filter(|_| is_ordered) {
        let (earlier, later) = (shown(earlier), shown(later));
        let rule = "the mines go by column, and then by row";
        mistakes.push(format!("the order is wrong: {rule}, so {later} comes before {earlier}"));
    }
    // No reasoning leads off the board.
    let wrong = missing.iter().chain(&extra).map(|&pair| spelling.cell(pair, size));
    let wrong = wrong.collect::<Option<_>>().filter(|_| is_in_doubt).unwrap_or_default();
    let (may_be_a_slip, hedge) = (slips.is_some(), if is_in_doubt { "perhaps " } else { "" });
    mistakes.splice(..0, slips.into_iter().flatten().map(|slip| format!("{hedge}{slip}")));
    Faults { mistakes, wrong, may_be_a_slip }
}

/// The hardest step on the way to the first of the wrong cells that reasoning reaches, and the last.
pub(super) fn missed_steps(
    position: &Position,
    wrong: &[Cell],
    budget: &Budget,
) -> Result<Vec<Step>, Unsolved> {
    if wrong.is_empty() {
        return Ok(Vec::new());
    }
    let wrong = BTreeSet::from_iter(wrong);
    let steps = explain(position, budget)?.steps;
    let mut settled = steps.iter().flat_map(|step| step.mines.iter().chain(&step.safe));
    let Some(&first) = settled.find(|cell| wrong.contains(cell)) else { return Ok(Vec::new()) };
    let mut steps = explain_cell(position, first, budget)?.steps;
    let last = steps.pop();
    let hardest = steps.into_iter().rev().max_by_key(|step| step.rule);
    let harder = hardest.filter(|step| last.as_ref().is_some_and(|last| step.rule > last.rule));
    Ok(harder.into_iter().chain(last).collect())
}

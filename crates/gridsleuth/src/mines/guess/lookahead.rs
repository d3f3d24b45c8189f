//! Scores a guess by the chance of surviving it and the move after it.

use super::chances::Chances;
use super::situation::{Outlook, safeties};
use super::swaps::Swap;
use super::tuning::Tuning;
use crate::Stopped;
use crate::mines::engine::System;

/// What opening a cell leads to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Prospect {
    pub(super) variable: u32,
    pub(super) score: f64,
    /// The chance that it is safe and then proves another cell safe.
    pub(super) progress: f64,
    /// The chance of a 50/50 that it would settle or rule out.
    pub(super) coin_tosses: f64,
    /// Whether it can show only one number.
    pub(super) is_dead: bool,
}

/// The cells that are worth a closer look, the most promising first.
pub(super) fn candidates(outlook: &Outlook, tuning: &Tuning) -> Vec<u32> {
    let situation = outlook.situation;
    let chances = outlook.chances();
    let living: Vec<u32> = situation.variables().filter(|&cell| !chances.is_dead(cell)).collect();
    let floor =
        tuning.safety_floor * living.iter().map(|&cell| outlook.safety(cell)).fold(0.0, f64::max);
    let promise = |cell: u32| outlook.safety(cell) * (1.0 + tuning.promise * chances.promise(cell));
    let mut ranked: Vec<(i64, u32)> = living
        .into_iter()
        .filter(|&cell| outlook.safety(cell) >= floor)
        .map(|cell| (-rounded(promise(cell)), cell))
        .collect();
    ranked.sort_unstable();
    // Cells far from every clue differ only in their number of neighbours.
    let is_remote = |cell: u32| {
        situation.is_loose(cell)
            && situation.neighbours[cell].iter().all(|&other| situation.is_loose(other))
    };
    let mut remote_seen = [false; 9];
    let mut loose_left = tuning.loose_candidates;
    let is_wanted = |&cell: &u32| {
        if is_remote(cell)
            && std::mem::replace(&mut remote_seen[situation.neighbours[cell].len()], true)
        {
            return false;
        }
        !situation.is_loose(cell)
            || loose_left.checked_sub(1).inspect(|&left| loose_left = left).is_some()
    };
    ranked.into_iter().map(|(_, cell)| cell).filter(is_wanted).take(tuning.candidates).collect()
}

/// Makes chances that differ only by rounding compare equal.
pub(super) fn rounded(chance: f64) -> i64 {
    (chance * (1u64 << 32) as f64 + 0.37) as i64
}

/// `None` as soon as the score would not pass `bar` even if every other number proved many cells safe.
pub(super) fn prospect(
    outlook: &Outlook,
    variable: u32,
    swaps: &[Swap],
    bar: f64,
    tuning: &Tuning,
) -> Result<Option<Prospect>, Stopped> {
    let weight = |swap: &Swap| match swap.cells().any(|cell| cell == variable) {
        true => tuning.swap_credit,
        false if swap.witnesses.contains(&variable) => tuning.witness_credit,
        false => 0.0,
    };
    let around = &outlook.situation.neighbours[variable];
    let loose = around.iter().copied().filter(|&cell| outlook.situation.is_loose(cell));
    let credit = 1.0
        + swaps.iter().map(|swap| weight(swap) * swap.chance).sum::<f64>()
        + tuning.loose_neighbour * loose.clone().count() as f64
        - tuning.neighbour * around.len() as f64;
    let coin_tosses =
        swaps.iter().filter(|swap| weight(swap) > 0.0).map(|swap| swap.chance).fold(0.0, f64::max);
    let mut prospect =
        Prospect { variable, score: 0.0, progress: 0.0, coin_tosses, is_dead: false };
    let mut unexplored = outlook.safety(variable);
    let is_hopeless = |score: f64, unexplored: f64| {
        credit * (score + unexplored * tuning.worth_of_safe_cells(usize::MAX)) <= bar
    };
    if is_hopeless(0.0, unexplored) {
        return Ok(None);
    }

    let front: Vec<u32> =
        outlook.front.iter().copied().filter(|&cell| cell != variable).chain(loose).collect();
    let mut opened = outlook.situation.system.with_constraint(around);
    opened.assign(variable, false);
    let expected: f64 = around.iter().map(|&other| 1.0 - outlook.safety(other)).sum();
    let mut numbers: Vec<usize> = (0..=around.len()).collect();
    // The likely numbers go first, and of those the higher, which seldom help.
    numbers.sort_by_key(|&number| rounded((number as f64 - expected - 0.25).abs()));
    for number in numbers {
        let Some(outcome) =
            outcome(outlook, opened.clone().with_last_need(number), &front, tuning)?
        else {
            continue;
        };
        prospect.is_dead = outcome.chance > outlook.safety(variable) * (1.0 - 1e-9);
        prospect.score += outcome.chance * outcome.worth;
        prospect.progress += if outcome.has_safe_cell { outcome.chance } else { 0.0 };
        unexplored -= outcome.chance;
        if unexplored < tuning.negligible_chance {
            break;
        }
        if is_hopeless(prospect.score, unexplored) {
            return Ok(None);
        }
    }
    prospect.score *= credit * outlook.safety(variable) / (outlook.safety(variable) - unexplored);
    Ok(Some(prospect))
}

struct Outcome {
    chance: f64,
    worth: f64,
    has_safe_cell: bool,
}

/// The position after one number, in which clues touch the hidden cells of `front`.
fn outcome(
    outlook: &Outlook,
    mut system: System,
    front: &[u32],
    tuning: &Tuning,
) -> Result<Option<Outcome>, Stopped> {
    let Some((odds, safety)) = safeties(&mut system, outlook.budget)? else { return Ok(None) };
    let chances = Chances { system: &system, safety: &safety, ..outlook.chances() };
    Ok(Some(Outcome {
        chance: outlook.chance_of(&odds),
        worth: chances.worth(front, odds.loose, tuning)
            - tuning.doubt * (chances.doubt(front) - outlook.doubt),
        has_safe_cell: odds.loose == Some(1.0)
            || front.iter().any(|&cell| safety[cell as usize] == 1.0),
    }))
}

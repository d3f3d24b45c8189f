//! Scores a guess by the chance of surviving it and the move after it.

use super::heuristic::Heuristic;
use super::posterior::{Posterior, safeties};
use super::swaps::Swap;
use super::tuning::Tuning;
use crate::Stopped;
use crate::mines::engine::System;

/// What opening a cell leads to.
///
/// Say that it is safe in 90% of the layouts: in 60% it shows a 1, which proves another cell safe
/// and is worth 1.02, and in 30% a 2, which leaves a guess worth 0.85. Before the small credits for
/// its neighbours and for 50/50s, it scores 0.6 × 1.02 + 0.3 × 0.85, and its progress is 0.6.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rating {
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
pub(super) fn candidates(posterior: &Posterior, tuning: &Tuning) -> Vec<u32> {
    let residual = posterior.residual;
    let heuristic = posterior.heuristic();
    let living: Vec<u32> = residual.variables().filter(|&cell| !heuristic.is_dead(cell)).collect();
    let floor =
        tuning.safety_floor * living.iter().map(|&cell| posterior.safety(cell)).fold(0.0, f64::max);
    let promise =
        |cell: u32| posterior.safety(cell) * (1.0 + tuning.promise * heuristic.promise(cell));
    let mut ranked: Vec<(i64, u32)> = living
        .into_iter()
        .filter(|&cell| posterior.safety(cell) >= floor)
        .map(|cell| (-rounded(promise(cell)), cell))
        .collect();
    ranked.sort_unstable();
    // Cells far from every clue differ only in their number of neighbours.
    let is_remote = |cell: u32| {
        residual.is_loose(cell)
            && residual.neighbours[cell].iter().all(|&other| residual.is_loose(other))
    };
    let mut remote_seen = [false; 9];
    let mut loose_left = tuning.loose_candidates;
    let is_wanted = |&cell: &u32| {
        if is_remote(cell)
            && std::mem::replace(&mut remote_seen[residual.neighbours[cell].len()], true)
        {
            return false;
        }
        !residual.is_loose(cell)
            || loose_left.checked_sub(1).inspect(|&left| loose_left = left).is_some()
    };
    ranked.into_iter().map(|(_, cell)| cell).filter(is_wanted).take(tuning.candidates).collect()
}

/// Makes chances that differ only by rounding compare equal.
pub(super) fn rounded(chance: f64) -> i64 {
    // Chances such as 1/2 fall on a whole step, where the least error would tip them. The odd
    // offset moves the steps away from all simple fractions.
    (chance * (1u64 << 32) as f64 + 0.37) as i64
}

/// `None` as soon as the score would not pass `bar` even if every other number proved many cells
/// safe.
pub(super) fn rate(
    posterior: &Posterior,
    variable: u32,
    swaps: &[Swap],
    bar: f64,
    tuning: &Tuning,
) -> Result<Option<Rating>, Stopped> {
    let weight = |swap: &Swap| match swap.cells().any(|cell| cell == variable) {
        true => tuning.swap_credit,
        false if swap.witnesses.contains(&variable) => tuning.witness_credit,
        false => 0.0,
    };
    let around = &posterior.residual.neighbours[variable];
    let loose = around.iter().copied().filter(|&cell| posterior.residual.is_loose(cell));
    let credit = 1.0
        + swaps.iter().map(|swap| weight(swap) * swap.chance).sum::<f64>()
        + tuning.loose_neighbour * loose.clone().count() as f64
        - tuning.neighbour * around.len() as f64;
    let coin_tosses =
        swaps.iter().filter(|swap| weight(swap) > 0.0).map(|swap| swap.chance).fold(0.0, f64::max);
    let mut rating = Rating { variable, score: 0.0, progress: 0.0, coin_tosses, is_dead: false };
    // The chance of the numbers that have not been looked into yet.
    let mut unexplored = posterior.safety(variable);
    let is_hopeless = |score: f64, unexplored: f64| {
        credit * (score + unexplored * tuning.worth_of_safe_cells(usize::MAX)) <= bar
    };
    if is_hopeless(0.0, unexplored) {
        return Ok(None);
    }

    let front: Vec<u32> =
        posterior.front.iter().copied().filter(|&cell| cell != variable).chain(loose).collect();
    let mut opened = posterior.residual.system.with_constraint(around);
    opened.assign(variable, false);
    let expected: f64 = around.iter().map(|&other| 1.0 - posterior.safety(other)).sum();
    let mut numbers: Vec<usize> = (0..=around.len()).collect();
    // The likely numbers go first, and of those the higher, which seldom help.
    numbers.sort_by_key(|&number| rounded((number as f64 - expected - 0.25).abs()));
    for number in numbers {
        let Some(outcome) =
            outcome(posterior, opened.clone().with_last_need(number), &front, tuning)?
        else {
            continue;
        };
        // One number that takes all of the safety, but for rounding, is the only one.
        rating.is_dead = outcome.chance > posterior.safety(variable) * (1.0 - 1e-9);
        rating.score += outcome.chance * outcome.worth;
        rating.progress += if outcome.has_safe_cell { outcome.chance } else { 0.0 };
        unexplored -= outcome.chance;
        if unexplored < tuning.negligible_chance {
            break;
        }
        if is_hopeless(rating.score, unexplored) {
            return Ok(None);
        }
    }
    // Numbers that were too unlikely to look into count as the average of the others.
    rating.score *= credit * posterior.safety(variable) / (posterior.safety(variable) - unexplored);
    Ok(Some(rating))
}

struct Outcome {
    chance: f64,
    worth: f64,
    has_safe_cell: bool,
}

/// The position after one number, in which clues touch the hidden cells of `front`.
fn outcome(
    posterior: &Posterior,
    mut system: System,
    front: &[u32],
    tuning: &Tuning,
) -> Result<Option<Outcome>, Stopped> {
    let Some((summary, safety)) = safeties(&mut system, posterior.budget)? else { return Ok(None) };
    let heuristic = Heuristic { system: &system, safety: &safety, ..posterior.heuristic() };
    let loose = summary.loose.map(|chance| chance.safe);
    Ok(Some(Outcome {
        chance: posterior.chance_of(&summary),
        worth: heuristic.worth(front, loose, tuning)
            - tuning.doubt * (heuristic.doubt(front) - posterior.doubt),
        has_safe_cell: loose == Some(1.0) || front.iter().any(|&cell| safety[cell as usize] == 1.0),
    }))
}

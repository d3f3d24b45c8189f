//! Scores a guess by the chance of surviving it and the move after it.

use super::situation::{Outlook, odds};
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
    let is_alive = |&variable: &u32| !is_plainly_dead(outlook, &situation.system, variable);
    let living: Vec<u32> = situation.variables().filter(is_alive).collect();
    let floor =
        tuning.safety_floor * living.iter().map(|&cell| outlook.safety(cell)).fold(0.0, f64::max);
    // A number tells most when few of the cells that it counts are in doubt.
    let promise = |cell: u32| {
        let certainty = |&other: &u32| {
            let likelier = outlook.safety(other).max(1.0 - outlook.safety(other));
            if situation.is_loose(other) { likelier } else { likelier.sqrt() }
        };
        outlook.safety(cell)
            * (1.0
                + tuning.promise
                    * situation.neighbours[cell].iter().map(certainty).product::<f64>())
    };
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

/// Whether the cell's number is known: it would count nothing unknown, or just what a clue counts.
pub(super) fn is_plainly_dead(outlook: &Outlook, system: &System, variable: u32) -> bool {
    let around = &outlook.situation.neighbours[variable];
    let unknown = around.iter().filter(|&&other| system.value(other).is_none()).count();
    let counts_the_same = |&clue: &u32| {
        system.demand(clue).unknown as usize == unknown + 1
            && system
                .unknown_members(clue)
                .all(|member| member == variable || around.contains(&member))
    };
    unknown == 0 || system.touching(variable).iter().any(counts_the_same)
}

/// `None` as soon as the score cannot pass `bar`.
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
    let credit = 1.0 + swaps.iter().map(|swap| weight(swap) * swap.chance).sum::<f64>();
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

    let around = &outlook.situation.neighbours[variable];
    let mut opened = outlook.situation.system.with_constraint(around);
    opened.assign(variable, false);
    let expected: f64 = around.iter().map(|&other| 1.0 - outlook.safety(other)).sum();
    let mut numbers: Vec<usize> = (0..=around.len()).collect();
    // The likely numbers go first, and of those the higher, which seldom help.
    numbers.sort_by_key(|&number| rounded((number as f64 - expected - 0.25).abs()));
    for number in numbers {
        let Some(outcome) = outcome(outlook, opened.clone().with_last_need(number), tuning)? else {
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
    /// About the chance of surviving the next move.
    worth: f64,
    has_safe_cell: bool,
}

fn outcome(
    outlook: &Outlook,
    mut system: System,
    tuning: &Tuning,
) -> Result<Option<Outcome>, Stopped> {
    let (unknown, mines) = (system.unknown_count(), system.mines_left());
    if system.propagate().is_err() {
        return Ok(None);
    }
    let mines_found =
        mines.zip(system.mines_left()).map_or(0, |(before, after)| before - after) as usize;
    let mut safe_cells = unknown - system.unknown_count() - mines_found;
    let mut chances = Vec::with_capacity(32);
    let odds = odds(&mut system, outlook.budget, |group, safety| match safety {
        1.0 => safe_cells += group.len(),
        _ => chances.extend(group.iter().map(|&cell| (safety, cell))),
    })?;
    let Some(odds) = odds else { return Ok(None) };
    safe_cells += if odds.loose == Some(1.0) { 8 } else { 0 };
    let worth = if safe_cells > 0 || system.mines_left() == Some(system.unknown_count() as i64) {
        tuning.worth_of_safe_cells(safe_cells.max(1))
    } else {
        let mut top = [odds.loose.unwrap_or(0.0); 2];
        for &(safety, cell) in &chances {
            if safety > top[1] && !is_plainly_dead(outlook, &system, cell) {
                top = [top[0].max(safety), top[0].min(safety)];
            }
        }
        let safest = chances.iter().map(|&(safety, _)| safety).fold(0.0, f64::max);
        let [best, second] = if top[0] == 0.0 {
            [safest; 2]
        } else {
            [top[0], if top[1] > 0.0 { top[1] } else { top[0] }]
        };
        1.0 - tuning.next_risk * (1.0 - (best + tuning.second_best * (second - best)))
    };
    Ok(Some(Outcome { chance: outlook.chance_of(&odds), worth, has_safe_cell: safe_cells > 0 }))
}

//! What the engine can be asked. Each question runs only the stages that it needs.
//!
//! Should one be stopped, the system holds what was proven by then.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::count::LayoutCount;
use super::decompose::{Aim, Decomposer};
use super::marginal::Chance;
use super::packing::clashing_packing;
use super::piece::Piece;
use super::pieces::Pieces;
use super::search::{Patience, Search};
use super::slack::Slack;
use super::{F64_VARIABLES, Halt, System, Weight, Wide, circle, if_possible, unless_tangled};
use crate::{Budget, Stopped};

/// The most members of a constraint that comes from a clue: the 3×3 block of Mosaic.
const LARGEST_CLUE: i32 = 9;

/// Splits the system, and hands what was searched to `answer`. The total has no part in splitting,
/// so once that is over, a stop loses nothing of what the constraints alone force.
fn ask<T>(
    system: &mut System,
    aim: Aim,
    budget: &Budget,
    answer: impl FnOnce(&mut Decomposer, &mut System, Vec<u32>) -> Result<T, Halt>,
) -> Result<T, Halt> {
    let mut decomposer = Decomposer::new(system, budget);
    let searched = decomposer.split(system, aim);
    let outcome = searched.and_then(|searched| answer(&mut decomposer, system, searched));
    if let Err(Halt::Stopped(_)) = outcome {
        decomposer.pieces().assign_forced(system);
    }
    outcome
}

/// As [`ask`], with every piece counted.
fn ask_counted<T>(
    system: &mut System,
    budget: &Budget,
    answer: impl FnOnce(&System, &mut Pieces) -> Result<T, Halt>,
) -> Result<T, Halt> {
    ask(system, Aim::Counts, budget, |decomposer, system, searched| {
        let tangled = decomposer.tangled_among(system, searched)?;
        count_for_total(decomposer, system, tangled)?;
        answer(system, decomposer.pieces())
    })
}

/// Counts the tangled pieces, unless it is plain that the total is wrong.
fn count_for_total(
    decomposer: &mut Decomposer,
    system: &System,
    tangled: Vec<Piece>,
) -> Result<(), Halt> {
    if !tangled.is_empty() && clashing_packing(system).is_some() {
        return Err(Halt::WrongTotal);
    }
    decomposer.count_all(system, tangled)
}

/// Counts the layouts in whole numbers, and lets `read` look at the result.
pub(crate) fn count_exactly<T>(
    system: &mut System,
    budget: &Budget,
    read: impl FnOnce(&System, &LayoutCount<BigUint>) -> T,
) -> Result<T, Halt> {
    ask_counted(system, budget, |system, pieces| {
        Ok(read(system, &LayoutCount::new(system, pieces, budget)?))
    })
}

/// What a count tells of a system as a whole.
pub(crate) struct CountSummary {
    pub(crate) ln_layouts: f64,
    /// For a variable that no constraint touches, if there is one.
    pub(crate) loose: Option<Chance>,
}

/// Counts the layouts, and tells `each_group` the chance for each of its variables. Those that were
/// proven on the way are assigned and not reported.
pub(crate) fn chances(
    system: &mut System,
    budget: &Budget,
    mut each_group: impl FnMut(&[u32], Chance),
) -> Result<CountSummary, Halt> {
    fn report<W: Weight>(
        count: &LayoutCount<W>,
        mut each_group: impl FnMut(&[u32], Chance),
    ) -> CountSummary {
        let layouts = count.layouts();
        count.groups().for_each(|(group, marginal)| each_group(group, marginal.chance(layouts)));
        let loose = Some(count.loose()).filter(|marginal| !marginal.is_zero());
        CountSummary { ln_layouts: layouts.ln(), loose: loose.map(|loose| loose.chance(layouts)) }
    }
    ask_counted(system, budget, |system, pieces| {
        if let Some(summary) = by_circle(system, pieces, budget, &mut each_group)? {
            Ok(summary)
        } else if system.unknown_count() <= F64_VARIABLES {
            Ok(report(&LayoutCount::<f64>::new(system, pieces, budget)?, each_group))
        } else {
            Ok(report(&LayoutCount::<Wide>::new(system, pieces, budget)?, each_group))
        }
    })
}

/// `None` where polynomials are quick, or needed.
fn by_circle(
    system: &System,
    pieces: &Pieces,
    budget: &Budget,
    each_group: &mut impl FnMut(&[u32], Chance),
) -> Result<Option<CountSummary>, Halt> {
    let Some(total) = pieces.costly_total(system) else { return Ok(None) };
    let loose = pieces.loose(system);
    if Slack::prove(pieces, loose, total, budget)?.is_none() {
        return Ok(None);
    }
    let Some(chances) = circle::chances(pieces, loose, total, budget)? else { return Ok(None) };
    for (counted, mines) in pieces.counted.iter().zip(chances.groups) {
        let mut chances = Vec::from_iter(mines.into_iter().map(Chance::undecided));
        counted.forced().for_each(|(group, mine)| chances[group as usize] = Chance::certain(mine));
        for (group, chance) in counted.piece.groups.iter().zip(chances) {
            each_group(group, chance);
        }
    }
    let loose = (loose > 0).then(|| Chance::undecided(chances.loose));
    Ok(Some(CountSummary { ln_layouts: chances.ln_layouts, loose }))
}

/// Gives every forced variable its value. Returns a layout, as [`find_layout`] does.
pub(crate) fn settle(system: &mut System, budget: &Budget) -> Result<Vec<bool>, Halt> {
    ask(system, Aim::Verdicts, budget, |decomposer, system, searched| {
        let tangled = decomposer.tangled_among(system, searched)?;
        // The total seldom matters to a tangled piece, and a few of its layouts can show that.
        decomposer.sample_all(system, tangled)?;
        loop {
            if let Some(layout) = try_settling(system, decomposer.pieces(), budget)? {
                return Ok(layout);
            }
            let tangled = decomposer.pieces().sampled.drain(..).map(|it| it.piece).collect();
            count_for_total(decomposer, system, tangled)?;
        }
    })
}

/// As [`settle`], where the constraints alone force nothing and the total is likely to. A search
/// would then be time lost.
pub(crate) fn settle_by_counting(system: &mut System, budget: &Budget) -> Result<(), Halt> {
    let mut decomposer = Decomposer::new(system, budget);
    let tangled = decomposer.tangled_among(system, (0..system.constraint_count()).collect())?;
    count_for_total(&mut decomposer, system, tangled)?;
    try_settling(system, decomposer.pieces(), budget).map(drop)
}

/// `None` if the sampled pieces have to be counted.
fn try_settling(
    system: &mut System,
    pieces: &mut Pieces,
    budget: &Budget,
) -> Result<Option<Vec<bool>>, Halt> {
    fn by_polynomials<W: Weight>(
        system: &mut System,
        pieces: &mut Pieces,
        budget: &Budget,
    ) -> Result<Option<Vec<bool>>, Halt> {
        let count = match pieces.sampled.is_empty() {
            true => Some(LayoutCount::<W>::new(system, pieces, budget)?),
            false => LayoutCount::with_samples(system, pieces, budget)?,
        };
        let Some(count) = count else { return Ok(None) };
        let layout = count.pick(system, budget)?;
        count.assign_forced(system);
        Ok(Some(layout))
    }
    if let Some(total) = pieces.costly_total(system)
        && let Some(slack) = Slack::prove(pieces, pieces.loose(system), total, budget)?
    {
        let layout = slack.pick(system, pieces, budget)?;
        pieces.assign_forced(system);
        Ok(Some(layout))
    } else if system.unknown_count() <= F64_VARIABLES {
        by_polynomials::<f64>(system, pieces, budget)
    } else {
        by_polynomials::<Wide>(system, pieces, budget)
    }
}

/// As [`settle`], for callers that want no layout.
pub(crate) fn assign_forced(system: &mut System, budget: &Budget) -> Result<(), Halt> {
    if system.mines_left().is_some() {
        return settle(system, budget).map(drop);
    }
    // With no total the pieces are independent, and the search has left nothing forced in
    // those that it took. The others show what they force by the shape of their circuits.
    ask(system, Aim::Verdicts, budget, |decomposer, system, _| {
        decomposer.pieces().assign_forced(system);
        Ok(())
    })
}

/// Some layout, if there is one: true for each variable that is a mine.
pub(crate) fn find_layout(
    mut system: System,
    budget: &Budget,
) -> Result<Option<Vec<bool>>, Stopped> {
    // Learnt clauses cannot count, so the total and other large sums are left to the circuits.
    let is_large = |constraint| system.demand(constraint).unknown > LARGEST_CLUE;
    if system.mines_left().is_some() || (0..system.constraint_count()).any(is_large) {
        return if_possible(settle(&mut system, budget));
    }
    if_possible(system.propagate().and_then(|()| {
        let found = Search::new(&system, Patience::Limited, budget).first_layout();
        unless_tangled(found)?.map_or_else(|| settle(&mut system, budget), Ok)
    }))
}

pub(crate) fn is_possible(system: System, budget: &Budget) -> Result<bool, Stopped> {
    Ok(find_layout(system, budget)?.is_some())
}

/// The fewest and the most mines, known ones included, that the constraints allow. The system must
/// have a total, which is not taken into account.
pub(crate) fn mine_range(
    system: &mut System,
    budget: &Budget,
) -> Result<RangeInclusive<usize>, Halt> {
    debug_assert!(system.mines_left().is_some(), "or circuits do not tell numbers of mines apart");
    ask(system, Aim::Counts, budget, |decomposer, system, searched| {
        let tangled = decomposer.tangled_among(system, searched)?;
        decomposer.count_all(system, tangled)?;
        let known = system.known_mine_count();
        let (fewest, most) = decomposer.pieces().extremes();
        Ok(known + fewest..=known + most + system.loose_variables().count())
    })
}

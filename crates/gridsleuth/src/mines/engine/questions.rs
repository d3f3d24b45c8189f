//! What the engine can be asked. Each question runs only the stages that it needs.
//!
//! Should one be stopped, the system holds what was proven by then.

use std::ops::RangeInclusive;

use super::count::{Counted, LayoutCount};
use super::decompose::Decomposer;
use super::search::Search;
use super::{F64_VARIABLES, Halt, System, Weight, Wide, if_possible};
use crate::{Budget, Stopped};

/// The most members of a constraint that comes from a clue: the 3×3 block of Mosaic.
const LARGEST_CLUE: i32 = 9;

/// Counts the layouts.
pub(crate) fn count<W: Weight>(
    system: &mut System,
    budget: &Budget,
) -> Result<LayoutCount<W>, Halt> {
    let mut decomposer = Decomposer::new(system, budget);
    let tangled = decomposer.split(system)?;
    decomposer.count_all(system, tangled)?;
    decomposer.join(system)
}

/// Gives every forced variable its value. Returns a layout, as [`find_layout`] does.
pub(crate) fn settle(system: &mut System, budget: &Budget) -> Result<Vec<bool>, Halt> {
    fn conclude<W: Weight>(count: &LayoutCount<W>, system: &mut System) -> Vec<bool> {
        let layout = count.pick(system);
        count.assign_forced(system);
        layout
    }
    let mut decomposer = Decomposer::new(system, budget);
    let tangled = decomposer.split(system)?;
    // The total seldom matters to a tangled piece, and a few of its layouts can show that.
    decomposer.sample_all(system, tangled)?;
    Ok(if system.unknown_count() <= F64_VARIABLES {
        conclude(&decomposer.join::<f64>(system)?, system)
    } else {
        conclude(&decomposer.join::<Wide>(system)?, system)
    })
}

/// As [`settle`], for callers that want no layout.
pub(crate) fn assign_forced(system: &mut System, budget: &Budget) -> Result<(), Halt> {
    if system.mines_left().is_some() {
        return settle(system, budget).map(drop);
    }
    // With no total the pieces are independent, and the search has left nothing forced in the
    // tangled ones. The others show what they force by the shape of their circuits.
    let mut decomposer = Decomposer::new(system, budget);
    decomposer.split(system)?;
    for Counted { piece, circuit } in decomposer.counted() {
        for (group, value) in piece.groups.iter().zip(circuit.forced()) {
            if let Some(mine) = value {
                system.assign_all(group, mine);
            }
        }
    }
    Ok(())
}

/// Some layout, if there is one: true for each variable that is a mine.
pub(crate) fn find_layout(
    mut system: System,
    budget: &Budget,
) -> Result<Option<Vec<bool>>, Stopped> {
    // Learnt clauses cannot count, so the total and other large sums are left to the circuits.
    let is_large = |constraint| system.demand(constraint).unknown > LARGEST_CLUE;
    if_possible(if system.mines_left().is_some() || (0..system.constraint_count()).any(is_large) {
        settle(&mut system, budget)
    } else {
        system.propagate().and_then(|()| Search::new(&system, budget).first_layout())
    })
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
    let mut decomposer = Decomposer::new(system, budget);
    let tangled = decomposer.split(system)?;
    decomposer.count_all(system, tangled)?;
    let known = system.values().iter().filter(|&&value| value == Some(true)).count();
    let spans = decomposer.counted().iter().map(|counted| counted.circuit.mines());
    let (least, most) =
        spans.fold((known, known), |(least, most), span| (least + span.start, most + span.end - 1));
    Ok(least..=most + system.loose_variables().count())
}

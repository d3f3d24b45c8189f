//! Follows a false assumption to its contradiction, as a player would.

use super::overlap::Overlap;
use crate::mines::engine::System;

/// One link of an argument. The ids are those of the system that was refuted.
pub(super) enum Link {
    /// One or two constraints force these variables.
    Forces(Vec<u32>, Vec<(u32, bool)>),
    /// This constraint has too many mines, or too little room for them.
    Breaks { constraint: u32, too_many: bool },
    /// These two cannot both be met.
    Clash([u32; 2]),
    /// Nothing is forced, so the variable is tried as a mine and then as safe.
    Split(u32, [Vec<Link>; 2]),
}

/// A longer argument is no help to a reader.
const MOST_LINKS: usize = 14;

/// The argument that the system has no layout, if a short one is found.
pub(super) fn refute(system: System) -> Option<Vec<Link>> {
    follow(system, &mut { MOST_LINKS })
}

fn follow(mut system: System, links_left: &mut usize) -> Option<Vec<Link>> {
    let mut links = Vec::new();
    loop {
        *links_left = links_left.checked_sub(1)?;
        match next_link(&system) {
            Some(Link::Forces(constraints, mut cells)) => {
                cells.iter().for_each(|&(variable, mine)| system.assign(variable, mine));
                cells.retain(|&(variable, _)| matters_beyond(&system, variable, &constraints));
                links.push(Link::Forces(constraints, cells));
            }
            Some(end) => {
                links.push(end);
                return Some(links);
            }
            None => {
                let unknown =
                    (0..system.values().len() as u32).filter(|&id| system.value(id).is_none());
                // The variable in the most constraints has the most consequences.
                let variable = unknown.max_by_key(|&id| system.touching(id).len())?;
                let [as_mine, as_safe] = [true, false].map(|mine| {
                    let mut case = system.clone();
                    case.assign(variable, mine);
                    follow(case, links_left)
                });
                links.push(Link::Split(variable, [as_mine?, as_safe?]));
                return Some(links);
            }
        }
    }
}

/// A cell that no other constraint counts leads nowhere, so the argument leaves it out.
fn matters_beyond(system: &System, variable: u32, constraints: &[u32]) -> bool {
    system.touching(variable).iter().any(|other| !constraints.contains(other))
}

/// The link that is easiest to follow: one constraint before two, and an end before a step.
fn next_link(system: &System) -> Option<Link> {
    let all = || 0..system.constraint_count();
    let overlaps = || {
        all().flat_map(|first| {
            let later =
                Overlap::partners(system, first).into_iter().filter(move |&second| second > first);
            later.map(move |second| Overlap::new(system, [first, second]))
        })
    };
    let forces = |constraints: &[u32], cells: Vec<(u32, bool)>| {
        let matters =
            cells.iter().any(|&(variable, _)| matters_beyond(system, variable, constraints));
        matters.then(|| Link::Forces(constraints.to_vec(), cells))
    };
    let broken = all().find(|&constraint| system.demand(constraint).is_broken());
    broken
        .map(|constraint| Link::Breaks {
            constraint,
            too_many: system.demand(constraint).missing < 0,
        })
        .or_else(|| {
            all().find_map(|constraint| {
                let mine = system.demand(constraint).forces()?;
                forces(
                    &[constraint],
                    system.unknown_members(constraint).map(|id| (id, mine)).collect(),
                )
            })
        })
        .or_else(|| {
            let clash = overlaps().find(|overlap| overlap.bounds().0 > overlap.bounds().1);
            clash.map(|overlap| Link::Clash(overlap.constraints))
        })
        .or_else(|| overlaps().find_map(|overlap| forces(&overlap.constraints, overlap.forced())))
}

use super::{Halt, System, is_possible};
use crate::{Budget, Stopped};

/// Constraints that admit no layout, and would without any one of them. The total takes part if
/// `halt`, which is how solving the untouched `system` ended, blames it.
pub(crate) fn minimal_conflict(
    system: &System,
    halt: Halt,
    budget: &Budget,
) -> Result<Vec<u32>, Stopped> {
    let clashes = |constraints: &[u32]| {
        let (excerpt, _) = system.excerpt(constraints, &[]);
        let excerpt = if halt == Halt::WrongTotal { excerpt } else { excerpt.without_total() };
        Ok(!is_possible(excerpt, budget)?)
    };
    let suspects = match halt {
        Halt::Stopped(stopped) => return Err(stopped),
        // The total can be wrong by itself, with more mines than cells.
        Halt::WrongTotal if clashes(&[])? => Vec::new(),
        Halt::WrongTotal => (0..system.constraint_count()).collect(),
        // A fault is nearly always local, so ever larger neighbourhoods are tried before all.
        Halt::Clash(seed) => {
            let mut limit = 1;
            loop {
                let near = system.nearest(&[seed], limit);
                // Fewer than were asked for are all that are linked, and those are known to clash.
                if near.len() < limit || clashes(&near)? {
                    break near;
                }
                limit *= 2;
            }
        }
    };
    let mut conflict = minimise(suspects, budget, clashes)?;
    conflict.sort_unstable();
    Ok(conflict)
}

/// Whether these constraints, perhaps with the total, force a variable to have this value.
pub(crate) fn implies(
    system: &System,
    constraints: &[u32],
    with_total: bool,
    (variable, mine): (u32, bool),
    budget: &Budget,
) -> Result<bool, Stopped> {
    let (mut excerpt, _) = system.excerpt(constraints, &[variable]);
    // They do if its opposite has no layout. A named variable comes first, so its id is 0.
    excerpt.assign(0, !mine);
    Ok(!is_possible(if with_total { excerpt } else { excerpt.without_total() }, budget)?)
}

/// Drops items, the last first, for as long as the rest still `suffice`.
pub(crate) fn minimise(
    mut items: Vec<u32>,
    budget: &Budget,
    mut suffice: impl FnMut(&[u32]) -> Result<bool, Stopped>,
) -> Result<Vec<u32>, Stopped> {
    // The items from `untested` on are needed. Runs of needless ones go in ever longer strides.
    let (mut untested, mut stride) = (items.len(), 1);
    while untested > 0 {
        budget.check()?;
        let from = untested.saturating_sub(stride);
        let rest = [&items[..from], &items[untested..]].concat();
        if suffice(&rest)? {
            (items, untested, stride) = (rest, from, 2 * stride);
        } else if untested - from > 1 {
            stride = (untested - from) / 2;
        } else {
            (untested, stride) = (from, 1);
        }
    }
    Ok(items)
}

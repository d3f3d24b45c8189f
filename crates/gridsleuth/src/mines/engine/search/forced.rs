//! Proves all that a system's constraints force, on several threads if it is large.

use super::{Patience, Search};
use crate::Budget;
use crate::mines::engine::{Halt, System, threads};

/// Each part starts from its own copy of the search, so they are few.
const MOST_PARTS: usize = 4;

/// Assigns what was proven even if the search is cut short.
pub(crate) fn assign_forced(
    system: &mut System,
    patience: Patience,
    budget: &Budget,
) -> Result<(), Halt> {
    let variables = system.values().len();
    let mut search = Search::new(system, patience, budget);
    let mut outcome = search.enforce_all();
    let mut proven: Vec<(u32, bool)> = search.proven().collect();
    if outcome.is_ok() {
        // Neighbours have ids close together, so the parts seldom repeat each other's work.
        let parts = (variables / threads::WORTH_A_THREAD).clamp(1, MOST_PARTS);
        let (known, length) = (proven.len(), variables.div_ceil(parts));
        let copies = std::iter::repeat_n(search, parts).enumerate().collect();
        for (part, more) in threads::map(copies, budget, |(part, mut search): (_, Search)| {
            let own = part * length..variables.min((part + 1) * length);
            (search.try_both_values(own, |_| {}), Vec::from_iter(search.proven().skip(known)))
        }) {
            outcome = outcome.and(part);
            proven.extend(more);
        }
    }
    if let Err(Halt::Clash(_)) = outcome {
        return outcome;
    }
    system.assign_proven(proven).and(outcome)
}

//! The chances in a residual position, as it is or with more assumed.

use super::heuristic::Heuristic;
use super::residual::Residual;
use crate::mines::engine::{self, Chance, CountSummary, System, if_possible};
use crate::{Budget, Stopped};

/// As [`engine::chances`], and `None` if there is no layout.
pub(super) fn summarise(
    system: &mut System,
    budget: &Budget,
    each_group: impl FnMut(&[u32], Chance),
) -> Result<Option<CountSummary>, Stopped> {
    if_possible(engine::chances(system, budget, each_group))
}

/// As [`summarise`], with the chance that each variable is safe.
pub(super) fn safeties(
    system: &mut System,
    budget: &Budget,
) -> Result<Option<(CountSummary, Vec<f64>)>, Stopped> {
    // Many numbers that a look ahead tries fail here, before anything is allocated.
    if system.propagate().is_err() {
        return Ok(None);
    }
    let mut counted = Vec::with_capacity(64);
    let record =
        |group: &[u32], chance: Chance| counted.extend(group.iter().map(|&id| (id, chance.safe)));
    let Some(summary) = summarise(system, budget, record)? else { return Ok(None) };
    let loose = summary.loose.map_or(0.0, |chance| chance.safe);
    let known =
        system.values().iter().map(|value| value.map_or(loose, |mine| f64::from(u8::from(!mine))));
    let mut safety: Vec<f64> = known.collect();
    counted.into_iter().for_each(|(id, chance)| safety[id as usize] = chance);
    Ok(Some((summary, safety)))
}

/// A residual position with its chances, given that all its layouts are equally likely.
///
/// Any other chance is a ratio of two counts: that of "`a` is safe and shows 1" is the layouts of
/// the system with both assumed, over all. See [`Self::chance_of`].
pub(super) struct Posterior<'a> {
    pub(super) residual: &'a Residual,
    safety: Vec<f64>,
    /// The variables that clues touch, and their [`Heuristic::doubt`].
    pub(super) front: Vec<u32>,
    pub(super) doubt: f64,
    pub(super) ln_layouts: f64,
    pub(super) budget: &'a Budget,
}

impl<'a> Posterior<'a> {
    pub(super) fn new(residual: &'a Residual, budget: &'a Budget) -> Result<Self, Stopped> {
        let (summary, safety) =
            safeties(&mut residual.system.clone(), budget)?.expect("the position is possible");
        let front = residual.variables().filter(|&cell| !residual.is_loose(cell)).collect();
        let posterior =
            Self { residual, safety, front, doubt: 0.0, ln_layouts: summary.ln_layouts, budget };
        Ok(Self { doubt: posterior.heuristic().doubt(&posterior.front), ..posterior })
    }

    pub(super) fn heuristic(&self) -> Heuristic<'_> {
        let Residual { system, neighbours, .. } = self.residual;
        Heuristic { system, neighbours, safety: &self.safety }
    }

    pub(super) fn safety(&self, variable: u32) -> f64 {
        self.safety[variable as usize]
    }

    /// The share of all layouts that a narrower count covers.
    pub(super) fn chance_of(&self, narrower: &CountSummary) -> f64 {
        libm::exp(narrower.ln_layouts - self.ln_layouts)
    }
}

//! The chances in a residual position, as it is or with more assumed.

use super::heuristic::Heuristic;
use super::residual::Residual;
use crate::mines::engine::{self, F64_VARIABLES, Marginal, System, Weight, Wide, if_possible};
use crate::{Budget, Stopped};

/// What a count tells of a system as a whole, if it has a layout.
pub(super) struct CountSummary {
    pub(super) ln_layouts: f64,
    /// The chance that a variable which no constraint touches is safe, if there is one.
    pub(super) loose: Option<f64>,
}

/// Counts the layouts, and tells `each_group` the chance that each of its variables is safe.
/// Variables that single constraints force are assigned and not reported.
pub(super) fn summarise(
    system: &mut System,
    budget: &Budget,
    each_group: impl FnMut(&[u32], f64),
) -> Result<Option<CountSummary>, Stopped> {
    fn summarise_in<W: Weight>(
        system: &mut System,
        budget: &Budget,
        mut each_group: impl FnMut(&[u32], f64),
    ) -> Result<Option<CountSummary>, Stopped> {
        let Some(count) = if_possible(engine::count::<W>(system, budget))? else {
            return Ok(None);
        };
        let layouts = count.layouts();
        let safety = |marginal: &Marginal<W>| marginal.opposite().probability(layouts);
        count.groups().for_each(|(group, marginal)| each_group(group, safety(marginal)));
        // With no loose variable, the marginal is empty.
        let loose = Some(count.loose())
            .filter(|marginal| !marginal.mine.is_zero() || !marginal.safe.is_zero());
        Ok(Some(CountSummary { ln_layouts: layouts.ln(), loose: loose.map(safety) }))
    }
    if system.unknown_count() <= F64_VARIABLES {
        summarise_in::<f64>(system, budget, each_group)
    } else {
        summarise_in::<Wide>(system, budget, each_group)
    }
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
    let record = |group: &[u32], safety| counted.extend(group.iter().map(|&id| (id, safety)));
    let Some(summary) = summarise(system, budget, record)? else { return Ok(None) };
    let loose = summary.loose.unwrap_or(0.0);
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

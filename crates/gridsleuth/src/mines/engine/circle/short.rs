//! A piece whose polynomial is quick to write out, and can then be evaluated at any point.

use crate::Budget;
use crate::mines::engine::count::count_piece;
use crate::mines::engine::counted::Counted;
use crate::mines::engine::pieces::is_long;
use crate::mines::engine::tilt::Logarithms;
use crate::mines::engine::{F64_VARIABLES, Halt, Marginal};

pub(super) struct Short {
    pub(super) logarithms: Logarithms,
    layouts: Vec<f64>,
    inside: Vec<f64>,
}

impl Short {
    pub(super) fn new(counted: &Counted, budget: &Budget) -> Result<Option<Self>, Halt> {
        if is_long(counted) || counted.piece.variable_count() > F64_VARIABLES {
            return Ok(None);
        }
        let (layouts, inside) = count_piece::<f64>(counted, budget)?;
        Ok(Some(Self { logarithms: Logarithms::of(&layouts), layouts: layouts.terms, inside }))
    }

    /// Each group's chance of a mine, from the chance of each term.
    pub(super) fn groups(
        &self,
        counted: &Counted,
        chances: impl Iterator<Item = f64>,
        budget: &Budget,
    ) -> Result<Vec<f64>, Halt> {
        let per_layout = |(chance, &layouts)| if layouts > 0.0 { chance / layouts } else { 0.0 };
        let completions: Vec<f64> = chances.zip(&self.layouts).map(per_layout).collect();
        let mut marginals = vec![Marginal::zero(); counted.piece.groups.len()];
        counted.each_circuit(budget, |circuit| {
            Ok(circuit.add_marginals(&mut marginals, &self.inside, &completions, budget)?)
        })?;
        Ok(marginals.into_iter().map(|marginal| marginal.mine).collect())
    }
}

//! A piece with its circuit, which is kept if there is room and else built anew for each pass.

use std::ops::Range;

use super::Halt;
use super::cases::Tables;
use super::circuit::{Allowance, Circuit, Leaf, Size};
use super::piece::Piece;
use crate::Budget;

pub(crate) struct Counted {
    pub(crate) piece: Piece,
    pub(super) tables: Tables,
}

impl Counted {
    pub(super) fn circuit(&self) -> Option<&Circuit> {
        match &self.tables {
            Tables::Kept(circuit) => Some(circuit),
            Tables::Rebuilt(_) => None,
        }
    }

    /// Visits circuits whose layouts together are the piece's.
    pub(super) fn each_circuit(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(&Circuit) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let cases = match &self.tables {
            Tables::Kept(circuit) => return visit(circuit),
            Tables::Rebuilt(cases) => cases,
        };
        // Each has been found to fit.
        let allowance = Allowance { pairs: usize::MAX, bytes_held: 0, budget };
        for case in &cases.cases {
            budget.check()?;
            let mut circuit = Circuit::by_plan(&self.piece, &cases.plan, case, allowance)?;
            if circuit.narrow(&cases.mines) {
                visit(&circuit)?;
            }
        }
        Ok(())
    }

    /// Of its largest circuit.
    pub(super) fn size(&self) -> Size {
        match &self.tables {
            Tables::Kept(circuit) => circuit.size(),
            Tables::Rebuilt(cases) => cases.largest,
        }
    }

    /// The numbers of mines that its layouts span.
    pub(crate) fn mines(&self) -> Range<usize> {
        match &self.tables {
            Tables::Kept(circuit) => circuit.mines(),
            Tables::Rebuilt(cases) => cases.mines.clone(),
        }
    }

    /// As [`Circuit::narrow`], to numbers that overlap its own.
    pub(super) fn narrow(&mut self, mines: &Range<usize>) {
        match &mut self.tables {
            Tables::Kept(circuit) => _ = circuit.narrow(mines),
            Tables::Rebuilt(cases) => cases.narrow(mines),
        }
    }

    /// As [`Circuit::forced`].
    pub(super) fn forced(&self) -> impl Iterator<Item = (u32, bool)> {
        let of_cases = match &self.tables {
            Tables::Kept(_) => &[][..],
            Tables::Rebuilt(cases) => &cases.forced,
        };
        self.circuit().into_iter().flat_map(Circuit::forced).chain(of_cases.iter().copied())
    }

    /// Marks the mines of the first circuit from which `pick` takes a leaf for each group.
    pub(super) fn lay_mines(
        &self,
        layout: &mut [bool],
        budget: &Budget,
        mut pick: impl FnMut(&Circuit) -> Result<Option<Vec<Leaf>>, Halt>,
    ) -> Result<(), Halt> {
        let mut picked = None;
        self.each_circuit(budget, |circuit| {
            if picked.is_none() {
                picked = pick(circuit)?;
            }
            Ok(())
        })?;
        for Leaf { group, mines, .. } in picked.expect("some circuit has them") {
            let variables = &self.piece.groups[group][..mines as usize];
            variables.iter().for_each(|&variable| layout[variable as usize] = true);
        }
        Ok(())
    }
}

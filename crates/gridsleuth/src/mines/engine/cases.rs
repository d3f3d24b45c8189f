//! Fits a piece's tables into the memory that is left, by splitting it into cases if need be.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::circuit::{Allowance, Circuit, Flow, Size};
use super::complex::Scaled;
use super::piece::Piece;
use super::plan::{Pins, Plan};
use super::{Halt, if_possible};
use crate::Stopped;

pub(super) enum Tables {
    Kept(Circuit),
    Rebuilt(Box<Cases>),
}

/// What a first pass through a piece's cases showed.
pub(super) struct Cases {
    pub(super) plan: Plan,
    /// Those that have a layout.
    pub(super) cases: Vec<Vec<(u32, u32)>>,
    pub(super) forced: Vec<(u32, bool)>,
    pub(super) mines: Range<usize>,
    pub(super) largest: Size,
}

/// No pair that a plan expects takes less, so a case with more than the room holds is not tried.
const FEWEST_BYTES_PER_PAIR: f64 = 2.0;

/// A piece that fits whole is kept if it takes no more than `keep` bytes.
pub(super) fn fit(
    piece: &Piece,
    plan: Plan,
    keep: usize,
    allowance: Allowance,
) -> Result<Tables, Halt> {
    let mut found = Cases {
        plan,
        cases: Vec::new(),
        forced: Vec::new(),
        mines: 0..0,
        largest: Size::default(),
    };
    match found.build(piece, &[], allowance) {
        Ok(circuit) if circuit.size().bytes <= keep => return Ok(Tables::Kept(circuit)),
        Ok(circuit) => found.record(Vec::new(), &circuit),
        Err(Halt::Stopped(no_room @ Stopped::Memory { .. })) => {
            found.split(piece, no_room, allowance)?;
        }
        Err(halt) => return Err(halt),
    }
    if found.cases.is_empty() {
        return Err(Halt::Clash(piece.constraints[0]));
    }
    Ok(Tables::Rebuilt(Box::new(found)))
}

impl Cases {
    /// Fails unless there is room to count with the circuit, too.
    fn build(
        &self,
        piece: &Piece,
        case: &[(u32, u32)],
        allowance: Allowance,
    ) -> Result<Circuit, Halt> {
        allowance.budget.check()?;
        let circuit = Circuit::by_plan(piece, &self.plan, case, allowance)?;
        let Size { bytes, states, .. } = circuit.size();
        // That is for one point of the circle at a time, which is the least that a total takes.
        let for_passes = Flow::<Scaled<1>>::BYTES_PER_STATE * states;
        allowance.budget.afford(allowance.bytes_held + bytes + for_passes)?;
        Ok(circuit)
    }

    /// Halves the largest case again and again, until all fit.
    fn split(
        &mut self,
        piece: &Piece,
        no_room: Stopped,
        allowance: Allowance,
    ) -> Result<(), Stopped> {
        let hopeless = allowance.budget.room(allowance.bytes_held) as f64 / FEWEST_BYTES_PER_PAIR;
        let mut pins = Pins::none(&self.plan, piece);
        loop {
            let pairs = hopeless.min(pins.pairs / 2.0);
            pins.tighten(&self.plan, piece, pairs, allowance.budget)?;
            if pins.pairs > pairs {
                return Err(no_room);
            }
            self.cases.clear();
            let outcome = pins.cases(piece).into_iter().try_for_each(|case| {
                if let Some(circuit) = if_possible(self.build(piece, &case, allowance))? {
                    self.record(case, &circuit);
                }
                Ok(())
            });
            if !matches!(outcome, Err(Stopped::Memory { .. })) {
                return outcome;
            }
        }
    }

    fn record(&mut self, case: Vec<(u32, u32)>, circuit: &Circuit) {
        let mines = circuit.mines();
        if self.cases.is_empty() {
            (self.forced, self.mines) = (circuit.forced().collect(), mines.clone());
            self.largest = Size::default();
        }
        let forced_here: FxHashSet<_> = circuit.forced().collect();
        self.forced.retain(|forced| forced_here.contains(forced));
        self.mines = self.mines.start.min(mines.start)..self.mines.end.max(mines.end);
        self.largest = self.largest.max(circuit.size());
        self.cases.push(case);
    }

    pub(super) fn narrow(&mut self, mines: &Range<usize>) {
        let longest = (mines.end - self.mines.start).min(self.mines.end - mines.start);
        self.largest.terms = self.largest.terms.min(self.largest.states.saturating_mul(longest));
        self.mines = self.mines.start.max(mines.start)..self.mines.end.min(mines.end);
    }
}

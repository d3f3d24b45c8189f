//! Searches or counts one piece at a time, and shares many pieces among threads.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::cases::{Tables, fit};
use super::circuit::{Allowance, Builder, Circuit};
use super::counted::Counted;
use super::order::SMALL_PIECE;
use super::piece::Piece;
use super::pieces::Pieces;
use super::plan::Plan;
use super::search::{self, Patience};
use super::{Halt, System, threads, unless_tangled};
use crate::{Budget, Stopped};

/// The work for each variable after which a search is the quicker way into a piece. Tests take less,
/// so that boards small enough for brute force are searched too.
const PAIRS_BEFORE_SEARCH: usize = if cfg!(test) { 3 } else { 30 };
/// Ample for a pair that a plan expects on a scattered board.
const USUAL_BYTES_PER_PAIR: f64 = 64.0;
/// Circuits that take no more grow with the board alone. They are finished whatever the limit, for
/// what they prove.
const USUAL_BYTES_PER_VARIABLE: usize = 512;
/// A small circuit is built before it would check the budget, but a board can have very many.
const PIECES_PER_CHECK: usize = 64;

/// What one thread needs, and has found.
pub(super) struct Worker<'a> {
    builder: Builder,
    pub(super) pieces: Pieces,
    /// The memory of the circuits so far.
    pub(super) bytes_held: usize,
    pub(super) proven: Vec<(u32, bool)>,
    /// The constraints of the pieces that have been searched to the end.
    pub(super) searched: Vec<u32>,
    /// The pieces that were too much work.
    pub(super) left: Vec<Piece>,
    pub(super) budget: &'a Budget,
}

impl<'a> Worker<'a> {
    pub(super) fn new(bytes_held: usize, budget: &'a Budget) -> Self {
        let (builder, pieces) = (Builder::default(), Pieces::default());
        let (proven, searched, left) = Default::default();
        Self { builder, pieces, bytes_held, proven, searched, left, budget }
    }

    /// Does the work on each item, on several threads if there is enough of it. Near the memory
    /// limit, their timing can decide whether it is stopped, but nothing of what it finds.
    pub(super) fn share<T: Send>(
        &mut self,
        items: Vec<T>,
        variables: impl Fn(&T) -> usize,
        work: impl Fn(&mut Self, T) -> Result<(), Halt> + Sync,
    ) -> Result<(), Halt> {
        let all = |worker: &mut Self, items: Vec<T>| {
            items.into_iter().try_for_each(|item| work(worker, item))
        };
        let variable_count: usize = items.iter().map(&variables).sum();
        if variable_count <= threads::WORTH_A_THREAD {
            return all(self, items);
        }
        let Self { bytes_held, budget, .. } = *self;
        let added = AtomicUsize::new(0);
        let shares = threads::map(threads::batches(items, variables), budget, |batch| {
            let mut worker = Self::new(bytes_held, budget);
            let held = bytes_held + added.load(Ordering::Relaxed);
            let excess =
                held.saturating_sub(USUAL_BYTES_PER_VARIABLE.saturating_mul(variable_count));
            let may_start = budget.check().and_then(|()| budget.afford(excess));
            let outcome = may_start.map_err(Halt::from).and_then(|()| all(&mut worker, batch));
            added.fetch_add(worker.bytes_held - bytes_held, Ordering::Relaxed);
            (Self { builder: Builder::default(), ..worker }, outcome)
        });
        self.bytes_held += added.into_inner();
        let mut first_outcome = Ok(());
        for (mut worker, outcome) in shares {
            self.pieces.counted.append(&mut worker.pieces.counted);
            self.pieces.sampled.append(&mut worker.pieces.sampled);
            self.proven.append(&mut worker.proven);
            self.searched.append(&mut worker.searched);
            self.left.append(&mut worker.left);
            first_outcome = first_outcome.and(outcome);
        }
        first_outcome
    }

    fn allowance(&self, pairs: usize) -> Allowance<'a> {
        Allowance { pairs, bytes_held: self.bytes_held, budget: self.budget }
    }

    fn add(&mut self, counted: Counted) {
        self.bytes_held += counted.circuit().map_or(0, |circuit| circuit.size().bytes);
        self.pieces.counted.push(counted);
    }

    pub(super) fn count(&mut self, piece: Piece, plan: Plan, keep: usize) -> Result<(), Halt> {
        let tables = fit(&piece, plan, keep, self.allowance(usize::MAX))?;
        self.add(Counted { piece, tables });
        Ok(())
    }

    pub(super) fn count_or_search(
        &mut self,
        system: &System,
        piece: Piece,
        patience: Patience,
    ) -> Result<(), Halt> {
        let hard = if piece.constraints.len() <= SMALL_PIECE {
            self.try_counting(system, piece, PAIRS_BEFORE_SEARCH, 0)?
        } else {
            Some(piece)
        };
        let Some(piece) = hard else { return Ok(()) };
        match self.search(system, &piece.constraints, patience)? {
            Some(()) => self.searched.extend(piece.constraints),
            None => self.left.push(piece),
        }
        Ok(())
    }

    /// Records what these constraints force. `None` if it runs out of patience.
    pub(super) fn search(
        &mut self,
        system: &System,
        constraints: &[u32],
        patience: Patience,
    ) -> Result<Option<()>, Halt> {
        let (mut excerpt, variables) = system.excerpt(constraints, &[]);
        let outcome = search::assign_forced(&mut excerpt, patience, self.budget);
        if let Err(Halt::Clash(place)) = outcome {
            return Err(Halt::Clash(constraints[place as usize]));
        }
        let values = variables.into_iter().zip(excerpt.values());
        self.proven.extend(values.filter_map(|(variable, &value)| Some((variable, value?))));
        unless_tangled(outcome)
    }

    /// Hands the piece back if it takes more than this much work for each variable. Its plan is
    /// improved as for one that takes `effort` for each.
    pub(super) fn try_counting(
        &mut self,
        system: &System,
        piece: Piece,
        pairs: usize,
        effort: usize,
    ) -> Result<Option<Piece>, Halt> {
        if (self.pieces.counted.len() + 1).is_multiple_of(PIECES_PER_CHECK) {
            self.budget.check()?;
        }
        let allowance = self.allowance(pairs.saturating_mul(piece.variable_count()));
        let built = if piece.constraints.len() <= SMALL_PIECE {
            self.builder.build(system, &piece, allowance)
        } else {
            let room = self.budget.room(self.bytes_held) as f64;
            let effort = effort.saturating_mul(piece.variable_count());
            let plan = Plan::new(system, &piece, effort, self.budget).map_err(Halt::from);
            let most_pairs = (allowance.pairs as f64).min(room / USUAL_BYTES_PER_PAIR);
            plan.and_then(|plan| match plan.pairs < most_pairs {
                true => Circuit::by_plan(&piece, &plan, &[], allowance),
                false => Err(Stopped::Tangled.into()),
            })
        };
        let Some(circuit) = unless_tangled(built)? else { return Ok(Some(piece)) };
        self.add(Counted { piece, tables: Tables::Kept(circuit) });
        Ok(None)
    }
}

//! Cuts a system into pieces, and chooses for each between counting and searching.
//!
//! Nothing tells in advance which is quicker. So each is tried with a limit on its work, which
//! grows only with the piece's size:
//!
//! ```text
//! small piece ── count, briefly ──────────────────────────────────▶ counted
//!                  │ too much work                              ▲
//!                  ▼                                            │
//! large piece ── search ── cut again ── count, for longer ──────┘
//!                  ▲                      │ too large, or too much work
//!                  └── search was cut ────┤
//!                      short              ▼
//!                                       tangled: counted in full or sampled, as the question needs
//! ```

use super::cases::{Tables, fit};
use super::circuit::{Allowance, Builder, Circuit};
use super::counted::Counted;
use super::order::SMALL_PIECE;
use super::piece::{Cutter, Piece};
use super::pieces::Pieces;
use super::plan::Plan;
use super::sampled::Sampled;
use super::search::{self, Patience};
use super::{Halt, System, threads};
use crate::{Budget, Stopped};

/// The most variables in a searched piece that is counted before it must be.
const LARGE_PIECE: usize = if cfg!(test) { 100 } else { 500 };

// Tests take lower limits, so that boards small enough for brute force go down every path.
/// The work for each variable after which a search is the quicker way into a piece.
const PAIRS_BEFORE_SEARCH: usize = if cfg!(test) { 3 } else { 30 };
/// The work for each variable after which a searched piece is only counted if it must be.
const PAIRS_BEFORE_SAMPLING: usize = if cfg!(test) { 6 } else { 300 };
/// No pair that a plan expects takes more, its passes included.
const MOST_BYTES_PER_PAIR: f64 = 256.0;

/// On scattered boards it takes about a quarter of this.
const USUAL_BYTES_PER_PAIR: f64 = 64.0;

/// More would leave more to find along their edges.
const MOST_BANDS: usize = 16;
/// A small circuit is built before it would check the budget, but a board can have very many.
const PIECES_PER_CHECK: usize = 64;

/// What a question needs of the pieces.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    Verdicts,
    Counts,
}

pub(super) struct Decomposer<'a> {
    cutter: Cutter,
    worker: Worker<'a>,
}

/// What one thread needs, and has found.
struct Worker<'a> {
    builder: Builder,
    pieces: Pieces,
    /// The memory of the circuits so far.
    bytes_held: usize,
    proven: Vec<(u32, bool)>,
    /// The constraints of the pieces that have been searched to the end.
    searched: Vec<u32>,
    /// The pieces that were too much work.
    left: Vec<Piece>,
    budget: &'a Budget,
}

impl<'a> Decomposer<'a> {
    pub(super) fn new(system: &System, budget: &'a Budget) -> Self {
        Self { cutter: Cutter::new(system), worker: Worker::new(0, budget) }
    }

    pub(super) fn pieces(&mut self) -> &mut Pieces {
        &mut self.worker.pieces
    }

    /// Proves all that the constraints force, by assigning it or by counting a piece. Returns the
    /// constraints of the pieces that were searched and not counted.
    pub(super) fn split(&mut self, system: &mut System, aim: Aim) -> Result<Vec<u32>, Halt> {
        system.propagate()?;
        let is_large = system.constraint_count() as usize > 2 * threads::WORTH_A_THREAD;
        if is_large {
            self.search_bands(system)?;
        }
        let mut pieces = self.cutter.cut_all(system, self.worker.budget);
        // Counting finds the little that the bands have missed, unless it turns out hard.
        if is_large && aim == Aim::Counts {
            pieces = self.count_easy(system, pieces, usize::MAX)?;
        }
        for patience in [Patience::Limited, Patience::Endless] {
            let outcome = self.share(pieces, Piece::variable_count, |worker, piece| {
                worker.count_or_search(system, piece, patience)
            });
            self.adopt_proven(system)?;
            outcome?;
            let cut_short = self.worker.left.drain(..).flat_map(|piece| piece.constraints);
            let parts = self.cutter.cut(system, cut_short);
            pieces = self.count_easy(system, parts, usize::MAX)?;
        }
        Ok(std::mem::take(&mut self.worker.searched))
    }

    /// A large board is mostly one piece until it has been searched. Nearly all that the search
    /// finds follows from constraints close by, so bands of them can be searched side by side.
    fn search_bands(&mut self, system: &mut System) -> Result<(), Halt> {
        let live: Vec<u32> = system.live_constraints().collect();
        let bands = live.chunks(threads::WORTH_A_THREAD.max(live.len().div_ceil(MOST_BANDS)));
        let outcome = self.share(
            bands.collect(),
            |band| band.len(),
            |worker, band| worker.search(system, band, Patience::Limited).map(drop),
        );
        self.adopt_proven(system).and(outcome)
    }

    /// What was proven holds even if the work was stopped, and the caller reports it.
    fn adopt_proven(&mut self, system: &mut System) -> Result<(), Halt> {
        system.assign_proven(self.worker.proven.drain(..))
    }

    /// Counts the easy pieces among these constraints, and returns the tangled ones.
    pub(super) fn tangled_among(
        &mut self,
        system: &System,
        constraints: Vec<u32>,
    ) -> Result<Vec<Piece>, Halt> {
        // A variable that has a value no longer links its constraints, so pieces have fallen apart.
        let parts = self.cutter.cut(system, constraints.into_iter());
        self.count_easy(system, parts, LARGE_PIECE)
    }

    /// Returns the pieces that are hard, or have more than this many variables.
    pub(super) fn count_easy(
        &mut self,
        system: &System,
        pieces: Vec<Piece>,
        largest: usize,
    ) -> Result<Vec<Piece>, Halt> {
        self.share(pieces, Piece::variable_count, |worker, piece| {
            let left = match piece.variable_count() > largest {
                true => Some(piece),
                false => worker.try_counting(system, piece, PAIRS_BEFORE_SAMPLING)?,
            };
            worker.left.extend(left);
            Ok(())
        })?;
        Ok(std::mem::take(&mut self.worker.left))
    }

    /// Does the work on each item, on several threads if there is enough of it.
    fn share<T: Send>(
        &mut self,
        items: Vec<T>,
        size: impl Fn(&T) -> usize,
        work: impl Fn(&mut Worker<'a>, T) -> Result<(), Halt> + Sync,
    ) -> Result<(), Halt> {
        let all = |worker: &mut Worker<'a>, items: Vec<T>| {
            items.into_iter().try_for_each(|item| work(worker, item))
        };
        if items.iter().map(&size).sum::<usize>() <= threads::WORTH_A_THREAD {
            return all(&mut self.worker, items);
        }
        let Worker { bytes_held, budget, .. } = self.worker;
        let shares = threads::map(threads::batches(items, size), budget, |batch| {
            let mut worker = Worker::new(bytes_held, budget);
            let outcome = budget.check().map_err(Halt::from).and_then(|()| all(&mut worker, batch));
            worker.builder = Builder::default();
            (worker, outcome)
        });
        let mut first_outcome = Ok(());
        for (mut worker, outcome) in shares {
            self.worker.pieces.counted.append(&mut worker.pieces.counted);
            self.worker.pieces.sampled.append(&mut worker.pieces.sampled);
            self.worker.proven.append(&mut worker.proven);
            self.worker.searched.append(&mut worker.searched);
            self.worker.left.append(&mut worker.left);
            self.worker.bytes_held += worker.bytes_held - bytes_held;
            first_outcome = first_outcome.and(outcome);
        }
        first_outcome
    }

    /// Counts these pieces, however much work that is.
    pub(super) fn count_all(&mut self, system: &System, tangled: Vec<Piece>) -> Result<(), Halt> {
        if tangled.is_empty() {
            return Ok(());
        }
        let budget = self.worker.budget;
        let plan = |piece| Plan::new(system, piece, usize::MAX, budget);
        let plans = threads::try_map(tangled.iter(), |piece| piece.variable_count(), budget, plan)?;
        let mut light: Vec<(Piece, Plan)> = tangled.into_iter().zip(plans).collect();
        light.sort_by(|a, b| a.1.pairs.total_cmp(&b.1.pairs));
        // Those that are sure to fit are built side by side, and the others one after the other.
        let mut room = budget.room(self.worker.bytes_held) as f64 / 2.0;
        let is_beyond = |(_, plan): &(Piece, Plan)| {
            room -= MOST_BYTES_PER_PAIR * plan.pairs;
            room < 0.0
        };
        let heavy = light.split_off(light.iter().position(is_beyond).unwrap_or(light.len()));
        let size = |(piece, _): &(Piece, Plan)| piece.variable_count();
        self.share(light, size, |worker, (piece, plan)| worker.count(piece, plan, usize::MAX))?;
        let mut waiting = heavy.len();
        for (piece, plan) in heavy {
            waiting -= 1;
            // Heavier ones are to come, and at least half the memory is left to them.
            let keep = (budget.room(0) / 2).saturating_sub(self.worker.bytes_held);
            self.worker.count(piece, plan, if waiting > 0 { keep } else { usize::MAX })?;
        }
        Ok(())
    }

    /// Lets the layouts that a search meets stand in for each of these pieces.
    pub(super) fn sample_all(&mut self, system: &System, tangled: Vec<Piece>) -> Result<(), Halt> {
        self.share(tangled, Piece::variable_count, |worker, piece| {
            worker.pieces.sampled.push(Sampled::new(system, piece, worker.budget)?);
            Ok(())
        })
    }
}

impl<'a> Worker<'a> {
    fn new(bytes_held: usize, budget: &'a Budget) -> Self {
        let (builder, pieces) = (Builder::default(), Pieces::default());
        let (proven, searched, left) = Default::default();
        Self { builder, pieces, bytes_held, proven, searched, left, budget }
    }

    fn allowance(&self, pairs: usize) -> Allowance<'a> {
        Allowance { pairs, bytes_held: self.bytes_held, budget: self.budget }
    }

    fn add(&mut self, counted: Counted) {
        self.bytes_held += counted.circuit().map_or(0, |circuit| circuit.size().bytes);
        self.pieces.counted.push(counted);
    }

    fn count(&mut self, piece: Piece, plan: Plan, keep: usize) -> Result<(), Halt> {
        let tables = fit(&piece, plan, keep, self.allowance(usize::MAX))?;
        self.add(Counted { piece, tables });
        Ok(())
    }

    fn count_or_search(
        &mut self,
        system: &System,
        piece: Piece,
        patience: Patience,
    ) -> Result<(), Halt> {
        let hard = if piece.constraints.len() <= SMALL_PIECE {
            self.try_counting(system, piece, PAIRS_BEFORE_SEARCH)?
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
    fn search(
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

    /// Hands the piece back if it takes more than this much work for each variable.
    fn try_counting(
        &mut self,
        system: &System,
        piece: Piece,
        pairs: usize,
    ) -> Result<Option<Piece>, Halt> {
        if (self.pieces.counted.len() + 1).is_multiple_of(PIECES_PER_CHECK) {
            self.budget.check()?;
        }
        let allowance = self.allowance(pairs.saturating_mul(piece.variable_count()));
        let built = if piece.constraints.len() <= SMALL_PIECE {
            self.builder.build(system, &piece, allowance)
        } else {
            let room = self.budget.room(self.bytes_held) as f64;
            let plan = Plan::new(system, &piece, allowance.pairs, self.budget).map_err(Halt::from);
            plan.and_then(|plan| {
                match plan.pairs < (allowance.pairs as f64).min(room / USUAL_BYTES_PER_PAIR) {
                    true => Circuit::by_plan(&piece, &plan, &[], allowance),
                    false => Err(Stopped::Tangled.into()),
                }
            })
        };
        let Some(circuit) = unless_tangled(built)? else { return Ok(Some(piece)) };
        self.add(Counted { piece, tables: Tables::Kept(circuit) });
        Ok(None)
    }
}

/// Separates "that is more work than was allowed", as `None`, from other halts.
pub(super) fn unless_tangled<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Halt> {
    match outcome {
        Err(Halt::Stopped(Stopped::Tangled)) => Ok(None),
        outcome => outcome.map(Some),
    }
}

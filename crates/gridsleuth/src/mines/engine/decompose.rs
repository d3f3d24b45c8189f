//! Cuts a system into pieces, and chooses for each between counting and searching.
//!
//! Nothing tells in advance which is quicker. So counting is tried with a limit on its work, which
//! grows only with the piece's size:
//!
//! ```text
//! small piece ── count, briefly ──────────────────────────────────▶ counted
//!                  │ too much work                              ▲
//!                  ▼                                            │
//! large piece ── search ── cut again ── count, for longer ──────┘
//!                                         │ too large, or too much work
//!                                         ▼
//!                                       tangled: counted in full or sampled, as the question needs
//! ```

use std::collections::BTreeMap;

use super::circuit::{Allowance, Builder};
use super::count::{Counted, LayoutCount, Pieces, Sampled};
use super::piece::{Cutter, Piece};
use super::search::Search;
use super::{Halt, System, Weight};
use crate::{Budget, Stopped};

/// The most constraints in a piece that is counted before it has been searched. Their order of
/// elimination is found on the bits of one word, so a try that fails has cost little.
const SMALL_PIECE: usize = 64;
/// The most variables in a searched piece that is counted before it must be. Counting by the number
/// of mines takes time with the square of this.
const LARGE_PIECE: usize = 500;

// Tests take lower limits, so that boards small enough for brute force go down every path.
/// The work for each variable after which a search is the quicker way into a piece.
const PAIRS_BEFORE_SEARCH: usize = if cfg!(test) { 3 } else { 30 };
/// The work for each variable after which a searched piece is only counted if it must be.
const PAIRS_BEFORE_SAMPLING: usize = if cfg!(test) { 6 } else { 300 };

/// A small circuit is built before it would check the budget, but a board can have very many.
const PIECES_PER_CHECK: usize = 64;

pub(super) struct Decomposer<'a> {
    cutter: Cutter,
    builder: Builder,
    pieces: Pieces,
    /// The memory of the circuits so far.
    bytes_held: usize,
    budget: &'a Budget,
}

impl<'a> Decomposer<'a> {
    pub(super) fn new(system: &System, budget: &'a Budget) -> Self {
        let (cutter, builder, pieces) =
            (Cutter::new(system), Builder::default(), Pieces::default());
        Self { cutter, builder, pieces, bytes_held: 0, budget }
    }

    pub(super) fn counted(&self) -> &[Counted] {
        &self.pieces.counted
    }

    /// Counts the easy pieces and returns the tangled ones, in which no variable is forced.
    pub(super) fn split(&mut self, system: &mut System) -> Result<Vec<Piece>, Halt> {
        system.propagate()?;
        let mut tangled = Vec::new();
        for piece in self.cutter.cut(system, 0..system.constraint_count()) {
            let hard = if piece.constraints.len() <= SMALL_PIECE {
                self.try_counting(system, piece, PAIRS_BEFORE_SEARCH)?
            } else {
                Some(piece)
            };
            let Some(hard) = hard else { continue };
            // A variable that has a value no longer links its constraints, so the piece falls
            // apart.
            self.assign_by_search(system, &hard)?;
            for part in self.cutter.cut(system, hard.constraints.into_iter()) {
                if part.variable_count() > LARGE_PIECE {
                    tangled.push(part);
                } else {
                    tangled.extend(self.try_counting(system, part, PAIRS_BEFORE_SAMPLING)?);
                }
            }
        }
        Ok(tangled)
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
        let pairs = pairs.saturating_mul(piece.variable_count());
        let allowance = Allowance { pairs, bytes_held: self.bytes_held, budget: self.budget };
        match self.builder.build(system, &piece, allowance) {
            Ok(circuit) => {
                self.bytes_held += circuit.bytes(0);
                self.pieces.counted.push(Counted { piece, circuit });
                Ok(None)
            }
            Err(Halt::Stopped(Stopped::Tangled)) => Ok(Some(piece)),
            Err(halt) => Err(halt),
        }
    }

    /// Counts these pieces, however much work that is.
    pub(super) fn count_all(&mut self, system: &System, tangled: Vec<Piece>) -> Result<(), Halt> {
        for piece in tangled {
            // What comes back even so has too many sums for a key, or too many gates for their ids.
            if self.try_counting(system, piece, usize::MAX)?.is_some() {
                return Err(Stopped::Tangled.into());
            }
        }
        Ok(())
    }

    /// Gives a value to each variable that the piece forces without the total.
    fn assign_by_search(&self, system: &mut System, piece: &Piece) -> Result<(), Halt> {
        let (excerpt, variables) = system.excerpt(&piece.constraints, &[]);
        let mut search = Search::new(&excerpt, self.budget);
        let outcome = search.try_every_value(|_, _| {});
        if let Err(Halt::Clash(place)) = outcome {
            return Err(Halt::Clash(piece.constraints[place as usize]));
        }
        // What was proven holds even if the search was stopped, and the caller reports it.
        for (variable, mine) in search.proven() {
            system.assign(variables[variable as usize], mine);
        }
        outcome
    }

    /// Lets the layouts that a search meets stand in for each of these pieces.
    pub(super) fn sample_all(&mut self, system: &System, tangled: Vec<Piece>) -> Result<(), Halt> {
        for piece in tangled {
            let (excerpt, variables) = system.excerpt(&piece.constraints, &[]);
            let mut layouts = BTreeMap::new();
            Search::new(&excerpt, self.budget).try_every_value(|layout, mines| {
                // The rest of the board sees only a layout's number of mines, so one of each is
                // kept. With no total it does not even see that.
                let counted = if system.mines_left().is_some() { mines } else { 0 };
                layouts.entry(counted).or_insert_with(|| {
                    let cells = variables.iter().zip(layout);
                    cells.filter_map(|(&id, &mine)| mine.then_some(id)).collect()
                });
            })?;
            self.pieces.sampled.push(Sampled { piece, layouts });
        }
        Ok(())
    }

    /// Ties the pieces together. If the samples leave open what is forced, their pieces are counted
    /// after all.
    pub(super) fn join<W: Weight>(mut self, system: &System) -> Result<LayoutCount<W>, Halt> {
        self.pieces = match LayoutCount::new(system, self.pieces, self.budget)? {
            Ok(count) => return Ok(count),
            Err(pieces) => pieces,
        };
        debug_assert!(!self.pieces.sampled.is_empty(), "a full count always concludes");
        let tangled = self.pieces.sampled.drain(..).map(|sampled| sampled.piece).collect();
        self.count_all(system, tangled)?;
        self.join(system)
    }
}

//! Runs the engine's stages in order, each only as far as the question needs.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::circuit::{Allowance, Builder};
use super::piece::{Cutter, Piece};
use super::search::Search;
use super::tally::{Counted, Pieces, Sampled, Tally};
use super::weight::F64_VARIABLES;
use super::{Halt, System, Weight, Wide, if_possible};
use crate::{Budget, Stopped};

/// The most constraints in a piece that is counted before it has been searched.
const SMALL_PIECE: usize = 64;
/// The most variables in a searched piece that is counted before it must be. Counting by the number
/// of mines takes time with the square of this.
const LARGE_PIECE: usize = 500;
/// The work for each variable after which a search is the quicker way into a piece.
const PAIRS_BEFORE_SEARCH: usize = if cfg!(test) { 3 } else { 30 };
/// The work for each variable after which a searched piece is only counted if it must be.
const PAIRS_BEFORE_SAMPLING: usize = if cfg!(test) { 6 } else { 300 };

/// Every layout of a system, counted.
pub(crate) struct Census<W> {
    pieces: Pieces,
    pub(crate) tally: Tally<W>,
}

/// Counts the layouts. Should it be stopped, the system holds what was proven by then.
pub(crate) fn count<W: Weight>(system: &mut System, budget: &Budget) -> Result<Census<W>, Halt> {
    let mut splitter = Splitter::new(system, budget);
    let tangled = splitter.split(system)?;
    splitter.count_all(system, tangled)?;
    let tally = Tally::new(system, &splitter.pieces, budget)?.expect("no piece is sampled");
    Ok(Census { pieces: splitter.pieces, tally })
}

/// Gives every forced variable its value. Returns a layout, as [`find_layout`] does.
/// Should it be stopped, the system holds what was proven by then.
pub(crate) fn settle(system: &mut System, budget: &Budget) -> Result<Vec<bool>, Halt> {
    let mut splitter = Splitter::new(system, budget);
    let tangled = splitter.split(system)?;
    splitter.sample_all(system, tangled)?;
    if system.unknown_count() <= F64_VARIABLES {
        splitter.settle::<f64>(system)
    } else {
        splitter.settle::<Wide>(system)
    }
}

/// As [`settle`], for callers that want no layout.
pub(crate) fn assign_forced(system: &mut System, budget: &Budget) -> Result<(), Halt> {
    if system.mines_left().is_some() {
        return settle(system, budget).map(drop);
    }
    let mut splitter = Splitter::new(system, budget);
    splitter.split(system)?;
    for Counted { piece, circuit } in &splitter.pieces.counted {
        for (group, value) in piece.groups.iter().zip(circuit.forced()) {
            value
                .into_iter()
                .for_each(|mine| group.iter().for_each(|&variable| system.assign(variable, mine)));
        }
    }
    Ok(())
}

/// Some layout, if there is one: true for each variable that is a mine.
pub(crate) fn find_layout(
    mut system: System,
    budget: &Budget,
) -> Result<Option<Vec<bool>>, Stopped> {
    // Learnt clauses cannot count, so large sums are left to the circuits.
    let is_large = |constraint| system.demand(constraint).unknown > 9;
    if_possible(if system.mines_left().is_some() || (0..system.constraint_count()).any(is_large) {
        settle(&mut system, budget)
    } else {
        system.propagate().and_then(|()| Search::new(&system, budget).first_layout())
    })
}

pub(crate) fn is_possible(system: System, budget: &Budget) -> Result<bool, Stopped> {
    Ok(find_layout(system, budget)?.is_some())
}

/// The fewest and the most mines, known ones included, that the constraints allow. The system must
/// have a total, which is not taken into account.
pub(crate) fn mine_range(
    system: &mut System,
    budget: &Budget,
) -> Result<RangeInclusive<usize>, Halt> {
    let mut splitter = Splitter::new(system, budget);
    let tangled = splitter.split(system)?;
    splitter.count_all(system, tangled)?;
    let known = system.values().iter().filter(|&&value| value == Some(true)).count();
    let spans = splitter.pieces.counted.iter().map(|counted| counted.circuit.mines());
    let (least, most) =
        spans.fold((known, known), |(least, most), span| (least + span.start, most + span.end - 1));
    Ok(least..=most + system.loose_variables().count())
}

impl<W: Weight> Census<W> {
    /// Each group of variables that constraints touch, with the share of each of them.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (&[u32], &super::Share<W>)> {
        self.tally.groups(&self.pieces)
    }

    /// Gives the forced variables their values.
    pub(crate) fn settle(&self, system: &mut System) {
        for (group, share) in self.groups() {
            if let Some(mine) = share.forced() {
                group.iter().for_each(|&variable| system.assign(variable, mine));
            }
        }
        if let Some(mine) = self.tally.loose().forced() {
            let loose: Vec<u32> = system.loose_variables().collect();
            loose.into_iter().for_each(|variable| system.assign(variable, mine));
        }
    }
}

struct Splitter<'a> {
    cutter: Cutter,
    builder: Builder,
    pieces: Pieces,
    bytes_held: usize,
    budget: &'a Budget,
}

impl<'a> Splitter<'a> {
    fn new(system: &System, budget: &'a Budget) -> Self {
        let (cutter, builder, pieces) =
            (Cutter::new(system), Builder::default(), Pieces::default());
        Self { cutter, builder, pieces, bytes_held: 0, budget }
    }

    /// Counts the easy pieces and returns the rest, in which no variable is forced.
    fn split(&mut self, system: &mut System) -> Result<Vec<Piece>, Halt> {
        system.propagate()?;
        let mut tangled = Vec::new();
        for piece in self.cutter.cut(system, 0..system.constraint_count()) {
            let hard = if piece.constraints.len() <= SMALL_PIECE {
                self.try_counting(system, piece, PAIRS_BEFORE_SEARCH)?
            } else {
                Some(piece)
            };
            let Some(hard) = hard else { continue };
            self.assign_forced(system, &hard)?;
            for part in self.cutter.cut(system, hard.constraints.into_iter()) {
                if part.groups.items().len() > LARGE_PIECE {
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
        if self.pieces.counted.len() % 64 == 63 {
            self.budget.check()?;
        }
        let pairs = pairs.saturating_mul(piece.groups.items().len());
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

    fn count_all(&mut self, system: &System, tangled: Vec<Piece>) -> Result<(), Halt> {
        for piece in tangled {
            if self.try_counting(system, piece, usize::MAX)?.is_some() {
                return Err(Stopped::Tangled.into());
            }
        }
        Ok(())
    }

    fn assign_forced(&self, system: &mut System, piece: &Piece) -> Result<(), Halt> {
        let (excerpt, variables) = system.excerpt(&piece.constraints, &[]);
        let mut search = Search::new(&excerpt, self.budget);
        let outcome = search.try_every_value(|_, _| {});
        if let Err(Halt::Clash(place)) = outcome {
            return Err(Halt::Clash(piece.constraints[place as usize]));
        }
        for (variable, mine) in search.proven() {
            system.assign(variables[variable as usize], mine);
        }
        outcome
    }

    fn sample_all(&mut self, system: &System, tangled: Vec<Piece>) -> Result<(), Halt> {
        for piece in tangled {
            let (excerpt, variables) = system.excerpt(&piece.constraints, &[]);
            let mut layouts = BTreeMap::new();
            Search::new(&excerpt, self.budget).try_every_value(|layout, mines| {
                let counted = if system.mines_left().is_some() { mines } else { 0 };
                layouts.entry(counted).or_insert_with(|| {
                    variables
                        .iter()
                        .zip(layout)
                        .filter_map(|(&id, &mine)| mine.then_some(id))
                        .collect()
                });
            })?;
            self.pieces.sampled.push(Sampled { piece, layouts });
        }
        Ok(())
    }

    /// The total seldom matters to a tangled piece, so its samples are tried first.
    fn settle<W: Weight>(mut self, system: &mut System) -> Result<Vec<bool>, Halt> {
        let tally = match Tally::<W>::new(system, &self.pieces, self.budget)? {
            Some(tally) => tally,
            None => {
                let tangled = self.pieces.sampled.drain(..).map(|sampled| sampled.piece).collect();
                self.count_all(system, tangled)?;
                Tally::new(system, &self.pieces, self.budget)?.expect("no piece is sampled")
            }
        };
        let layout = tally.pick(system, &self.pieces);
        Census { pieces: self.pieces, tally }.settle(system);
        Ok(layout)
    }
}

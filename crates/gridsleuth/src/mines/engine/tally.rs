//! Counts the layouts of a system that has been cut into pieces.

use std::collections::BTreeMap;

use super::circuit::Circuit;
use super::join::Join;
use super::piece::Piece;
use super::polynomial::Polynomial;
use super::tilt::Tilt;
use super::{Halt, System, Weight};
use crate::Budget;

/// The layouts in which one variable is a mine, and those in which it is safe.
#[derive(Clone, Debug)]
pub(crate) struct Share<W> {
    pub(crate) mine: W,
    pub(crate) safe: W,
}

impl<W: Weight> Share<W> {
    pub(crate) fn zero() -> Self {
        Self { mine: W::zero(), safe: W::zero() }
    }

    /// Adds the `ways` to put `mines` among `size` alike variables, each with these completions.
    pub(crate) fn add(&mut self, mines: usize, size: usize, ways: &W, completions: &W) {
        self.mine.add_product(&ways.scaled(mines, size), completions);
        self.safe.add_product(&ways.scaled(size - mines, size), completions);
    }

    pub(crate) fn opposite(&self) -> Self {
        Self { mine: self.safe.clone(), safe: self.mine.clone() }
    }

    /// The chance of a mine, which is exactly 0 or 1 only if that is forced.
    pub(crate) fn probability(&self, layouts: &W) -> f64 {
        match self.forced() {
            Some(mine) => f64::from(u8::from(mine)),
            None => self.mine.divided_by(layouts).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
        }
    }

    pub(crate) fn forced(&self) -> Option<bool> {
        (self.mine.is_zero() != self.safe.is_zero()).then(|| self.safe.is_zero())
    }
}

pub(crate) struct Counted {
    pub(crate) piece: Piece,
    pub(crate) circuit: Circuit,
}

/// A piece too tangled to count, of which a search has found some layouts.
pub(crate) struct Sampled {
    pub(crate) piece: Piece,
    /// Holds every number of mines that it takes to show each variable with both values, and for
    /// each the mines of one layout.
    pub(crate) layouts: BTreeMap<usize, Vec<u32>>,
}

#[derive(Default)]
pub(crate) struct Pieces {
    pub(crate) counted: Vec<Counted>,
    pub(crate) sampled: Vec<Sampled>,
}

/// The layouts of a system, or some of them if a piece is sampled.
pub(crate) struct Tally<W> {
    join: Join<W>,
    insides: Vec<Vec<W>>,
    /// For each counted piece, each group's share.
    shares: Vec<Vec<Share<W>>>,
    /// Whether the rest of the board completes every sampled layout.
    completes_samples: bool,
}

/// With fewer terms than this in all, the plain product is quick.
const TERMS_WORTH_TILTING: usize = if cfg!(test) { 100 } else { 1000 };

impl<W: Weight> Tally<W> {
    /// `None` if there are sampled pieces, and the layouts found of them prove too little.
    pub(crate) fn new(
        system: &System,
        pieces: &Pieces,
        budget: &Budget,
    ) -> Result<Option<Self>, Halt> {
        let total =
            system.mines_left().map(usize::try_from).transpose().or(Err(Halt::WrongTotal))?;
        let bytes = |Counted { piece, circuit }: &Counted| {
            circuit.bytes(2 * W::bytes(piece.groups.items().len()))
        };
        budget.afford(pieces.counted.iter().map(bytes).sum())?;
        let inside = |counted: &Counted| counted.circuit.count_inside(budget);
        let mut insides = pieces.counted.iter().map(inside).collect::<Result<Vec<_>, _>>()?;
        let loose = system.unknown_count() - pieces.variable_count();

        let factors = pieces.polynomials(&insides);
        let terms: usize = factors.iter().map(|factor| factor.terms.len() - 1).sum();
        if let Some(total) = total.filter(|_| W::IS_ROUNDED && terms > TERMS_WORTH_TILTING) {
            let tilt = Tilt::new(&factors, loose, total);
            let join = Join::new(factors.clone(), loose, Some(total), Some(&tilt), budget);
            if let Some(join) =
                super::if_possible(join)?.filter(|join| tilt.vouches_for(&join.layouts))
            {
                let tally = Self::share_out(join, insides, pieces, budget)?;
                if tally.shows_all_possible(pieces) {
                    return Ok(Some(tally));
                }
                insides = tally.insides;
            }
        }
        let is_partial = !pieces.sampled.is_empty();
        match super::if_possible(Join::new(factors, loose, total, None, budget))? {
            Some(join) if !join.layouts.is_zero() => {
                let tally = Self::share_out(join, insides, pieces, budget)?;
                Ok((!is_partial || tally.shows_all_possible(pieces)).then_some(tally))
            }
            _ if is_partial => Ok(None),
            _ => Err(Halt::WrongTotal),
        }
    }

    fn share_out(
        join: Join<W>,
        insides: Vec<Vec<W>>,
        pieces: &Pieces,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let completions = join.completions(budget)?;
        let (of_counted, of_sampled) = completions.split_at(pieces.counted.len());
        let counted = pieces.counted.iter().zip(&insides).zip(of_counted);
        let shares = counted
            .map(|((counted, inside), completions)| {
                counted.circuit.shares(inside, completions, budget)
            })
            .collect::<Result<_, _>>()?;
        let completes_samples =
            pieces.sampled.iter().zip(of_sampled).all(|(sampled, completions)| {
                let low = sampled.span().start;
                sampled.layouts.keys().all(|mines| !completions[mines - low].is_zero())
            });
        Ok(Self { join, insides, shares, completes_samples })
    }

    /// Whether each variable takes every value that its own piece allows. If so, no layout that
    /// was left out of the count could change what is forced.
    fn shows_all_possible(&self, pieces: &Pieces) -> bool {
        let agrees = |(counted, shares): (&Counted, &Vec<Share<W>>)| {
            counted.circuit.forced().eq(shares.iter().map(Share::forced))
        };
        self.completes_samples
            && self.join.loose.forced().is_none()
            && pieces.counted.iter().zip(&self.shares).all(agrees)
    }

    pub(crate) fn layouts(&self) -> &W {
        &self.join.layouts
    }

    /// The share of each variable that no constraint touches.
    pub(crate) fn loose(&self) -> &Share<W> {
        &self.join.loose
    }

    /// Each group of a counted piece, with the share of each of its variables.
    pub(crate) fn groups<'a>(
        &'a self,
        pieces: &'a Pieces,
    ) -> impl Iterator<Item = (&'a [u32], &'a Share<W>)> {
        let counted = pieces.counted.iter().zip(&self.shares);
        counted.flat_map(|(counted, shares)| counted.piece.groups.iter().zip(shares))
    }

    /// One of the layouts: true for each variable that is a mine.
    pub(crate) fn pick(&self, system: &System, pieces: &Pieces) -> Vec<bool> {
        let mut layout: Vec<bool> =
            system.values().iter().map(|&value| value == Some(true)).collect();
        let picked = self.join.pick();
        for ((counted, inside), &mines) in pieces.counted.iter().zip(&self.insides).zip(&picked) {
            for (group, mines) in
                counted.piece.groups.iter().zip(counted.circuit.pick(inside, mines))
            {
                group[..mines].iter().for_each(|&variable| layout[variable as usize] = true);
            }
        }
        for (sampled, mines) in pieces.sampled.iter().zip(&picked[pieces.counted.len()..]) {
            sampled.layouts[mines].iter().for_each(|&variable| layout[variable as usize] = true);
        }
        let left =
            system.mines_left().map_or(0, |left| left as usize - picked.iter().sum::<usize>());
        let loose: Vec<u32> = system.loose_variables().collect();
        // Spare variables take those that find no room here.
        let placed = left.min(loose.len()) as u64;
        for mine in 0..placed {
            layout[loose[(mine * loose.len() as u64 / placed) as usize] as usize] = true;
        }
        layout
    }
}

impl Sampled {
    fn span(&self) -> std::ops::Range<usize> {
        let mines = || self.layouts.keys().copied();
        mines().next().unwrap_or(0)..mines().next_back().map_or(0, |most| most + 1)
    }
}

impl Pieces {
    fn variable_count(&self) -> usize {
        let counted = self.counted.iter().map(|counted| &counted.piece);
        let sampled = self.sampled.iter().map(|sampled| &sampled.piece);
        counted.chain(sampled).map(|piece| piece.groups.items().len()).sum()
    }

    fn polynomials<W: Weight>(&self, insides: &[Vec<W>]) -> Vec<Polynomial<W>> {
        let counted = self
            .counted
            .iter()
            .zip(insides)
            .map(|(counted, inside)| counted.circuit.layouts(inside));
        let sampled = self.sampled.iter().map(|sampled| {
            let mut found = Polynomial::zeros(sampled.span());
            sampled.layouts.keys().for_each(|mines| found.terms[mines - found.low] = W::one());
            found
        });
        counted.chain(sampled).collect()
    }
}

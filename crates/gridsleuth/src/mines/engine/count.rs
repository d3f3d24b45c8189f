//! Counts the layouts of a system that has been cut into pieces.

use std::collections::BTreeMap;

use super::circuit::Circuit;
use super::join::Join;
use super::piece::Piece;
use super::polynomial::Polynomial;
use super::tilt::Tilt;
use super::{Halt, Marginal, System, Weight, if_possible};
use crate::Budget;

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
///
/// In the engine's example the one piece has `2x + x²` layouts. The three loose variables complete
/// its first term in 3 ways and its second in 1, so there are 7 layouts. Handing 3 and 1 back down
/// the circuit shows that `a` is a mine in 1 of them, and `b` in 3.
pub(crate) struct LayoutCount<W> {
    pieces: Pieces,
    join: Join<W>,
    /// For each counted piece, its [`Circuit::count_inside`].
    insides: Vec<Vec<W>>,
    /// For each counted piece, each group's marginal.
    marginals: Vec<Vec<Marginal<W>>>,
    /// Whether the rest of the board completes every sampled layout.
    completes_samples: bool,
}

/// With fewer terms than this in all, the plain product is quick. Tests take a lower bound, so that
/// boards of a size that they can check are tilted too.
const TERMS_WORTH_TILTING: usize = if cfg!(test) { 100 } else { 1000 };

impl<W: Weight> LayoutCount<W> {
    /// Hands the pieces back if some are sampled, and the layouts found of them prove too little.
    pub(crate) fn new(
        system: &System,
        mut pieces: Pieces,
        budget: &Budget,
    ) -> Result<Result<Self, Pieces>, Halt> {
        let total =
            system.mines_left().map(usize::try_from).transpose().or(Err(Halt::WrongTotal))?;
        // Each term is held twice: once for the pass up, and once for the pass down.
        let bytes = |Counted { piece, circuit }: &Counted| {
            circuit.bytes(2 * W::bytes(piece.variable_count()))
        };
        budget.afford(pieces.counted.iter().map(bytes).sum())?;
        let inside = |counted: &Counted| counted.circuit.count_inside(budget);
        let mut insides = pieces.counted.iter().map(inside).collect::<Result<Vec<_>, _>>()?;
        let loose = system.unknown_count() - pieces.variable_count();

        let polynomials = pieces.polynomials(&insides);
        let terms: usize = polynomials.iter().map(|polynomial| polynomial.terms.len() - 1).sum();
        if let Some(total) = total.filter(|_| W::IS_ROUNDED && terms > TERMS_WORTH_TILTING) {
            let tilt = Tilt::new(&polynomials, loose, total);
            let join = Join::new(polynomials.clone(), loose, Some(total), Some(&tilt), budget);
            if let Some(join) = if_possible(join)?.filter(|join| tilt.vouches_for(&join.layouts)) {
                let count = Self::pass_down(join, insides, pieces, budget)?;
                // The chances are close enough now, but a zero proves nothing if terms were
                // dropped.
                if count.shows_all_possible() {
                    return Ok(Ok(count));
                }
                (insides, pieces) = (count.insides, count.pieces);
            }
        }
        let is_partial = !pieces.sampled.is_empty();
        match if_possible(Join::new(polynomials, loose, total, None, budget))? {
            Some(join) if !join.layouts.is_zero() => {
                let count = Self::pass_down(join, insides, pieces, budget)?;
                let is_conclusive = !is_partial || count.shows_all_possible();
                Ok(if is_conclusive { Ok(count) } else { Err(count.pieces) })
            }
            // A layout that the search did not meet may still make up the total.
            _ if is_partial => Ok(Err(pieces)),
            _ => Err(Halt::WrongTotal),
        }
    }

    fn pass_down(
        join: Join<W>,
        insides: Vec<Vec<W>>,
        pieces: Pieces,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let completions = join.completions(budget)?;
        let (of_counted, of_sampled) = completions.split_at(pieces.counted.len());
        let counted = pieces.counted.iter().zip(&insides).zip(of_counted);
        let marginals = counted
            .map(|((counted, inside), completions)| {
                counted.circuit.marginals(inside, completions, budget)
            })
            .collect::<Result<_, _>>()?;
        let completes_samples =
            pieces.sampled.iter().zip(of_sampled).all(|(sampled, completions)| {
                let low = sampled.span().start;
                sampled.layouts.keys().all(|mines| !completions[mines - low].is_zero())
            });
        Ok(Self { pieces, join, insides, marginals, completes_samples })
    }

    /// Whether each variable takes every value that its own piece allows. If so, no layout that
    /// was left out of the count could change what is forced.
    fn shows_all_possible(&self) -> bool {
        let agrees = |(counted, marginals): (&Counted, &Vec<Marginal<W>>)| {
            counted.circuit.forced().eq(marginals.iter().map(Marginal::forced))
        };
        self.completes_samples
            && self.join.loose.forced().is_none()
            && self.pieces.counted.iter().zip(&self.marginals).all(agrees)
    }

    pub(crate) fn layouts(&self) -> &W {
        &self.join.layouts
    }

    /// The marginal of each variable that no constraint touches.
    pub(crate) fn loose(&self) -> &Marginal<W> {
        &self.join.loose
    }

    /// Each group of a counted piece, with the marginal of each of its variables.
    pub(crate) fn groups(&self) -> impl Iterator<Item = (&[u32], &Marginal<W>)> {
        let counted = self.pieces.counted.iter().zip(&self.marginals);
        counted.flat_map(|(counted, marginals)| counted.piece.groups.iter().zip(marginals))
    }

    /// Gives the forced variables their values. A sampled piece has none.
    pub(crate) fn assign_forced(&self, system: &mut System) {
        for (group, marginal) in self.groups() {
            if let Some(mine) = marginal.forced() {
                system.assign_all(group, mine);
            }
        }
        if let Some(mine) = self.loose().forced() {
            system.assign_all(&Vec::from_iter(system.loose_variables()), mine);
        }
    }

    /// One of the layouts: true for each variable that is a mine.
    pub(crate) fn pick(&self, system: &System) -> Vec<bool> {
        let (pieces, picked) = (&self.pieces, self.join.pick());
        let mut layout = system.known_mines();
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
        // The rest are spread evenly, to look like a real board. Spare variables take any surplus.
        let placed = left.min(loose.len()) as u64;
        for mine in 0..placed {
            layout[loose[(mine * loose.len() as u64 / placed) as usize] as usize] = true;
        }
        debug_assert!(system.is_met_by(&layout));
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
        counted.chain(sampled).map(Piece::variable_count).sum()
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

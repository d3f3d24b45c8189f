//! Counts the layouts of a system by multiplying the polynomials of its pieces.

use super::circuit::{Circuit, Size};
use super::counted::Counted;
use super::join::Join;
use super::pieces::{FEW_TERMS, Pieces};
use super::polynomial::Polynomial;
use super::tilt::Tilt;
use super::{Halt, Marginal, System, Weight, if_possible};
use crate::Budget;

/// The layouts of a system, or some of them if a piece is sampled.
///
/// In the engine's example the one piece has `2x + x²` layouts. The three loose variables complete
/// its first term in 3 ways and its second in 1, so there are 7 layouts. Handing 3 and 1 back down
/// the circuit shows that `a` is a mine in 1 of them, and `b` in 3.
pub(crate) struct LayoutCount<'a, W> {
    pieces: &'a Pieces,
    join: Join<W>,
    /// For each counted piece, its [`Circuit::count_inside`] if the circuit is kept.
    insides: Vec<Vec<W>>,
    /// For each counted piece, each group's marginal.
    marginals: Vec<Vec<Marginal<W>>>,
    /// Whether the rest of the board completes every sampled layout.
    completes_samples: bool,
}

impl<'a, W: Weight> LayoutCount<'a, W> {
    /// Of pieces that are all counted.
    pub(super) fn new(
        system: &System,
        pieces: &'a mut Pieces,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        if let Some(total) = total(system)? {
            pieces.narrow(total, pieces.loose(system))?;
        }
        Self::with_samples(system, pieces, budget)?.ok_or(Halt::WrongTotal)
    }

    /// `None` if it finds no layout, or the samples leave open what is forced.
    pub(super) fn with_samples(
        system: &System,
        pieces: &'a Pieces,
        budget: &Budget,
    ) -> Result<Option<Self>, Halt> {
        let (total, loose) = (total(system)?, pieces.loose(system));
        // Each term is held twice: once for the pass up, and once for the pass down.
        let for_passes = |counted: &Counted, size: Size| {
            size.terms.saturating_mul(2 * W::bytes(counted.piece.variable_count()))
        };
        budget.afford(pieces.bytes(for_passes))?;
        let counted = pieces.map(budget, |_, counted| count_piece(counted, budget))?;
        let (mut polynomials, mut insides): (Vec<_>, Vec<_>) = counted.into_iter().unzip();
        polynomials.extend(pieces.sampled.iter().map(|sampled| {
            let mut found = Polynomial::zeros(sampled.mines());
            sampled.layouts.keys().for_each(|mines| found.terms[mines - found.low] = W::one());
            found
        }));

        let terms: usize = polynomials.iter().map(|polynomial| polynomial.terms.len() - 1).sum();
        if let Some(total) = total.filter(|_| W::IS_ROUNDED && terms > FEW_TERMS) {
            let tilt = Tilt::of_polynomials(&polynomials, loose, total);
            let join = Join::new(polynomials.clone(), loose, Some(total), Some(&tilt), budget);
            if let Some(join) = if_possible(join)?.filter(|join| tilt.vouches_for(&join.layouts)) {
                let count = Self::pass_down(join, insides, pieces, budget)?;
                // The chances are close enough now, but a zero proves nothing if terms were
                // dropped.
                if count.shows_all_possible() {
                    return Ok(Some(count));
                }
                insides = count.insides;
            }
        }
        let join = if_possible(Join::new(polynomials, loose, total, None, budget))?;
        let Some(join) = join.filter(|join| !join.layouts.is_zero()) else { return Ok(None) };
        let count = Self::pass_down(join, insides, pieces, budget)?;
        Ok((pieces.sampled.is_empty() || count.shows_all_possible()).then_some(count))
    }

    fn pass_down(
        join: Join<W>,
        insides: Vec<Vec<W>>,
        pieces: &'a Pieces,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        let completions = join.completions(budget)?;
        let marginals = pieces.map(budget, |place, counted| {
            let mut marginals = vec![Marginal::zero(); counted.piece.groups.len()];
            counted.each_circuit(budget, |circuit| {
                let skipped = circuit.mines().start - counted.mines().start;
                let completions = &completions[place][skipped..][..circuit.mines().len()];
                with_inside(circuit, &insides[place], budget, |inside| {
                    Ok(circuit.add_marginals(&mut marginals, inside, completions, budget)?)
                })
            })?;
            Ok(marginals)
        })?;
        let of_sampled = &completions[pieces.counted.len()..];
        let completes_samples =
            pieces.sampled.iter().zip(of_sampled).all(|(sampled, completions)| {
                let low = sampled.mines().start;
                sampled.layouts.keys().all(|mines| !completions[mines - low].is_zero())
            });
        Ok(Self { pieces, join, insides, marginals, completes_samples })
    }

    /// Whether each variable takes every value that its own piece allows. If so, no layout that
    /// was left out of the count could change what is forced.
    fn shows_all_possible(&self) -> bool {
        let agrees = |(counted, marginals): (&Counted, &Vec<Marginal<W>>)| {
            counted.forced().count() == marginals.iter().filter_map(Marginal::forced).count()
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
    pub(super) fn assign_forced(&self, system: &mut System) {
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
    pub(super) fn pick(&self, system: &System, budget: &Budget) -> Result<Vec<bool>, Halt> {
        let picked = self.join.pick();
        self.pieces.layout(system, &picked, |place, counted, layout| {
            counted.lay_mines(layout, budget, |circuit| {
                with_inside(circuit, &self.insides[place], budget, |inside| {
                    let allows = |state, mines| circuit.has_term(inside, state, mines);
                    Ok(circuit.pick(picked[place], allows))
                })
            })
        })
    }
}

fn total(system: &System) -> Result<Option<usize>, Halt> {
    system.mines_left().map(usize::try_from).transpose().or(Err(Halt::WrongTotal))
}

/// A piece's layouts, and the count of its circuit if that is kept.
pub(super) fn count_piece<W: Weight>(
    counted: &Counted,
    budget: &Budget,
) -> Result<(Polynomial<W>, Vec<W>), Halt> {
    if let Some(circuit) = counted.circuit() {
        let inside = circuit.count_inside(budget)?;
        return Ok((circuit.layouts(&inside), inside));
    }
    let mut layouts = Polynomial::zeros(counted.mines());
    counted.each_circuit(budget, |circuit| {
        layouts.add(&circuit.layouts(&circuit.count_inside(budget)?));
        Ok(())
    })?;
    Ok((layouts, Vec::new()))
}

/// Counts the circuit again unless its count was `kept`.
fn with_inside<W: Weight, T>(
    circuit: &Circuit,
    kept: &[W],
    budget: &Budget,
    work: impl FnOnce(&[W]) -> Result<T, Halt>,
) -> Result<T, Halt> {
    if kept.is_empty() { work(&circuit.count_inside(budget)?) } else { work(kept) }
}

use std::ops::Range;

use super::Weight;

/// A number of layouts for each number of mines: `terms[i]` of them have `low + i` mines.
///
/// The piece of the engine's example, `2x + x²`, has `low` 1 and the terms `[2, 1]`.
#[derive(Clone, Debug)]
pub(crate) struct Polynomial<W> {
    pub(crate) low: usize,
    pub(crate) terms: Vec<W>,
}

impl<W: Weight> Polynomial<W> {
    pub(crate) fn zeros(mines: Range<usize>) -> Self {
        Self { low: mines.start, terms: vec![W::zero(); mines.len()] }
    }

    pub(crate) fn one() -> Self {
        Self { low: 0, terms: vec![W::one()] }
    }

    pub(crate) fn mines(&self) -> Range<usize> {
        self.low..self.low + self.terms.len()
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (usize, &W)> {
        self.mines().zip(&self.terms)
    }

    /// The other's terms lie within its own.
    pub(crate) fn add(&mut self, other: &Self) {
        add_multiple(&mut self.terms[other.low - self.low..], &W::one(), &other.terms);
    }

    /// Whether some layout has this many mines.
    pub(crate) fn allows(&self, mines: usize) -> bool {
        self.terms.get(mines.wrapping_sub(self.low)).is_some_and(|term| !term.is_zero())
    }

    /// Each term, with the places of the terms that it links in a factor and in a product that span
    /// these numbers of mines.
    pub(crate) fn overlaps(
        &self,
        other: &Range<usize>,
        product: &Range<usize>,
    ) -> impl Iterator<Item = (&W, Range<usize>, Range<usize>)> {
        self.iter().filter(|(_, term)| !term.is_zero()).filter_map(|(mines, term)| {
            let start = product.start.max(mines + other.start);
            let end = product.end.min(mines + other.end);
            let within = |offset: usize| start - offset..end - offset;
            (start < end).then(|| (term, within(mines + other.start), within(product.start)))
        })
    }
}

/// Adds `factor` times each of `terms` to the sum in the same place.
#[inline]
pub(crate) fn add_multiple<W: Weight>(sums: &mut [W], factor: &W, terms: &[W]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        sum.add_product(factor, term);
    }
}

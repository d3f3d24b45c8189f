//! Passes a polynomial in the number of mines through a circuit, which is exact.

use std::ops::Range;

use super::{Circuit, Gate, Leaf, State, each_gate_down, each_gate_up};
use crate::mines::engine::polynomial::{Polynomial, add_multiple};
use crate::mines::engine::{Marginal, Weight};
use crate::{Budget, Stopped};

/// One term of a gate's shorter polynomial, and where the terms lie that it links.
struct Row {
    term: usize,
    others: Range<usize>,
    /// Counted from the first term of the merged state.
    products: usize,
}

impl State {
    fn terms(&self) -> Range<usize> {
        self.offset..self.offset + self.length as usize
    }
}

impl Circuit {
    /// Leaves out the terms that only layouts with other numbers of mines use. Near either end of
    /// the span that is nearly all of them. It may be done only once.
    ///
    /// Returns whether any are left.
    pub(crate) fn narrow(&mut self, mines: &Range<usize>) -> bool {
        let whole = self.mines();
        if mines.start <= whole.start && whole.end <= mines.end {
            return true;
        }
        if mines.end <= whole.start || whole.end <= mines.start {
            return false;
        }
        // What a part of a layout has above its own fewest, the whole has too. Likewise below.
        let above_fewest = (mines.end.min(whole.end) - whole.start) as u32;
        let below_most = (whole.end - mines.start.max(whole.start)) as u32;
        for state in &mut self.states {
            let skipped = state.length.saturating_sub(below_most);
            state.length = state.length.min(above_fewest) - skipped;
            state.low += skipped;
        }
        self.deal_out_terms();
        true
    }

    /// The places of the two terms and their product, if the gate has no more. Most have not.
    #[inline(always)]
    fn lone_terms(&self, gate: &Gate) -> Option<[usize; 3]> {
        let [left, right, merged] = self.ends(gate);
        let above_low = (left.low + right.low).wrapping_sub(merged.low);
        (left.length + right.length == 2 && above_low < merged.length)
            .then(|| [left.offset, right.offset, merged.offset + above_low as usize])
    }

    #[inline(always)]
    fn ends(&self, gate: &Gate) -> [&State; 3] {
        let state = |id: u32| &self.states[id as usize];
        [state(gate.left), state(gate.right), state(gate.merged)]
    }

    /// The shorter polynomial is the outer loop, so that the inner one fills vectors.
    #[inline]
    fn rows(&self, gate: &Gate) -> (usize, impl Iterator<Item = Row>) {
        let [left, right, merged] = self.ends(gate);
        let (short, long) = if left.length < right.length { (left, right) } else { (right, left) };
        let row = move |(term, mines): (usize, u32)| {
            // The product reaches beyond the merged state only if the circuit is narrowed.
            let low = mines + long.low;
            let start = low.max(merged.low);
            let end = (low + long.length).min(merged.low + merged.length);
            let other = |mines: u32| long.offset + (mines - low) as usize;
            let products = (start - merged.low) as usize;
            (start < end).then(|| Row { term, others: other(start)..other(end), products })
        };
        (merged.offset, short.terms().zip(short.low..).filter_map(row))
    }

    /// For every term of every state, the layouts of the groups that the state covers.
    pub(crate) fn count_inside<W: Weight>(&self, budget: &Budget) -> Result<Vec<W>, Stopped> {
        let mut inside = vec![W::zero(); self.term_count];
        for leaf in &self.leaves {
            let (size, mines) = (leaf.size as usize, leaf.mines as usize);
            // The binomial coefficient, by the shorter way round.
            let ways =
                (0..mines.min(size - mines)).fold(W::one(), |ways, k| ways.scaled(size - k, k + 1));
            inside[self.states[leaf.state as usize].offset] = ways;
        }
        each_gate_up(&self.gates, budget, |gate| {
            if let Some([left, right, product]) = self.lone_terms(gate) {
                let (earlier, sums) = inside.split_at_mut(product);
                return sums[0].add_product(&earlier[left], &earlier[right]);
            }
            let (merged, rows) = self.rows(gate);
            let (earlier, sums) = inside.split_at_mut(merged);
            for row in rows {
                add_multiple(&mut sums[row.products..], &earlier[row.term], &earlier[row.others]);
            }
        })?;
        Ok(inside)
    }

    /// The layouts of the whole piece.
    pub(crate) fn layouts<W: Weight>(&self, inside: &[W]) -> Polynomial<W> {
        let root = self.root();
        Polynomial { low: root.low as usize, terms: inside[root.terms()].to_vec() }
    }

    /// Adds to each group's marginal, given the ways in which the rest of the board completes each
    /// term of [`Self::layouts`].
    pub(crate) fn add_marginals<W: Weight>(
        &self,
        marginals: &mut [Marginal<W>],
        inside: &[W],
        completions: &[W],
        budget: &Budget,
    ) -> Result<(), Stopped> {
        // Backpropagation: `outside` is the derivative of the count by each term of `inside`. Their
        // product is the layouts that use the term.
        let mut outside = vec![W::zero(); self.term_count];
        outside[self.root().terms()].clone_from_slice(completions);
        each_gate_down(&self.gates, budget, |gate| {
            if let Some([left, right, product]) = self.lone_terms(gate) {
                let (sums, above) = outside.split_at_mut(product);
                sums[left].add_product(&inside[right], &above[0]);
                return sums[right].add_product(&inside[left], &above[0]);
            }
            let (merged, rows) = self.rows(gate);
            let (sums, above) = outside.split_at_mut(merged);
            for Row { term, others, products } in rows {
                add_multiple(&mut sums[others.clone()], &inside[term], &above[products..]);
                for (other, completion) in inside[others].iter().zip(&above[products..]) {
                    sums[term].add_product(other, completion);
                }
            }
        })?;
        for &Leaf { state, group, size, mines } in &self.leaves {
            let place = self.states[state as usize].offset;
            let (ways, completions) = (&inside[place], &outside[place]);
            marginals[group as usize].add(mines as usize, size as usize, ways, completions);
        }
        Ok(())
    }

    /// Whether a state has layouts with some number of mines, for [`Self::pick`].
    pub(crate) fn has_term<W: Weight>(&self, inside: &[W], state: u32, mines: u32) -> bool {
        let state = self.states[state as usize];
        let term = inside[state.terms()].get(mines.wrapping_sub(state.low) as usize);
        term.is_some_and(|term| !term.is_zero())
    }
}

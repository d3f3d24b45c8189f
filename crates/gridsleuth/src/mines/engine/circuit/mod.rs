//! A piece's layouts as sums and products, so that they can be counted without being listed.
//!
//! Groups are merged into ever larger *factors*. A factor has one *state* for each way in which its
//! groups can load the constraints that reach outside it, since nothing else about them matters to
//! the rest. A *gate* says that a state of one factor and a state of another combine into a state
//! of their merger. The last factor has nothing outside it, and so a single state, the root.
//!
//! ```text
//! group a ─┐
//!          ├─ factor ab ─┐           count(state) = Σ count(left) × count(right)
//! group b ─┘            ├─ root                  over the gates into it
//! group c ──────────────┘
//! ```

mod build;

use std::ops::Range;

pub(crate) use build::{Allowance, Builder};

use super::polynomial::{Polynomial, add_multiple};
use super::{Halt, Marginal, Weight};
use crate::Budget;

/// A piece, compiled. Each state stands for a polynomial, with `x` for a mine.
///
/// In the engine's example the groups are `a`, `bc` and `d`. Merging the first two closes X, and
/// leaves a state for each sum on Y. Merging that with `d` closes Y:
///
/// ```text
/// a = 1, bc = 0  →  Y has 0:  x · 1       with d = 1  ─┐
///                                                      ├─ root: x² + 2x
/// a = 0, bc = 1  →  Y has 1:  1 · 2x      with d = 0  ─┘
/// ```
#[derive(Clone, Debug)]
pub(crate) struct Circuit {
    states: Vec<State>,
    /// Every gate into a state comes before every gate out of it.
    gates: Vec<Gate>,
    /// The states of single groups that some layout uses, by group.
    leaves: Vec<Leaf>,
    root: u32,
    /// The terms of all states together.
    term_count: usize,
}

/// The numbers of mines that a state's layouts can have, and where their counts are kept.
#[derive(Clone, Copy, Debug)]
struct State {
    low: u32,
    length: u32,
    offset: usize,
}

#[derive(Clone, Copy, Debug)]
struct Gate {
    left: u32,
    right: u32,
    merged: u32,
}

/// A group of `size` variables holding `mines` mines.
#[derive(Clone, Copy, Debug)]
struct Leaf {
    state: u32,
    group: u32,
    size: u32,
    mines: u32,
}

/// Gates between two looks at the budget.
const GATES_PER_CHECK: usize = 1 << 12;

impl State {
    fn terms(&self) -> Range<usize> {
        self.offset..self.offset + self.length as usize
    }
}

impl Circuit {
    /// The bytes that it takes, with this many more for each term.
    pub(crate) fn bytes(&self, bytes_per_term: usize) -> usize {
        size_of_val(&*self.states) + size_of_val(&*self.gates) + self.term_count * bytes_per_term
    }

    /// The numbers of mines that the piece's layouts span.
    pub(crate) fn mines(&self) -> Range<usize> {
        let root = self.states[self.root as usize];
        root.low as usize..(root.low + root.length) as usize
    }

    /// For each group, the value that all its variables have in all layouts of the piece.
    pub(crate) fn forced(&self) -> impl Iterator<Item = Option<bool>> {
        self.leaves.chunk_by(|a, b| a.group == b.group).map(|leaves| match leaves {
            // A group's variables are alike, so with any other number each can go either way.
            [only] if only.mines == 0 || only.mines == only.size => Some(only.mines > 0),
            _ => None,
        })
    }

    /// The states that a gate joins, the one with fewer terms first, and the place of the first
    /// term of their product.
    fn ends(&self, gate: &Gate) -> (State, State, usize) {
        let [left, right, merged] =
            [gate.left, gate.right, gate.merged].map(|state| self.states[state as usize]);
        let product = merged.offset + (left.low + right.low - merged.low) as usize;
        if left.length < right.length { (left, right, product) } else { (right, left, product) }
    }

    /// For every term of every state, the layouts of the groups that the state covers.
    pub(crate) fn count_inside<W: Weight>(&self, budget: &Budget) -> Result<Vec<W>, Halt> {
        let mut inside = vec![W::zero(); self.term_count];
        for leaf in &self.leaves {
            let (size, mines) = (leaf.size as usize, leaf.mines as usize);
            // The binomial coefficient, by the shorter way round.
            let ways =
                (0..mines.min(size - mines)).fold(W::one(), |ways, k| ways.scaled(size - k, k + 1));
            inside[self.states[leaf.state as usize].offset] = ways;
        }
        for (round, gates) in self.gates.chunks(GATES_PER_CHECK).enumerate() {
            // Most circuits are tiny, and a check would cost more than their count.
            if round > 0 {
                budget.check()?;
            }
            for gate in gates {
                let (short, long, product) = self.ends(gate);
                // The short polynomial is the outer loop, so that the inner one fills vectors.
                let (earlier, sums) = inside.split_at_mut(product);
                for (shift, term) in earlier[short.terms()].iter().enumerate() {
                    add_multiple(&mut sums[shift..], term, &earlier[long.terms()]);
                }
            }
        }
        Ok(inside)
    }

    /// The layouts of the whole piece.
    pub(crate) fn layouts<W: Weight>(&self, inside: &[W]) -> Polynomial<W> {
        let root = self.states[self.root as usize];
        Polynomial { low: root.low as usize, terms: inside[root.terms()].to_vec() }
    }

    /// Each group's marginal of all layouts, given the ways in which the rest of the board
    /// completes each term of [`Self::layouts`].
    pub(crate) fn marginals<W: Weight>(
        &self,
        inside: &[W],
        completions: &[W],
        budget: &Budget,
    ) -> Result<Vec<Marginal<W>>, Halt> {
        // Backpropagation: `outside` is the derivative of the count by each term of `inside`. Their
        // product is the layouts that use the term.
        let mut outside = vec![W::zero(); self.term_count];
        outside[self.states[self.root as usize].terms()].clone_from_slice(completions);
        for (round, gates) in self.gates.rchunks(GATES_PER_CHECK).enumerate() {
            if round > 0 {
                budget.check()?;
            }
            for gate in gates.iter().rev() {
                let (short, long, product) = self.ends(gate);
                let (sums, above) = outside.split_at_mut(product);
                for (shift, place) in short.terms().enumerate() {
                    add_multiple(&mut sums[long.terms()], &inside[place], &above[shift..]);
                    for (term, completion) in inside[long.terms()].iter().zip(&above[shift..]) {
                        sums[place].add_product(term, completion);
                    }
                }
            }
        }
        let marginal = |leaves: &[Leaf]| {
            let mut marginal = Marginal::zero();
            for leaf in leaves {
                let place = self.states[leaf.state as usize].offset;
                marginal.add(
                    leaf.mines as usize,
                    leaf.size as usize,
                    &inside[place],
                    &outside[place],
                );
            }
            marginal
        };
        Ok(self.leaves.chunk_by(|a, b| a.group == b.group).map(marginal).collect())
    }

    /// Each group's mines in some layout that has this many in all.
    pub(crate) fn pick<W: Weight>(
        &self,
        inside: &[W],
        mines: usize,
    ) -> impl Iterator<Item = usize> {
        let allows = |state: u32, mines: u32| {
            let state = self.states[state as usize];
            let term = inside[state.terms()].get(mines.wrapping_sub(state.low) as usize);
            term.is_some_and(|term| !term.is_zero())
        };
        // From the root down, each state that is wanted takes the first gate that can make its
        // mines.
        let mut wanted = vec![None; self.states.len()];
        debug_assert!(allows(self.root, mines as u32));
        wanted[self.root as usize] = Some(mines as u32);
        for gate in self.gates.iter().rev() {
            let Some(mines) = wanted[gate.merged as usize] else { continue };
            let right = self.states[gate.right as usize];
            let fits = |&part: &u32| {
                allows(gate.right, part) && allows(gate.left, mines.wrapping_sub(part))
            };
            if let Some(part) = (right.low..right.low + right.length).find(fits) {
                wanted[gate.merged as usize] = None;
                wanted[gate.right as usize] = Some(part);
                wanted[gate.left as usize] = Some(mines - part);
            }
        }
        let chosen = self.leaves.iter().filter(move |leaf| wanted[leaf.state as usize].is_some());
        chosen.map(|leaf| leaf.mines as usize)
    }
}

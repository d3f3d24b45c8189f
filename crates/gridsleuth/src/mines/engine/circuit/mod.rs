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
mod factors;
mod flow;
mod terms;

use std::ops::Range;

pub(crate) use build::Builder;
pub(crate) use factors::Allowance;
pub(crate) use flow::{Flow, Semiring};

use crate::{Budget, Stopped};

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
    /// The last is the root.
    states: Vec<State>,
    /// Every gate into a state comes before every gate out of it.
    gates: Vec<Gate>,
    /// The states of single groups that some layout uses, in order. A group's lie together.
    leaves: Vec<Leaf>,
    /// The terms of all states together.
    term_count: usize,
    /// The products of two terms that one pass takes.
    product_count: u64,
    /// If it was built in two halves, the first state of the second, and the first after both.
    halves: Option<[u32; 2]>,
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
pub(crate) struct Leaf {
    state: u32,
    pub(crate) group: u32,
    pub(crate) size: u32,
    pub(crate) mines: u32,
}

/// Gates between two looks at the budget.
const GATES_PER_CHECK: usize = 1 << 12;

/// What a circuit takes by itself, and what a pass through it holds values for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Size {
    pub(crate) bytes: usize,
    pub(crate) states: usize,
    pub(crate) terms: usize,
}

impl Size {
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            bytes: self.bytes.max(other.bytes),
            states: self.states.max(other.states),
            terms: self.terms.max(other.terms),
        }
    }
}

impl Gate {
    fn renumbered(self, id: impl Fn(u32) -> u32) -> Self {
        Self { left: id(self.left), right: id(self.right), merged: id(self.merged) }
    }
}

impl Leaf {
    fn renumbered(self, id: impl Fn(u32) -> u32) -> Self {
        Self { state: id(self.state), ..self }
    }
}

#[inline]
fn each_gate_up(
    gates: &[Gate],
    budget: &Budget,
    mut visit: impl FnMut(&Gate),
) -> Result<(), Stopped> {
    for (round, gates) in gates.chunks(GATES_PER_CHECK).enumerate() {
        // Most circuits are tiny, and a check would cost more than their count.
        if round > 0 {
            budget.check()?;
        }
        gates.iter().for_each(&mut visit);
    }
    Ok(())
}

#[inline]
fn each_gate_down(
    gates: &[Gate],
    budget: &Budget,
    mut visit: impl FnMut(&Gate),
) -> Result<(), Stopped> {
    for (round, gates) in gates.rchunks(GATES_PER_CHECK).enumerate() {
        if round > 0 {
            budget.check()?;
        }
        gates.iter().rev().for_each(&mut visit);
    }
    Ok(())
}

impl Circuit {
    fn new(states: usize, gates: Vec<Gate>, leaves: Vec<Leaf>, counts_mines: bool) -> Self {
        // Until the loop is over, `length` holds the end of the span.
        let mut states = vec![State { low: u32::MAX, length: 0, offset: 0 }; states];
        for leaf in &leaves {
            let low = if counts_mines { leaf.mines } else { 0 };
            states[leaf.state as usize] = State { low, length: low + 1, offset: 0 };
        }
        let mut product_count = 0;
        for gate in &gates {
            // Counting splits its array at the merged state, and relies on this order.
            debug_assert!(gate.left.max(gate.right) < gate.merged);
            let (left, right) = (states[gate.left as usize], states[gate.right as usize]);
            let merged = &mut states[gate.merged as usize];
            merged.low = merged.low.min(left.low + right.low);
            merged.length = merged.length.max(left.length + right.length - 1);
            product_count +=
                u64::from(left.length - left.low) * u64::from(right.length - right.low);
        }
        states.iter_mut().for_each(|state| state.length -= state.low);
        let mut circuit =
            Self { states, gates, leaves, term_count: 0, product_count, halves: None };
        circuit.deal_out_terms();
        circuit
    }

    fn deal_out_terms(&mut self) {
        self.term_count = 0;
        for state in &mut self.states {
            state.offset = self.term_count;
            // Too many for this platform are refused by the budget, before any offset is used.
            self.term_count = self.term_count.saturating_add(state.length as usize);
        }
    }

    fn root(&self) -> State {
        self.states[self.states.len() - 1]
    }

    pub(crate) fn size(&self) -> Size {
        let Self { states, gates, leaves, .. } = self;
        let bytes = size_of_val(&**states) + size_of_val(&**gates) + size_of_val(&**leaves);
        Size { bytes, states: states.len(), terms: self.term_count }
    }

    /// The products of two terms that a gate takes, on average.
    pub(crate) fn products_per_gate(&self) -> u64 {
        self.product_count / self.gates.len().max(1) as u64
    }

    /// The numbers of mines that the piece's layouts span.
    pub(crate) fn mines(&self) -> Range<usize> {
        let root = self.root();
        root.low as usize..(root.low + root.length) as usize
    }

    /// The groups whose variables all have one value in all layouts of the piece.
    pub(crate) fn forced(&self) -> impl Iterator<Item = (u32, bool)> {
        self.leaves.chunk_by(|a, b| a.group == b.group).filter_map(|leaves| match leaves {
            // A group's variables are alike, so with any other number each can go either way.
            [only] if only.mines == 0 || only.mines == only.size => {
                Some((only.group, only.mines > 0))
            }
            _ => None,
        })
    }

    /// Each group's leaf in some layout that has this many in all, or `None` if the root does not
    /// allow it. Whatever a state `allows` of mines, the two sides of some gate into it must too.
    pub(crate) fn pick(
        &self,
        mines: usize,
        allows: impl Fn(u32, u32) -> bool,
    ) -> Option<Vec<Leaf>> {
        let root = self.states.len() - 1;
        // From the root down, each state that is wanted takes the first gate that can make its
        // mines.
        let mut wanted = vec![None; self.states.len()];
        wanted[root] = Some(Some(mines as u32).filter(|&mines| allows(root as u32, mines))?);
        for gate in self.gates.iter().rev() {
            let Some(mines) = wanted[gate.merged as usize] else { continue };
            let (left, right) = (self.states[gate.left as usize], self.states[gate.right as usize]);
            let fewest = right.low.max((mines + 1).saturating_sub(left.low + left.length));
            let end = (right.low + right.length).min((mines + 1).saturating_sub(left.low));
            let fits = |&part: &u32| allows(gate.right, part) && allows(gate.left, mines - part);
            if let Some(part) = (fewest..end).find(fits) {
                wanted[gate.merged as usize] = None;
                wanted[gate.right as usize] = Some(part);
                wanted[gate.left as usize] = Some(mines - part);
            }
        }
        let chosen = self.leaves.iter().filter(|leaf| wanted[leaf.state as usize].is_some());
        Some(chosen.copied().collect())
    }
}

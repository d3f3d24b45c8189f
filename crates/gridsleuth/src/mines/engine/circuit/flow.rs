//! Passes one value for each state through a circuit, where a polynomial would be too long.

use super::{Circuit, Gate, Leaf, each_gate_down, each_gate_up};
use crate::mines::engine::threads;
use crate::{Budget, Stopped};

/// Something to add and multiply.
pub(crate) trait Semiring: Copy + Send + Sync {
    const ZERO: Self;
    const ONE: Self;

    fn add_product(&mut self, a: &Self, b: &Self);
}

/// The values of a circuit's states. The lists are scratch space, kept from pass to pass.
pub(crate) struct Flow<S> {
    /// For each state, the sum over the layouts of the groups that it covers.
    pub(crate) inside: Vec<S>,
    /// For each state, the sum over the ways in which the other groups complete it.
    outside: Vec<S>,
}

impl<S: Semiring> Flow<S> {
    pub(crate) const BYTES_PER_STATE: usize = 2 * size_of::<S>();

    pub(crate) fn new() -> Self {
        Self { inside: Vec::new(), outside: Vec::new() }
    }

    /// The sum over all layouts of the product of their leaves' values.
    pub(crate) fn up(
        &mut self,
        circuit: &Circuit,
        mut value: impl FnMut(&Leaf) -> S,
        budget: &Budget,
    ) -> Result<S, Stopped> {
        let inside = zeroed(&mut self.inside, circuit, budget);
        circuit.leaves.iter().for_each(|leaf| inside[leaf.state as usize] = value(leaf));
        let pass = |part: Part<S>| {
            each_gate_up(part.gates, budget, |gate| {
                let gate = gate.renumbered(|state| state - part.first);
                let (earlier, sums) = part.values.split_at_mut(gate.merged as usize);
                sums[0].add_product(&earlier[gate.left as usize], &earlier[gate.right as usize]);
            })
        };
        if let Some(halves) = circuit.halves_of(inside) {
            threads::both(halves, budget, pass).into_iter().collect::<Result<(), _>>()?;
        }
        pass(circuit.top_of(inside))?;
        Ok(inside[inside.len() - 1])
    }

    /// After [`Self::up`], each leaf with the sum over the layouts that use it.
    pub(crate) fn down<'a>(
        &'a mut self,
        circuit: &'a Circuit,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = (&'a Leaf, S)>, Stopped> {
        let (inside, outside) = (&self.inside, zeroed(&mut self.outside, circuit, budget));
        outside[outside.len() - 1] = S::ONE;
        let pass = |part: Part<S>| {
            each_gate_down(part.gates, budget, |gate| {
                let own = gate.renumbered(|state| state - part.first);
                let (sums, above) = part.values.split_at_mut(own.merged as usize);
                sums[own.left as usize].add_product(&above[0], &inside[gate.right as usize]);
                sums[own.right as usize].add_product(&above[0], &inside[gate.left as usize]);
            })
        };
        pass(circuit.top_of(outside))?;
        if let Some(halves) = circuit.halves_of(outside) {
            threads::both(halves, budget, pass).into_iter().collect::<Result<(), _>>()?;
        }
        Ok(circuit.leaves.iter().map(|leaf| {
            let mut sum = S::ZERO;
            sum.add_product(&inside[leaf.state as usize], &outside[leaf.state as usize]);
            (leaf, sum)
        }))
    }
}

fn zeroed<'a, S: Semiring>(
    values: &'a mut Vec<S>,
    circuit: &Circuit,
    budget: &Budget,
) -> &'a mut [S] {
    values.clear();
    values.reserve_exact(circuit.states.len());
    threads::fill(values, S::ZERO, circuit.states.len(), budget);
    values
}

/// Some gates, and the values of all the states that they touch, from the `first` on.
struct Part<'a, S> {
    gates: &'a [Gate],
    values: &'a mut [S],
    first: u32,
}

impl Circuit {
    /// The gates of one factor lie together, so this finds where a factor's begin.
    fn gates_before(&self, state: u32) -> usize {
        self.gates.partition_point(|gate| gate.merged < state)
    }

    fn halves_of<'a, S>(&'a self, values: &'a mut [S]) -> Option<[Part<'a, S>; 2]> {
        let [middle, end] = self.halves?;
        let gates = self.gates[..self.gates_before(end)].split_at(self.gates_before(middle));
        let values = values.split_at_mut(middle as usize);
        Some([
            Part { gates: gates.0, values: values.0, first: 0 },
            Part { gates: gates.1, values: values.1, first: middle },
        ])
    }

    /// What is in neither half.
    fn top_of<'a, S>(&'a self, values: &'a mut [S]) -> Part<'a, S> {
        let start = self.halves.map_or(0, |[_, end]| self.gates_before(end));
        Part { gates: &self.gates[start..], values, first: 0 }
    }
}

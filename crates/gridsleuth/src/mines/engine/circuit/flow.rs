//! Passes one value for each state through a circuit, where a polynomial would be too long.

use super::{Circuit, Leaf};
use crate::{Budget, Stopped};

/// Something to add and multiply.
pub(crate) trait Semiring: Copy {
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
        let inside = zeroed(&mut self.inside, circuit);
        circuit.leaves.iter().for_each(|leaf| inside[leaf.state as usize] = value(leaf));
        circuit.each_gate_up(budget, |gate| {
            let (earlier, sums) = inside.split_at_mut(gate.merged as usize);
            sums[0].add_product(&earlier[gate.left as usize], &earlier[gate.right as usize]);
        })?;
        Ok(inside[inside.len() - 1])
    }

    /// After [`Self::up`], each leaf with the sum over the layouts that use it.
    pub(crate) fn down<'a>(
        &'a mut self,
        circuit: &'a Circuit,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = (&'a Leaf, S)>, Stopped> {
        let (inside, outside) = (&self.inside, zeroed(&mut self.outside, circuit));
        outside[outside.len() - 1] = S::ONE;
        circuit.each_gate_down(budget, |gate| {
            let (sums, above) = outside.split_at_mut(gate.merged as usize);
            sums[gate.left as usize].add_product(&above[0], &inside[gate.right as usize]);
            sums[gate.right as usize].add_product(&above[0], &inside[gate.left as usize]);
        })?;
        Ok(circuit.leaves.iter().map(|leaf| {
            let mut sum = S::ZERO;
            sum.add_product(&inside[leaf.state as usize], &outside[leaf.state as usize]);
            (leaf, sum)
        }))
    }
}

fn zeroed<'a, S: Semiring>(values: &'a mut Vec<S>, circuit: &Circuit) -> &'a mut [S] {
    values.clear();
    values.reserve_exact(circuit.states.len());
    values.resize(circuit.states.len(), S::ZERO);
    values
}

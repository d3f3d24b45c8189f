//! The values of a piece whose polynomial is too long to be written out.

use rustc_hash::FxHashMap;

use crate::Budget;
use crate::mines::engine::Halt;
use crate::mines::engine::circuit::{Flow, Leaf, Semiring};
use crate::mines::engine::complex::{Complex, Scaled};
use crate::mines::engine::counted::Counted;
use crate::mines::engine::tilt::Moments;

/// Where a mine stands for `e^(slope + i·angle)`.
#[derive(Clone, Copy)]
pub(super) struct Points<const N: usize> {
    pub(super) slope: f64,
    pub(super) angles: [f64; N],
}

impl<const N: usize> Points<N> {
    fn leaf_values(self) -> impl FnMut(&Leaf) -> Scaled<N> {
        let mut known = FxHashMap::default();
        move |&Leaf { size, mines, .. }| {
            *known.entry((size, mines)).or_insert_with(|| {
                let ln_factorial = |n: u32| libm::lgamma(f64::from(n) + 1.0);
                let ln_ways = ln_factorial(size) - ln_factorial(mines) - ln_factorial(size - mines);
                let turned = Complex::at(self.angles.map(|angle| angle * f64::from(mines)));
                Scaled::new(ln_ways + self.slope * f64::from(mines), turned)
            })
        }
    }

    /// The values of the piece over its mass. Also, for each group, the part of them that comes
    /// from layouts with a mine on a given one of its variables.
    pub(super) fn evaluate(
        self,
        counted: &Counted,
        flow: &mut Flow<Scaled<N>>,
        budget: &Budget,
    ) -> Result<(Complex<N>, Vec<Complex<N>>), Halt> {
        let (mut whole, mut mined) = (Scaled::ZERO, vec![Scaled::ZERO; counted.piece.groups.len()]);
        counted.each_circuit(budget, |circuit| {
            whole.add_product(&flow.up(circuit, self.leaf_values(), budget)?, &Scaled::ONE);
            for (leaf, value) in flow.down(circuit, budget)?.filter(|(leaf, _)| leaf.mines > 0) {
                let share = Scaled::real(f64::from(leaf.mines) / f64::from(leaf.size));
                mined[leaf.group as usize].add_product(&value, &share);
            }
            Ok(())
        })?;
        Ok((
            whole.shares_of(&whole),
            mined.into_iter().map(|part| part.shares_of(&whole)).collect(),
        ))
    }
}

/// Near the real axis, a value turns with the mean and shrinks with the variance. Those two are
/// only near enough to steer by.
pub(super) fn moments(counted: &Counted, slope: f64, budget: &Budget) -> Result<Moments, Halt> {
    let angle = (counted.mines().end as f64).recip();
    let (mut whole, mut flow) = (Scaled::ZERO, Flow::new());
    counted.each_circuit(budget, |circuit| {
        let leaf_values = Points { slope, angles: [angle] }.leaf_values();
        whole.add_product(&flow.up(circuit, leaf_values, budget)?, &Scaled::ONE);
        Ok(())
    })?;
    let Complex { re: [re], im: [im] } = whole.shares_of(&whole);
    Ok(Moments {
        ln_mass: whole.ln_mass(),
        mean: libm::atan2(im, re) / angle,
        variance: (-libm::log(re * re + im * im) / (angle * angle)).max(0.0),
    })
}

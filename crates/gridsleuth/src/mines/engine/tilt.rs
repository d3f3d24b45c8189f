//! Finds the terms that are too small to matter when thousands of pieces are joined.
//!
//! Weighing a layout with `k` mines by `e^(slope·k)` changes no probability once the total is
//! fixed, but makes the pieces independent random variables. With the right slope their sum centres
//! on the total, and a sum of `n` of them lies within a few `√n` of its mean all but always. So the
//! product of `n` pieces needs that many terms, and not `n`.

use super::Weight;
use super::polynomial::Polynomial;

/// A term is dropped if it weighs less than this, as a logarithm, beside the largest.
const NEGLIGIBLE: f64 = -80.0;
/// The least chance of hitting the total, as a logarithm, for which the result is accepted. Fewer
/// than e^20 terms are dropped, so they held less than e^(20 - 80 + 30), or 1e-13, of the layouts.
const LEAST_CHANCE: f64 = -30.0;

pub(crate) struct Tilt {
    slope: f64,
    /// The logarithm of the tilted weight of all layouts, over that of one with the total.
    ln_mass: f64,
}

impl Tilt {
    pub(crate) fn new<W: Weight>(pieces: &[Polynomial<W>], loose: usize, total: usize) -> Self {
        let logarithms = |piece: &Polynomial<W>| -> Vec<(f64, f64)> {
            piece.iter().map(|(mines, term)| (mines as f64, term.ln())).collect()
        };
        // Each with its number of copies. A loose variable is the piece `1 + x`.
        let mut kinds: Vec<_> = pieces.iter().map(|piece| (1.0, logarithms(piece))).collect();
        kinds.push((loose as f64, vec![(0.0, 0.0), (1.0, 0.0)]));
        let mass_and_mean = |slope: f64| {
            kinds.iter().fold((0.0, 0.0), |(ln_mass, mean), (copies, terms)| {
                let (own_ln_mass, own_mean) = tilted(terms, slope);
                (ln_mass + copies * own_ln_mass, mean + copies * own_mean)
            })
        };
        // The mean grows with the slope, so bisection finds it. Odds of e^±32 are beyond those of
        // any board. The slope need not be exact: a poor one only makes `vouches_for` fail.
        let (mut below, mut above) = (-32.0, 32.0);
        for _ in 0..20 {
            let middle = f64::midpoint(below, above);
            *(if mass_and_mean(middle).1 < total as f64 { &mut below } else { &mut above }) =
                middle;
        }
        Self { slope: below, ln_mass: mass_and_mean(below).0 - below * total as f64 }
    }

    /// Drops the negligible terms at both ends.
    pub(crate) fn trim<W: Weight>(&self, product: &mut Polynomial<W>) {
        let weights: Vec<f64> =
            product.iter().map(|(mines, term)| term.ln() + self.slope * mines as f64).collect();
        let floor = weights.iter().copied().fold(f64::MIN, f64::max) + NEGLIGIBLE;
        let first = weights.iter().position(|&weight| weight > floor).unwrap_or(0);
        let end = weights.iter().rposition(|&weight| weight > floor).map_or(0, |last| last + 1);
        product.terms.truncate(end);
        product.terms.drain(..first);
        product.low += first;
    }

    /// Whether the terms that were dropped are proven negligible beside this many layouts.
    pub(crate) fn vouches_for<W: Weight>(&self, layouts: &W) -> bool {
        layouts.ln() - self.ln_mass > LEAST_CHANCE
    }
}

/// The logarithm of the whole weight of these (mines, logarithm) terms, and their mean mines.
fn tilted(terms: &[(f64, f64)], slope: f64) -> (f64, f64) {
    // Weights are taken relative to the largest, so that `exp` cannot overflow.
    let peak = terms.iter().map(|(mines, ln)| ln + slope * mines).fold(f64::MIN, f64::max);
    let (mass, moment) = terms.iter().fold((0.0, 0.0), |(mass, moment), (mines, ln)| {
        let weight = (ln + slope * mines - peak).exp();
        (mass + weight, moment + weight * mines)
    });
    (peak + f64::ln(mass), moment / mass)
}

//! Makes the pieces independent, by weighing each layout with its number of mines.
//!
//! Weighing a layout with `k` mines by `e^(slope·k)` changes no probability once the total is
//! fixed, but makes the pieces independent random variables. With the right slope their sum centres
//! on the total, and a sum of `n` of them lies within a few `√n` of its mean all but always. So the
//! product of `n` pieces needs that many terms, and not `n`.

use std::convert::Infallible;
use std::iter::Sum;

use super::Weight;
use super::polynomial::Polynomial;

/// A term is dropped if it weighs less than this, as a logarithm, beside the largest.
const NEGLIGIBLE: f64 = -80.0;
/// The least chance of hitting the total, as a logarithm, for which the result is accepted. Fewer
/// than e^20 terms are dropped, so they held less than e^(20 - 80 + 30), or 1e-13, of the layouts.
const LEAST_CHANCE: f64 = -30.0;
/// Steps of this length reach odds of e^±32, which are beyond those of any board.
const LONGEST_STEP: f64 = 1.0;
const MOST_STEPS: usize = 32;

/// Of the number of mines, with the layouts weighed by some slope.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments {
    /// The logarithm of the weight of all layouts.
    pub(super) ln_mass: f64,
    pub(super) mean: f64,
    pub(super) variance: f64,
}

impl Sum for Moments {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            ln_mass: sum.ln_mass + part.ln_mass,
            mean: sum.mean + part.mean,
            variance: sum.variance + part.variance,
        })
    }
}

/// A polynomial by the logarithms of its terms, which no slope can make overflow.
pub(super) struct Logarithms {
    pub(super) low: usize,
    terms: Vec<f64>,
}

impl Logarithms {
    pub(super) fn of<W: Weight>(polynomial: &Polynomial<W>) -> Self {
        Self { low: polynomial.low, terms: polynomial.terms.iter().map(W::ln).collect() }
    }

    /// A loose variable is the piece `1 + x`.
    pub(super) fn of_loose() -> Self {
        Self { low: 0, terms: vec![0.0, 0.0] }
    }

    fn tilted(&self, slope: f64) -> impl Iterator<Item = f64> {
        (self.low..).zip(&self.terms).map(move |(mines, ln)| ln + slope * mines as f64)
    }

    /// Of this many copies together.
    pub(super) fn moments(&self, slope: f64, copies: usize) -> Moments {
        // Weights are taken relative to the largest, so that `exp` cannot overflow.
        let peak = self.tilted(slope).fold(f64::MIN, f64::max);
        let (mut mass, mut first, mut second) = (0.0, 0.0, 0.0);
        for (above_low, ln) in (0..).map(f64::from).zip(self.tilted(slope)) {
            let weight = libm::exp(ln - peak);
            mass += weight;
            first += weight * above_low;
            second += weight * above_low * above_low;
        }
        let (copies, mean) = (copies as f64, first / mass);
        Moments {
            ln_mass: copies * (peak + libm::log(mass)),
            mean: copies * (self.low as f64 + mean),
            variance: copies * (second / mass - mean * mean).max(0.0),
        }
    }

    /// The chance of each term.
    pub(super) fn chances(&self, slope: f64) -> Vec<f64> {
        let ln_mass = self.moments(slope, 1).ln_mass;
        self.tilted(slope).map(|ln| libm::exp(ln - ln_mass)).collect()
    }
}

pub(super) struct Tilt {
    pub(super) slope: f64,
    pub(super) moments: Moments,
    pub(super) total: f64,
}

impl Tilt {
    /// By Newton's method, as the variance is the derivative of the mean. The slope need not be
    /// exact: what is made of a poor one fails its own check.
    pub(super) fn find<E>(
        total: usize,
        mut slope: f64,
        mut moments_at: impl FnMut(f64) -> Result<Moments, E>,
    ) -> Result<Self, E> {
        let (mut steps, mut longest, mut last_step) = (0, LONGEST_STEP, 0.0);
        loop {
            let moments = moments_at(slope)?;
            let miss = total as f64 - moments.mean;
            steps += 1;
            if miss.abs() < 0.1 + moments.variance.sqrt() / 2.0 || steps == MOST_STEPS {
                return Ok(Self { slope, moments, total: total as f64 });
            }
            // Having overshot, it could go back and forth for ever.
            if miss * last_step < 0.0 {
                longest /= 2.0;
            }
            last_step = (miss / moments.variance).clamp(-longest, longest);
            slope += last_step;
        }
    }

    pub(super) fn of_polynomials<W: Weight>(
        pieces: &[Polynomial<W>],
        loose: usize,
        total: usize,
    ) -> Self {
        let mut kinds: Vec<_> = pieces.iter().map(|piece| (Logarithms::of(piece), 1)).collect();
        kinds.push((Logarithms::of_loose(), loose));
        let Ok(tilt) = Self::find(total, 0.0, |slope| {
            Ok::<_, Infallible>(
                kinds.iter().map(|(kind, copies)| kind.moments(slope, *copies)).sum(),
            )
        });
        tilt
    }

    /// The logarithm of the weight of all layouts, over that of one with the total.
    pub(super) fn ln_mass(&self) -> f64 {
        self.moments.ln_mass - self.slope * self.total
    }

    /// Drops the negligible terms at both ends.
    pub(super) fn trim<W: Weight>(&self, product: &mut Polynomial<W>) {
        let weights: Vec<f64> = Logarithms::of(product).tilted(self.slope).collect();
        let floor = weights.iter().copied().fold(f64::MIN, f64::max) + NEGLIGIBLE;
        let first = weights.iter().position(|&weight| weight > floor).unwrap_or(0);
        let end = weights.iter().rposition(|&weight| weight > floor).map_or(0, |last| last + 1);
        product.terms.truncate(end);
        product.terms.drain(..first);
        product.low += first;
    }

    /// Whether the terms that were dropped are proven negligible beside this many layouts.
    pub(super) fn vouches_for<W: Weight>(&self, layouts: &W) -> bool {
        layouts.ln() - self.ln_mass() > LEAST_CHANCE
    }
}

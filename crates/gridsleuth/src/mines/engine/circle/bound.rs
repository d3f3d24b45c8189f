//! Chooses the points on the circle, and bounds what that choice gets wrong.
//!
//! All errors are in the chance that the tilted layouts have the total, or that they have it
//! together with a mine on some variable.

use std::f64::consts::PI;

use crate::mines::engine::tilt::Tilt;

/// What each error is meant to be, over the chance of the total on a bell curve.
const AIM: f64 = 1e-12;
/// The distances between two numbers of mines that the fading takes into account. Each only adds
/// to it.
const DISTANCES: usize = 16;

/// The points at the angles `(2j + 1)·π / count`. Those below the real axis mirror those above.
pub(super) struct Choice {
    pub(super) count: usize,
    /// The `j` of those above the axis that are worked out.
    pub(super) taken: Vec<usize>,
    pub(super) error: f64,
}

/// How fast the short pieces make the values fall away from the real axis.
///
/// A piece with the chances `p` has `|value|² = 1 − 2b`, where `b = Σ p[k]·p[k + d]·(1 − cos dθ)`.
/// So `|value| ≤ e^−b`, and the `b` of all pieces add up.
#[derive(Default)]
pub(super) struct Fading([f64; DISTANCES]);

impl Fading {
    pub(super) fn add(&mut self, chances: &[f64], copies: usize) {
        for (sum, distance) in self.0.iter_mut().zip(1..chances.len()) {
            let pairs = chances.iter().zip(&chances[distance..]);
            *sum += copies as f64 * pairs.map(|(a, b)| a * b).sum::<f64>();
        }
    }

    /// A mine on a variable changes the value of its own piece, whose `b` is at most a half.
    fn most_at(&self, angle: f64) -> f64 {
        let by_distance = |(sum, d): (&f64, u32)| sum * (1.0 - libm::cos(f64::from(d) * angle));
        libm::exp(0.5 - self.0.iter().zip(1..).map(by_distance).sum::<f64>())
    }
}

/// Chernoff's bound: the chance of `n` mines more than the total is at most `e^(ln_excess − n·step)`,
/// where `ln_excess` compares the masses at `slope + step` and at `slope`. Likewise for fewer.
pub(super) struct Tails {
    step: f64,
    /// The larger of the two sides.
    ln_excess: f64,
}

impl Tails {
    pub(super) fn new<E>(tilt: &Tilt, ln_mass: impl Fn(f64) -> Result<f64, E>) -> Result<Self, E> {
        // The step that suits a bell curve best, unless that is very narrow.
        let step = (-2.0 * libm::log(AIM) / tilt.moments.variance).sqrt().min(3.0);
        let side = |step: f64| Ok(ln_mass(tilt.slope + step)? - (tilt.slope + step) * tilt.total);
        Ok(Self { step, ln_excess: f64::max(side(step)?, side(-step)?) - tilt.ln_mass() })
    }
}

impl Choice {
    pub(super) fn new(tilt: &Tilt, tails: &Tails, fading: &Fading, variables: usize) -> Self {
        // Totals that lie a multiple of `count` apart cannot be told apart.
        let expected = (2.0 * PI * tilt.moments.variance).sqrt().max(1.0).recip();
        let enough = (tails.ln_excess - libm::log(AIM * expected)) / tails.step;
        let count = (enough as usize).min(variables).saturating_add(1).next_multiple_of(2);
        let mut choice = Self { count, taken: Vec::new(), error: 0.0 };
        if count <= variables {
            choice.error += 2.0 * libm::exp(tails.ln_excess - count as f64 * tails.step);
        }
        // Rounding is not bounded but allowed for, as independent errors in the last bit. It shows
        // when the points nearly cancel.
        let rounding = f64::EPSILON * (variables as f64).sqrt();
        for point in 0..count / 2 {
            let most = fading.most_at(choice.angle(point));
            let is_taken = most > AIM;
            choice.taken.extend(is_taken.then_some(point));
            choice.error += choice.weight() * if is_taken { most * rounding } else { most };
        }
        choice
    }

    pub(super) fn angle(&self, point: usize) -> f64 {
        self.turn(point, 1)
    }

    /// The angle of a point's power. Whole numbers keep it exact, however high the power.
    pub(super) fn turn(&self, point: usize, power: usize) -> f64 {
        let half_steps = (2 * point as u64 + 1) * power as u64 % (2 * self.count as u64);
        half_steps as f64 * PI / self.count as f64
    }

    /// Of a point and its mirror image, in the mean over all.
    pub(super) fn weight(&self) -> f64 {
        2.0 / self.count as f64
    }
}

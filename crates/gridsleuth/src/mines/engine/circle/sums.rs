//! Adds up the points of the circle.

use std::array::from_fn;
use std::sync::Mutex;

use super::bound::Choice;
use super::long::Points;
use crate::Budget;
use crate::mines::engine::Halt;
use crate::mines::engine::circuit::Flow;
use crate::mines::engine::complex::{Complex, Scaled};
use crate::mines::engine::pieces::Pieces;

/// The points of one pass, if there is room. Their values fill a line of the cache.
const MOST_LANES: usize = 4;

/// The pieces at their tilt, where they are independent.
pub(super) struct Tilted<'a> {
    pub(super) pieces: &'a Pieces,
    pub(super) slope: f64,
    /// For each piece that is short, the chances of its terms.
    pub(super) shorts: Vec<Option<Vec<f64>>>,
    pub(super) loose: usize,
    /// The chances that a loose variable is safe, and a mine.
    pub(super) one_loose: Vec<f64>,
    /// Less the mines of each short piece's first term.
    pub(super) total: usize,
}

/// Chances of having the total, at the tilt.
pub(super) struct Sums {
    pub(super) at_all: f64,
    /// Together with a mine on one loose variable.
    pub(super) loose: f64,
    /// For a short piece, together with each of its terms. For a long one, together with a mine on
    /// one variable of each group.
    pub(super) parts: Vec<Vec<f64>>,
}

impl Tilted<'_> {
    pub(super) fn sums(&self, choice: &Choice, budget: &Budget) -> Result<Sums, Halt> {
        let pieces = self.pieces.counted.iter().zip(&self.shorts);
        let long = pieces.filter(|(_, short)| short.is_none()).map(|(it, _)| it.size().states);
        let (all, most) = (long.clone().sum::<usize>(), long.max().unwrap_or(0));
        let held = self.pieces.bytes(|_, _| 0);
        if budget.afford(held + Flow::<Scaled<MOST_LANES>>::BYTES_PER_STATE * all).is_ok() {
            self.sums_by::<MOST_LANES>(choice, most, budget, budget)
        } else {
            budget.afford(held + Flow::<Scaled<1>>::BYTES_PER_STATE * most)?;
            self.sums_by::<1>(choice, most, &budget.clone().one_thread(), budget)
        }
    }

    /// Pieces go side by side if `sharing` allows threads.
    fn sums_by<const LANES: usize>(
        &self,
        choice: &Choice,
        most_states: usize,
        sharing: &Budget,
        budget: &Budget,
    ) -> Result<Sums, Halt> {
        let parts = self.pieces.counted.iter().zip(&self.shorts).map(|(counted, short)| {
            vec![0.0; short.as_ref().map_or(counted.piece.groups.len(), Vec::len)]
        });
        let mut sums = Sums { at_all: 0.0, loose: 0.0, parts: parts.collect() };
        // Fresh memory costs as much as a pass, so the largest piece keeps its own.
        let kept = Mutex::new(Flow::new());
        for points in choice.taken.chunks(LANES) {
            budget.check()?;
            // A lane without a point has no weight.
            let by_lane = |value: &dyn Fn(usize) -> f64| -> [f64; LANES] {
                from_fn(|lane| points.get(lane).map_or(0.0, |&point| value(point)))
            };
            let at = Points { slope: self.slope, angles: by_lane(&|point| choice.angle(point)) };
            let mine = Complex::at(at.angles);
            let values = self.pieces.map(sharing, |place, counted| match &self.shorts[place] {
                Some(chances) => Ok((value_at(chances, mine), Vec::new())),
                None => {
                    let is_owner =
                        counted.size().states == most_states || !sharing.allows_threads();
                    let mut own = is_owner.then(|| kept.try_lock().ok()).flatten();
                    at.evaluate(counted, own.as_deref_mut().unwrap_or(&mut Flow::new()), budget)
                }
            })?;
            let weights = Complex { re: by_lane(&|_| choice.weight()), im: [0.0; LANES] };
            let over_total = Complex::at(by_lane(&|point| -choice.turn(point, self.total)));
            self.add(&mut sums, &values, mine, weights * over_total);
        }
        Ok(sums)
    }

    /// `values` has each piece's, and for a long one the parts of its groups.
    fn add<const LANES: usize>(
        &self,
        sums: &mut Sums,
        values: &[(Complex<LANES>, Vec<Complex<LANES>>)],
        mine: Complex<LANES>,
        weights: Complex<LANES>,
    ) {
        // The others of a piece are the product of those before it and those after it.
        let mut before = vec![weights];
        values.iter().for_each(|&(value, _)| before.push(before[before.len() - 1] * value));
        let (all, one_loose) = (before[values.len()], value_at(&self.one_loose, mine));
        let mut after = one_loose.power(self.loose);
        sums.at_all += (all * after).sum_of_real_parts();
        if let Some(others) = self.loose.checked_sub(1).map(|more| all * one_loose.power(more)) {
            sums.loose += (others * mine).sum_of_real_parts() * self.one_loose[1];
        }
        for (place, (value, mined)) in values.iter().enumerate().rev() {
            let (mut others, parts) = (before[place] * after, sums.parts[place].iter_mut());
            if let Some(chances) = &self.shorts[place] {
                for (sum, chance) in parts.zip(chances) {
                    *sum += others.sum_of_real_parts() * chance;
                    others = others * mine;
                }
            } else {
                parts
                    .zip(mined)
                    .for_each(|(sum, &part)| *sum += (others * part).sum_of_real_parts());
            }
            after = after * *value;
        }
    }
}

fn value_at<const LANES: usize>(terms: &[f64], mine: Complex<LANES>) -> Complex<LANES> {
    terms.iter().rfold(Complex::real(0.0), |sum, &term| sum * mine + Complex::real(term))
}

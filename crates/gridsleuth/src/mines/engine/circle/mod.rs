//! Finds the chances from a few values of the pieces' product, without multiplying polynomials.
//!
//! Only one term of the product is wanted, that of the total. By Cauchy's formula it is the mean of
//! `product(x) / x^total` over a circle. At the radius that [`Tilt`] finds, the values fall off like
//! a bell curve from the real axis, so that of the 8σ points which the mean needs only about a dozen
//! count. Each is one pass through the circuits, and the pass back gives every variable's part.
//!
//! Nothing here tells what is forced. That is for `slack` to have proven.

mod bound;
mod complex;
mod long;

use std::array::from_fn;

use self::bound::{Choice, Fading, Tails};
use self::complex::{Complex, Scaled};
use self::long::Points;
use super::circuit::Flow;
use super::count::count_piece;
use super::counted::Counted;
use super::pieces::{Pieces, is_long};
use super::threads::{self, WORTH_A_THREAD};
use super::tilt::{Logarithms, Moments, Tilt};
use super::{F64_VARIABLES, Halt, Marginal};
use crate::Budget;

/// The points of one pass. Their values fill a line of the cache.
const LANES: usize = 4;
pub(super) const BYTES_PER_STATE: usize = Flow::<Scaled<LANES>>::BYTES_PER_STATE;
/// The error in a chance that is accepted: a tenth of what is promised.
const TOLERANCE: f64 = 1e-10;

pub(super) struct Chances {
    pub(super) ln_layouts: f64,
    /// The chance of a mine on a loose variable.
    pub(super) loose: f64,
    /// For each counted piece, the chance of a mine on each variable of each group.
    pub(super) groups: Vec<Vec<f64>>,
}

/// A piece whose polynomial is written out.
struct Short {
    logarithms: Logarithms,
    layouts: Vec<f64>,
    inside: Vec<f64>,
}

/// `None` if the error cannot be shown to be small enough.
pub(super) fn chances(
    pieces: &Pieces,
    loose: usize,
    total: usize,
    budget: &Budget,
) -> Result<Option<Chances>, Halt> {
    let is_short = |it: &Counted| !is_long(it) && it.piece.variable_count() <= F64_VARIABLES;
    let held =
        pieces.bytes(|it, size| if is_short(it) { size.terms * size_of::<f64>() } else { 0 });
    let long = pieces.counted.iter().filter(|counted| !is_short(counted));
    let for_a_pass = BYTES_PER_STATE * long.map(|it| it.size().states).max().unwrap_or(0);
    budget.afford(held + for_a_pass)?;
    let shorts = pieces.map(budget, |_, counted| {
        let short = is_short(counted).then(|| count_piece::<f64>(counted, budget)).transpose()?;
        Ok(short.map(|(layouts, inside)| Short {
            logarithms: Logarithms::of(&layouts),
            layouts: layouts.terms,
            inside,
        }))
    })?;
    let has_room_for_two = pieces.are_all_kept() && budget.afford(held + 2 * for_a_pass).is_ok();
    let is_large = pieces.counted.iter().map(|it| it.size().states).sum::<usize>() > WORTH_A_THREAD;
    let passes =
        if is_large && has_room_for_two { budget.clone() } else { budget.clone().one_thread() };
    let board = Board { pieces, shorts, loose, total, budget, passes };
    board.chances()
}

struct Board<'a> {
    pieces: &'a Pieces,
    /// By counted piece.
    shorts: Vec<Option<Short>>,
    loose: usize,
    total: usize,
    budget: &'a Budget,
    /// Allows threads if two passes may run at once.
    passes: Budget,
}

/// The board at its tilt, where all pieces are independent.
struct Tilted<'a> {
    slope: f64,
    choice: Choice,
    /// The chances of a loose variable's terms, and then of each piece's.
    factors: Vec<Factor<'a>>,
    /// The loose variables besides that first one.
    more_loose: usize,
    /// The total, less the mines of each short piece's first term.
    total: usize,
}

enum Factor<'a> {
    Short(Vec<f64>),
    Long(&'a Counted),
}

/// Chances of having the total, at the tilt.
struct Sums {
    at_all: f64,
    /// For each factor in turn. A short one has the chance given each of its terms, and a long one
    /// the chance together with a mine on a variable of each of its groups.
    parts: Vec<f64>,
}

impl Board<'_> {
    fn moments(&self, slope: f64) -> Result<Moments, Halt> {
        self.budget.check()?;
        let of_pieces =
            self.pieces.map(self.budget, |place, counted| match &self.shorts[place] {
                Some(short) => Ok(short.logarithms.moments(slope, 1)),
                None => long::moments(counted, slope, self.budget),
            })?;
        Ok(of_pieces.into_iter().chain([Logarithms::of_loose().moments(slope, self.loose)]).sum())
    }

    fn chances(&self) -> Result<Option<Chances>, Halt> {
        let variables = self.pieces.counted.iter().map(|it| it.piece.variable_count());
        let variables = variables.sum::<usize>() + self.loose;
        // On a random board the loose variables are mines about as often as any other.
        let odds = (self.total as f64 + 0.5) / ((variables - self.total) as f64 + 0.5);
        let tilt = Tilt::find(self.total, libm::log(odds), |slope| self.moments(slope))?;
        let tilted = self.tilted(&tilt, variables)?;
        let sums = tilted.sums(self.budget, &self.passes)?;
        // A chance is the ratio of two such sums, and each may be off by the error.
        let is_accurate = 2.0 * tilted.choice.error < TOLERANCE * sums.at_all;
        if !is_accurate {
            return Ok(None);
        }
        let mut rest = &sums.parts[..];
        let parts =
            Vec::from_iter(tilted.factors.iter().map(|factor| {
                (factor, rest.split_off(..factor.parts()).expect("each has its parts"))
            }));
        let given = |(factor, parts): (&Factor, &[f64])| -> Vec<f64> {
            let shares = parts.iter().map(|part| part / sums.at_all);
            match factor {
                Factor::Short(chances) => shares.zip(chances).map(|(a, b)| a * b).collect(),
                Factor::Long(_) => shares.collect(),
            }
        };
        let groups = self.pieces.map(self.budget, |place, counted| {
            let chances = given(parts[place + 1]);
            match &self.shorts[place] {
                Some(short) => short.groups(counted, &chances, self.budget),
                None => Ok(chances),
            }
        })?;
        let ln_layouts = tilt.ln_mass() + libm::log(sums.at_all);
        Ok(Some(Chances { ln_layouts, loose: given(parts[0])[1], groups }))
    }

    fn tilted(&self, tilt: &Tilt, variables: usize) -> Result<Tilted<'_>, Halt> {
        let (slope, step) = (tilt.slope, Tails::step(tilt));
        let ln_excess = |step: f64| {
            let ln_ratio = self.moments(slope + step)?.ln_mass - tilt.moments.ln_mass;
            Ok::<_, Halt>(ln_ratio - step * self.total as f64)
        };
        let [above, below] = threads::both([step, -step], &self.passes, ln_excess);
        let tails = Tails { step, ln_excess: f64::max(above?, below?) };

        let one_loose =
            if self.loose > 0 { Logarithms::of_loose().chances(slope) } else { vec![1.0, 0.0] };
        let (mut fading, mut total) = (Fading::default(), self.total);
        fading.add(&one_loose, self.loose);
        let mut factors = vec![Factor::Short(one_loose)];
        factors.extend(self.pieces.counted.iter().zip(&self.shorts).map(|(counted, short)| {
            let Some(Short { logarithms, .. }) = short else { return Factor::Long(counted) };
            let chances = logarithms.chances(slope);
            fading.add(&chances, 1);
            total -= logarithms.low;
            Factor::Short(chances)
        }));
        let choice = Choice::new(tilt, &tails, &fading, variables);
        Ok(Tilted { slope, choice, factors, more_loose: self.loose.saturating_sub(1), total })
    }
}

impl Short {
    /// Each group's chance of a mine, from the chance of each term.
    fn groups(
        &self,
        counted: &Counted,
        chances: &[f64],
        budget: &Budget,
    ) -> Result<Vec<f64>, Halt> {
        let per_layout = |(chance, &layouts)| if layouts > 0.0 { chance / layouts } else { 0.0 };
        let completions: Vec<f64> = chances.iter().zip(&self.layouts).map(per_layout).collect();
        let mut marginals = vec![Marginal::zero(); counted.piece.groups.len()];
        counted.each_circuit(budget, |circuit| {
            Ok(circuit.add_marginals(&mut marginals, &self.inside, &completions, budget)?)
        })?;
        Ok(marginals.into_iter().map(|marginal| marginal.mine).collect())
    }
}

impl Factor<'_> {
    fn parts(&self) -> usize {
        match self {
            Self::Short(chances) => chances.len(),
            Self::Long(counted) => counted.piece.groups.len(),
        }
    }
}

impl Tilted<'_> {
    /// Each pass holds a value for every state, so no more than two run at once.
    fn sums(&self, budget: &Budget, passes: &Budget) -> Result<Sums, Halt> {
        let every_other = |first: usize| {
            let parts = vec![0.0; self.factors.iter().map(Factor::parts).sum()];
            let (mut sums, mut flow) = (Sums { at_all: 0.0, parts }, Flow::new());
            for points in self.choice.taken.chunks(LANES).skip(first).step_by(2) {
                budget.check()?;
                self.add_points(points, &mut sums, &mut flow, budget)?;
            }
            Ok::<_, Halt>(sums)
        };
        let [sums, more] = threads::both([0, 1], passes, every_other);
        let (mut sums, more) = (sums?, more?);
        sums.at_all += more.at_all;
        sums.parts.iter_mut().zip(more.parts).for_each(|(sum, part)| *sum += part);
        Ok(sums)
    }

    fn add_points(
        &self,
        points: &[usize],
        sums: &mut Sums,
        flow: &mut Flow<Scaled<LANES>>,
        budget: &Budget,
    ) -> Result<(), Halt> {
        let by_lane = |value: &dyn Fn(usize) -> f64| -> [f64; LANES] {
            from_fn(|lane| points.get(lane).map_or(0.0, |&point| value(point)))
        };
        let angles = by_lane(&|point| self.choice.angle(point));
        let mine = Complex::at(angles);
        // A lane without a point has no weight.
        let weights = Complex { re: by_lane(&|_| self.choice.weight()), im: [0.0; LANES] };
        let over_total = Complex::at(by_lane(&|point| -self.choice.turn(point, self.total)));

        // The product of the factors before each, and then of those after it.
        let (mut before, mut values) =
            (weights * over_total, Vec::with_capacity(self.factors.len()));
        for factor in &self.factors {
            let (value, mined) = match factor {
                Factor::Short(chances) => {
                    let horner = |sum, &chance| sum * mine + Complex::real(chance);
                    (chances.iter().rfold(Complex::real(0.0), horner), Vec::new())
                }
                Factor::Long(counted) => {
                    Points { slope: self.slope, angles }.evaluate(counted, flow, budget)?
                }
            };
            values.push((before, value, mined));
            before = before * value;
        }
        let (mut after, mut rest) = (values[0].1.power(self.more_loose), &mut sums.parts[..]);
        sums.at_all += (before * after).sum_of_real_parts();
        for (factor, (before, value, mined)) in self.factors.iter().zip(values).rev() {
            let parts = rest.split_off_mut(rest.len() - factor.parts()..).expect("it has parts");
            let mut others = before * after;
            for (place, sum) in parts.iter_mut().enumerate() {
                match factor {
                    Factor::Short(_) => {
                        *sum += others.sum_of_real_parts();
                        others = others * mine;
                    }
                    Factor::Long(_) => *sum += (others * mined[place]).sum_of_real_parts(),
                }
            }
            after = after * value;
        }
        Ok(())
    }
}

//! Finds the chances from a few values of the pieces' product, without multiplying polynomials.
//!
//! Only one term of the product is wanted, that of the total. By Cauchy's formula it is the mean of
//! `product(x) / x^total` over a circle. At the radius that [`Tilt`] finds, the values fall off like
//! a bell curve from the real axis, so that of the 8σ points which the mean needs only about a dozen
//! count. Each is one pass through the circuits, and the pass back gives every variable's part.
//!
//! Nothing here tells what is forced. That is for `slack` to have proven.

mod bound;
mod long;
mod short;
mod sums;

use self::bound::{Choice, Fading, Tails};
use self::short::Short;
use self::sums::Tilted;
use super::Halt;
use super::pieces::Pieces;
use super::tilt::{Logarithms, Moments, Tilt};
use crate::Budget;

/// The error in a chance that is accepted: a tenth of what is promised.
const TOLERANCE: f64 = 1e-10;

pub(super) struct Chances {
    pub(super) ln_layouts: f64,
    /// The chance of a mine on a loose variable.
    pub(super) loose: f64,
    /// For each counted piece, the chance of a mine on each variable of each group.
    pub(super) groups: Vec<Vec<f64>>,
}

/// `None` if the error cannot be shown to be small enough. Some layout must have the total.
pub(super) fn chances(
    pieces: &Pieces,
    loose: usize,
    total: usize,
    budget: &Budget,
) -> Result<Option<Chances>, Halt> {
    let shorts = pieces.map(budget, |_, counted| Short::new(counted, budget))?;
    let moments = |slope: f64| {
        budget.check()?;
        let of_pieces = pieces.map(budget, |place, counted| match &shorts[place] {
            Some(short) => Ok(short.logarithms.moments(slope, 1)),
            None => long::moments(counted, slope, budget),
        })?;
        let of_loose = Logarithms::of_loose().moments(slope, loose);
        Ok::<Moments, Halt>(of_pieces.into_iter().chain([of_loose]).sum())
    };
    let variables =
        loose + pieces.counted.iter().map(|it| it.piece.variable_count()).sum::<usize>();
    // On a random board the loose variables are mines about as often as any other.
    let odds = (total as f64 + 0.5) / ((variables - total) as f64 + 0.5);
    let tilt = Tilt::find(total, libm::log(odds), moments)?;
    let tails = Tails::new(&tilt, |slope| Ok::<_, Halt>(moments(slope)?.ln_mass))?;

    let chances = |place: usize, _: &_| {
        Ok(shorts[place].as_ref().map(|short| short.logarithms.chances(tilt.slope)))
    };
    let tilted = Tilted {
        pieces,
        slope: tilt.slope,
        shorts: pieces.map(budget, chances)?,
        loose,
        one_loose: Logarithms::of_loose().chances(tilt.slope),
        total: total - shorts.iter().flatten().map(|short| short.logarithms.low).sum::<usize>(),
    };
    let mut fading = Fading::default();
    fading.add(&tilted.one_loose, loose);
    tilted.shorts.iter().flatten().for_each(|chances| fading.add(chances, 1));
    let choice = Choice::new(&tilt, &tails, &fading, variables);
    let sums = tilted.sums(&choice, budget)?;
    // A chance is the ratio of two such sums, and each may be off by the error.
    let is_accurate = 2.0 * choice.error < TOLERANCE * sums.at_all;
    if !is_accurate {
        return Ok(None);
    }

    let groups = pieces.map(budget, |place, counted| {
        let chances = sums.parts[place].iter().map(|part| part / sums.at_all);
        match &shorts[place] {
            Some(short) => short.groups(counted, chances, budget),
            None => Ok(chances.collect()),
        }
    })?;
    let ln_layouts = tilt.ln_mass() + libm::log(sums.at_all);
    Ok(Some(Chances { ln_layouts, loose: sums.loose / sums.at_all, groups }))
}

use super::explain::{Case, steps_to_a_safe_cell};
use super::guess::{Situation, advise};
use super::solve::Puzzle;
use super::{Position, Step, Unsolved};
use crate::{Budget, Cell};

/// What to do next.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// A cell is proven safe.
    #[non_exhaustive]
    Safe {
        /// The cell.
        cell: Cell,
        /// The steps that prove it.
        steps: Vec<Step>,
    },
    /// No cell is proven safe.
    Guess(Advice),
    /// No cell is proven safe, and without a total there is no telling which guess is best.
    NeedsTotal,
    /// Every cell that is left is a mine.
    Done,
}

/// The guess that is most likely to win, as far as can be told.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The best guess.
    pub best: Guess,
    /// The runners-up, the better first.
    pub alternatives: Vec<Guess>,
    /// Why it is the best, and what else is worth knowing, as sentences in English.
    pub reasons: Vec<String>,
}

/// A cell that may hold a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell.
    pub cell: Cell,
    /// The chance that it is safe.
    pub safety: f64,
    /// The exact chance to win by opening it and playing perfectly from there, if that is known.
    pub win: Option<f64>,
}

/// How hard to think about a guess. Effort is counted in work and not in time, so it repeats exactly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// For many games a second.
    Fast,
    /// For the most wins.
    #[default]
    Best,
}

impl Effort {
    /// Every effort, from the least.
    pub const ALL: &[Self] = &[Self::Fast, Self::Best];

    /// `fast` or `best`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fast => "fast",
            Self::Best => "best",
        }
    }
}

/// Finds the safe cell that is easiest to prove, or else the best guess.
///
/// ```
/// use gridsleuth::mines::{Effort, Hint, hint};
/// use gridsleuth::{Budget, Cell};
///
/// let advice = hint(&"???\n121".parse()?, Effort::Best, &Budget::unlimited())?;
/// assert!(matches!(advice, Hint::Safe { cell: Cell { row: 0, column: 1 }, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, effort: Effort, budget: &Budget) -> Result<Hint, Unsolved> {
    let case = Case::new(position, budget)?;
    let steps = steps_to_a_safe_cell(&case)?;
    if let Some(last) = steps.last() {
        return Ok(Hint::Safe { cell: last.safe[0], steps });
    }
    if position.verdicts(&case.settled).undecided.is_empty() {
        return Ok(Hint::Done);
    }
    if position.total().is_none() {
        return Ok(Hint::NeedsTotal);
    }
    let advice = advise(&Situation::of_position(position, &case.settled), effort, budget);
    advice.map(Hint::Guess).map_err(|reason| position.stopped(reason, &case.settled))
}

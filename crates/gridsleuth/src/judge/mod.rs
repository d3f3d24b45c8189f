//! The contest problems, answered byte for byte as their judges expect.
//!
//! ```
//! use gridsleuth::Budget;
//! use gridsleuth::judge::Problem;
//!
//! let input = b"3 4\n1\n..1?\n..11\n....\n";
//! assert_eq!(Problem::Deik.answer(input, &Budget::unlimited())?.output, "0 3\n");
//! assert_eq!(Problem::Codingame.answer(input, &Budget::unlimited())?.output, "3 0\n");
//! # Ok::<(), gridsleuth::judge::Rejected>(())
//! ```

mod atcoder;
mod exact;
mod family;
mod minesweeper;
mod output;
#[cfg(test)]
mod tests;

pub use self::family::Family;
use self::minesweeper::{CODINGAME, DEIK};
use crate::mines::Step;
use crate::{Budget, ReadError, Stopped};

/// A contest problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Minesweeper, from the DEIK team contest of 2023: a line is `row column`.
    Deik,
    /// CodinGame's Minesweeper: a line is `column row`.
    Codingame,
    /// AtCoder's "Find snuke" (ABC302 B): a line is `row column`, from 1, for each letter.
    Atcoder,
}

/// What to print.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The very text that the judge expects.
    pub output: String,
    /// What was odd about the input, as sentences for the user. They may quote it.
    pub warnings: Vec<String>,
}

/// The judgement on an output.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Checked {
    /// The right answer.
    pub answer: Answer,
    /// How the output is wrong, as sentences that may quote it. A right one has none.
    pub mistakes: Vec<String>,
    /// For wrong mines, the reasoning that was missed: the hardest step on the way to the first
    /// wrong cell, and then the step that settles it, if that is another.
    pub missed: Vec<Step>,
}

/// Why an input gets no answer, or is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Rejected {
    /// It cannot be read at all.
    #[error(transparent)]
    Unreadable(ReadError),
    /// It breaks the layout, a limit or a promise of the statement.
    #[error(transparent)]
    Broken(ReadError),
    /// The work ended early.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl From<ReadError> for Rejected {
    fn from(error: ReadError) -> Self {
        error.stopped().map_or(Self::Unreadable(error), Self::Stopped)
    }
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Deik, Self::Codingame, Self::Atcoder];

    /// `deik`, `codingame` or `atcoder`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Deik => "deik",
            Self::Codingame => "codingame",
            Self::Atcoder => "atcoder",
        }
    }

    /// Solves an input. It may be larger than the statement allows, and as untidy as a pasted one.
    ///
    /// # Errors
    ///
    /// If the input is unreadable, or does not determine an answer.
    pub fn answer(self, input: &[u8], budget: &Budget) -> Result<Answer, Rejected> {
        match self {
            Self::Deik => DEIK.answer(input, budget),
            Self::Codingame => CODINGAME.answer(input, budget),
            Self::Atcoder => atcoder::answer(input, budget),
        }
    }

    /// Judges an output. Line ends, blank lines and trailing blanks do not count, nor does the
    /// order of DEIK's mines. Every other byte does.
    ///
    /// ```
    /// use gridsleuth::Budget;
    /// use gridsleuth::judge::Problem;
    ///
    /// let input = b"3 4\n1\n..1?\n..11\n....\n";
    /// let checked = Problem::Deik.check(input, b"3 0\r\n", &Budget::unlimited())?;
    /// assert!(checked.mistakes[0].contains("rows and columns are swapped"));
    /// # Ok::<(), gridsleuth::judge::Rejected>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the input is unreadable, or does not have exactly one answer.
    pub fn check(self, input: &[u8], output: &[u8], budget: &Budget) -> Result<Checked, Rejected> {
        match self {
            Self::Deik => DEIK.check(input, output, budget),
            Self::Codingame => CODINGAME.check(input, output, budget),
            Self::Atcoder => atcoder::check(input, output, budget),
        }
    }

    /// Checks that an input keeps the statement's exact layout, its limits and its promises.
    ///
    /// # Errors
    ///
    /// [`Rejected::Broken`] names the first that it does not keep.
    pub fn validate(self, input: &[u8], budget: &Budget) -> Result<(), Rejected> {
        match self {
            Self::Deik | Self::Codingame => minesweeper::validate(input, budget),
            Self::Atcoder => atcoder::validate(input, budget),
        }
    }

    /// A valid input, from a mix that is meant to break weak solutions.
    pub fn generate(self, seed: u64, budget: &Budget) -> Result<String, Stopped> {
        self.families().last().expect("the mix").generate(seed, 0, budget)
    }

    /// The families of valid inputs, the smallest first. The last is the mix of [`Self::generate`].
    pub fn families(self) -> &'static [Family] {
        match self {
            Self::Deik | Self::Codingame => minesweeper::FAMILIES,
            Self::Atcoder => atcoder::FAMILIES,
        }
    }
}

fn broken_promise(message: impl Into<String>) -> Rejected {
    Rejected::Broken(ReadError::syntax(message))
}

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
mod atcoder_cases;
mod exact;
mod minesweeper;
mod minesweeper_cases;

use crate::random::Random;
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
            Self::Deik => minesweeper::answer(input, |mine| [mine.row, mine.column], budget),
            Self::Codingame => minesweeper::answer(input, |mine| [mine.column, mine.row], budget),
            Self::Atcoder => atcoder::answer(input, budget),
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
        let random = &mut Random::new(seed, 0);
        match self {
            Self::Deik | Self::Codingame => minesweeper_cases::generate(random, budget),
            Self::Atcoder => Ok(atcoder_cases::generate(random)),
        }
    }
}

/// One pair a line, as all the judges want it.
fn pairs(pairs: impl IntoIterator<Item = [usize; 2]>) -> String {
    pairs.into_iter().map(|[first, second]| format!("{first} {second}\n")).collect()
}

fn broken_promise(message: impl Into<String>) -> Rejected {
    Rejected::Broken(ReadError::syntax(message))
}

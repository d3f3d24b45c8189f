//! The contest problems.

mod cases;
mod package;
mod programs;
mod shrink;

use std::borrow::Cow;

use gridsleuth::judge::{Answer, Checked, Problem};
use gridsleuth::mines::MAX_INPUT_BYTES;
use gridsleuth::words::MAX_PUZZLE_BYTES;
use gridsleuth::{Budget, Encoding};

pub use self::cases::{Case, Cases, Generating};
pub use self::package::Package;
pub use self::programs::source;
pub use self::shrink::shrink;
use crate::{Failure, request};

/// The size limit of a problem's inputs and outputs.
pub fn most_bytes(problem: Problem) -> usize {
    if problem == Problem::Atcoder { MAX_PUZZLE_BYTES } else { MAX_INPUT_BYTES }
}

request! {
    /// Answers or checks the input of a contest problem.
    pub struct Judge {
        /// Print no answer: check the statement's exact layout, limits and promises
        validate: bool,
        /// The encoding of the input, such as utf-16le [default: guessed]
        encoding: Option<Encoding> as "NAME",
    }
}

impl Judge {
    /// The answer, or none if the input was only to be checked.
    pub fn run(
        &self,
        problem: Problem,
        file: &[u8],
        budget: &Budget,
    ) -> Result<Option<Answer>, Failure> {
        let input = self.decoded(file);
        Ok(match self.validate {
            true => problem.validate(&input, budget).map(|()| None)?,
            false => Some(problem.answer(&input, budget)?),
        })
    }

    /// Judges a saved output. A byte order mark is taken for that of the program that saved it.
    pub fn check(
        &self,
        problem: Problem,
        file: &[u8],
        output: &[u8],
        budget: &Budget,
    ) -> Result<Checked, Failure> {
        let utf8: Encoding = "utf-8".parse().expect("it is a label");
        Ok(problem.check(&self.decoded(file), utf8.decode(output).as_bytes(), budget)?)
    }

    /// The input in UTF-8, if its encoding was named.
    pub fn decoded<'a>(&self, file: &'a [u8]) -> Cow<'a, [u8]> {
        self.encoding
            .map_or(file.into(), |encoding| encoding.decode(file).as_bytes().to_vec().into())
    }
}

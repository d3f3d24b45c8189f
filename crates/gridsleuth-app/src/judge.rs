//! The contest problems.

use gridsleuth::judge::{Answer, Problem};
use gridsleuth::{Budget, Encoding};

use crate::{Failure, request};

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
        let text = self.encoding.map(|encoding| encoding.decode(file));
        let input = text.as_deref().map_or(file, str::as_bytes);
        Ok(match self.validate {
            true => problem.validate(input, budget).map(|()| None)?,
            false => Some(problem.answer(input, budget)?),
        })
    }
}

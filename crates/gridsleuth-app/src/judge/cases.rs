//! Which family each input of a run comes from.

use std::num::NonZeroU64;

use gridsleuth::Budget;
use gridsleuth::judge::{Family, Problem};
use gridsleuth_render::terminal::listed_with;

use crate::request::Seconds;
use crate::{Failure, Item, request};

/// A stress test starts with so many inputs of the first family, whose failures are easy to read.
const SMALL_START: u64 = 16;

request! {
    /// Which inputs to generate, and how long a solution has for each.
    pub struct Generating {
        /// Makes the generated inputs repeatable [default: drawn and reported]
        seed: Option<u64> as "S",
        /// Generate only inputs of this family. --help lists them
        kind: Option<String> as "FAMILY",
        /// How many inputs [default: 1, or 300 with --stress]
        count: Option<NonZeroU64> as "N",
        /// The time for one run of the solution [default: 2]
        run_limit: Option<Seconds> as "SECONDS",
    }
}

/// The inputs of one family, or of each in turn.
#[derive(Clone, Copy)]
pub struct Cases {
    families: &'static [Family],
}

/// A generated input.
pub struct Case {
    /// The name of its family.
    pub family: &'static str,
    /// The text.
    pub input: String,
}

impl Cases {
    /// Those of the family with this name, or of all.
    pub fn new(problem: Problem, kind: Option<&str>) -> Result<Self, Failure> {
        let families = problem.families();
        let Some(kind) = kind else { return Ok(Self { families }) };
        match families.iter().find(|family| family.name().eq_ignore_ascii_case(kind)) {
            Some(family) => Ok(Self { families: std::slice::from_ref(family) }),
            None => Err(Failure::of_option(
                "kind",
                &listed_with("or", families.iter().map(Family::name)),
            )),
        }
    }

    /// An input of a run that starts with the last family, the mix, as a single input always has.
    pub fn get(self, Item { seed, index }: Item, budget: &Budget) -> Result<Case, Failure> {
        let count = self.families.len() as u64;
        self.of((index % count + count - 1) % count, Item { seed, index: index / count }, budget)
    }

    /// An input of a run that starts with the small and the extreme ones.
    pub fn small_first(self, Item { seed, index }: Item, budget: &Budget) -> Result<Case, Failure> {
        let count = self.families.len() as u64;
        let (family, index) = match index.checked_sub(SMALL_START) {
            None => (0, index),
            Some(later) if later % count == 0 => (0, SMALL_START + later / count),
            Some(later) => (later % count, later / count),
        };
        self.of(family, Item { seed, index }, budget)
    }

    fn of(self, family: u64, Item { seed, index }: Item, budget: &Budget) -> Result<Case, Failure> {
        let family = &self.families[family as usize];
        Ok(Case { family: family.name(), input: family.generate(seed, index, budget)? })
    }
}

//! Seeded runs.

use std::num::NonZeroU64;
use std::ops::Range;

use crate::{Failure, request};

request! {
    /// Which items of a seeded run to make.
    #[derive(Clone, Copy)]
    pub struct Series {
        /// Makes the run repeatable [default: drawn and reported]
        seed: Option<u64> as "S",
        /// How many
        count: NonZeroU64 as "N" = NonZeroU64::MIN,
        /// The index of the first, to make any slice of a longer run
        first: u64 as "I",
    }
}

impl Series {
    /// The places of the items in the whole run.
    pub fn indices(&self) -> Result<Range<u64>, Failure> {
        let end = self.first.checked_add(self.count.get());
        Ok(self.first..end.ok_or_else(|| Failure::of_option("count", "a run that ends sooner"))?)
    }
}

request! {
    /// The input of a job that makes something. With the request, it decides all that is made.
    #[derive(Clone, Copy)]
    pub struct Item {
        /// The seed of the run
        seed: u64,
        /// Its place in the run, from 0
        index: u64,
    }
}

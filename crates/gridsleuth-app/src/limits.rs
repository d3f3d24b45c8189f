//! The limits on work.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::request;
use crate::request::Seconds;

request! {
    /// Options that bound the work. They can turn an answer into a failure, never into another answer.
    #[derive(Clone, Copy)]
    pub struct Limits {
        /// Threads to use [default: all cores]
        threads: Option<NonZeroUsize> as "N",
        /// Time allowed for each input or generated item
        time_limit: Seconds as "SECONDS" = Seconds(60.0),
        /// Memory allowed for the search
        memory_limit: NonZeroUsize as "MIB" = const { NonZeroUsize::new(2048).unwrap() },
    }
}

impl Limits {
    /// More threads than this only cost memory.
    pub const MOST_THREADS: usize = 256;

    /// The time limit. One too long for the clock never runs out.
    pub fn time(&self) -> Duration {
        self.time_limit.duration()
    }

    /// The memory limit.
    pub fn bytes(&self) -> usize {
        self.memory_limit.get().saturating_mul(1 << 20)
    }
}

//! The limits on work that the command and Python have in common.

use std::num::NonZeroUsize;
use std::time::Duration;

/// The time for each input or item, unless the user gives another.
pub const DEFAULT_SECONDS: f64 = 60.0;

/// The memory for the search, unless the user gives another limit.
pub const DEFAULT_MEBIBYTES: NonZeroUsize = NonZeroUsize::new(2048).unwrap();

/// More threads than this only cost memory.
pub const MOST_THREADS: usize = 256;

/// A time limit above 0. One too long for the clock never runs out.
pub fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)
}

/// A memory limit in bytes.
pub fn bytes(mebibytes: NonZeroUsize) -> usize {
    mebibytes.get().saturating_mul(1 << 20)
}

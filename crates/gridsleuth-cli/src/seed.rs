use std::hash::{BuildHasher, RandomState};

/// A seed for a run that was given none, reported so that the run can be repeated. It is short
/// enough to copy, and exact in any JSON reader.
pub(crate) fn draw() -> u64 {
    let seed = RandomState::new().hash_one(()) % 1_000_000_000;
    crate::console::note(None, format_args!("repeat this run with --seed {seed}"));
    seed
}

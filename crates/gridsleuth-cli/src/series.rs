//! Makes the items of a seeded run on all cores, and hands them over in order.

use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use gridsleuth_app::{Failure, Item, Series};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

/// Long enough that the cores seldom wait for each other, short enough to stream.
const ROUND: Duration = Duration::from_millis(200);
const LARGEST_ROUND: u64 = 4096;

/// The given seed, or a new one that is reported so that the run can be repeated. That is short
/// enough to copy, and exact in any JSON reader.
pub(crate) fn seed_or_drawn(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        crate::console::note(None, format_args!("repeat this run with --seed {seed}"));
        seed
    })
}

/// Gives `take` one round of items after the other, up to the first that fails.
pub(crate) fn make_each<T: Send>(
    series: Series,
    seed: u64,
    make: impl Fn(Item) -> Result<T, Failure> + Sync,
    mut take: impl FnMut(Vec<T>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let end = series.indices()?.end;
    let progress = progress_bar(series.count.get());
    let started = Instant::now();
    let first_failure = AtomicU64::new(u64::MAX);
    let attempt = |index: u64| {
        let is_wanted = index < first_failure.load(Ordering::Relaxed);
        is_wanted.then(|| {
            make(Item { seed, index })
                .inspect_err(|_| _ = first_failure.fetch_min(index, Ordering::Relaxed))
        })
    };
    // The first item goes alone, to show at once whether the settings can be met.
    let (mut next, mut length) = (series.first, 1);
    while next < end {
        let round_started = Instant::now();
        let round = next..end.min(next.saturating_add(length));
        next = round.end;
        let made: Vec<_> = if length == 1 {
            round.filter_map(attempt).collect()
        } else {
            round.into_par_iter().filter_map(attempt).collect()
        };
        if length == 1 || round_started.elapsed() < ROUND {
            length = (2 * length).min(LARGEST_ROUND).max(rayon::current_num_threads() as u64);
        }
        let mut outcome = Ok(());
        let items = made
            .into_iter()
            .map_while(|item| item.map_err(|failure| outcome = Err(failure)).ok())
            .collect();
        progress.suspend(|| take(items)).and(outcome)?;
        if progress.is_hidden() && started.elapsed() > ROUND {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        progress.set_position(next - series.first);
    }
    Ok(())
}

/// Hidden, so that a short run never shows it. It clears itself when it is dropped.
pub(crate) fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len}, {eta} left");
    ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden())
        .with_style(style.expect("a valid template"))
}

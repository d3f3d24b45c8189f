//! Makes the items of a seeded run on all cores, and hands them over in order.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZeroU64;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use gridsleuth_render::failure::Failure;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

#[derive(clap::Args)]
#[command(next_help_heading = "Run")]
pub(crate) struct Series {
    /// Makes the run repeatable [default: drawn and reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,

    /// How many
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) count: NonZeroU64,

    /// The index of the first, to make any slice of a longer run
    #[arg(long, value_name = "I", default_value = "0")]
    pub(crate) first: u64,
}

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

impl Series {
    pub(crate) fn seed(&self) -> u64 {
        seed_or_drawn(self.seed)
    }

    /// Gives `take` one round of items after the other, up to the first that fails.
    pub(crate) fn run<T: Send>(
        &self,
        make: impl Fn(u64) -> Result<T, Failure> + Sync,
        mut take: impl FnMut(Vec<T>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let end = self.first.checked_add(self.count.get());
        let end = end.ok_or_else(|| Failure::usage("--first and --count are too large"))?;
        let progress = progress_bar(self.count.get());
        let started = Instant::now();
        let first_failure = AtomicU64::new(u64::MAX);
        let attempt = |index: u64| {
            let is_wanted = index < first_failure.load(Ordering::Relaxed);
            is_wanted.then(|| {
                make(index).inspect_err(|_| _ = first_failure.fetch_min(index, Ordering::Relaxed))
            })
        };
        // The first item goes alone, to show at once whether the settings can be met.
        let (mut next, mut length) = (self.first, 1);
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
            progress.set_position(next - self.first);
        }
        Ok(())
    }
}

/// Hidden, so that a short run never shows it. It clears itself when it is dropped.
fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len}, {eta} left");
    ProgressBar::with_draw_target(Some(length), ProgressDrawTarget::hidden())
        .with_style(style.expect("a valid template"))
}

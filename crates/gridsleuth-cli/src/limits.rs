//! The threads and the clock that the limits apply to.

use std::time::Instant;

use gridsleuth::Budget;
use gridsleuth_app::Limits;

pub(crate) fn start_threads(limits: Limits) {
    let Some(threads) = limits.threads else { return };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.get().min(Limits::MOST_THREADS))
        .use_current_thread();
    if let Err(error) = pool.build_global() {
        crate::console::warn(None, format_args!("cannot start {threads} threads: {error}"));
    }
}

/// The budget for one of several inputs or items. Its time starts now.
///
/// A thread that waited for help with one could take up another meanwhile, on the first one's time.
pub(crate) fn budget(limits: Limits) -> Budget {
    budget_for(1, limits).one_thread()
}

/// The budget for work that has the machine to itself, and the time of this many items.
pub(crate) fn budget_for(items: u64, limits: Limits) -> Budget {
    let time = limits.time().saturating_mul(items.try_into().unwrap_or(u32::MAX));
    let started = Instant::now();
    Budget::unlimited().stop_when(move || started.elapsed() > time).memory_limit(limits.bytes())
}

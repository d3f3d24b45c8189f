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

/// The budget for one input or item. Its time starts now.
pub(crate) fn budget(limits: Limits) -> Budget {
    budget_for(1, limits)
}

/// The budget for work that this many items share, such as drawing a booklet.
pub(crate) fn budget_for(items: u64, limits: Limits) -> Budget {
    let time = limits.time().saturating_mul(items.try_into().unwrap_or(u32::MAX));
    let started = Instant::now();
    Budget::unlimited().stop_when(move || started.elapsed() > time).memory_limit(limits.bytes())
}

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
    let (started, time) = (Instant::now(), limits.time());
    Budget::unlimited().stop_when(move || started.elapsed() > time).memory_limit(limits.bytes())
}

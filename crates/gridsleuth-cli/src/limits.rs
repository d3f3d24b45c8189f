use std::num::NonZeroUsize;
use std::time::Instant;

use gridsleuth::Budget;
use gridsleuth_render::limits::{self, DEFAULT_MEBIBYTES, DEFAULT_SECONDS, MOST_THREADS};

/// Options that bound the work. They can turn an answer into status 3, never into another answer.
#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Time allowed for each input or generated item
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    #[arg(default_value_t = DEFAULT_SECONDS)]
    time_limit: f64,

    /// Memory allowed for the search
    #[arg(long, global = true, value_name = "MIB", default_value_t = DEFAULT_MEBIBYTES)]
    memory_limit: NonZeroUsize,
}

impl Limits {
    pub(crate) fn start_threads(&self) {
        let Some(threads) = self.threads else { return };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get().min(MOST_THREADS))
            .use_current_thread();
        if let Err(error) = pool.build_global() {
            crate::console::warn(None, format_args!("cannot start {threads} threads: {error}"));
        }
    }

    /// The budget for one input or item. Its time starts now.
    pub(crate) fn budget(&self) -> Budget {
        let (started, time_limit) = (Instant::now(), limits::duration(self.time_limit));
        Budget::unlimited()
            .stop_when(move || started.elapsed() > time_limit)
            .memory_limit(limits::bytes(self.memory_limit))
    }
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&seconds| seconds > 0.0).ok_or("expected a number of seconds above 0")
}

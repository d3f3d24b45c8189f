use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use gridsleuth::Budget;

/// Options that bound the work. They can turn an answer into status 3, never into another answer.
#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// Threads to use [default: all cores]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,

    /// Time allowed for each input or generated item
    #[arg(long, global = true, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time_limit: Duration,

    /// Memory allowed for the search
    #[arg(long, global = true, value_name = "MIB", default_value = "2048")]
    memory_limit: NonZeroUsize,
}

impl Limits {
    /// More threads than this only cost memory.
    const MOST_THREADS: usize = 256;

    pub(crate) fn start_threads(&self) {
        let Some(threads) = self.threads else { return };
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get().min(Self::MOST_THREADS))
            .use_current_thread();
        if let Err(error) = pool.build_global() {
            crate::console::warn(None, format_args!("cannot start {threads} threads: {error}"));
        }
    }

    /// The budget for one input or item. Its time starts now.
    pub(crate) fn budget(&self) -> Budget {
        let (started, time_limit) = (Instant::now(), self.time_limit);
        Budget::unlimited()
            .stop_when(move || started.elapsed() > time_limit)
            .memory_limit(self.memory_limit.get().saturating_mul(1 << 20))
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("expected a number of seconds above 0"),
    }
}

//! Runs work without the GIL, within its limits, until Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};

use gridsleuth::{Budget, Stopped};
use gridsleuth_app::{Failure, Limits};
use pyo3::prelude::*;
use rayon::{ThreadBuilder, ThreadPool, ThreadPoolBuilder};

use crate::error::Result;

/// How often long work takes the GIL back, for Python to run its signal handlers.
const GLANCE: Duration = Duration::from_millis(50);

/// Runs work that needs no threads on the caller's, which costs next to nothing.
pub(crate) fn run<T: Send>(
    limits: Limits,
    py: Python,
    work: impl FnOnce(&Budget) -> Result<T> + Send,
) -> Result<T> {
    let watch = Watch::new(limits);
    let (own, last_glance) = (watch.clone(), Mutex::new(Instant::now()));
    let budget = watch.budget_with(move |now| {
        if let Ok(mut last) = last_glance.try_lock()
            && now > *last + GLANCE
        {
            own.glance();
            *last = Instant::now();
        }
    });
    let outcome = py.detach(|| work(&budget.one_thread()));
    watch.conclude(py, outcome)
}

/// Runs work on at most this many threads, while the caller's looks out for Ctrl-C.
///
/// The threads are the call's own. A pool that stayed would have no threads after a `fork`,
/// and would hang the child.
pub(crate) fn run_on_threads<T: Send>(
    limits: Limits,
    py: Python,
    useful: usize,
    work: impl FnOnce(&Watch) -> Result<T> + Send,
) -> Result<T> {
    let watch = Watch::new(limits);
    let wanted = || limits.threads.or_else(|| std::thread::available_parallelism().ok());
    let threads = match useful.min(Limits::MOST_THREADS) {
        0 | 1 => 1,
        useful => useful.min(wanted().map_or(1, NonZeroUsize::get)),
    };
    let supervise = |pool: &ThreadPool| {
        let (mut outcome, (running, done)) = (None, mpsc::channel::<()>());
        pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let _until_done = running;
                outcome = Some(work(&watch));
            });
            while done.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                watch.glance();
            }
        });
        outcome.expect("the scope waits for the work")
    };
    let outcome = py.detach(|| {
        ThreadPoolBuilder::new().num_threads(threads).build_scoped(ThreadBuilder::run, supervise)
    });
    let no_threads = |error| Failure::usage(format!("cannot start threads: {error}"));
    watch.conclude(py, outcome.map_err(no_threads)?)
}

/// Hands out budgets, and ends them all once a signal handler has raised an exception.
#[derive(Clone)]
pub(crate) struct Watch {
    limits: Limits,
    interruption: Arc<OnceLock<PyErr>>,
}

impl Watch {
    fn new(limits: Limits) -> Self {
        Self { limits, interruption: Arc::default() }
    }

    /// The budget for one item. Its time starts now.
    pub(crate) fn budget(&self) -> std::result::Result<Budget, Stopped> {
        match self.interruption.get() {
            Some(_) => Err(Stopped::Cancelled),
            None => Ok(self.budget_with(|_| ())),
        }
    }

    fn budget_with(&self, on_check: impl Fn(Instant) + Send + Sync + 'static) -> Budget {
        let (watch, started, time) = (self.clone(), Instant::now(), self.limits.time());
        Budget::unlimited().memory_limit(self.limits.bytes()).stop_when(move || {
            let now = Instant::now();
            on_check(now);
            now - started > time || watch.interruption.get().is_some()
        })
    }

    fn glance(&self) {
        if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
            let _ = self.interruption.set(error);
        }
    }

    fn conclude<T>(&self, py: Python, outcome: Result<T>) -> Result<T> {
        self.interruption.get().map_or(outcome, |error| Err(error.clone_ref(py).into()))
    }
}

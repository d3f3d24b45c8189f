use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Bounds the time and memory of a long computation.
///
/// A budget can turn an answer into [`Stopped`], never into a different answer.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(5);
/// let budget = gridsleuth::Budget::unlimited()
///     .stop_when(move || Instant::now() > deadline)
///     .memory_limit(256 << 20);
/// ```
#[derive(Clone, Default)]
pub struct Budget {
    should_stop: Option<Arc<dyn Fn() -> bool + Send + Sync>>,
    memory_limit: Option<usize>,
    /// The most bytes for which the system has been found to have room.
    granted: Arc<AtomicUsize>,
    is_on_one_thread: bool,
}

impl Budget {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Stops the work once `should_stop` returns true. It is asked many times a second.
    #[must_use]
    pub fn stop_when(mut self, should_stop: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        self.should_stop = Some(Arc::new(should_stop));
        self
    }

    /// Stops the work before its tables grow past this many bytes.
    #[must_use]
    pub fn memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = Some(bytes);
        self
    }

    /// Keeps the work on a Minesweeper board on the caller's thread. Otherwise a large board uses
    /// the threads of the current `rayon` pool. The answer is the same either way.
    #[must_use]
    pub fn one_thread(mut self) -> Self {
        self.is_on_one_thread = true;
        self
    }

    pub(crate) fn allows_threads(&self) -> bool {
        !self.is_on_one_thread
    }

    /// The bytes that the work may take beside those that it holds.
    pub(crate) fn room(&self, held: usize) -> usize {
        self.memory_limit.unwrap_or(usize::MAX).saturating_sub(held)
    }

    /// Fails with [`Stopped::Cancelled`] if the test given to [`Self::stop_when`] is true.
    ///
    /// Long work of your own, such as a [`Strategy`](crate::mines::Strategy), calls this as it goes.
    /// The test may read a clock, so keep it out of tight loops.
    ///
    /// ```
    /// use gridsleuth::{Budget, Stopped};
    ///
    /// fn sum_of_rows(rows: &[Vec<u64>], budget: &Budget) -> Result<u64, Stopped> {
    ///     let mut sum = 0;
    ///     for row in rows {
    ///         budget.check()?;
    ///         sum += row.iter().sum::<u64>();
    ///     }
    ///     Ok(sum)
    /// }
    ///
    /// let rows = [vec![1, 2], vec![3]];
    /// assert_eq!(sum_of_rows(&rows, &Budget::unlimited()), Ok(6));
    /// let spent = Budget::unlimited().stop_when(|| true);
    /// assert_eq!(sum_of_rows(&rows, &spent), Err(Stopped::Cancelled));
    /// ```
    pub fn check(&self) -> Result<(), Stopped> {
        match &self.should_stop {
            Some(should_stop) if should_stop() => Err(Stopped::Cancelled),
            _ => Ok(()),
        }
    }

    /// Fails if `needed` bytes are more than the work may hold at once, or than the system has.
    pub(crate) fn afford(&self, needed: usize) -> Result<(), Stopped> {
        if let Some(limit) = self.memory_limit.filter(|&limit| needed > limit) {
            return Err(Stopped::Memory { needed, limit });
        }
        if needed > self.granted.load(Ordering::Relaxed).max(ALWAYS_THERE) {
            // With some to spare, a table that grows bit by bit seldom has to ask.
            let asked = needed.saturating_add(needed / 8);
            reserve(asked)?;
            self.granted.fetch_max(asked, Ordering::Relaxed);
        }
        Ok(())
    }
}

/// Less than this is not worth asking the system about.
const ALWAYS_THERE: usize = 4 << 20;

/// Fails if the system would refuse this many more bytes, which would abort the process later.
///
/// The pages are never touched, so asking costs only a call to the system.
pub(crate) fn reserve(bytes: usize) -> Result<(), Stopped> {
    #[repr(align(4096))]
    struct Page(#[expect(dead_code, reason = "only its size counts")] u8);

    // WebAssembly never gives memory back.
    if bytes <= ALWAYS_THERE || cfg!(target_family = "wasm") {
        return Ok(());
    }
    let mut pages = Vec::<Page>::new();
    let outcome = pages.try_reserve_exact(bytes / size_of::<Page>());
    std::hint::black_box(&pages);
    outcome.or(Err(Stopped::OutOfMemory))
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget").field("memory_limit", &self.memory_limit).finish_non_exhaustive()
    }
}

/// Why work ended before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Stopped {
    /// The test given to [`Budget::stop_when`] came true.
    #[error("stopped before the answer was found")]
    Cancelled,
    /// The work needs more memory than the budget allows.
    #[error("needs more than the memory limit of {} MiB", limit >> 20)]
    Memory {
        /// A lower bound on the bytes that the work needs.
        needed: usize,
        /// The bytes that it may use.
        limit: usize,
    },
    /// So many clues depend on each other at once that no budget would do.
    #[error("the clues are too tangled to count their layouts")]
    Tangled,
    /// The board has more cells than this kind of work takes.
    #[error("the board has {cells} cells, and the limit for this is {limit}")]
    TooLarge {
        /// The cells that it has.
        cells: usize,
        /// The most that it may have.
        limit: usize,
    },
    /// The system refuses the memory that the work needs, although the budget allows it.
    #[error("the system has no more memory for this")]
    OutOfMemory,
}

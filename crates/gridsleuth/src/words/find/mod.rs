//! Finds words in a grid.
//!
//! Words become [`Spellings`] in small dense codes. The grid is cut into [`Band`]s of rows, which
//! threads take in turn. One of two engines scans a band and offers [`Candidate`]s, and those that
//! it could not prove are checked here, against the grid itself.

mod band;
mod folding;
mod matches;
mod planes;
mod prefix;
mod spelling;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

use self::band::Band;
pub(super) use self::folding::folding_for;
pub use self::matches::{Match, Matches};
use self::planes::Planes;
use self::prefix::{Batch, PrefixTable};
use self::spelling::Spellings;
use super::letter::Folding;
use super::{Direction, Directions, LetterGrid};
use crate::{Budget, Cell, Stopped};

/// Up to this many words, comparing each in turn beats looking them up.
const FEW_WORDS: usize = 20;

/// The cells in a band: enough to dwarf its margin, few enough to stay in a core's cache.
const BAND_CELLS: usize = 256 << 10;

/// Where and how to look for words. The default is all eight directions, up to the edges, with
/// accents counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FindOptions {
    /// The directions in which a word may run.
    pub directions: Directions,
    /// Whether a word may leave by one edge and go on from the opposite one. It never uses a cell
    /// twice.
    pub wrap: bool,
    /// Whether `é` matches `e`.
    pub ignore_accents: bool,
}

impl FindOptions {
    /// Lets words run only in these directions.
    #[must_use]
    pub fn directions(self, directions: Directions) -> Self {
        Self { directions, ..self }
    }

    /// Sets whether a word may go on from the opposite edge.
    #[must_use]
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Sets whether `é` matches `e`.
    #[must_use]
    pub fn ignore_accents(self, ignore_accents: bool) -> Self {
        Self { ignore_accents, ..self }
    }
}

/// Every match of these words, in all eight directions, ordered by start, direction and word.
///
/// ```
/// use gridsleuth::Cell;
/// use gridsleuth::words::{Direction, LetterGrid, find};
///
/// let grid = LetterGrid::from_rows(["TAC", "XOX", "XXP"])?;
/// let found = find(&grid, &["cat", "top", "dog"]);
/// assert_eq!((found[0].word, found[0].direction), (1, Direction::SE));
/// assert_eq!((found[1].word, found[1].start), (0, Cell::new(0, 2)));
/// assert_eq!(found.len(), 2);
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
pub fn find(grid: &LetterGrid, words: &[impl AsRef<str>]) -> Vec<Match> {
    // Without a limit no item is an error.
    Finder::new(grid, words, FindOptions::default())
        .matches(&Budget::unlimited())
        .flatten()
        .collect()
}

/// A search of one grid for a list of words, from one word to millions.
///
/// Letters are compared after Unicode normalisation and case folding, and the spaces and
/// punctuation of a word need not be in the grid. A palindrome's two readings are one match, and
/// so are the eight of a single letter. A grid that holds `İ` or `ı` is Turkish, where `i` and `ı`
/// are two letters. Large grids use the threads of the current `rayon` pool.
///
/// ```
/// use gridsleuth::Budget;
/// use gridsleuth::words::{FindOptions, Finder, LetterGrid};
///
/// let grid = LetterGrid::from_rows(["FÉCA", "NOON"])?;
/// let mut options = FindOptions::default();
/// options.wrap = true;
/// let finder = Finder::new(&grid, &["café", "noon", "tea"], options);
/// assert_eq!(finder.count(&Budget::unlimited())?, [1, 1, 0]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Finder<'a> {
    grid: &'a LetterGrid,
    words: Vec<&'a str>,
    wrap: bool,
    spellings: Spellings,
    engine: Engine,
    level: Level,
    band_rows: usize,
}

enum Engine {
    Planes,
    Prefix(PrefixTable),
}

/// A place where a spelling may lie.
#[derive(Clone, Copy)]
struct Candidate {
    /// The cell of its first letter, or of its last if it is read `backwards`.
    anchor: Cell,
    /// The direction from the anchor to its other letters.
    way: Direction,
    spelling: u32,
    backwards: bool,
    /// Whether the engine has compared every letter exactly.
    proven: bool,
}

/// Takes what an engine finds.
trait Sink {
    fn offer(&mut self, candidate: Candidate);

    /// A counter for each pattern of a [`PrefixTable`] if only counts are wanted, and else none.
    fn visits(&mut self) -> &mut [u32];
}

/// Passes on the candidates that are matches.
struct Confirming<'a, F> {
    finder: &'a Finder<'a>,
    budget: &'a Budget,
    /// The letters compared since the budget was last asked.
    work: usize,
    outcome: Result<(), Stopped>,
    visits: &'a mut [u32],
    found: F,
}

/// The memory that one thread works in.
struct Workspace<'a> {
    band: Band<'a>,
    planes: Planes,
    batch: Box<Batch>,
    visits: Vec<u32>,
}

impl<F: FnMut(Candidate)> Sink for Confirming<'_, F> {
    #[inline(always)]
    fn offer(&mut self, candidate: Candidate) {
        if candidate.proven || self.confirm(candidate) {
            (self.found)(candidate);
        }
    }

    #[inline(always)]
    fn visits(&mut self) -> &mut [u32] {
        self.visits
    }
}

impl<F> Confirming<'_, F> {
    fn confirm(&mut self, Candidate { anchor, way, spelling, backwards, .. }: Candidate) -> bool {
        let Finder { grid, spellings, wrap, .. } = self.finder;
        let codes = spellings.codes(&spellings.list[spelling as usize]);
        // Long words in a repetitive grid can make a single row slow.
        self.work += codes.len();
        if self.work > BAND_CELLS {
            (self.work, self.outcome) = (0, self.outcome.and_then(|()| self.budget.check()));
        }
        // The far end first: the engine has seen the near one.
        self.outcome.is_ok()
            && (0..codes.len()).rev().all(|steps| {
                let code = codes[if backwards { codes.len() - 1 - steps } else { steps }];
                let cell = grid.walk(anchor, way, steps, *wrap);
                cell.is_some_and(|cell| spellings.code_of_id[usize::from(grid.id(cell))] == code)
            })
    }
}

impl<'a> Finder<'a> {
    /// Prepares the search.
    pub fn new(grid: &'a LetterGrid, words: &'a [impl AsRef<str>], options: FindOptions) -> Self {
        Self::with_folding(grid, words, options, folding_for(grid, words, options))
    }

    pub(super) fn with_folding(
        grid: &'a LetterGrid,
        words: &'a [impl AsRef<str>],
        options: FindOptions,
        folding: Folding,
    ) -> Self {
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        let spellings = Spellings::new(grid, &words, options, folding);
        let engine = if spellings.list.len() <= FEW_WORDS {
            Engine::Planes
        } else {
            Engine::Prefix(PrefixTable::new(&spellings, options.wrap))
        };
        let band_rows = BAND_CELLS.div_ceil(grid.width());
        Self { grid, words, wrap: options.wrap, spellings, engine, level: Level::new(), band_rows }
    }

    /// The matches, ordered by start, direction and word. They are found a few rows at a time, so
    /// memory does not grow with their number.
    pub fn matches(&self, budget: &Budget) -> Matches<'_> {
        Matches::new(self, budget.clone())
    }

    /// The number of matches of each word.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn count(&self, budget: &Budget) -> Result<Vec<u64>, Stopped> {
        let next_row = AtomicUsize::new(0);
        let count_bands = |_| {
            let (mut space, mut counts) = (self.workspace(), vec![0; self.spellings.list.len()]);
            if let Engine::Prefix(table) = &self.engine {
                space.visits.resize(table.pattern_count(), 0);
            }
            loop {
                let rows = self.rows_from(next_row.fetch_add(self.band_rows, Ordering::Relaxed));
                if rows.is_empty() {
                    break;
                }
                self.scan(&mut space, rows, budget, |found| counts[found.spelling as usize] += 1)?;
            }
            if let Engine::Prefix(table) = &self.engine {
                table.add_visits(space.visits, &mut counts);
            }
            Ok(counts)
        };
        let mut totals = vec![0; self.words.len()];
        for counts in on_threads::<Vec<u64>>(self.threads(), count_bands)? {
            for (spelling, count) in self.spellings.list.iter().zip(counts) {
                totals[spelling.word as usize] += count;
            }
        }
        Ok(totals)
    }

    fn threads(&self) -> usize {
        match self.grid.height().div_ceil(self.band_rows) {
            1 => 1,
            bands => bands.min(rayon::current_num_threads()),
        }
    }

    fn rows_from(&self, first: usize) -> Range<usize> {
        first..self.grid.height().min(first + self.band_rows)
    }

    fn workspace(&self) -> Workspace<'a> {
        let margin = match &self.engine {
            Engine::Planes => planes::margin(&self.spellings),
            Engine::Prefix(table) => table.margin(),
        };
        let band = Band::new(self.grid, &self.spellings, margin, self.wrap);
        Workspace { band, planes: Planes::default(), batch: Box::default(), visits: Vec::new() }
    }

    /// Calls `found` for each match that is anchored in these rows, and is not counted as a visit.
    fn scan(
        &self,
        space: &mut Workspace,
        rows: Range<usize>,
        budget: &Budget,
        found: impl FnMut(Candidate),
    ) -> Result<(), Stopped> {
        budget.check()?;
        let Workspace { band, planes, batch, visits } = space;
        let mut sink = Confirming { finder: self, budget, work: 0, outcome: Ok(()), visits, found };
        dispatch!(self.level, simd => band.load(simd, rows));
        match &self.engine {
            Engine::Planes => {
                dispatch!(self.level, simd => planes.scan(simd, &self.spellings, band, &mut sink))
            }
            Engine::Prefix(table) => {
                dispatch!(self.level, simd => table.scan(simd, band, batch, &mut sink))
            }
        }
        sink.outcome
    }
}

/// Runs the jobs side by side. A single job leaves the thread pool asleep.
fn on_threads<T: Send>(
    jobs: usize,
    job: impl Fn(usize) -> Result<T, Stopped> + Send + Sync,
) -> Result<Vec<T>, Stopped> {
    if jobs == 1 { Ok(vec![job(0)?]) } else { (0..jobs).into_par_iter().map(job).collect() }
}

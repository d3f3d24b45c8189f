use std::iter::FusedIterator;
use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use super::{Candidate, Finder, Workspace, on_threads};
use crate::words::{Direction, LetterGrid};
use crate::{Budget, Cell, Stopped};

/// Bands grow or shrink to hold about this many matches.
const MATCHES_IN_A_BAND: usize = 128 << 10;

/// A word in a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Match {
    /// The word's index in the list.
    pub word: usize,
    /// The cell of its first letter.
    pub start: Cell,
    /// The cell of its last letter.
    pub end: Cell,
    /// The way it runs.
    pub direction: Direction,
    /// The number of cells that it takes.
    pub length: usize,
}

impl Match {
    /// A match that is known to fit the grid.
    #[inline]
    pub(crate) fn new(
        grid: &LetterGrid,
        word: usize,
        start: Cell,
        direction: Direction,
        length: usize,
    ) -> Self {
        let end = grid.walk(start, direction, length - 1, true).unwrap_or(start);
        Self { word, start, end, direction, length }
    }

    /// Its cells, from the first letter to the last.
    pub fn cells(self, grid: &LetterGrid) -> impl Iterator<Item = Cell> + Clone {
        (0..self.length).filter_map(move |steps| grid.walk(self.start, self.direction, steps, true))
    }
}

/// A match in little room, which sorts by start and direction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Packed(u64);

impl Packed {
    const OFFSET_BITS: u32 = 29;

    fn new(offset: usize, direction: Direction, spelling: u32) -> Self {
        const { assert!(crate::words::limits::MAX_CELLS < 1 << Self::OFFSET_BITS) };
        Self((offset as u64) << 35 | (direction as u64) << 32 | u64::from(spelling))
    }

    fn offset(self) -> usize {
        (self.0 >> 35) as usize
    }

    fn direction(self) -> Direction {
        Direction::ALL[(self.0 >> 32) as usize % 8]
    }

    fn spelling(self) -> usize {
        self.0 as u32 as usize
    }

    fn starts_like(self, other: Self) -> bool {
        self.0 >> 32 == other.0 >> 32
    }
}

/// The iterator of [`Finder::matches`]. If the budget runs out, its last item says so.
pub struct Matches<'a> {
    finder: &'a Finder<'a>,
    budget: Budget,
    /// One for each thread, kept from band to band so that its pages are not cleared again.
    spaces: Vec<Mutex<Workspace<'a>>>,
    next_row: usize,
    band_rows: usize,
    /// Sorted. A word that was found from its last letter may start below the rows scanned so far,
    /// and waits here for its turn.
    found: Vec<Packed>,
    /// The part of `found` that is final and not yet handed out.
    ready: Range<usize>,
}

impl<'a> Matches<'a> {
    pub(super) fn new(finder: &'a Finder<'a>, budget: Budget) -> Self {
        // Start small: nothing is known yet of how thick the matches lie.
        let band_rows = finder.band_rows.div_ceil(64);
        Self {
            finder,
            budget,
            spaces: Vec::new(),
            next_row: 0,
            band_rows,
            found: Vec::new(),
            ready: 0..0,
        }
    }

    /// Scans the next band on each thread.
    fn advance(&mut self) -> Result<(), Stopped> {
        let Finder { grid, spellings, words, .. } = self.finder;
        let threads =
            self.finder.threads().min((grid.height() - self.next_row).div_ceil(self.band_rows));
        while self.spaces.len() < threads {
            self.spaces.push(Mutex::new(self.finder.workspace()));
        }
        let bands = on_threads(threads, |thread| {
            let mut space = self.spaces[thread].lock().unwrap_or_else(PoisonError::into_inner);
            let first = self.next_row + thread * self.band_rows;
            self.scan_band(&mut space, first..grid.height().min(first + self.band_rows), threads)
        })?;
        self.next_row = grid.height().min(self.next_row + threads * self.band_rows);
        let fullest = bands.iter().map(Vec::len).max().unwrap_or(0);
        let fitting =
            self.band_rows.saturating_mul(MATCHES_IN_A_BAND / 1024) / (fullest / 1024 + 1);
        self.band_rows = fitting.clamp(1, self.finder.band_rows.min(4 * self.band_rows));

        self.found.drain(..self.ready.end);
        self.found.extend(bands.into_iter().flatten());
        // The stable sort merges runs that are already in order.
        self.found.sort();
        let scanned = self.next_row * grid.width();
        self.ready = 0..self.found.partition_point(|found| found.offset() < scanned);
        for tied in self.found[self.ready.clone()].chunk_by_mut(|a, b| a.starts_like(*b)) {
            tied.sort_by_key(|found| words[spellings.list[found.spelling()].word as usize]);
        }
        Ok(())
    }

    fn scan_band(
        &self,
        space: &mut Workspace,
        rows: Range<usize>,
        threads: usize,
    ) -> Result<Vec<Packed>, Stopped> {
        let mut found = Vec::new();
        let mut affordable = Ok(());
        self.finder.scan(space, rows, &self.budget, |candidate| {
            if found.len() == found.capacity() {
                // Twice for the growth, and twice more for merging the bands.
                affordable =
                    self.budget.afford(threads.saturating_mul(4 * size_of_val(&found[..])));
            }
            if affordable.is_ok() {
                found.push(self.pack(candidate));
            }
        })?;
        found.sort_unstable();
        affordable.map(|()| found)
    }

    #[inline]
    fn pack(&self, Candidate { anchor, way, spelling, backwards, .. }: Candidate) -> Packed {
        let Finder { grid, spellings, .. } = self.finder;
        let (start, direction) = if backwards {
            let length = spellings.codes(&spellings.list[spelling as usize]).len();
            (Match::new(grid, 0, anchor, way, length).end, way.opposite())
        } else {
            (anchor, way)
        };
        Packed::new(start.row * grid.width() + start.column, direction, spelling)
    }
}

impl Iterator for Matches<'_> {
    type Item = Result<Match, Stopped>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let Finder { grid, spellings, .. } = self.finder;
        while self.ready.is_empty() && self.next_row < grid.height() {
            if let Err(stopped) = self.advance() {
                self.next_row = grid.height();
                return Some(Err(stopped));
            }
        }
        let found = self.found[self.ready.next()?];
        let spelling = &spellings.list[found.spelling()];
        let start = Cell::new(found.offset() / grid.width(), found.offset() % grid.width());
        let length = spellings.codes(spelling).len();
        Some(Ok(Match::new(grid, spelling.word as usize, start, found.direction(), length)))
    }
}

impl FusedIterator for Matches<'_> {}

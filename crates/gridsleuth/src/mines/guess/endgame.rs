//! Perfect play over a list of layouts.
//!
//! A state is the set of layouts that still fit, and its value is how many of them perfect play
//! wins. Opening a cell splits the layouts in which it is safe by the number that it shows.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::subgame::Subgame;
use crate::bits::ones;

/// A search with memory, which skips each guess that cannot beat the best so far.
///
/// Say that `a b c` hold one mine, and that `a` sees `b` but not `c`. Opening `a` loses one layout
/// of the three, and its number tells the other two apart, so it wins 2. If `b` sees both, it
/// always shows 1, and after it a coin toss is left: it wins 1.
pub(super) struct Endgame<'a> {
    neighbours: &'a [u64],
    /// The sets on the path from the root, one after the other. Each keeps the order of the first.
    stack: Vec<u64>,
    /// By the cells that may be mines and the first layout, which together determine a set once
    /// every safe cell is open.
    known: FxHashMap<(u64, u64), KnownWins>,
    /// Looks at single layouts that it may still take.
    pub(super) work_left: usize,
    layouts: usize,
}

/// A search that was cut short by its bar leaves only a bound.
#[derive(Clone, Copy)]
enum KnownWins {
    Exactly(u32),
    AtMost(u32),
}

/// The work allowed has been used up.
pub(super) struct Exhausted;

/// The ends of the parts for the numbers 0 to 8, after the start of the first.
type Parts = [usize; 10];

impl<'a> Endgame<'a> {
    pub(super) fn new(subgame: &'a Subgame, work: usize) -> Self {
        let (stack, layouts) = (subgame.layouts.clone(), subgame.layouts.len());
        Self {
            neighbours: &subgame.neighbours,
            stack,
            known: FxHashMap::default(),
            work_left: work,
            layouts,
        }
    }

    /// The best cell to open first, and the layouts that it wins.
    pub(super) fn best_move(&mut self) -> Result<(u32, u32), Exhausted> {
        let all = 0..self.layouts;
        let safest = self.by_safety(all.clone()).next().expect("some cell is undecided").1;
        Ok(self.best_guess(all, 0)?.unwrap_or((safest, 1)))
    }

    /// The layouts that are won by opening this cell first.
    pub(super) fn wins_with(&mut self, cell: u32) -> Result<u32, Exhausted> {
        self.stack.truncate(self.layouts);
        let parts = self.split(0..self.layouts, cell)?;
        self.sum_of_parts(parts, 0)
    }

    /// The wins in a set if they are more than `bar`, and otherwise some bound that is at most
    /// `bar`.
    fn wins(&mut self, set: Range<usize>, bar: u32) -> Result<u32, Exhausted> {
        if set.len() == 1 {
            return Ok(1);
        }
        let layouts = &self.stack[set.clone()];
        let first = layouts[0];
        let (ever, differing) = layouts
            .iter()
            .fold((0, 0), |(ever, differing), layout| (ever | layout, differing | layout ^ first));
        let tells = |&cell: &u32| {
            let watched = self.neighbours[cell as usize] & differing;
            let number = (first & watched).count_ones();
            watched != 0 && layouts.iter().any(|layout| (layout & watched).count_ones() != number)
        };
        // A safe cell costs nothing, so any that tells something is opened before all guesses.
        let safe = !ever & u64::MAX >> (64 - self.neighbours.len());
        if let Some(cell) = ones(safe).find(tells) {
            let parts = self.split(set, cell)?;
            return self.sum_of_parts(parts, bar);
        }
        // Two layouts that no safe cell tells apart are a coin toss.
        if set.len() == 2 {
            return Ok(1);
        }
        match self.known.get(&(ever, first)) {
            Some(&KnownWins::Exactly(wins)) => return Ok(wins),
            Some(&KnownWins::AtMost(bound)) if bound <= bar => return Ok(bound),
            _ => {}
        }
        // One layout can always be won.
        let (wins, value) = match self.best_guess(set, bar.max(1))? {
            Some((_, wins)) => (wins, KnownWins::Exactly(wins)),
            None if bar <= 1 => (1, KnownWins::Exactly(1)),
            None => (bar, KnownWins::AtMost(bar)),
        };
        self.known.insert((ever, first), value);
        Ok(wins)
    }

    /// The best guess and its wins, if they are more than `bar`.
    fn best_guess(
        &mut self,
        set: Range<usize>,
        mut bar: u32,
    ) -> Result<Option<(u32, u32)>, Exhausted> {
        let mut best = None;
        for (safe_in, cell) in self.by_safety(set.clone()) {
            // A guess wins no more layouts than it survives, and the later ones survive fewer.
            if safe_in <= bar {
                break;
            }
            let parts = self.split(set.clone(), cell)?;
            // A cell with only one possible number can as well be guessed later.
            if parts.windows(2).any(|ends| ends[1] - ends[0] == safe_in as usize) {
                self.stack.truncate(parts[0]);
                continue;
            }
            let wins = self.sum_of_parts(parts, bar)?;
            if wins > bar {
                (best, bar) = (Some((cell, wins)), wins);
            }
        }
        Ok(best)
    }

    /// The undecided cells, each after the number of layouts in which it is safe, the safest first.
    fn by_safety(&self, set: Range<usize>) -> impl Iterator<Item = (u32, u32)> + use<> {
        let layouts = &self.stack[set];
        let always = layouts.iter().fold(u64::MAX, |always, layout| always & layout);
        let mut cells = [(0, 0); 64];
        for layout in layouts {
            ones(layout & !always).for_each(|cell| cells[cell as usize].0 += 1);
        }
        // Packs the undecided cells to the front, in place and with no branch.
        let mut count = 0;
        for cell in 0..self.neighbours.len() {
            let mined = cells[cell].0;
            cells[count] = (layouts.len() as u32 - mined, cell as u32);
            count += usize::from(mined > 0);
        }
        cells[..count].sort_unstable_by_key(|&(safe_in, cell)| (Reverse(safe_in), cell));
        cells.into_iter().take(count)
    }

    /// Pushes the layouts in which the cell is safe, sorted by its number.
    fn split(&mut self, set: Range<usize>, cell: u32) -> Result<Parts, Exhausted> {
        /// What a split costs however small it is, in looks at single layouts.
        const OVERHEAD: usize = 16;
        self.work_left = self.work_left.checked_sub(set.len() + OVERHEAD).ok_or(Exhausted)?;
        let around = self.neighbours[cell as usize];
        // Layouts with a mine there form a last part, which is then dropped.
        let part = |layout: u64| {
            if layout >> cell & 1 == 1 { 9 } else { (layout & around).count_ones() as usize }
        };
        // A counting sort. It is stable, which keeps the first layout of a set fit to be its key.
        let mut next = [0; 10];
        self.stack[set.clone()].iter().for_each(|&layout| next[part(layout)] += 1);
        let mut end = self.stack.len();
        for start in &mut next {
            end += std::mem::replace(start, end);
        }
        let parts = next;
        self.stack.resize(end, 0);
        for place in set {
            let layout = self.stack[place];
            let slot = &mut next[part(layout)];
            self.stack[*slot] = layout;
            *slot += 1;
        }
        self.stack.truncate(parts[9]);
        Ok(parts)
    }

    /// As [`Self::wins`], for the parts together. Pops them.
    fn sum_of_parts(&mut self, parts: Parts, bar: u32) -> Result<u32, Exhausted> {
        // Every layout counts as won until its part has been searched.
        let mut hope = (parts[9] - parts[0]) as u32;
        for part in parts.windows(2).map(|ends| ends[0]..ends[1]).filter(|part| !part.is_empty()) {
            if hope <= bar {
                break;
            }
            let others = hope - part.len() as u32;
            hope = others + self.wins(part, bar.saturating_sub(others))?;
        }
        self.stack.truncate(parts[0]);
        Ok(hope)
    }
}

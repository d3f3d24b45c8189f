//! Perfect play over a list of layouts.
//!
//! A state is the set of layouts that still fit, and its value is how many of them perfect play
//! wins. Opening a cell splits the layouts in which it is safe by the number that it shows.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::region::Region;
use crate::mines::engine::ones;

pub(super) struct Endgame<'a> {
    neighbours: &'a [u64],
    /// The sets on the path from the root, one after the other. Each keeps the order of the first.
    stack: Vec<u64>,
    /// By the cells that may be mines and the first layout, which together determine a set once
    /// every safe cell is open.
    known: FxHashMap<(u64, u64), Value>,
    /// Looks at single layouts that it may still take.
    pub(super) work_left: usize,
    layouts: usize,
}

#[derive(Clone, Copy)]
enum Value {
    Exactly(u32),
    AtMost(u32),
}

/// The work allowed has been used up.
pub(super) struct Exhausted;

/// The ends of the parts for the numbers 0 to 8, after the start of the first.
type Parts = [usize; 10];

impl<'a> Endgame<'a> {
    pub(super) fn new(region: &'a Region, work: usize) -> Self {
        let (stack, layouts) = (region.layouts.clone(), region.layouts.len());
        Self {
            neighbours: &region.neighbours,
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

    /// The wins in a set if they are more than `bar`, and otherwise some bound that is at most `bar`.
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
        let safe = !ever & u64::MAX >> (64 - self.neighbours.len());
        if let Some(cell) = ones(safe).find(tells) {
            let parts = self.split(set, cell)?;
            return self.sum_of_parts(parts, bar);
        }
        if set.len() == 2 {
            return Ok(1);
        }
        match self.known.get(&(ever, first)) {
            Some(&Value::Exactly(wins)) => return Ok(wins),
            Some(&Value::AtMost(bound)) if bound <= bar => return Ok(bound),
            _ => {}
        }
        // One layout can always be won.
        let (wins, value) = match self.best_guess(set, bar.max(1))? {
            Some((_, wins)) => (wins, Value::Exactly(wins)),
            None if bar <= 1 => (1, Value::Exactly(1)),
            None => (bar, Value::AtMost(bar)),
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
        const OVERHEAD: usize = 16;
        self.work_left = self.work_left.checked_sub(set.len() + OVERHEAD).ok_or(Exhausted)?;
        let around = self.neighbours[cell as usize];
        // Layouts with a mine there form a last part, which is then dropped.
        let part = |layout: u64| {
            if layout >> cell & 1 == 1 { 9 } else { (layout & around).count_ones() as usize }
        };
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

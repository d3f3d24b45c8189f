//! Proves, without counting, that the total forces nothing.
//!
//! A *run* is a range of numbers of mines that some layouts have, every one of them. Two runs add
//! up to a run, and two that touch unite into one. So a pass through the circuits gives each value
//! of each variable a run of totals with which it occurs. If all hold the total, it is *slack*.
//!
//! Runs leave out some numbers that do occur, so near its extremes a total is never found slack.

use super::circuit::{Flow, Leaf, Semiring};
use super::counted::Counted;
use super::pieces::Pieces;
use super::sampled::Sampled;
use super::{Halt, System};
use crate::Budget;

/// From `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Run {
    pub(super) low: i32,
    pub(super) high: i32,
}

impl Run {
    fn only(mines: usize) -> Self {
        Self { low: mines as i32, high: mines as i32 }
    }

    fn of_leaf(leaf: &Leaf) -> Self {
        Self::only(leaf.mines as usize)
    }

    fn holds(self, mines: u32) -> bool {
        (self.low..=self.high).contains(&(mines as i32))
    }

    /// Both if they touch, and else the longer.
    fn or(self, other: Self) -> Self {
        if other.low <= self.high + 1 && self.low <= other.high + 1 {
            Self { low: self.low.min(other.low), high: self.high.max(other.high) }
        } else if other.high - other.low > self.high - self.low {
            other
        } else {
            self
        }
    }

    /// The highest low and the lowest high, which may cross.
    fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }
}

impl Semiring for Run {
    /// It touches no run, and is shorter than any.
    const ZERO: Self = Self { low: -2, high: -3 };
    const ONE: Self = Self { low: 0, high: 0 };

    #[inline]
    fn add_product(&mut self, a: &Self, b: &Self) {
        *self = self.or(Self { low: a.low + b.low, high: a.high + b.high });
    }
}

/// What the total has to know of a piece.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub(super) run: Run,
    /// Each value that a variable takes has a run that reaches this far down, and this far up.
    by_all_values: Run,
}

impl Reach {
    pub(super) fn of_counted(counted: &Counted, budget: &Budget) -> Result<Self, Halt> {
        let mut reach = Self { run: Run::ZERO, by_all_values: Run { low: 0, high: i32::MAX } };
        let mut flow = Flow::new();
        counted.each_circuit(budget, |circuit| {
            reach.run = reach.run.or(flow.up(circuit, Run::of_leaf, budget)?);
            let runs = flow.down(circuit, budget)?.map(|(_, run)| run);
            reach.by_all_values = runs.fold(reach.by_all_values, Run::and);
            Ok(())
        })?;
        Ok(reach)
    }

    /// Any of the layouts may be the only one that shows some value.
    fn of_sampled(sampled: &Sampled) -> Self {
        let seen = Vec::from_iter(sampled.layouts.keys().map(|&mines| Run::only(mines)));
        let stretches = seen.chunk_by(|a, b| a.high + 1 == b.low);
        let runs = stretches.map(|stretch| stretch.iter().copied().fold(Run::ZERO, Run::or));
        let by_all_values = seen.iter().copied().reduce(Run::and).expect("there is a layout");
        Self { run: runs.fold(Run::ZERO, Run::or), by_all_values }
    }

    /// For both values it takes a mine and a safe cell among them.
    fn of_loose(loose: usize) -> Self {
        let (loose, some) = (loose as i32, i32::from(loose > 0));
        Self {
            run: Run { low: 0, high: loose },
            by_all_values: Run { low: some, high: loose - some },
        }
    }
}

/// The proof that each variable takes, with the total, every value that its own piece allows.
pub(super) struct Slack {
    /// For each piece, and then the loose variables: mines that add up to the total.
    mines: Vec<usize>,
}

impl Slack {
    pub(super) fn prove(
        pieces: &Pieces,
        loose: usize,
        total: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Halt> {
        let mut reaches = pieces.map(budget, |_, counted| Reach::of_counted(counted, budget))?;
        reaches.extend(pieces.sampled.iter().map(Reach::of_sampled));
        reaches.push(Reach::of_loose(loose));
        let sum =
            |end: fn(Run) -> i32| reaches.iter().map(|it| i64::from(end(it.run))).sum::<i64>();
        let (above_low, below_high) =
            (total as i64 - sum(|run| run.low), sum(|run| run.high) - total as i64);
        let is_completed = |Reach { run, by_all_values }: &Reach| {
            i64::from(by_all_values.low - run.low) <= above_low
                && i64::from(run.high - by_all_values.high) <= below_high
        };
        if above_low < 0 || below_high < 0 || !reaches.iter().all(is_completed) {
            return Ok(None);
        }
        // Each goes the same share of the way up its run.
        let (mut left, mut room) = (above_low, above_low + below_high);
        let take = |Reach { run, .. }: &Reach| {
            let width = i64::from(run.high - run.low);
            let share = left * width / room.max(1);
            (left, room) = (left - share, room - width);
            (i64::from(run.low) + share) as usize
        };
        Ok(Some(Self { mines: reaches.iter().map(take).collect() }))
    }

    /// One of the layouts: true for each variable that is a mine.
    pub(super) fn pick(
        &self,
        system: &System,
        pieces: &Pieces,
        budget: &Budget,
    ) -> Result<Vec<bool>, Halt> {
        let (of_pieces, mut flow) = (&self.mines[..self.mines.len() - 1], Flow::new());
        pieces.layout(system, of_pieces, |place, counted, layout| {
            counted.lay_mines(layout, budget, |circuit| {
                flow.up(circuit, Run::of_leaf, budget)?;
                let allows = |state: u32, mines| flow.inside[state as usize].holds(mines);
                Ok(circuit.pick(of_pieces[place], allows))
            })
        })
    }
}

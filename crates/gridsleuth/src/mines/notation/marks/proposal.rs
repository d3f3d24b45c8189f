//! Looks for meanings of a board's marks under which a layout fits it.
//!
//! Every meaning that is proposed has been tried: the board was read with it, and then solved.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::mines::Tile::{self, Flag, Hidden, Mine};
use crate::mines::instance::Instance;
use crate::mines::notation::legend::described;
use crate::mines::{Board, Legend, Position, engine};
use crate::phrases::listed;
use crate::{Budget, Remedy, Stopped};

const ZERO: Tile = Tile::Clue(0);

/// The meanings that any mark may have, the likeliest first.
const ANY: [Tile; 4] = [Hidden, ZERO, Mine, Flag];

/// Marks that hardly ever mean anything else.
const FIXED: [(&str, Tile); 4] = [("?", Hidden), ("h", Hidden), ("f", Flag), ("🚩", Flag)];

/// What people tend to mean by a mark, the likeliest first.
const HABITS: [(&[&str], &[Tile]); 9] = [
    (&[".", "-", "_", "·", "□", "⬜"], &[ZERO, Hidden]),
    (&["0", "/"], &[ZERO]),
    (&["#", "x", "-1"], &[Hidden, Mine]),
    (&["*"], &[Mine, Hidden, Flag]),
    (&["m", "@", "9", "mine", "bomb", "💣", "💥"], &[Mine, Hidden]),
    (&["b"], &[Mine, ZERO]),
    (&["p", "!", ">", "flag", "⚑"], &[Flag, Mine]),
    (&["10", "12", "18"], &[Hidden]),
    (&["11"], &[Flag]),
];

/// The bytes that all attempts together may read.
const MOST_WORK: usize = 4 << 20;
const MOST_ATTEMPTS: usize = 200;

/// The search for other meanings on one board.
pub(in crate::mines::notation) struct Proposals<'a> {
    pub(in crate::mines::notation) marks: &'a [String],
    pub(in crate::mines::notation) declared: &'a Legend,
    /// What the marks were taken for, as far as the board could be read.
    pub(in crate::mines::notation) as_read: &'a Legend,
    /// The length of the board's text.
    pub(in crate::mines::notation) size: usize,
    /// Reads the board with a legend in place of the declared one.
    pub(in crate::mines::notation) read: &'a dyn Fn(&Legend) -> Option<Board>,
}

impl Proposals<'_> {
    /// The likeliest legend under which the board is proven to have a layout.
    pub(in crate::mines::notation) fn fitting(
        &self,
        budget: &Budget,
    ) -> Result<Option<Remedy>, Stopped> {
        let (mut best, mut least) = (None, usize::MAX);
        for (cost, legend) in self.by_likelihood().into_iter().take(self.attempts()) {
            if cost >= least {
                break;
            }
            budget.check()?;
            let Some(board) = (self.read)(&legend) else { continue };
            let cost = cost + usize::from(has_zero_beside_covered(board.position()));
            if cost < least && is_proven_possible(&board, budget) {
                (best, least) = (Some((legend, board)), cost);
            }
        }
        budget.check()?;
        Ok(best.map(|(legend, board)| self.remedy(legend, &board)))
    }

    /// A legend under which the board can be read, and if possible has a layout.
    pub(in crate::mines::notation) fn readable(&self, budget: &Budget) -> Option<Remedy> {
        let (_, likeliest) = self.by_likelihood().into_iter().next()?;
        // If the marks were all that is wrong, any meanings would let it be read.
        let board = (self.read)(&likeliest)?;
        self.fitting(budget).ok().flatten().or_else(|| Some(self.remedy(likeliest, &board)))
    }

    fn attempts(&self) -> usize {
        (MOST_WORK / self.size.max(1)).min(MOST_ATTEMPTS)
    }

    /// Every way to give each mark a meaning, with a cost that grows as it gets less likely.
    fn by_likelihood(&self) -> Vec<(usize, Legend)> {
        let mut legends = vec![(0, Legend::default())];
        for mark in self.marks {
            let meanings = self.meanings(mark);
            let with = |(cost, legend): &(usize, Legend), &(more, tile): &(usize, Tile)| {
                // People keep to one mark for one thing.
                let cost = cost + more + 3 * usize::from(legend.declares(tile));
                let marks = legend.marks.iter().cloned().chain([(mark.clone(), tile)]).collect();
                (cost, Legend { marks })
            };
            legends =
                legends.iter().flat_map(|it| meanings.iter().map(|next| with(it, next))).collect();
        }
        legends.retain(|(_, legend)| !legend.marks.is_empty() && !only_hides_zeros(legend));
        // A board with no hidden cell leaves nothing to ask.
        for (cost, legend) in &mut legends {
            *cost += 4 * usize::from(!legend.declares(Hidden));
        }
        legends.sort_by_key(|&(cost, _)| cost);
        legends
    }

    /// What the mark may mean, and how unlikely each is.
    fn meanings(&self, mark: &str) -> Vec<(usize, Tile)> {
        let declared = self.declared.meaning(mark);
        let mark = mark.to_ascii_lowercase();
        if let (None, Some(&(_, tile))) = (declared, FIXED.iter().find(|it| it.0 == mark)) {
            return vec![(0, tile)];
        }
        if mark.is_empty() && declared.is_none() {
            return vec![(0, ZERO), (1, Hidden)];
        }
        let habits = HABITS.iter().find(|(marks, _)| marks.contains(&&*mark)).map(|it| it.1);
        let usual = if declared.is_some() { declared.as_slice() } else { habits.unwrap_or(&ANY) };
        let unusual = (3..).zip(ANY).filter(|(_, tile)| !usual.contains(tile));
        usual.iter().copied().enumerate().chain(unusual).collect()
    }

    /// Leaves out of the legend whatever would be read so anyway.
    fn remedy(&self, mut legend: Legend, board: &Board) -> Remedy {
        for place in (0..legend.marks.len()).rev().take(self.attempts()) {
            let mut shorter = legend.clone();
            let (mark, tile) = shorter.marks.remove(place);
            if self.declared.meaning(&mark).is_none()
                && self.as_read.meaning(&mark).is_none_or(|before| before == tile)
                && (self.read)(&shorter).is_some_and(|same| same == *board)
            {
                legend = shorter;
            }
        }
        let news = legend.marks.iter().filter(|it| self.as_read.meaning(&it.0) != Some(it.1));
        let text = listed(news.map(|(mark, tile)| described(mark, *tile)));
        legend.remedy(format!("read {text}"))
    }
}

/// A game opens all around a zero, so this is rare but on paper.
fn has_zero_beside_covered(position: &Position) -> bool {
    let tiles = position.tiles();
    let mut zeros = tiles.cells().filter(|&cell| tiles[cell] == ZERO);
    zeros.any(|zero| position.counted_by(zero).any(|cell| matches!(tiles[cell], Hidden | Flag)))
}

/// To hide the zeros beside other hidden cells drops clues, and so mends any number of typos.
fn only_hides_zeros(legend: &Legend) -> bool {
    let hidden = || legend.marks.iter().filter(|&&(_, tile)| tile == Hidden);
    !legend.declares(ZERO)
        && hidden().count() > 1
        && hidden().any(|(mark, _)| matches!(mark.as_str(), "." | "-" | "0"))
        || legend
            .marks
            .iter()
            .any(|(mark, tile)| *tile == Flag && [".", "-", "0"].contains(&&**mark))
}

/// The search is cut off by a count, so that the proposal is the same on every machine.
fn is_proven_possible(board: &Board, budget: &Budget) -> bool {
    const MOST_CHECKS: usize = 2_000;
    let (checks, caller) = (AtomicUsize::new(0), budget.clone());
    let short = budget.clone().one_thread().stop_when(move || {
        checks.fetch_add(1, Ordering::Relaxed) >= MOST_CHECKS || caller.check().is_err()
    });
    engine::is_possible(board.position().system(), &short) == Ok(true)
}

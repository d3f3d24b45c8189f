use crate::Cell;
use crate::mines::{Layout, Size};

/// The most cells that all layouts together may have for them to be listed.
const MOST_CELLS: usize = 4_000_000;

/// Every layout in which `spared` is safe, unless they are too many.
pub(super) fn all(size: Size, spared: Option<Cell>) -> Option<impl Iterator<Item = Layout>> {
    let places = size.cells() - usize::from(spared.is_some());
    // The binomial coefficient, which is given up as soon as it is too large.
    let mut factors = 0..size.mines().min(places - size.mines());
    factors.try_fold(1usize, |count, k| {
        Some(count.checked_mul(places - k)? / (k + 1))
            .filter(|count| count.saturating_mul(places) <= MOST_CELLS)
    })?;
    let cells: Vec<Cell> = size.grid(()).cells().filter(|&cell| Some(cell) != spared).collect();
    let choices = std::iter::successors(Some(Vec::from_iter(0..size.mines())), move |last| {
        // The last mine that has room moves on by one, and those after it close up behind it.
        let moved = (0..last.len()).rfind(|&mine| last[mine] + last.len() - mine < places)?;
        Some(last[..moved].iter().copied().chain(last[moved] + 1..).take(last.len()).collect())
    });
    Some(choices.map(move |chosen| {
        let mut mines = size.grid(false);
        chosen.into_iter().for_each(|place| mines[cells[place]] = true);
        Layout::new(mines)
    }))
}

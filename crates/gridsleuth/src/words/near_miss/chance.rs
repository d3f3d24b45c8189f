//! How likely a grid is to spell something by chance.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use crate::words::letter::Folding;
use crate::words::letter_grid::LetterId;
use crate::words::{FindOptions, LetterGrid};
use crate::{Budget, Cell, Stopped};

/// Names the letters that compare equal.
pub(super) type Class = u32;

/// The class of every letter that the grid does not have.
const NOT_IN_GRID: Class = 0;

/// A small grid shows only some of its alphabet, which is taken to have at least this many letters.
const SMALLEST_ALPHABET: usize = 26;

/// The rates of a larger grid are taken from rows with about this many cells in all.
const SAMPLE: usize = 4096;

/// A grid, seen as letters drawn one by one at the rates at which it has them.
pub(super) struct Chance {
    class_of: HashMap<String, Class>,
    class_of_id: Vec<Option<Class>>,
    /// For each class, the chance that a cell has it.
    rates: Vec<f64>,
    size: (usize, usize),
    /// The share of the cells that lie inside the puzzle's shape.
    filled: f64,
    options: FindOptions,
}

impl Chance {
    pub(super) fn new(
        grid: &LetterGrid,
        folding: Folding,
        options: FindOptions,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let size = (grid.height(), grid.width());
        let mut count_of_id = vec![0; usize::from(*grid.id_range().end()) + 1];
        let rows = (0..size.0).step_by((size.0 * size.1).div_ceil(SAMPLE));
        let cells = rows.len() * size.1;
        for row in rows {
            budget.check()?;
            (0..size.1).for_each(|at| count_of_id[usize::from(grid.id(Cell::new(row, at)))] += 1);
        }
        let (mut class_of, mut class_of_id) = (HashMap::new(), vec![None; count_of_id.len()]);
        let mut counts = vec![0_usize];
        for id in grid.id_range() {
            let Some(letter) = grid.letter_of(id) else { continue };
            let class = *class_of.entry(folding.letter(letter)).or_insert(counts.len() as Class);
            counts.resize(class_of.len() + 1, 0);
            counts[class as usize] += count_of_id[usize::from(id)];
            class_of_id[usize::from(id)] = Some(class);
        }
        let letters: usize = counts.iter().sum();
        // Laplace's rule of succession: one more sighting of each letter of the alphabet.
        let alphabet = counts.iter().filter(|&&count| count > 0).count();
        let sightings = (letters + alphabet.max(SMALLEST_ALPHABET)) as f64;
        let rates = counts.iter().map(|&count| (count + 1) as f64 / sightings).collect();
        let filled = letters.max(1) as f64 / cells as f64;
        Ok(Self { class_of, class_of_id, rates, size, filled, options })
    }

    /// The class of a cell's letter, or `None` in a gap.
    #[inline]
    pub(super) fn class(&self, id: LetterId) -> Option<Class> {
        self.class_of_id[usize::from(id)]
    }

    /// The folded letters with a cell for each, and also with cells such as `ß` or `Qu` if the grid
    /// has any that fit.
    pub(super) fn spellings(&self, letters: &[String]) -> Vec<Vec<Class>> {
        let cut = |widest: usize| {
            let (mut rest, mut classes) = (letters, Vec::new());
            while !rest.is_empty() {
                let cell = |width| Some((width, *self.class_of.get(&rest[..width].concat())?));
                let widest = (1..=widest.min(rest.len())).rev().find_map(cell);
                let (width, class) = widest.unwrap_or((1, NOT_IN_GRID));
                classes.push(class);
                rest = &rest[width..];
            }
            classes
        };
        let widest = self.class_of.keys().map(|cell| cell.graphemes(true).count()).max();
        let mut spellings = vec![cut(1), cut(widest.unwrap_or(1))];
        spellings.dedup();
        spellings
    }

    /// These letters as a word for the finder, which is empty if the grid lacks one of them.
    pub(super) fn text(&self, letters: &[Class]) -> String {
        let letter = |class| Some(self.class_of.iter().find(|it| it.1 == class)?.0.as_str());
        // The spaces keep two letters from joining into one cluster.
        letters.iter().map(letter).collect::<Option<Vec<_>>>().unwrap_or_default().join(" ")
    }

    /// The chance that given cells hold these letters.
    pub(super) fn of(&self, letters: impl IntoIterator<Item = Class>) -> f64 {
        /// Keeps the odds of a long word finite, and so their sums comparable.
        const LEAST: f64 = 1e-200;
        letters.into_iter().map(|class| self.rates[class as usize]).product::<f64>().max(LEAST)
    }

    /// About how many places there are for a word of this length.
    pub(super) fn places(&self, length: usize) -> f64 {
        let starts = |side: usize, step: isize| match step == 0 || self.options.wrap {
            true => side,
            false => side.saturating_sub(length - 1),
        };
        let steps = self.options.directions.iter().map(|way| way.step());
        let places =
            steps.map(|(down, right)| starts(self.size.0, down) * starts(self.size.1, right));
        (places.map(|places| places as f64).sum::<f64>() * self.filled).max(1.0)
    }
}

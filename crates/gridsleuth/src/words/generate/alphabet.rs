//! The letters of one puzzle: those of its words, and those that may fill the rest.

use std::collections::HashMap;

use super::lettering::Lettering;
use super::scripts::{self, LATIN};
use crate::random::Random;

/// Names a letter as the grid shows it, from 1.
pub(super) type Letter = u16;

/// No letter.
pub(super) const EMPTY: Letter = 0;

/// With fewer different letters than this, filler drawn from the words alone looks odd.
const ENOUGH_LETTERS: usize = 12;

/// With fewer different letters than this, filler drawn from the words alone keeps spelling them.
const FEWEST_THAT_FILL: usize = 4;

#[derive(Default)]
pub(super) struct Alphabet {
    shown: Vec<String>,
    letter_of: HashMap<String, Letter>,
    /// For each letter, the sum of the filler's weights up to and including its own.
    weights_up_to: Vec<usize>,
    /// For each letter, whether it may be filler.
    may_fill: Vec<bool>,
}

impl Alphabet {
    /// The letters of these cells, or `None` if there are too many different ones.
    pub(super) fn spell(&mut self, cells: &[String]) -> Option<Vec<Letter>> {
        cells.iter().map(|cell| self.letter(cell)).collect()
    }

    fn letter(&mut self, cell: &str) -> Option<Letter> {
        /// Leaves room to spare in a grid's own numbering.
        const MOST: usize = 60_000;
        if !self.letter_of.contains_key(cell) {
            self.shown.push(cell.to_owned());
            self.letter_of.insert(cell.to_owned(), self.shown.len() as Letter);
        }
        (self.shown.len() <= MOST).then(|| self.letter_of[cell])
    }

    /// Makes the filler follow the letter frequencies of these words, and adds the rest of their
    /// scripts: for half of the filler if the words have few letters, and else as a last resort.
    pub(super) fn weigh(&mut self, words: &[Vec<Letter>], lettering: &Lettering) {
        let mut counts = vec![0; self.shown.len()];
        words.iter().flatten().for_each(|&letter| counts[usize::from(letter) - 1] += 1);
        let used = || self.shown.iter().zip(&counts).filter(|&(_, &count)| count > 0);
        let is_narrow = used().count() < ENOUGH_LETTERS;
        let mut scripts: Vec<String> =
            used().filter_map(|(cell, _)| scripts::around(cell)).collect();
        scripts.sort_unstable();
        scripts.dedup();
        let mut script = scripts.concat();
        let is_unknown = !script.contains(|c| lettering.is_living(c));
        if script.is_empty() || is_unknown && used().count() < FEWEST_THAT_FILL {
            script = LATIN.to_owned();
        }
        self.may_fill = vec![true; self.shown.len()];
        let mut wider = Vec::new();
        for c in script.chars() {
            let is_living = lettering.is_living(c);
            for cell in lettering.filler_cells(c) {
                let Some(letter) = self.letter(&cell) else { continue };
                self.may_fill.resize(self.shown.len(), false);
                self.may_fill[usize::from(letter) - 1] |= is_living;
                wider.push(letter);
            }
        }
        self.may_fill.resize(self.shown.len(), false);
        counts.resize(self.shown.len(), 0);
        if is_narrow {
            let total: usize = counts.iter().sum();
            counts.iter_mut().for_each(|count| *count *= wider.len());
            wider.iter().for_each(|&letter| counts[usize::from(letter) - 1] += total);
        }
        let running = |sum: &mut usize, count| {
            *sum += count;
            Some(*sum)
        };
        self.weights_up_to = counts.into_iter().scan(0, running).collect();
    }

    pub(super) fn draw(&self, random: &mut Random) -> Letter {
        let point = random.below(self.weights_up_to[self.weights_up_to.len() - 1]);
        self.weights_up_to.partition_point(|&sum| sum <= point) as Letter + 1
    }

    /// Whether the letter is the puzzle's own, or of its language's living alphabet. The others
    /// keep their weights and are passed over when drawn, so that narrowing an alphabet changes only
    /// the sheets that held one of them.
    pub(super) fn may_fill(&self, letter: Letter) -> bool {
        self.may_fill[usize::from(letter) - 1]
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Letter> + use<> {
        1..=self.shown.len() as Letter
    }

    pub(super) fn shown(&self, letter: Letter) -> &str {
        usize::from(letter).checked_sub(1).map_or("", |index| &self.shown[index])
    }
}

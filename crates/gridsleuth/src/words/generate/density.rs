//! The one size that [`Settings::fill`](super::Settings::fill) gives to every sheet of a run.

use std::cmp::Reverse;

use super::draft::Patience;
use super::{Entry, GenerateError, Generator, grow};
use crate::random::Random;
use crate::words::limits::MAX_GENERATED_ON_A_SIDE;
use crate::{Budget, Stopped};

/// One trial may fit by luck, at a size that a whole class would not.
const TRIALS: u64 = 3;

impl Generator {
    /// The free side at which an average sheet is nearest to this full, or else the first after it
    /// that holds the longest words that a sheet can draw.
    pub(super) fn side_for_fill(
        &self,
        percent: usize,
        budget: &Budget,
    ) -> Result<usize, GenerateError> {
        let (secret, listed): (Vec<_>, Vec<_>) = self.entries.iter().partition(|it| it.is_secret);
        let mut pool = self.with_lengths(listed, budget)?;
        pool.sort_by_key(|&(_, length)| Reverse(length));
        let picked = self.settings.pick.unwrap_or(pool.len());
        let longest = &pool[..picked];
        let entries: Vec<_> = longest.iter().map(|&(entry, _)| entry).chain(secret).collect();
        // A fixed seed, so that the side is the same in every run.
        let trial = |index| self.draft(entries.clone(), Random::new(0, index), budget);

        let letters = |words: &[(_, usize)]| words.iter().map(|word| word.1 as f64).sum::<f64>();
        let secrets_and_message = trial(0)?.letters() as f64 - letters(longest);
        let average_draw = letters(&pool) * picked as f64 / pool.len().max(1) as f64;
        let mut side = self
            .nearest_side(secrets_and_message + average_draw, percent as f64 / 100.0, budget)?
            .ok_or(GenerateError::TooLarge)?;

        // The sheets get far more patience than the trials, which is their margin for bad luck.
        for index in 0..TRIALS {
            (side, _) = grow(&trial(index)?, side, |side| self.size(side), Patience::Quick)??;
        }
        Ok(side)
    }

    /// Lengths in cells. [`Entry::length`] counts a small `ß` as the two letters that it matches.
    fn with_lengths<'a>(
        &self,
        entries: Vec<&'a Entry>,
        budget: &Budget,
    ) -> Result<Vec<(&'a Entry, usize)>, Stopped> {
        let length = |entry: &Entry| self.lettering.cells(&entry.text).len();
        entries.into_iter().map(|entry| budget.check().map(|()| (entry, length(entry)))).collect()
    }

    /// The side at which the letters, divided by the cells of the shape, are nearest to `share`.
    /// There is none if even the largest grid is fuller.
    fn nearest_side(
        &self,
        letters: f64,
        share: f64,
        budget: &Budget,
    ) -> Result<Option<usize>, Stopped> {
        let excess = |side| {
            let (height, width) = self.size(side);
            let shape = self.settings.shape.cells(height, width);
            letters / shape.rows().flatten().filter(|&&is_open| is_open).count() as f64 - share
        };
        for side in 1..=MAX_GENERATED_ON_A_SIDE {
            budget.check()?;
            let (height, width) = self.size(side);
            // No shape has more cells than its rectangle, which is far cheaper to count.
            if letters / (height * width) as f64 <= share && excess(side) <= 0.0 {
                let is_last_nearer = side > 1 && excess(side - 1) < -excess(side);
                return Ok(Some(side - usize::from(is_last_nearer)));
            }
        }
        Ok(None)
    }
}

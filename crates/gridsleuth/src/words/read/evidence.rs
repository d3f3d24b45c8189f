use crate::text::Document;
use crate::words::{FindOptions, Finder, LetterGrid};

/// How many of a sample of some texts are words of the grid.
#[derive(Clone, Copy)]
pub(super) struct Evidence {
    pub(super) found: usize,
    tried: usize,
}

impl Evidence {
    /// If the budget runs out, nothing is found, and the document's next poll fails.
    pub(super) fn gather<'t>(
        document: &Document,
        grid: &LetterGrid,
        texts: impl IntoIterator<Item = &'t str>,
    ) -> Self {
        const SAMPLE: usize = 32;
        /// Bounds the time that a grid of one repeated letter can take.
        const LONGEST: usize = 64;
        let sample: Vec<&str> = texts.into_iter().take(SAMPLE).collect();
        let tried = sample.len();
        let sample: Vec<&str> = sample.into_iter().filter(|text| text.len() <= LONGEST).collect();
        if sample.is_empty() {
            return Self { found: 0, tried };
        }
        let options = FindOptions::default().wrap(true).ignore_accents(true);
        let counts = document.watch.run(|budget| Finder::new(grid, &sample, options).count(budget));
        Self { found: counts.iter().flatten().filter(|&&count| count > 0).count(), tried }
    }

    pub(super) fn most(self) -> bool {
        2 * self.found > self.tried
    }
}

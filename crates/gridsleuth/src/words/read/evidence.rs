use crate::text::Document;
use crate::words::{FindOptions, Finder, LetterGrid};

/// How many of a sample of some texts are words of the grid.
#[derive(Clone, Copy)]
pub(super) struct Evidence {
    pub(super) found: usize,
    tried: usize,
}

impl Evidence {
    pub(super) fn gather<'t>(
        document: &Document,
        grid: &LetterGrid,
        texts: impl IntoIterator<Item = &'t str>,
    ) -> Self {
        const SAMPLE: usize = 32;
        const LONGEST: usize = 64;
        let sample: Vec<&str> = texts.into_iter().take(SAMPLE).collect();
        let found = are_found(document, grid, &sample, LONGEST)
            .iter()
            .filter(|&&is_found| is_found)
            .count();
        Self { found, tried: sample.len() }
    }

    pub(super) fn most(self) -> bool {
        2 * self.found > self.tried
    }
}

/// Whether each text is in the grid. None of more than `longest` bytes is looked for, which bounds
/// the time that a grid of one repeated letter can take.
///
/// If the budget runs out, nothing is found, and the document's next poll fails.
pub(super) fn are_found(
    document: &Document,
    grid: &LetterGrid,
    texts: &[&str],
    longest: usize,
) -> Vec<bool> {
    let is_tried = |text: &&str| text.len() <= longest;
    let tried: Vec<&str> = texts.iter().copied().filter(is_tried).collect();
    let options = FindOptions::default().wrap(true).ignore_accents(true);
    let search = || document.watch.run(|budget| Finder::new(grid, &tried, options).count(budget));
    let mut counts = (!tried.is_empty()).then(search).into_iter().flatten().flatten();
    texts
        .iter()
        .map(|text| is_tried(text) && counts.next().is_some_and(|count| count > 0))
        .collect()
}

//! The picture of a solved grid.

use std::collections::BTreeSet;

use gridsleuth::Cell;
use gridsleuth::words::Match;

use super::Search;
use super::layout::{Item, Layout, Mark, Scale};
use crate::drawing::{Page, Paper};
use crate::failure::{Failure, FailureKind};
use crate::terminal::counted;

const MOST_ON_A_SIDE: usize = 500;
const MOST_RINGS: usize = 20_000;

/// The page grows to keep the cells at least this large.
const SMALLEST_CELL: f32 = 12.0;

impl Search<'_> {
    /// The grid with a ring round each match and any typos shaded, over the list of words.
    ///
    /// # Errors
    ///
    /// If there is too much to draw, or the budget runs out.
    pub fn picture(&self, title: Option<&str>, paper: Paper) -> Result<Vec<Page>, Failure> {
        let too_large = || {
            let limits = format!("{MOST_ON_A_SIDE} letters on a side and {MOST_RINGS} matches");
            Failure::new(FailureKind::TooLarge, format!("a picture can show at most {limits}"))
        };
        let (height, width) = (self.grid.height(), self.grid.width());
        if height.max(width) > MOST_ON_A_SIDE {
            return Err(too_large());
        }
        let rings: Vec<Match> =
            self.finder.matches(&self.budget).take(MOST_RINGS + 1).collect::<Result<_, _>>()?;
        let found: BTreeSet<usize> = rings.iter().map(|found| found.word).collect();
        let (missing, hints) = self.missing(|word| found.contains(&word));
        if rings.len() + missing.len() > MOST_RINGS {
            return Err(too_large());
        }
        let typos: Vec<Cell> = hints
            .iter()
            .flat_map(|hint| &hint.cells)
            .map(|&[row, column]| Cell::new(row, column))
            .collect();
        let found_items = found
            .iter()
            .map(|&word| Item { text: self.query.words[word].clone(), mark: Mark::Found(word) });
        let missing_items =
            missing.iter().map(|&word| Item { text: word.to_owned(), mark: Mark::Missing });
        let words = counted(found.len(), "word");
        let paper = paper.size();
        let layout = Layout {
            paper: (
                paper.0.max(100.0 + width as f32 * SMALLEST_CELL),
                paper.1.max(200.0 + height as f32 * SMALLEST_CELL),
            ),
            scale: Scale::NORMAL,
            name_and_date: None,
            title: title.unwrap_or("Solution"),
            subtitle: match missing.len() {
                0 => format!("{words} found"),
                missing => format!("{words} found, {missing} missing"),
            },
            grid: self.grid,
            rings: &rings,
            shaded: &typos,
            items: found_items.chain(missing_items).collect(),
            closing: hints
                .iter()
                .map(|hint| format!("{}: {}.", hint.place.word, hint.text))
                .collect(),
            footer: "",
        };
        Ok(layout.pages())
    }
}

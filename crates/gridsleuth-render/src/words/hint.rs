//! Why a word may be missing.

use gridsleuth::words::{Directions, FindOptions, Finder, LetterGrid, Match, Slip, nearest_miss};
use gridsleuth::{Budget, Cell};
use schemars::JsonSchema;
use serde::Serialize;

use super::place::{Place, span};
use crate::terminal::listed;
use crate::{JsonCell, json_cell};

/// More missing words than this are not typos.
const MOST_HINTS: usize = 50;

/// In a larger grid, nearly anything is nearly there by chance.
const MOST_CELLS_FOR_SLIPS: usize = 250_000;

/// Where a missing word nearly is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hint<'a> {
    /// The word, and the cells that come nearest to it.
    #[serde(flatten)]
    pub place: Place<'a>,
    /// The cells that differ from the word. None do if another option would find it.
    pub cells: Vec<JsonCell>,
    /// The same for people.
    pub text: String,
}

/// Hints for the first of the missing words. They are a courtesy, so they end with the budget.
pub(super) fn hints<'a>(
    grid: &LetterGrid,
    missing: &[&'a str],
    options: FindOptions,
    budget: &Budget,
) -> Vec<Hint<'a>> {
    let missing = &missing[..missing.len().min(MOST_HINTS)];
    let known = with_other_options(grid, missing, options, budget);
    let is_small = grid.height() * grid.width() <= MOST_CELLS_FOR_SLIPS;
    let or_slip = |(known, word): (Option<Hint<'a>>, &&'a str)| {
        known.or_else(|| is_small.then(|| with_slip(grid, word, options, budget))?)
    };
    known.into_iter().zip(missing).filter_map(or_slip).collect()
}

fn with_other_options<'a>(
    grid: &LetterGrid,
    missing: &[&'a str],
    options: FindOptions,
    budget: &Budget,
) -> Vec<Option<Hint<'a>>> {
    let mut hints = vec![None; missing.len()];
    let [mut any_accents, mut any_direction, mut wrapped] = [options; 3];
    (any_accents.ignore_accents, any_direction.directions, wrapped.wrap) =
        (true, Directions::ALL, true);
    for (relaxed, remark) in [
        (any_accents, "with other accents; --ignore-accents finds it"),
        (any_direction, "which --directions leaves out"),
        (wrapped, "round the edge; --wrap finds it"),
    ] {
        if relaxed == options || hints.iter().all(Option::is_some) {
            continue;
        }
        for found in Finder::new(grid, missing, relaxed).matches(budget).flatten() {
            let text = || format!("it is at {}, {remark}", span(found));
            hints[found.word].get_or_insert_with(|| hint(missing[found.word], found, &[], text()));
        }
    }
    hints
}

fn with_slip<'a>(
    grid: &LetterGrid,
    word: &'a str,
    options: FindOptions,
    budget: &Budget,
) -> Option<Hint<'a>> {
    let miss = nearest_miss(grid, word, options, budget).ok()??;
    let reading: String = miss.place.cells(grid).filter_map(|cell| grid.letter(cell)).collect();
    let slip = match miss.slip {
        Slip::WrongLetter => "one wrong letter at",
        Slip::SwappedLetters => "two letters swapped at",
        Slip::ExtraLetter => "a letter too many at",
        Slip::DroppedLetter => "a letter left out beside",
        _ => "wrong letters at",
    };
    let (place, cells) = (span(miss.place), listed(&miss.cells));
    let text = format!("the nearest is {reading} ({place}), with {slip} {cells}");
    Some(hint(word, miss.place, &miss.cells, text))
}

fn hint<'a>(word: &'a str, place: Match, cells: &[Cell], text: String) -> Hint<'a> {
    let mut cells: Vec<JsonCell> = cells.iter().copied().map(json_cell).collect();
    cells.sort_unstable();
    Hint { place: Place::new(word, place), cells, text }
}

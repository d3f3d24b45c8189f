//! Why a word may be missing.

use gridsleuth::words::{Directions, FindOptions, Finder, LetterGrid, nearest_miss};
use gridsleuth::{Budget, Remedy, Setting};
use gridsleuth_render::words::Hint;

/// More missing words than this are not typos.
const MOST_HINTS: usize = 50;
/// In a larger grid, nearly anything is nearly there by chance.
const MOST_CELLS_FOR_SLIPS: usize = 250_000;

/// Hints for the first of the missing words. They are a courtesy, so they end with the budget.
pub(super) fn hints(
    grid: &LetterGrid,
    missing: &[String],
    options: FindOptions,
    budget: &Budget,
) -> Vec<Hint> {
    let missing = &missing[..missing.len().min(MOST_HINTS)];
    let known = with_other_options(grid, missing, options, budget);
    let is_small = grid.height() * grid.width() <= MOST_CELLS_FOR_SLIPS;
    let with_slip = |word: &String| {
        let miss = nearest_miss(grid, word, options, budget).ok()??;
        Some(Hint::misspelt(word, &miss, grid))
    };
    let or_slip =
        |(known, word): (Option<Hint>, _)| known.or_else(|| is_small.then(|| with_slip(word))?);
    known.into_iter().zip(missing).filter_map(or_slip).collect()
}

fn with_other_options(
    grid: &LetterGrid,
    missing: &[String],
    options: FindOptions,
    budget: &Budget,
) -> Vec<Option<Hint>> {
    let mut hints = vec![None; missing.len()];
    for (relaxed, how, option, setting) in [
        (options.ignore_accents(true), "with other accents", "ignore_accents", Setting::On),
        (
            options.directions(Directions::ALL),
            "in a direction that is left out",
            "directions",
            Setting::Unset,
        ),
        (options.wrap(true), "round the edge", "wrap", Setting::On),
    ] {
        if relaxed == options || hints.iter().all(Option::is_some) {
            continue;
        }
        let remedy = Remedy::set("find it", option, setting);
        for found in Finder::new(grid, missing, relaxed).matches(budget).flatten() {
            let hint = || Hint::ruled_out(&missing[found.word], found, how, remedy.clone());
            hints[found.word].get_or_insert_with(hint);
        }
    }
    hints
}

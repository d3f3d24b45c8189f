//! Why a word may be missing.

use gridsleuth::words::{Directions, FindOptions, Finder, LetterGrid, nearest_miss};
use gridsleuth::{Budget, Remedy, Setting, Stopped};
use gridsleuth_render::words::{Hint, Missing};

/// More missing words than this are not typos.
const MOST_HINTS: usize = 50;
/// Each word takes a pass over the grid, which in a larger one would dwarf the search itself.
const MOST_CELLS_FOR_SLIPS: usize = 250_000;

/// The missing words, with hints for the first of them. Those are a courtesy, so if the budget runs
/// out the answer stands, and says that they were cut short.
pub(super) fn with_hints(
    grid: &LetterGrid,
    words: Vec<String>,
    options: FindOptions,
    budget: &Budget,
) -> Missing {
    let first = &words[..words.len().min(MOST_HINTS)];
    let mut hints = vec![None; first.len()];
    let outcome = add_other_options(&mut hints, grid, first, options, budget)
        .and_then(|()| add_slips(&mut hints, grid, first, options, budget));
    Missing {
        words,
        hints: hints.into_iter().flatten().collect(),
        hints_cut_short: outcome.is_err(),
    }
}

fn add_slips(
    hints: &mut [Option<Hint>],
    grid: &LetterGrid,
    missing: &[String],
    options: FindOptions,
    budget: &Budget,
) -> Result<(), Stopped> {
    if grid.height() * grid.width() > MOST_CELLS_FOR_SLIPS {
        return Ok(());
    }
    for (hint, word) in hints.iter_mut().zip(missing).filter(|(hint, _)| hint.is_none()) {
        let miss = nearest_miss(grid, word, options, budget)?;
        *hint = miss.map(|miss| Hint::misspelt(word, &miss, grid));
    }
    Ok(())
}

fn add_other_options(
    hints: &mut [Option<Hint>],
    grid: &LetterGrid,
    missing: &[String],
    options: FindOptions,
    budget: &Budget,
) -> Result<(), Stopped> {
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
        for found in Finder::new(grid, missing, relaxed).matches(budget) {
            let found = found?;
            let hint = || Hint::ruled_out(&missing[found.word], found, how, remedy.clone());
            hints[found.word].get_or_insert_with(hint);
        }
    }
    Ok(())
}

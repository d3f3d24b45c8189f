//! Whether a puzzle is sound: each word once, and nothing rude.

use std::collections::{HashMap, HashSet};

use super::find::folding_for;
use super::letter::Folding;
use super::{Blocklist, Directions, FindOptions, Finder, LetterGrid, Match};
use crate::{Budget, Stopped};

/// What [`check`] found. Matches are ordered by start, direction and word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The indices of the words that are nowhere.
    pub missing: Vec<usize>,
    /// Every place of each word that has more than one.
    pub repeated: Vec<Match>,
    /// The blocked words that are not part of a listed one. `word` indexes [`Blocklist::words`].
    pub blocked: Vec<Match>,
    /// Words that lie wholly inside another listed word, which cannot be helped.
    pub nested: Vec<Nested>,
}

impl Findings {
    /// Whether no word is missing, repeated or blocked.
    pub fn is_ok(&self) -> bool {
        self.missing.is_empty() && self.repeated.is_empty() && self.blocked.is_empty()
    }
}

/// One word inside another: `rain` in `rainbow`, or `stop` in `pots`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nested {
    /// The word inside.
    pub inner: Match,
    /// The word whose cells it shares.
    pub outer: Match,
}

/// Finds the missing, repeated and blocked words of a puzzle. Blocked words count in every
/// direction, whatever the options say.
///
/// ```
/// use gridsleuth::Budget;
/// use gridsleuth::words::{Blocklist, FindOptions, LetterGrid, check};
///
/// let grid = LetterGrid::from_rows(["CATAC"])?;
/// let options = FindOptions::default();
/// let found = check(&grid, &["cat", "dog"], &Blocklist::rude(), options, &Budget::unlimited())?;
/// assert_eq!((found.missing, found.repeated.len()), (vec![1], 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the budget runs out.
pub fn check(
    grid: &LetterGrid,
    words: &[impl AsRef<str>],
    blocklist: &Blocklist,
    options: FindOptions,
    budget: &Budget,
) -> Result<Findings, Stopped> {
    check_with_folding(grid, words, blocklist, options, folding_for(grid, words, options), budget)
}

pub(super) fn check_with_folding(
    grid: &LetterGrid,
    words: &[impl AsRef<str>],
    blocklist: &Blocklist,
    options: FindOptions,
    folding: Folding,
    budget: &Budget,
) -> Result<Findings, Stopped> {
    let listed = collect(&Finder::with_folding(grid, words, options, folding), budget)?;
    let every_way = FindOptions { directions: Directions::ALL, ..options };
    let rude = Finder::with_folding(grid, blocklist.words(), every_way, folding.with_one_i());
    let blocked = collect(&rude, budget)?;
    let spelled: Vec<Vec<String>> = words.iter().map(|word| folding.entry(word.as_ref())).collect();

    let (mut nested, mut is_in_longer) = (Vec::new(), vec![false; listed.len()]);
    let mut is_excused = vec![false; blocked.len()];
    for &outer in &listed {
        budget.check()?;
        budget.afford(2 * size_of_val::<[Nested]>(&nested))?;
        for index in inside(grid, outer, &listed) {
            let inner = listed[index];
            if spelled[inner.word] != spelled[outer.word] && !is_in_longer[index] {
                is_in_longer[index] = inner.length < outer.length;
                nested.push(Nested { inner, outer });
            }
        }
        inside(grid, outer, &blocked).for_each(|index| is_excused[index] = true);
    }
    nested.sort_by_key(|nested| (nested.inner.start, nested.inner.direction));

    let (mut is_found, mut own_places) = (vec![false; words.len()], vec![0; words.len()]);
    for (found, &is_in_longer) in listed.iter().zip(&is_in_longer) {
        is_found[found.word] = true;
        own_places[found.word] += usize::from(!is_in_longer);
    }
    let mut places: Vec<usize> = is_found.iter().map(|&is_found| is_found.into()).collect();
    if folding == Folding::NoAccents {
        allow_for_accents(grid, words, &spelled, &listed, &mut places);
    }
    let allowed = places_allowed(&spelled, &places);
    let is_repeated = |found: &Match| own_places[found.word] > allowed[found.word];
    let without = |matches: &[Match], drop: &[bool]| -> Vec<Match> {
        matches.iter().zip(drop).filter(|(_, drop)| !**drop).map(|(&found, _)| found).collect()
    };
    Ok(Findings {
        missing: (0..words.len()).filter(|&word| !is_found[word]).collect(),
        repeated: without(&listed, &is_in_longer).into_iter().filter(is_repeated).collect(),
        blocked: without(&blocked, &is_excused),
        nested,
    })
}

fn collect(finder: &Finder, budget: &Budget) -> Result<Vec<Match>, Stopped> {
    let mut matches = Vec::new();
    for found in finder.matches(budget) {
        // The findings may copy each match again.
        budget.afford(4 * size_of_val::<[Match]>(&matches))?;
        matches.push(found?);
    }
    Ok(matches)
}

/// The indices of the sorted `matches` that lie wholly on the cells of `outer`.
fn inside(grid: &LetterGrid, outer: Match, matches: &[Match]) -> impl Iterator<Item = usize> {
    outer.cells(grid).enumerate().flat_map(move |(steps, cell)| {
        let first = matches.partition_point(|found| found.start < cell);
        let starting_here =
            (first..matches.len()).take_while(move |&index| matches[index].start == cell);
        starting_here.filter(move |&index| {
            let Match { direction, length, .. } = matches[index];
            length == 1
                || direction == outer.direction && steps + length <= outer.length
                || direction == outer.direction.opposite() && length <= steps + 1
        })
    })
}

/// Gives `pena` and `peña` a place each, if both the list and the grid tell them apart.
fn allow_for_accents(
    grid: &LetterGrid,
    words: &[impl AsRef<str>],
    spelled: &[Vec<String>],
    matches: &[Match],
    places: &mut [usize],
) {
    // No other folding tells as many letters apart.
    let exact = Folding::Turkish;
    let mut in_list: HashMap<&[String], HashSet<Vec<String>>> = HashMap::new();
    for (word, spelled) in words.iter().zip(spelled) {
        in_list.entry(spelled).or_default().insert(exact.entry(word.as_ref()));
    }
    let has_twin: Vec<bool> = spelled.iter().map(|word| in_list[&word[..]].len() > 1).collect();
    let mut in_grid: HashMap<usize, HashSet<Vec<String>>> = HashMap::new();
    for found in matches.iter().filter(|found| has_twin[found.word]) {
        let reading = exact.each(found.cells(grid).filter_map(|cell| grid.letter(cell)));
        in_grid.entry(found.word).or_default().insert(reading);
    }
    for (word, readings) in in_grid {
        places[word] = readings.len().min(in_list[&spelled[word][..]].len());
    }
}

/// Each word's own places, and for `stop` those of `pots` if that is listed too.
fn places_allowed(spelled: &[Vec<String>], own: &[usize]) -> Vec<usize> {
    let places: HashMap<&[String], usize> =
        spelled.iter().map(Vec::as_slice).zip(own.iter().copied()).collect();
    let allowed = |(word, own): (&Vec<String>, &usize)| {
        let reversed: Vec<String> = word.iter().rev().cloned().collect();
        own + places.get(&*reversed).filter(|_| reversed != *word).unwrap_or(&0)
    };
    spelled.iter().zip(own).map(allowed).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn findings(rows: &[&str], words: &[&str]) -> Findings {
        let (grid, budget) = (LetterGrid::from_rows(rows).unwrap(), Budget::unlimited());
        check(&grid, words, &Blocklist::rude(), FindOptions::default(), &budget).unwrap()
    }

    #[test]
    fn a_word_inside_another_is_not_repeated() {
        let found = findings(&["RAINBOW", "NIAR..."], &["rain", "rainbow", "wob"]);
        assert!(found.is_ok());
        let pairs: Vec<_> = found.nested.iter().map(|n| (n.inner.word, n.outer.word)).collect();
        assert_eq!(pairs, [(0, 1), (2, 1)]);
        assert_eq!(findings(&["RAINBOW", "NIARAIN"], &["rain", "rainbow"]).repeated.len(), 2);
    }

    #[test]
    fn a_word_and_its_reverse_have_a_place_each() {
        assert!(findings(&["STOP.STOP"], &["stop", "pots"]).is_ok());
        assert_eq!(findings(&["STOP.STOP.POTS"], &["stop", "pots"]).repeated.len(), 6);
    }

    #[test]
    fn a_word_listed_twice_does_not_excuse_itself() {
        assert_eq!(findings(&["CATAC"], &["cat", "CAT"]).repeated.len(), 4);
        assert_eq!(findings(&["CAT"], &["cat", "CAT"]), Findings::default());
    }

    #[test]
    fn words_that_differ_in_an_accent_have_a_place_each_where_the_grid_shows_it() {
        let is_sound = |row: &str, words: &[&str]| {
            let (grid, budget) = (LetterGrid::from_rows([row]).unwrap(), Budget::unlimited());
            let options = FindOptions::default().ignore_accents(true);
            check(&grid, words, &Blocklist::empty(), options, &budget).unwrap().is_ok()
        };
        assert!(is_sound("PENA.PEÑA", &["pena", "peña"]));
        assert!(!is_sound("PENA.PENA", &["pena", "peña"]));
        assert!(!is_sound("PENA.PEÑA", &["pena"]));
        assert!(!is_sound("PENA.PEÑA.PENA", &["pena", "peña"]));
    }

    #[test]
    fn a_rude_word_counts_with_either_i() {
        assert_eq!(findings(&["SHIT.SHİT"], &[]).blocked.len(), 2);
    }

    #[test]
    fn a_rude_word_is_excused_only_inside_a_listed_one() {
        assert!(findings(&["GRASS"], &["grass"]).is_ok());
        assert_eq!(findings(&["GRASSA"], &["grass"]).blocked.len(), 1);
    }
}

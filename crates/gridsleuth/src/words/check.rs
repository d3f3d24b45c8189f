//! Whether a puzzle is sound: each word once, and nothing rude.

use std::collections::HashMap;

use super::letter::folded_letters;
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
    let listed = collect(&Finder::new(grid, words, options), budget)?;
    let every_way = FindOptions { directions: Directions::ALL, ..options };
    let blocked = collect(&Finder::new(grid, blocklist.words(), every_way), budget)?;
    let spelled: Vec<Vec<String>> =
        words.iter().map(|word| folded_letters(word.as_ref(), options.ignore_accents)).collect();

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
    let allowed = places_allowed(&spelled, &is_found);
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

/// One place for each word, and a second for `stop` where `pots` is listed too.
fn places_allowed(spelled: &[Vec<String>], is_found: &[bool]) -> Vec<usize> {
    let found: HashMap<&[String], bool> =
        spelled.iter().map(Vec::as_slice).zip(is_found.iter().copied()).collect();
    let allowed = |word: &Vec<String>| {
        let reversed: Vec<String> = word.iter().rev().cloned().collect();
        1 + usize::from(reversed != *word && found.get(&*reversed) == Some(&true))
    };
    spelled.iter().map(allowed).collect()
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
    fn a_rude_word_is_excused_only_inside_a_listed_one() {
        assert!(findings(&["GRASS"], &["grass"]).is_ok());
        assert_eq!(findings(&["GRASSA"], &["grass"]).blocked.len(), 1);
    }
}

//! Where a missing word nearly is, because of a typo in the grid or in the list.
//!
//! Any grid holds something like any short word. So each place that one of the [`typos`] would give
//! gets odds: how likely that typo is, over how likely its letters are by [`chance`]. The best
//! place is named only if it outweighs all the others together with the word not being there.

mod chance;
#[cfg(test)]
mod tests;
mod typos;

use std::collections::HashSet;

use self::chance::{Chance, Class};
use self::typos::{SHORTEST, Typo};
use super::find::folding_for;
use super::letter::Folding;
use super::{Direction, FindOptions, Finder, LetterGrid, Match};
use crate::{Budget, Cell, Stopped};

/// Longer entries are not looked for with slips.
const LONGEST: usize = 64;

/// The odds that a missing word is not in the grid at all, against its being there with a typo.
/// The test `the_odds_of_absence_are_the_lowest_that_keep_false_hints_rare` finds the number.
const ODDS_OF_ABSENCE: f64 = 0.6;

/// How the grid differs from a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slip {
    /// One letter is wrong.
    WrongLetter,
    /// Two neighbouring letters have changed places.
    SwappedLetters,
    /// The grid has a letter too many.
    ExtraLetter,
    /// The grid leaves a letter out.
    DroppedLetter,
    /// Two letters are wrong.
    TwoWrongLetters,
}

/// A place that almost spells a word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearMiss {
    /// The cells that almost spell it.
    pub place: Match,
    /// How they differ from it.
    pub slip: Slip,
    /// The cells at fault. For a dropped letter, the cell beside the gap.
    pub cells: Vec<Cell>,
}

/// The place where a word that the grid does not hold was most likely meant to be. There is none if
/// chance explains the places that nearly spell it, or if no one of them stands out.
///
/// ```
/// use gridsleuth::words::{FindOptions, LetterGrid, Slip, nearest_miss};
/// use gridsleuth::{Budget, Cell};
///
/// let grid = LetterGrid::from_rows(["BANENA"])?;
/// let miss = nearest_miss(&grid, "banana", FindOptions::default(), &Budget::unlimited())?.unwrap();
/// assert_eq!((miss.slip, miss.cells), (Slip::WrongLetter, vec![Cell::new(0, 3)]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the budget runs out.
pub fn nearest_miss(
    grid: &LetterGrid,
    word: &str,
    options: FindOptions,
    budget: &Budget,
) -> Result<Option<NearMiss>, Stopped> {
    nearest_at_odds(grid, word, options, ODDS_OF_ABSENCE, budget)
}

fn nearest_at_odds(
    grid: &LetterGrid,
    word: &str,
    options: FindOptions,
    odds_of_absence: f64,
    budget: &Budget,
) -> Result<Option<NearMiss>, Stopped> {
    let folding = folding_for(grid, &[word], options);
    let letters = folding.entry(word);
    if !(SHORTEST..=LONGEST).contains(&letters.len()) {
        return Ok(None);
    }
    let chance = Chance::new(grid, folding, options, budget)?;
    let spellings = chance.spellings(&letters);
    let searches = spellings.iter().filter(|word| word.len() >= SHORTEST);
    let searches = searches.map(|word| Search { grid, options, folding, chance: &chance, word });
    // In a large grid not even the best place for a short word would count.
    let searches: Vec<Search> = searches.filter(|it| it.highest_odds() > odds_of_absence).collect();

    let (mut total, mut best) = (odds_of_absence, None::<Candidate>);
    for search in &searches {
        search.everywhere(budget, &mut |candidate| {
            total += candidate.odds;
            if best.is_none_or(|best| candidate.odds > best.odds) {
                best = Some(candidate);
            }
        })?;
    }
    let stands_out = |best: &Candidate| {
        2.0 * searches.iter().map(|search| search.odds_around(best.place)).sum::<f64>() > total
    };
    Ok(best.filter(stands_out).map(|Candidate { place, typo, .. }| {
        let at_fault = place.cells(grid).enumerate().filter(|(at, _)| typo.faults.contains(at));
        NearMiss { place, slip: typo.slip, cells: at_fault.map(|(_, cell)| cell).collect() }
    }))
}

/// A place that is one typo from the word.
#[derive(Clone, Copy)]
struct Candidate {
    place: Match,
    typo: Typo,
    /// How much likelier the grid is if this is the word than if the word is not there.
    odds: f64,
}

/// The search for one way to write the word.
struct Search<'a> {
    grid: &'a LetterGrid,
    options: FindOptions,
    folding: Folding,
    chance: &'a Chance,
    word: &'a [Class],
}

impl Search<'_> {
    /// A bound on the odds of any one place, with all the typos that it may be read as.
    fn highest_odds(&self) -> f64 {
        let places = self.chance.places(self.word.len() + 1);
        1.0 / (self.chance.of(self.word.iter().copied()) * places)
    }

    /// Offers each candidate once. A typo leaves a part of the word whole, so only the lines on
    /// which the finder sees such a part are read.
    fn everywhere(
        &self,
        budget: &Budget,
        offer: &mut impl FnMut(Candidate),
    ) -> Result<(), Stopped> {
        let parts = typos::parts(self.word.len());
        let texts: Vec<String> =
            parts.iter().map(|part| self.chance.text(&self.word[part.clone()])).collect();
        let finder = Finder::with_folding(self.grid, &texts, self.options, self.folding);
        let mut offered = HashSet::new();
        for found in finder.matches(budget) {
            let found = found?;
            budget.afford(2 * offered.len() * size_of::<(Cell, Direction, usize)>())?;
            let before = parts[found.word].start;
            for (first, way) in self.readings(found) {
                // A letter too many or too few before the part moves it by a step.
                let steps = before.saturating_sub(1)..=before + usize::from(before > 0);
                for start in steps.filter_map(|steps| self.walk(first, way.opposite(), steps)) {
                    self.along(start, way, &mut |candidate| {
                        if offered.insert((start, way, candidate.place.length)) {
                            offer(candidate);
                        }
                    });
                }
            }
        }
        Ok(())
    }

    /// The starts and directions that a match may stand for: the finder gives only one of those of a
    /// palindrome, or of a single letter.
    fn readings(&self, found: Match) -> impl Iterator<Item = (Cell, Direction)> {
        let is_symmetric =
            self.read(found.start, found.direction, 0) == self.read(found.end, found.direction, 0);
        self.options.directions.iter().filter_map(move |way| {
            if way == found.direction || found.length == 1 {
                Some((found.start, way))
            } else {
                (is_symmetric && way == found.direction.opposite()).then_some((found.end, way))
            }
        })
    }

    /// The odds of all the candidates that lie mostly on this place, which are no rivals to it: a
    /// wrong last letter is also a dropped one.
    fn odds_around(&self, place: Match) -> f64 {
        let cells: Vec<Cell> = place.cells(self.grid).collect();
        let beyond = [(place.start, place.direction.opposite()), (place.end, place.direction)];
        let mut starts = cells.clone();
        starts.extend(beyond.into_iter().filter_map(|(end, way)| self.walk(end, way, 1)));
        starts.sort_unstable();
        starts.dedup();
        let mut odds = 0.0;
        for start in starts {
            for way in self.options.directions.iter() {
                self.along(start, way, &mut |other| {
                    let shared = other.place.cells(self.grid).filter(|cell| cells.contains(cell));
                    if 2 * shared.count() > cells.len() {
                        odds += other.odds;
                    }
                });
            }
        }
        odds
    }

    /// Offers the candidates that start here and run this way.
    fn along(&self, start: Cell, way: Direction, offer: &mut impl FnMut(Candidate)) {
        let read = |steps| self.read(start, way, steps);
        typos::each(
            self.word,
            read,
            |class| self.chance.of([class]),
            |typo| {
                if (1..typo.length).any(|steps| self.walk(start, way, steps) == Some(start)) {
                    return;
                }
                let by_chance = self.chance.of((0..typo.length).filter_map(read));
                let odds = typo.likelihood / (by_chance * self.chance.places(typo.length));
                offer(Candidate {
                    place: Match::new(self.grid, 0, start, way, typo.length),
                    typo,
                    odds,
                });
            },
        );
    }

    #[inline]
    fn walk(&self, from: Cell, way: Direction, steps: usize) -> Option<Cell> {
        self.grid.walk(from, way, steps, self.options.wrap)
    }

    #[inline]
    fn read(&self, start: Cell, way: Direction, steps: usize) -> Option<Class> {
        self.chance.class(self.grid.id(self.walk(start, way, steps)?))
    }
}

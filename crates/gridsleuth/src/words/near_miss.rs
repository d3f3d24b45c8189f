//! Where a missing word nearly is. That is usually a typo in the grid.

use std::collections::BTreeSet;

use super::letter::{fold, folded_letters};
use super::{FindOptions, Finder, LetterGrid, Match};
use crate::{Budget, Cell, Stopped};

/// Longer entries are not looked for with slips.
const LONGEST: usize = 64;

/// The most misspellings of one sort that are tried for a word.
const MOST_MISSPELLINGS: usize = 100_000;

/// How the grid differs from a word, from the likeliest typo to the least.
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

/// The place that comes nearest to spelling a word that the grid does not hold.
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
    use Slip::*;
    let word = folded_letters(word, options.ignore_accents);
    let alphabet = grid.id_range().filter_map(|id| grid.letter_of(id));
    let alphabet: BTreeSet<String> =
        alphabet.map(|letter| fold(letter, options.ignore_accents)).collect();
    // In shorter words than these, such a slip turns up by chance.
    let slips = [
        (WrongLetter, 3),
        (SwappedLetters, 4),
        (ExtraLetter, 4),
        (DroppedLetter, 5),
        (TwoWrongLetters, 6),
    ];
    for (slip, shortest) in slips {
        if !(shortest..=LONGEST).contains(&word.len()) {
            continue;
        }
        let (texts, faults): (Vec<String>, Vec<[usize; 2]>) =
            misspellings(&word, slip, &alphabet).into_iter().unzip();
        if let Some(place) =
            Finder::new(grid, &texts, options).matches(budget).next().transpose()?
        {
            let [first, second] = faults[place.word].map(|fault| fault.min(place.length - 1));
            let at_fault =
                place.cells(grid).enumerate().filter(|(at, _)| [first, second].contains(at));
            let cells = at_fault.map(|(_, cell)| cell).collect();
            return Ok(Some(NearMiss { place: Match { word: 0, ..place }, slip, cells }));
        }
    }
    Ok(None)
}

/// The word with this slip in every place, each with the first and last place at fault.
fn misspellings(
    word: &[String],
    slip: Slip,
    alphabet: &BTreeSet<String>,
) -> Vec<(String, [usize; 2])> {
    let part = |from: usize, to: usize| word[from..to].concat();
    let others = |at: usize| alphabet.iter().filter(move |&letter| *letter != word[at]);
    let (mut all, end) = (Vec::new(), word.len());
    for at in 0..end {
        let (before, after) = (part(0, at), part(at + 1, end));
        let mut add = |middle: &str, rest: &str, last| {
            all.push((format!("{before}{middle}{rest}"), [at, last]))
        };
        match slip {
            Slip::WrongLetter => others(at).for_each(|letter| add(letter, &after, at)),
            Slip::SwappedLetters if at + 1 < end && word[at] != word[at + 1] => {
                add(&(word[at + 1].clone() + &word[at]), &part(at + 2, end), at + 1);
            }
            Slip::ExtraLetter if at > 0 => {
                alphabet.iter().for_each(|letter| add(letter, &part(at, end), at))
            }
            Slip::DroppedLetter => add("", &after, at),
            Slip::TwoWrongLetters
                if (end * alphabet.len()).saturating_pow(2) / 2 <= MOST_MISSPELLINGS =>
            {
                for (second, one) in
                    (at + 1..end).flat_map(|second| others(at).map(move |one| (second, one)))
                {
                    let (middle, rest) =
                        (one.clone() + &part(at + 1, second), part(second + 1, end));
                    others(second).for_each(|other| add(&(middle.clone() + other), &rest, second));
                }
            }
            _ => {}
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn miss(row: &str) -> Option<(Slip, Vec<usize>)> {
        let grid = LetterGrid::from_rows([row]).unwrap();
        let miss = nearest_miss(&grid, "Planets", FindOptions::default(), &Budget::unlimited());
        miss.unwrap().map(|miss| (miss.slip, miss.cells.iter().map(|cell| cell.column).collect()))
    }

    #[test]
    fn each_slip_is_named_with_its_cells() {
        assert_eq!(miss("XPLAMETSX"), Some((Slip::WrongLetter, vec![4])));
        assert_eq!(miss("XSTEMALPX"), Some((Slip::WrongLetter, vec![4])));
        assert_eq!(miss("XPALNETSX"), Some((Slip::SwappedLetters, vec![2, 3])));
        assert_eq!(miss("PLANXETSX"), Some((Slip::ExtraLetter, vec![4])));
        assert_eq!(miss("XXXPLANET"), Some((Slip::DroppedLetter, vec![8])));
        assert_eq!(miss("XPXANXTSX"), Some((Slip::TwoWrongLetters, vec![2, 5])));
        assert_eq!(miss("XPXAXEXSX"), None);
    }
}

//! The typos that turn a word into a line of the grid, and how likely each is.

use std::ops::Range;

use super::Slip;
use super::chance::Class;

/// Any two letters are nearly any other two.
pub(super) const SHORTEST: usize = 3;
const SHORTEST_WITH_TWO_WRONG: usize = 6;

// The share of each kind among all typos. They are assumed, not fitted: a letter is as often wrong
// as swapped, dropped or doubled. The last two show differently in the list than in the grid, and
// so have half of their share on each side.
const WRONG: f64 = 0.24;
const SWAPPED: f64 = 0.24;
const DROPPED: f64 = 0.12;
const DOUBLED: f64 = 0.12;
const TWO_WRONG: f64 = 0.04;

#[derive(Clone, Copy)]
pub(super) struct Typo {
    pub(super) slip: Slip,
    /// The cells that the word takes with it.
    pub(super) length: usize,
    /// The first and the last of them that are at fault.
    pub(super) faults: [usize; 2],
    /// The chance that a typo gives just these letters.
    pub(super) likelihood: f64,
}

/// Parts of a word of this length, of which any typo leaves one whole.
pub(super) fn parts(length: usize) -> Vec<Range<usize>> {
    if length < SHORTEST_WITH_TWO_WRONG {
        // The letter between them keeps one swap from reaching both.
        let middle = (length - 1) / 2;
        return vec![0..middle, middle + 1..length];
    }
    (0..3).map(|third| third * length / 3..(third + 1) * length / 3).collect()
}

/// Offers each typo by which the line that `read` gives, step by step, begins with the word. A
/// letter that the word does not account for is as likely as its `rate` in the grid.
#[inline]
pub(super) fn each(
    word: &[Class],
    read: impl Fn(usize) -> Option<Class>,
    rate: impl Fn(Class) -> f64,
    mut offer: impl FnMut(Typo),
) {
    let (length, letters) = (word.len(), word.len() as f64);
    // The first letter from `from` on that the line, read from `step` on, does not have.
    let differs = |from: usize, step: usize| {
        (from..length).find(|&at| read(at + step - from) != Some(word[at]))
    };
    let Some(at) = differs(0, 0) else { return };
    let mut offer =
        |slip, length, faults, likelihood| offer(Typo { slip, length, faults, likelihood });
    let is_doubled = |class| at > 0 && word[at - 1] == class;

    if length > SHORTEST && differs(at + 1, at).is_none() {
        // Either the grid dropped this letter, or the list doubled it.
        let doubles = word.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let doubled = if is_doubled(word[at]) { DOUBLED / doubles as f64 } else { 0.0 };
        offer(
            Slip::DroppedLetter,
            length - 1,
            [at.min(length - 2); 2],
            DROPPED / letters + doubled,
        );
    }
    let Some(found) = read(at) else { return };
    match differs(at + 1, at + 1) {
        None => offer(Slip::WrongLetter, length, [at; 2], WRONG / letters * rate(found)),
        Some(second) => {
            let Some(other) = read(second) else { return };
            let is_swap = second == at + 1 && [found, other] == [word[second], word[at]];
            let may_fit = is_swap || length >= SHORTEST_WITH_TWO_WRONG;
            if may_fit && differs(second + 1, second + 1).is_none() {
                let pairs = letters * (letters - 1.0) / 2.0;
                let (slip, likelihood) = match is_swap {
                    true => (Slip::SwappedLetters, SWAPPED / (letters - 1.0)),
                    false => (Slip::TwoWrongLetters, TWO_WRONG / pairs * rate(found) * rate(other)),
                };
                offer(slip, length, [at, second], likelihood);
            }
        }
    }
    if at > 0 && differs(at, at + 1).is_none() {
        // Either the list dropped this letter, or the grid doubled it.
        let doubled = if is_doubled(found) { DOUBLED / letters } else { 0.0 };
        let likelihood = DROPPED / (letters - 1.0) * rate(found) + doubled;
        offer(Slip::ExtraLetter, length + 1, [at; 2], likelihood);
    }
}

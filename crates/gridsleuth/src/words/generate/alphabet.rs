//! The letters of one puzzle: those of its words, and those that may fill the rest.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::Settings;
use crate::random::Random;
use crate::words::letter::{fold, letters};

/// Names a letter as the grid shows it, from 1.
pub(super) type Letter = u16;

/// No letter.
pub(super) const EMPTY: Letter = 0;

/// With fewer different letters than this, filler drawn from the words alone looks odd.
const ENOUGH_LETTERS: usize = 12;

/// The everyday letters of some scripts. Any other is widened with its neighbours in Unicode.
const SCRIPTS: [(char, char, &str); 12] = [
    ('0', '9', "0123456789"),
    ('a', '\u{24f}', LATIN),
    ('\u{1e00}', '\u{1eff}', LATIN),
    ('\u{370}', '\u{3ff}', "αβγδεζηθικλμνξοπρστυφχψω"),
    ('\u{400}', '\u{52f}', "абвгдежзиклмнопрстуфхцчш"),
    ('\u{590}', '\u{5ff}', "אבגדהוזחטיכלמנסעפצקרשת"),
    ('\u{600}', '\u{6ff}', "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    ('\u{900}', '\u{97f}', "अआइउएकखगघचछजटडतथदधनपफबभमयरलवशसह"),
    (
        '\u{3040}',
        '\u{309f}',
        "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわん",
    ),
    (
        '\u{30a0}',
        '\u{30ff}',
        "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン",
    ),
    (
        '\u{4e00}',
        '\u{9fff}',
        "一二三人大小中上下山川日月火水木金土天手口目子女生年白雨石田力文本心花米牛羊",
    ),
    (
        '\u{ac00}',
        '\u{d7a3}',
        "가나다라마바사아자차하고노도로모보소오조구누두루무부수우주기니리미비시이지",
    ),
];
const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";

/// An entry's cells as the grid shows them. In capitals `ß` takes two.
pub(super) fn cells_of(entry: &str, settings: &Settings) -> Vec<String> {
    let mut cells = Vec::new();
    for letter in letters(entry) {
        let is_kept =
            || letters(&settings.keep_letters).any(|kept| fold(kept, false) == fold(letter, false));
        let plain = if settings.ignore_accents && letter != "ß" && !is_kept() {
            fold(letter, true)
        } else {
            letter.to_owned()
        };
        let cased = if settings.lower_case { plain.to_lowercase() } else { plain.to_uppercase() };
        let cased: String = cased.nfc().collect();
        let is_same_letter = fold(&cased, false) == fold(&plain, false);
        cells.extend(
            if is_same_letter { &cased } else { &plain }.graphemes(true).map(str::to_owned),
        );
    }
    cells
}

#[derive(Default)]
pub(super) struct Alphabet {
    shown: Vec<String>,
    letter_of: HashMap<String, Letter>,
    /// For each letter, the sum of the filler's weights up to and including its own.
    weights_up_to: Vec<usize>,
}

impl Alphabet {
    /// The letters of these cells, or `None` if there are too many different ones.
    pub(super) fn spell(&mut self, cells: &[String]) -> Option<Vec<Letter>> {
        cells.iter().map(|cell| self.letter(cell)).collect()
    }

    fn letter(&mut self, cell: &str) -> Option<Letter> {
        /// Leaves room to spare in a grid's own numbering.
        const MOST: usize = 60_000;
        if !self.letter_of.contains_key(cell) {
            self.shown.push(cell.to_owned());
            self.letter_of.insert(cell.to_owned(), self.shown.len() as Letter);
        }
        (self.shown.len() <= MOST).then(|| self.letter_of[cell])
    }

    /// Makes the filler follow the letter frequencies of these words, and adds the rest of their
    /// scripts: for half of the filler if the words have few letters, and else as a last resort.
    pub(super) fn weigh(&mut self, words: &[Vec<Letter>], settings: &Settings) {
        let mut counts = vec![0; self.shown.len()];
        words.iter().flatten().for_each(|&letter| counts[usize::from(letter) - 1] += 1);
        let used = || self.shown.iter().zip(&counts).filter(|&(_, &count)| count > 0);
        let is_narrow = used().count() < ENOUGH_LETTERS;
        let mut scripts: Vec<String> = used().filter_map(|(cell, _)| script_of(cell)).collect();
        scripts.sort_unstable();
        scripts.dedup();
        let script = if scripts.is_empty() { LATIN.to_owned() } else { scripts.concat() };
        let wider: Vec<Letter> = script
            .chars()
            .flat_map(|c| cells_of(c.encode_utf8(&mut [0; 4]), settings))
            .filter_map(|cell| self.letter(&cell))
            .collect();
        counts.resize(self.shown.len(), 0);
        if is_narrow {
            let total: usize = counts.iter().sum();
            counts.iter_mut().for_each(|count| *count *= wider.len());
            wider.iter().for_each(|&letter| counts[usize::from(letter) - 1] += total);
        }
        let running = |sum: &mut usize, count| {
            *sum += count;
            Some(*sum)
        };
        self.weights_up_to = counts.into_iter().scan(0, running).collect();
    }

    pub(super) fn draw(&self, random: &mut Random) -> Letter {
        let point = random.below(self.weights_up_to[self.weights_up_to.len() - 1]);
        self.weights_up_to.partition_point(|&sum| sum <= point) as Letter + 1
    }

    pub(super) fn all(&self) -> impl Iterator<Item = Letter> + use<> {
        1..=self.shown.len() as Letter
    }

    pub(super) fn shown(&self, letter: Letter) -> &str {
        usize::from(letter).checked_sub(1).map_or("", |index| &self.shown[index])
    }
}

fn script_of(cell: &str) -> Option<String> {
    let first = fold(cell, false).chars().next().filter(|c| c.is_alphanumeric())?;
    let known = SCRIPTS.iter().find(|&&(from, to, _)| (from..=to).contains(&first));
    Some(known.map_or_else(|| neighbours(first), |&(.., script)| script.to_owned()))
}

/// The letters in the same row of 32 of the Unicode charts.
fn neighbours(letter: char) -> String {
    let row = u32::from(letter) & !31;
    let stands_alone =
        |&c: &char| c.is_alphabetic() && format!("a{c}").graphemes(true).count() == 2;
    (row..row + 32).filter_map(char::from_u32).filter(stands_alone).collect()
}

//! Turns words into the sequences of codes that a search looks for.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::FindOptions;
use crate::words::letter::{Folding, stays_out_of_grid};
use crate::words::{Direction, Directions, LetterGrid};

/// Names a letter for one search. Letters that compare equal share a code, the codes are dense,
/// and 0 stands for everything that is in no word.
pub(super) type Code = u16;

/// More ways than this to write one word in one grid take a word with eight `ss` in it.
const MOST_WAYS: usize = 256;

/// One way to write a word in the grid's letters. `Straße` has two if the grid holds an `ß`.
pub(super) struct Spelling {
    pub(super) word: u32,
    first_code: u32,
    length: u32,
    /// The directions in which it fits, without those that would only repeat a match.
    pub(super) directions: Directions,
}

/// Every spelling of every word that could lie in the grid.
pub(super) struct Spellings {
    pub(super) list: Vec<Spelling>,
    codes: Vec<Code>,
    /// The code of each letter id of the grid.
    pub(super) code_of_id: Vec<Code>,
    pub(super) highest_code: Code,
}

impl Spellings {
    pub(super) fn new(
        grid: &LetterGrid,
        words: &[&str],
        options: FindOptions,
        folding: Folding,
    ) -> Self {
        let letter_classes = LetterClasses::new(grid, folding);
        let room = Room::new(grid, options);
        let mut code_of_class = vec![0; letter_classes.class_of.len() + 1];
        let (mut list, mut codes, mut highest_code) = (Vec::new(), Vec::new(), 0);
        let mut scratch = Vec::new();
        for (word, text) in (0..).zip(words) {
            letter_classes.spell(text, &mut scratch, |classes| {
                let directions = room.directions_for(classes);
                if directions.is_empty() {
                    return;
                }
                let (first_code, length) = (codes.len() as u32, classes.len() as u32);
                list.push(Spelling { word, first_code, length, directions });
                codes.extend(classes.iter().map(|&class| {
                    let code = &mut code_of_class[usize::from(class)];
                    if *code == 0 {
                        highest_code += 1;
                        *code = highest_code;
                    }
                    *code
                }));
            });
        }
        let code = |&class: &Class| code_of_class[usize::from(class)];
        Self {
            list,
            codes,
            code_of_id: letter_classes.class_of_id.iter().map(code).collect(),
            highest_code,
        }
    }

    #[inline]
    pub(super) fn codes(&self, spelling: &Spelling) -> &[Code] {
        &self.codes[spelling.first_code as usize..][..spelling.length as usize]
    }

    /// The most codes in a spelling, and at least 1.
    pub(super) fn longest(&self) -> usize {
        self.list.iter().map(|spelling| spelling.length as usize).max().unwrap_or(1)
    }

    /// Whether [`byte`] keeps all the codes apart.
    pub(super) fn fit_in_bytes(&self) -> bool {
        self.highest_code <= u8::MAX.into()
    }
}

/// The engines work on bytes. Where there are more than 255 codes some share a byte, and what an
/// engine finds is only a candidate.
pub(super) fn byte(code: Code) -> u8 {
    u8::try_from(code).unwrap_or_else(|_| (code % 255 + 1) as u8)
}

/// Names the grid's letters that compare equal, from 1.
type Class = u16;

/// The letters of a grid, as they are compared.
struct LetterClasses {
    folding: Folding,
    class_of: HashMap<String, Class>,
    class_of_id: Vec<Class>,
    class_of_ascii: [Class; 128],
    /// The most letters of a word that one cell stands for: 2 for `ß`.
    widest_cell: usize,
}

impl LetterClasses {
    fn new(grid: &LetterGrid, folding: Folding) -> Self {
        let mut class_of = HashMap::new();
        let mut class_of_id = vec![0; usize::from(*grid.id_range().end()) + 1];
        let mut widest_cell = 1;
        for id in grid.id_range() {
            let Some(letter) = grid.letter_of(id) else { continue };
            let folded = folding.letter(letter);
            widest_cell = widest_cell.max(folded.graphemes(true).count());
            let next = class_of.len() as Class + 1;
            class_of_id[usize::from(id)] = *class_of.entry(folded).or_insert(next);
        }
        let class_of_ascii = std::array::from_fn(|ascii| {
            let folded = folding.letter(char::from(ascii as u8).encode_utf8(&mut [0; 4]));
            class_of.get(&folded).copied().unwrap_or(0)
        });
        Self { folding, class_of, class_of_id, class_of_ascii, widest_cell }
    }

    /// Calls `found` with each way to write the word.
    fn spell(&self, word: &str, scratch: &mut Vec<Class>, mut found: impl FnMut(&[Class])) {
        if self.widest_cell == 1 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            scratch.clear();
            scratch.extend(word.bytes().map(|byte| self.class_of_ascii[usize::from(byte)]));
            if !scratch.contains(&0) {
                found(scratch);
            }
            return;
        }
        let bare = self.folding.entry(word);
        self.batch(&bare, &mut found);
        // Some grids do give a cell to the hyphen or the apostrophe.
        if word.contains(|c: char| stays_out_of_grid(c) && !c.is_whitespace()) {
            let written = word.graphemes(true).filter(|letter| !letter.trim().is_empty());
            let written = self.folding.each(written);
            if written != bare {
                self.batch(&written, &mut found);
            }
        }
    }

    /// Calls `found` with each way to cut the letters into cells that the grid has.
    fn batch(&self, letters: &[String], found: &mut impl FnMut(&[Class])) {
        let mut ways = vec![(0, Vec::new())];
        for _ in 0..MOST_WAYS {
            let Some((mut done, mut classes)) = ways.pop() else { return };
            while done < letters.len() {
                for width in 2..=self.widest_cell.min(letters.len() - done) {
                    let class = self.class_of.get(&letters[done..done + width].concat());
                    if let (Some(&class), true) = (class, ways.len() < MOST_WAYS) {
                        ways.push((done + width, [&classes[..], &[class]].concat()));
                    }
                }
                let Some(&class) = self.class_of.get(&letters[done]) else { break };
                classes.push(class);
                done += 1;
            }
            if done == letters.len() {
                found(&classes);
            }
        }
    }
}

/// How long a word may be in each direction.
struct Room {
    lengths: Vec<(Direction, usize)>,
    /// The directions for a word of a single letter, and the length that fits in all directions.
    for_one_letter: Directions,
    for_short_words: (usize, Directions),
}

impl Room {
    fn new(grid: &LetterGrid, options: FindOptions) -> Self {
        use Direction::*;
        let (height, width) = (grid.height(), grid.width());
        let around = |direction: Direction| {
            let (down, right) = direction.step();
            (down.rem_euclid(height as isize), right.rem_euclid(width as isize))
        };
        let mut lengths: Vec<(Direction, usize)> = Vec::new();
        for direction in [E, S, W, N, SE, SW, NE, NW] {
            // On a wrapped grid under three cells across, two directions can be the same path.
            let repeats =
                options.wrap && lengths.iter().any(|&(d, _)| around(d) == around(direction));
            let length = match direction {
                E | W => width,
                N | S => height,
                _ if options.wrap => height / greatest_common_divisor(height, width) * width,
                _ => height.min(width),
            };
            if options.directions.contains(direction) && !repeats {
                lengths.push((direction, length));
            }
        }
        let directions = lengths.iter().map(|&(direction, _)| direction);
        let shortest = lengths.iter().map(|&(_, length)| length).min().unwrap_or(0);
        Self {
            for_one_letter: directions
                .clone()
                .min_by_key(|&way| (way != E, way))
                .into_iter()
                .collect(),
            for_short_words: (shortest, directions.collect()),
            lengths,
        }
    }

    /// The directions in which to look for a word.
    fn directions_for<T: PartialEq>(&self, word: &[T]) -> Directions {
        let directions = match word.len() {
            0 => Directions::from_iter([]),
            1 => self.for_one_letter,
            length if length <= self.for_short_words.0 => self.for_short_words.1,
            length => {
                self.lengths.iter().filter(|room| length <= room.1).map(|room| room.0).collect()
            }
        };
        if word.iter().eq(word.iter().rev()) { directions.one_way() } else { directions }
    }
}

fn greatest_common_divisor(mut a: usize, mut b: usize) -> usize {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

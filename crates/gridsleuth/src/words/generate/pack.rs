//! Finds a place for every word, by local search.
//!
//! An arrangement earns a reward for each word that is placed and for each crossing. A move lifts
//! one word, prices every slot for it (the rewards of the words that it would push out, less the
//! crossings that it would gain), adds noise, and takes the cheapest. That is simulated annealing
//! at one temperature: the words drift towards arrangements with many crossings, and those leave
//! room for the rest. A word that stays out builds up a *grudge*, which adds to its reward until it
//! forces its way in, and then fades. So awkward words get placed, and easy ones make way.
//!
//! The price of a slot is a sum over its cells, so all slots along one axis are priced together,
//! in loops that compile to vector code. Only integers are used, so that a seed means the same
//! everywhere.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, i16x32, u16x32};

use super::Level;
use super::alphabet::{EMPTY, Letter};
use super::canvas::{Canvas, LANES, NOBODY, Slot};
use super::strays::Strays;
use crate::random::Random;
use crate::words::Directions;

type Price = i16;

/// The price of a closed cell, which no crossings can make up for.
const CLOSED: Price = Price::MAX;

/// The most slots along one axis that a move prices. It keeps moves cheap in a large grid.
const WINDOW: usize = 1024;

/// Noise makes a slot half as likely for each this much that it costs.
const TEMPERATURE: u32 = 16;

/// Bounds on the parts of a word's worth, so that four words through one cell cannot overflow.
const MOST_COUNTED: usize = 32;
const MOST_GRUDGE: Price = 2000;

/// What the search cares about.
#[derive(Clone, Copy)]
struct Objective {
    /// The reward for placing a word, and more for each of its letters.
    word: Price,
    letter: Price,
    crossing: Price,
    /// The price of each word that already runs the same way.
    same_way: Price,
    /// What a word's reward grows by each time that it is taken up without a place.
    grudge: Price,
    /// How many moves in a hundred take a word that has no place.
    urgency: usize,
}

impl Objective {
    /// For a grid with room to spare: every word goes in at once, in the direction least used.
    const LOOSE: Self =
        Self { word: 900, letter: 0, crossing: 56, same_way: 200, grudge: 0, urgency: 100 };

    /// Tuned on the `word-packing` benchmark.
    const TIGHT: Self =
        Self { word: 0, letter: 24, crossing: 50, same_way: 2, grudge: 7, urgency: 30 };
}

pub(super) struct Packer<'a> {
    words: &'a [Vec<Letter>],
    directions: &'a [Directions],
    strays: &'a Strays,
    may_cross: bool,
    objective: Objective,
    pub(super) canvas: Canvas,
    pub(super) slots: Vec<Option<Slot>>,
    pub(super) unplaced: Vec<usize>,
    pub(super) vacant: usize,
    words_running: [usize; 8],
    /// The price of pushing out each word, as it is entered in the tables below.
    worth: Vec<Price>,
    grudges: Vec<Price>,
    vectors: fearless_simd::Level,
    /// For each cell, the worth of all words through it.
    all_through: Vec<Price>,
    /// For each axis and cell, the worth of the word through it, and of the word that begins there.
    along: [Vec<Price>; 4],
    beginning: [Vec<Price>; 4],
    noise: Vec<Price>,
    prices: Vec<Price>,
}

impl<'a> Packer<'a> {
    pub(super) fn new(
        canvas: Canvas,
        words: &'a [Vec<Letter>],
        directions: &'a [Directions],
        strays: &'a Strays,
        level: Level,
        random: &mut Random,
    ) -> Self {
        let mut unplaced: Vec<usize> = (0..words.len()).collect();
        random.shuffle(&mut unplaced);
        unplaced.sort_by_key(|&word| words[word].len());
        let zeros = || std::array::from_fn(|_| vec![0; canvas.len() + LANES]);
        let seeks_crossings = !matches!(level, Level::Easy | Level::Medium);
        Self {
            words,
            directions,
            strays,
            may_cross: level != Level::Easy,
            objective: if seeks_crossings {
                Objective::LOOSE
            } else {
                Objective { crossing: 0, ..Objective::LOOSE }
            },
            slots: vec![None; words.len()],
            unplaced,
            vacant: canvas.is_open.iter().filter(|&&is_open| is_open).count(),
            words_running: [0; 8],
            worth: vec![0; words.len()],
            grudges: vec![0; words.len()],
            vectors: fearless_simd::Level::new(),
            all_through: canvas
                .is_open
                .iter()
                .map(|&is_open| if is_open { 0 } else { CLOSED })
                .chain([CLOSED; LANES])
                .collect(),

            along: zeros(),
            beginning: zeros(),
            // Drawn once. A move reads it from a random place, which is far cheaper than drawing.
            noise: (0..8 * WINDOW).map(|_| noise(random)).collect(),
            prices: vec![0; WINDOW],
            canvas,
        }
    }

    /// Gives up some of the even spread of directions for the sake of room. Returns whether there
    /// was any left to give up.
    pub(super) fn tighten(&mut self) -> bool {
        const FIRST_STEP: Price = 64;
        let same_way = FIRST_STEP.min(self.objective.same_way / 2);
        if same_way < Objective::TIGHT.same_way {
            return false;
        }
        self.objective = Objective { same_way, ..Objective::TIGHT };
        (0..self.words.len()).for_each(|word| self.appraise(word));
        true
    }

    /// Lifts a word, and puts it where it costs least, or nowhere.
    pub(super) fn make_move(&mut self, random: &mut Random) {
        let word = self.next_word(random);
        let old = self.lift(word);
        let grudge = &mut self.grudges[word];
        *grudge = if old.is_some() {
            *grudge * 15 / 16
        } else {
            MOST_GRUDGE.min(*grudge + self.objective.grudge)
        };
        let cheapest = dispatch!(self.vectors, simd => self.cheapest_slot(simd, word, old, random));
        let Some(slot) = cheapest else { return };
        let pushed_out = self.clear(word, slot);
        self.put(word, slot);
        let mut cells = self.canvas.cells(slot, self.words[word].len());
        // A move that spells a listed or blocked word by accident is taken back.
        if Some(slot) != old && cells.any(|cell| self.strays.pass_through(&self.canvas, cell)) {
            self.lift(word);
            for (word, slot) in pushed_out.into_iter().chain(old.map(|old| (word, old))) {
                self.put(word, slot);
            }
        }
    }

    fn next_word(&self, random: &mut Random) -> usize {
        match self.unplaced[..] {
            // The last in line is the longest, or the one just pushed out.
            [.., last] if self.objective.urgency == 100 && random.below(8) > 0 => last,
            [_, ..] if random.below(100) < self.objective.urgency => {
                self.unplaced[random.below(self.unplaced.len())]
            }
            _ => random.below(self.words.len()),
        }
    }

    /// Takes a word off the canvas, and returns where it was.
    pub(super) fn lift(&mut self, word: usize) -> Option<Slot> {
        let slot = self.slots[word]?;
        self.set_worth(word, slot, 0);
        self.slots[word] = None;
        self.unplaced.push(word);
        self.words_running[slot.direction() as usize] -= 1;
        for cell in self.canvas.cells(slot, self.words[word].len()) {
            self.canvas.owners[cell][slot.axis] = NOBODY;
            if self.canvas.owners[cell] == [NOBODY; 4] {
                self.canvas.letters[cell] = EMPTY;
                self.vacant += 1;
            } else {
                self.appraise_owners(cell, word);
            }
        }
        Some(slot)
    }

    fn put(&mut self, word: usize, slot: Slot) {
        let waiting = self.unplaced.iter().rposition(|&waiting| waiting == word);
        self.unplaced.remove(waiting.expect("a word is lifted before it is put"));
        self.slots[word] = Some(slot);
        self.words_running[slot.direction() as usize] += 1;
        for (steps, cell) in self.canvas.cells(slot, self.words[word].len()).enumerate() {
            self.canvas.owners[cell][slot.axis] = word as u32;
            if self.canvas.letters[cell] == EMPTY {
                self.canvas.letters[cell] = slot.letter(&self.words[word], steps);
                self.vacant -= 1;
            } else {
                self.appraise_owners(cell, word);
            }
        }
        self.appraise(word);
    }

    /// Lifts the words that are in the way, and returns where they were.
    fn clear(&mut self, word: usize, slot: Slot) -> Vec<(usize, Slot)> {
        let mut lifted = Vec::new();
        for (steps, cell) in self.canvas.cells(slot, self.words[word].len()).enumerate() {
            let agrees = self.may_cross
                && self.canvas.letters[cell] == slot.letter(&self.words[word], steps);
            for (axis, owner) in self.canvas.owners[cell].into_iter().enumerate() {
                if owner != NOBODY && (axis == slot.axis || !agrees) {
                    lifted.extend(self.lift(owner as usize).map(|old| (owner as usize, old)));
                }
            }
        }
        lifted
    }

    fn reward(&self, word: usize) -> Price {
        self.grudges[word]
            + self.objective.word
            + self.objective.letter * self.words[word].len().min(MOST_COUNTED) as Price
    }

    fn appraise_owners(&mut self, cell: usize, except: usize) {
        for owner in self.canvas.owners[cell] {
            if owner != NOBODY && owner as usize != except {
                self.appraise(owner as usize);
            }
        }
    }

    fn appraise(&mut self, word: usize) {
        let Some(slot) = self.slots[word] else { return };
        let is_shared = |&cell: &usize| {
            self.canvas.owners[cell].iter().filter(|&&owner| owner != NOBODY).count() > 1
        };
        let crossings = self.canvas.cells(slot, self.words[word].len()).filter(is_shared).count();
        let worth =
            self.reward(word) + self.objective.crossing * crossings.min(MOST_COUNTED) as Price;
        self.set_worth(word, slot, worth);
    }

    fn set_worth(&mut self, word: usize, slot: Slot, worth: Price) {
        let change = worth - std::mem::replace(&mut self.worth[word], worth);
        self.beginning[slot.axis][slot.head] = worth;
        for cell in self.canvas.cells(slot, self.words[word].len()) {
            self.all_through[cell] += change;
            self.along[slot.axis][cell] = worth;
        }
    }

    /// The best slot, unless the word is better left out. In a large grid, a word that had a slot
    /// looks around that one.
    #[inline(always)]
    fn cheapest_slot<S: Simd>(
        &mut self,
        simd: S,
        word: usize,
        old: Option<Slot>,
        random: &mut Random,
    ) -> Option<Slot> {
        let (mut lowest, mut cheapest) = (self.reward(word) + noise(random), None);
        let centre = old.map_or_else(|| random.below(self.canvas.len()), |old| old.head);
        let ways = self.directions[word].iter();
        let fewest = ways.clone().map(|way| self.words_running[way as usize]).min().unwrap_or(0);
        for way in ways {
            let axis = Slot::running(0, way).axis;
            let heads = self
                .canvas
                .len()
                .saturating_sub((self.words[word].len() - 1) * self.canvas.step(axis));
            let count = heads.min(WINDOW);
            let first = centre.saturating_sub(WINDOW / 2).min(heads - count);
            if count == 0 {
                continue;
            }
            let least = self.price_slots(simd, word, Slot::running(first, way), count, random);
            // Beyond four words ahead, a direction gets no dearer, so the price cannot overflow.
            let crowding = (self.words_running[way as usize] - fewest).min(4) as Price
                * self.objective.same_way;
            if least.saturating_add(crowding) < lowest {
                let offset = self.prices.iter().position(|&price| price == least)?;
                (lowest, cheapest) = (least + crowding, Some(Slot::running(first + offset, way)));
            }
        }
        // A very long word could cross enough others to make up for a closed cell.
        cheapest.filter(|&slot| {
            self.canvas
                .cells(slot, self.words[word].len())
                .all(|cell| self.canvas.is_open.get(cell) == Some(&true))
        })
    }

    /// Prices `count` slots that run the same way, from this one on, and returns the least.
    #[inline(always)]
    fn price_slots<S: Simd>(
        &mut self,
        simd: S,
        word: usize,
        first: Slot,
        count: usize,
        random: &mut Random,
    ) -> Price {
        let (word, gain) = (&self.words[word], i16x32::splat(simd, -self.objective.crossing));
        let noise = &self.noise[random.below(self.noise.len() - WINDOW)..];
        let (along, beginning) = (&self.along[first.axis][..], &self.beginning[first.axis][..]);
        let (all_through, letters, step) =
            (&self.all_through[..], &self.canvas.letters[..], self.canvas.step(first.axis));
        let mut least = i16x32::splat(simd, CLOSED);
        for (block, prices) in
            self.prices.chunks_exact_mut(LANES).take(count.div_ceil(LANES)).enumerate()
        {
            let mut cell = first.head + block * LANES;
            // A word along the same axis is paid for once: at the head, or else where it begins.
            let mut price = load(simd, noise, block * LANES) + load(simd, along, cell)
                - load(simd, beginning, cell);
            for steps in 0..word.len() {
                // No cell holds `Letter::MAX`, so without crossings every letter is in the way.
                let wanted = if self.may_cross { first.letter(word, steps) } else { Letter::MAX };
                let across = load(simd, all_through, cell) - load(simd, along, cell);
                let crossed = u16x32::from_slice(simd, &letters[cell..cell + LANES])
                    .simd_eq(wanted)
                    .select(gain, across);
                price = price.saturating_add(crossed + load(simd, beginning, cell));
                cell += step;
            }
            price.store_slice(prices);
            least = least.min(price);
        }
        least.reduce_min()
    }
}

#[inline(always)]
fn load<S: Simd>(simd: S, table: &[i16], first: usize) -> i16x32<S> {
    i16x32::from_slice(simd, &table[first..first + LANES])
}

/// A discount with an exponential tail: `TEMPERATURE` times the binary logarithm of a uniform
/// number, taken as a straight line between powers of two.
fn noise(random: &mut Random) -> Price {
    const BITS: u32 = 24;
    let uniform = random.below(1 << BITS) as u32 + 1;
    let whole = uniform.ilog2();
    let fraction = ((uniform - (1 << whole)) * TEMPERATURE) >> whole;
    (whole * TEMPERATURE + fraction) as Price - (BITS * TEMPERATURE) as Price
}

//! The engine for many words: looks up the letters that follow each cell.
//!
//! The next few letters along a line, read as the digits of one number, are the cell's *key*. The
//! keys that begin with a given word form a range, and the ranges of two words are either apart or
//! nested:
//!
//! ```text
//! keys     0 ──────────────────────────────────────────────▶
//! words          [ car ─── [ cart ] ─── ]      [ dog ]
//! spans    none  │ car     │ cart   │ car │ none │ dog │ none
//! ```
//!
//! So the ends of the ranges cut the keys into *spans*, each with one list of words. Keys are
//! computed in vectors, a bitmap rules out nearly all that lie in no range, and a table of buckets
//! leads the others to their span. Unlike the steps of an automaton, no look-up waits for another,
//! so their cache misses overlap; and building takes little more than one sort.
//!
//! Each word is also entered backwards, so that one pass along a line serves both its directions.

mod scan;

use rayon::prelude::*;

pub(super) use self::scan::Batch;
use super::spelling::{Spellings, byte};
use crate::words::Directions;

/// Ends a list of patterns.
const NONE: u32 = u32::MAX >> 1;

/// Marks a span whose patterns all match wherever it does, so that counting its visits is enough.
const CERTAIN: u32 = !NONE;

/// The spans that one vector comparison searches.
const SPANS_AT_ONCE: usize = 8;

/// Fewer patterns than this are sorted without waking other threads.
const PARALLEL_SORT: usize = 20_000;

/// A word, read forwards or backwards.
#[derive(Clone, Copy)]
struct Pattern {
    spelling: u32,
    /// The pattern with the next wider range, which matches wherever this one does.
    outer: u32,
    ways: Directions,
    backwards: bool,
    /// Whether the key holds all of the word.
    proven: bool,
}

/// How letters make a key.
#[derive(Clone, Copy)]
struct Keys {
    base: u16,
    /// The letters in each half of a key. A half fits 16 bits, which doubles the vector lanes.
    half: usize,
}

impl Keys {
    fn new(spellings: &Spellings) -> Self {
        // The digit 0 is for a cell that no word uses, and for the margin.
        let base = spellings.highest_code.clamp(1, 255) + 1;
        let needed = spellings.longest().div_ceil(2);
        let fitting = u16::MAX.ilog(base) as usize;
        Self { base, half: needed.min(fitting) }
    }

    fn letters(self) -> usize {
        2 * self.half
    }

    /// The number of keys that share all but their last few letters.
    fn sharing(self, free_letters: usize) -> u32 {
        u32::from(self.base).pow(free_letters as u32)
    }

    /// The first key that begins with these codes.
    fn first<'a>(self, codes: impl Iterator<Item = &'a u16>) -> u32 {
        let digits = codes.map(|&code| byte(code)).chain(std::iter::repeat(0)).take(self.letters());
        digits.fold(0, |key, digit| key * u32::from(self.base) + u32::from(digit))
    }

    /// The shift that takes every key below `limit`.
    fn shift_to(self, limit: usize) -> u32 {
        (self.sharing(self.letters()).ilog2() + 1).saturating_sub(limit.ilog2())
    }
}

pub(super) struct PrefixTable {
    keys: Keys,
    ways: Directions,
    patterns: Vec<Pattern>,
    /// The first key of each span, and then some that no key reaches.
    firsts: Vec<u32>,
    /// The innermost pattern of each span.
    innermost: Vec<u32>,
    /// For each bucket of keys, the span that holds its first.
    buckets: Vec<u32>,
    bucket_shift: u32,
    /// A bit for each run of keys, set if any of them lies in a range. The top bit comes first.
    filter: Vec<u32>,
    filter_shift: u32,
}

impl PrefixTable {
    pub(super) fn new(spellings: &Spellings, wrap: bool) -> Self {
        let keys = Keys::new(spellings);
        // Read backwards round an edge, a word could start in a row that is already reported.
        let ranges = sorted_ranges(spellings, keys, !wrap);
        // With 256 bits for each range few keys pass by chance, and with four buckets for each, a
        // bucket seldom holds more spans than one comparison takes. The upper bounds suit the
        // caches.
        let filter_bits = (ranges.len() * 256).clamp(1 << 16, 1 << 24).next_power_of_two();
        let bucket_count = (ranges.len() * 4).clamp(1 << 8, 1 << 20).next_power_of_two();
        let mut table = Self {
            keys,
            ways: ranges.iter().fold(Directions::from_iter([]), |all, (.., e)| all.or(e.ways)),
            patterns: Vec::with_capacity(ranges.len()),
            firsts: Vec::with_capacity(2 * ranges.len() + 1 + SPANS_AT_ONCE),
            innermost: Vec::with_capacity(2 * ranges.len() + 1),
            buckets: Vec::new(),
            bucket_shift: keys.shift_to(bucket_count),
            filter: vec![0; filter_bits / 32],
            filter_shift: keys.shift_to(filter_bits),
        };
        table.cut_into_spans(&ranges, wrap);
        table.fill_buckets();
        table
    }

    fn cut_into_spans(&mut self, ranges: &[(u32, u32, Pattern)], wrap: bool) {
        // The ranges around the current key, widest first: where each ends, and its marked pattern.
        let mut open: Vec<(u32, u32)> = Vec::new();
        let innermost =
            |open: &[(u32, u32)]| open.last().map_or(NONE | CERTAIN, |&(_, pattern)| pattern);
        self.begin_span(0, innermost(&open));
        for range in ranges.iter().map(Some).chain([None]) {
            let reached = range.map_or(u32::MAX, |&(first, ..)| first);
            while let Some((end, _)) = open.pop_if(|&mut (end, _)| end <= reached) {
                self.begin_span(end, innermost(&open));
            }
            let Some(&(first, end, pattern)) = range else { break };
            if open.is_empty() {
                self.let_through(first, end);
            }
            // On a grid that wraps, the margin has letters too, and its keys must not count.
            let is_certain = pattern.proven && pattern.ways == self.ways && !wrap;
            let (outer, mark) = (innermost(&open), if is_certain { CERTAIN } else { 0 });
            open.push((end, self.patterns.len() as u32 | outer & mark));
            self.patterns.push(Pattern { outer: outer & NONE, ..pattern });
            self.begin_span(first, innermost(&open));
        }
        self.firsts.extend([u32::MAX; SPANS_AT_ONCE]);
    }

    fn begin_span(&mut self, first: u32, innermost: u32) {
        if self.firsts.pop_if(|empty| *empty == first).is_some() {
            self.innermost.pop();
        }
        self.firsts.push(first);
        self.innermost.push(innermost);
    }

    fn let_through(&mut self, first: u32, end: u32) {
        let (first, last) = (first >> self.filter_shift, (end - 1) >> self.filter_shift);
        for word in first / 32..=last / 32 {
            let (from, to) = (first.max(word * 32) % 32, last.min(word * 32 + 31) % 32);
            self.filter[word as usize] |= (u32::MAX >> from) & (u32::MAX << (31 - to));
        }
    }

    fn fill_buckets(&mut self) {
        let count = (self.keys.sharing(self.keys.letters()) >> self.bucket_shift) as usize + 2;
        self.buckets = vec![0; count];
        for first in &self.firsts[1..self.innermost.len()] {
            self.buckets[first.div_ceil(1 << self.bucket_shift) as usize] += 1;
        }
        let mut begun = 0;
        for bucket in &mut self.buckets {
            begun += *bucket;
            *bucket = begun;
        }
    }

    /// The margin that the band needs.
    pub(super) fn margin(&self) -> usize {
        self.keys.letters() - 1
    }

    /// The length of a table of visits: see [`Sink::visits`](super::Sink::visits).
    pub(super) fn pattern_count(&self) -> usize {
        self.patterns.len()
    }

    /// Turns the visits to innermost patterns into counts for them and all around them.
    pub(super) fn add_visits(&self, mut visits: Vec<u32>, counts: &mut [u64]) {
        // Inner patterns come after outer ones, so each has all its visits before it hands them on.
        for (index, pattern) in self.patterns.iter().enumerate().rev() {
            let visited = visits[index];
            counts[pattern.spelling as usize] += u64::from(visited);
            if let Some(outer) = visits.get_mut(pattern.outer as usize) {
                *outer += visited;
            }
        }
    }
}

/// Each pattern with its first key and the key after its last, wider ranges before those inside.
fn sorted_ranges(spellings: &Spellings, keys: Keys, both_ways: bool) -> Vec<(u32, u32, Pattern)> {
    let mut ranges = Vec::with_capacity(2 * spellings.list.len());
    for (index, spelling) in (0..).zip(&spellings.list) {
        let codes = spellings.codes(spelling);
        let proven = codes.len() <= keys.letters() && spellings.fit_in_bytes();
        let size = keys.sharing(keys.letters().saturating_sub(codes.len()));
        let mut enter = |first: u32, ways: Directions, backwards| {
            if !ways.is_empty() {
                let pattern = Pattern { spelling: index, outer: NONE, ways, backwards, proven };
                ranges.push((first, first + size, pattern));
            }
        };
        let (forwards, backwards) = (spelling.directions, spelling.directions.opposites());
        if both_ways {
            enter(keys.first(codes.iter()), forwards.and(Directions::ONWARD), false);
            enter(keys.first(codes.iter().rev()), backwards.and(Directions::ONWARD), true);
        } else {
            enter(keys.first(codes.iter()), forwards, false);
        }
    }
    // No letter is the digit 0, so ranges that begin together are the same range.
    if ranges.len() < PARALLEL_SORT {
        ranges.sort_unstable_by_key(|&(first, ..)| first);
    } else {
        ranges.par_sort_unstable_by_key(|&(first, ..)| first);
    }
    ranges
}

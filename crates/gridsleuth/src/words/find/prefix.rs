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

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x32, u32x16};
use rayon::prelude::*;

use super::band::{Band, LANES, set_bits};
use super::spelling::{Spellings, byte};
use super::{Candidate, Sink};
use crate::Cell;
use crate::words::{Direction, Directions};

/// Ends a list of entries.
const NONE: u32 = u32::MAX;

/// Fewer entries than this are sorted without waking other threads.
const PARALLEL_SORT: usize = 20_000;

/// A word, read forwards or backwards.
#[derive(Clone, Copy)]
struct Entry {
    spelling: u32,
    /// The entry with the next wider range, which matches wherever this one does.
    outer: u32,
    ways: Directions,
    backwards: bool,
    /// Whether the key holds all of the word.
    proven: bool,
}

/// The keys from `first` up to the next span's.
#[derive(Clone, Copy)]
struct Span {
    first: u32,
    innermost: u32,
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
        let base = spellings.highest_code.clamp(1, 255) + 1;
        let lengths = spellings.list.iter().map(|spelling| spellings.codes(spelling).len());
        let needed = lengths.max().unwrap_or(1).div_ceil(2);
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
    entries: Vec<Entry>,
    spans: Vec<Span>,
    /// For each bucket of keys, the span that holds its first.
    buckets: Vec<u32>,
    bucket_shift: u32,
    /// A bit for each run of keys, set if any of them lies in a range. The top bit comes first.
    filter: Vec<u32>,
    filter_shift: u32,
}

impl PrefixTable {
    /// With `both_ways`, words are also found from their last letter.
    pub(super) fn new(spellings: &Spellings, both_ways: bool) -> Self {
        let keys = Keys::new(spellings);
        let ranges = sorted_ranges(spellings, keys, both_ways);
        let filter_bits = (ranges.len() * 256).clamp(1 << 16, 1 << 24).next_power_of_two();
        let bucket_count = (ranges.len() * 8).clamp(1 << 8, 1 << 20).next_power_of_two();
        let mut table = Self {
            keys,
            ways: ranges.iter().fold(Directions::from_iter([]), |all, (.., e)| all.or(e.ways)),
            entries: Vec::with_capacity(ranges.len()),
            spans: Vec::with_capacity(2 * ranges.len() + 2),
            buckets: Vec::with_capacity(bucket_count + 1),
            bucket_shift: keys.shift_to(bucket_count),
            filter: vec![0; filter_bits / 32],
            filter_shift: keys.shift_to(filter_bits),
        };
        table.cut_into_spans(&ranges);
        table.fill_buckets();
        table
    }

    fn cut_into_spans(&mut self, ranges: &[(u32, u32, Entry)]) {
        self.spans.push(Span { first: 0, innermost: NONE });
        // The ranges around the current key, widest first: where each ends, and its entry.
        let mut open: Vec<(u32, u32)> = Vec::new();
        let innermost = |open: &[(u32, u32)]| open.last().map_or(NONE, |&(_, entry)| entry);
        for range in ranges.iter().map(Some).chain([None]) {
            let reached = range.map_or(u32::MAX, |&(first, ..)| first);
            while let Some((end, _)) = open.pop_if(|&mut (end, _)| end <= reached) {
                self.begin_span(end, innermost(&open));
            }
            let Some(&(first, end, entry)) = range else { break };
            if open.is_empty() {
                self.let_through(first, end);
            }
            self.entries.push(Entry { outer: innermost(&open), ..entry });
            open.push((end, self.entries.len() as u32 - 1));
            self.begin_span(first, innermost(&open));
        }
    }

    fn begin_span(&mut self, first: u32, innermost: u32) {
        self.spans.pop_if(|empty| empty.first == first);
        self.spans.push(Span { first, innermost });
    }

    fn let_through(&mut self, first: u32, end: u32) {
        let (first, last) = (first >> self.filter_shift, (end - 1) >> self.filter_shift);
        for word in first / 32..=last / 32 {
            let (from, to) = (first.max(word * 32) % 32, last.min(word * 32 + 31) % 32);
            self.filter[word as usize] |= (u32::MAX >> from) & (u32::MAX << (31 - to));
        }
    }

    fn fill_buckets(&mut self) {
        for (span, next) in (0..).zip(&self.spans[1..]) {
            self.buckets.resize(next.first.div_ceil(1 << self.bucket_shift) as usize, span);
        }
        let count = (self.keys.sharing(self.keys.letters()) >> self.bucket_shift) as usize + 2;
        self.buckets.resize(count, self.spans.len() as u32 - 1);
    }

    /// The margin that the band needs.
    pub(super) fn margin(&self) -> usize {
        self.keys.letters() - 1
    }

    /// Reports the words that have their first letter, or else their last, in a row.
    #[inline(always)]
    pub(super) fn scan<S: Simd>(&self, simd: S, band: &Band, row: usize, sink: &mut impl Sink) {
        let mut lines: [&[[u8; LANES]]; 32] = [&[]; 32];
        for way in self.ways.iter() {
            let lines = &mut lines[..self.keys.letters()];
            for (steps, line) in lines.iter_mut().enumerate() {
                *line = band.shifted(row, way, steps);
            }
            for block in 0..lines[0].len() {
                let mut keys = [0; LANES];
                let passed = self.filter_block(simd, lines, block, &mut keys);
                let in_row = u64::MAX >> ((block + 1) * LANES).saturating_sub(band.width());
                for lane in set_bits(passed & in_row) {
                    self.report(keys[lane], Cell::new(row, block * LANES + lane), way, sink);
                }
            }
        }
    }

    /// Computes the keys of a block, and returns a bit for each that passes the filter.
    #[inline(always)]
    fn filter_block<S: Simd>(
        &self,
        simd: S,
        lines: &[&[[u8; LANES]]],
        block: usize,
        keys: &mut [u32; LANES],
    ) -> u64 {
        let (front, back) = lines.split_at(self.keys.half);
        let front = half_keys(simd, front, block, self.keys.base);
        let back = half_keys(simd, back, block, self.keys.base);
        let scale = self.keys.sharing(self.keys.half);
        for ((keys, front), back) in keys.chunks_exact_mut(32).zip(front).zip(back) {
            let (front, back) = (simd.widen_u16x32(front), simd.widen_u16x32(back));
            (front.0 * scale + back.0).store_slice(&mut keys[..16]);
            (front.1 * scale + back.1).store_slice(&mut keys[16..]);
        }
        let last_word = self.filter.len() - 1;
        let mut passed = 0;
        for (quarter, keys) in keys.chunks_exact(16).enumerate() {
            let bits = u32x16::from_slice(simd, keys) >> self.filter_shift;
            let places = bits >> 5;
            let words =
                u32x16::from_fn(simd, |lane| self.filter[places[lane] as usize & last_word]);
            let on_top = (words << (bits & 31)).cast_signed();
            passed |= on_top.simd_lt(0).to_bitmask() << (16 * quarter);
        }
        passed
    }

    #[inline(always)]
    fn report(&self, key: u32, anchor: Cell, way: Direction, sink: &mut impl Sink) {
        let bucket = (key >> self.bucket_shift) as usize;
        let (first, last) = (self.buckets[bucket] as usize, self.buckets[bucket + 1] as usize);
        let later = self.spans[first + 1..last + 1].partition_point(|span| span.first <= key);
        let mut next = self.spans[first + later].innermost;
        while let Some(entry) = self.entries.get(next as usize) {
            let &Entry { spelling, backwards, proven, .. } = entry;
            if entry.ways.contains(way) {
                sink.offer(Candidate { anchor, way, spelling, backwards, proven });
            }
            next = entry.outer;
        }
    }
}

/// For each cell of a block, the number whose digits are its bytes in these lines.
#[inline(always)]
fn half_keys<S: Simd>(
    simd: S,
    lines: &[&[[u8; LANES]]],
    block: usize,
    base: u16,
) -> [u16x32<S>; 2] {
    let mut halves = [u16x32::splat(simd, 0); 2];
    for line in lines {
        for (half, bytes) in halves.iter_mut().zip(line[block].chunks_exact(32)) {
            let (low, high) = simd.widen_u8x32(u8x32::from_slice(simd, bytes));
            *half = *half * base + simd.combine_u16x16(low, high);
        }
    }
    halves
}

/// Each entry with its first key and the key after its last, wider ranges before those inside.
fn sorted_ranges(spellings: &Spellings, keys: Keys, both_ways: bool) -> Vec<(u32, u32, Entry)> {
    let mut ranges = Vec::with_capacity(2 * spellings.list.len());
    for (index, spelling) in (0..).zip(&spellings.list) {
        let codes = spellings.codes(spelling);
        let proven = codes.len() <= keys.letters() && spellings.fit_in_bytes();
        let size = keys.sharing(keys.letters().saturating_sub(codes.len()));
        let mut enter = |first: u32, ways: Directions, backwards| {
            if !ways.is_empty() {
                let entry = Entry { spelling: index, outer: NONE, ways, backwards, proven };
                ranges.push((first, first + size, entry));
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

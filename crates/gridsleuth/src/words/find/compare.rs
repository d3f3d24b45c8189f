//! The engine for a few words: compares each with 64 cells at a time.
//!
//! A word starts at a cell if its second letter lies one step on, its third two steps on, and so
//! on. For a run of cells, each of those tests is one vector load from the band and one comparison.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use super::band::{Band, LANES, set_bits};
use super::spelling::{Spellings, byte};
use super::{Candidate, Sink};
use crate::Cell;

/// Letters compared before the first branch. Four rule out most blocks even in a small alphabet.
const FIRST_TEST: usize = 4;

/// Letters compared here. The rest of a longer word is left to the caller.
const REACH: usize = 8;

/// The margin that the band needs.
pub(super) fn margin(spellings: &Spellings) -> usize {
    let lengths = spellings.list.iter().map(|spelling| spellings.codes(spelling).len());
    lengths.max().unwrap_or(1).min(REACH) - 1
}

/// Reports the words that start in a row.
#[inline(always)]
pub(super) fn scan<S: Simd>(
    simd: S,
    spellings: &Spellings,
    band: &Band,
    row: usize,
    sink: &mut impl Sink,
) {
    for (index, spelling) in (0..).zip(&spellings.list) {
        let codes = spellings.codes(spelling);
        let proven = codes.len() <= REACH && spellings.fit_in_bytes();
        // A word of under four letters has its last one compared again.
        let places: [usize; FIRST_TEST] = std::array::from_fn(|place| place.min(codes.len() - 1));
        let wanted = places.map(|place| byte(codes[place]));
        for way in spelling.directions.iter() {
            let [a, b, c, d] = places.map(|place| band.shifted(row, way, place));
            for (block, (((a, b), c), d)) in a.iter().zip(b).zip(c).zip(d).enumerate() {
                let same = equal(simd, a, wanted[0])
                    & equal(simd, b, wanted[1])
                    & equal(simd, c, wanted[2])
                    & equal(simd, d, wanted[3]);
                if !same.any_true() {
                    continue;
                }
                let mut starts = same.to_bitmask();
                for (place, &code) in codes.iter().enumerate().take(REACH).skip(FIRST_TEST) {
                    let cells = &band.shifted(row, way, place)[block];
                    starts &= equal(simd, cells, byte(code)).to_bitmask();
                }
                let columns = set_bits(starts).map(|lane| block * LANES + lane);
                for column in columns.take_while(|&column| column < band.width()) {
                    let anchor = Cell::new(row, column);
                    sink.offer(Candidate {
                        anchor,
                        way,
                        spelling: index,
                        backwards: false,
                        proven,
                    });
                }
            }
        }
    }
}

#[inline(always)]
fn equal<S: Simd>(simd: S, cells: &[u8; LANES], byte: u8) -> fearless_simd::mask8x64<S> {
    u8x64::load_array_ref(simd, cells).simd_eq(byte)
}

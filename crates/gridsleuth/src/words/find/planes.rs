//! The engine for a few words: a plane of bits for each letter, set where the letter lies.
//!
//! A word starts at a cell if its second letter lies one step on, its third two steps on, and so
//! on. So its starts are the AND of its letters' planes, each shifted by its steps:
//!
//! ```text
//! band          c a t a c a t
//! c             1 0 0 0 1 0 0
//! a, 1 step on  1 0 1 0 1 0 0
//! t, 2 steps on 1 0 0 0 1 0 0
//! ```
//!
//! Each cell is compared once for each letter. After that, one AVX2 instruction serves 256 cells.

use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u64x8};

use super::band::Band;
use super::spelling::{Spellings, byte};
use super::{Candidate, Sink};
use crate::bits::ones;

/// Letters compared here. The rest of a longer word is left to the sink.
const REACH: usize = 8;

/// Letters compared before it is worth asking whether any start is left.
const FIRST_TEST: usize = 3;

/// The 64-bit words that stay in registers while a word's letters are compared.
const RUN: usize = 16;

/// The margin that the band needs.
pub(super) fn margin(spellings: &Spellings) -> usize {
    spellings.longest().min(REACH) - 1
}

/// The plane of each byte that is wanted. Its memory serves band after band.
#[derive(Default)]
pub(super) struct Planes(Vec<Vec<u64>>);

impl Planes {
    /// Reports the words that start in the band.
    #[inline(always)]
    pub(super) fn scan<S: Simd>(
        &mut self,
        simd: S,
        spellings: &Spellings,
        band: &Band,
        sink: &mut impl Sink,
    ) {
        self.draw(simd, spellings, band);
        let cells = band.cells();
        let mut shifted = Vec::with_capacity(REACH);
        for (index, spelling) in (0..).zip(&spellings.list) {
            let codes = spellings.codes(spelling);
            let proven = codes.len() <= REACH && spellings.fit_in_bytes();
            for way in spelling.directions.iter() {
                shifted.clear();
                for (steps, &code) in codes.iter().enumerate().take(REACH) {
                    let first = band.offset(cells.start, way, steps);
                    shifted
                        .push((&self.0[usize::from(byte(code))][first / 64..], first as u32 % 64));
                }
                for run in 0..cells.len().div_ceil(64 * RUN) {
                    let Some(starts) = starts(simd, &shifted, run * RUN) else { continue };
                    for (word, bits) in (run * RUN..).zip(starts) {
                        let first = cells.start + 64 * word;
                        for anchor in
                            ones(bits).filter_map(|bit| band.cell_at(first + bit as usize))
                        {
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
    }

    #[inline(always)]
    fn draw<S: Simd>(&mut self, simd: S, spellings: &Spellings, band: &Band) {
        self.0.resize(256, Vec::new());
        let mut is_drawn = [false; 256];
        let blocks = band.bytes().as_chunks::<64>().0;
        for spelling in &spellings.list {
            for wanted in spellings.codes(spelling).iter().take(REACH).map(|&code| byte(code)) {
                if std::mem::replace(&mut is_drawn[usize::from(wanted)], true) {
                    continue;
                }
                let plane = &mut self.0[usize::from(wanted)];
                plane.resize(blocks.len() + RUN, 0);
                for (bits, block) in plane.iter_mut().zip(blocks) {
                    *bits = u8x64::load_array_ref(simd, block).simd_eq(wanted).to_bitmask();
                }
            }
        }
    }
}

/// The AND of a run of each plane, shifted by its bits, unless that is all zeros.
#[inline(always)]
fn starts<S: Simd>(simd: S, shifted: &[(&[u64], u32)], first: usize) -> Option<[u64; RUN]> {
    let mut starts = [u64x8::splat(simd, u64::MAX); RUN / 8];
    for (compared, &(plane, shift)) in (1..).zip(shifted) {
        let words = &plane[first..][..RUN + 1];
        for (part, starts) in starts.iter_mut().enumerate() {
            let low = u64x8::from_slice(simd, &words[8 * part..][..8]);
            let high = u64x8::from_slice(simd, &words[8 * part + 1..][..8]);
            // Two shifts, since one of 64 bits is not allowed.
            *starts &= low >> shift | (high << 1) << (63 - shift);
        }
        if compared >= FIRST_TEST.min(shifted.len())
            && (starts[0] | starts[1]).simd_eq(0).all_true()
        {
            return None;
        }
    }
    let mut words = [0; RUN];
    starts[0].store_slice(&mut words[..8]);
    starts[1].store_slice(&mut words[8..]);
    Some(words)
}

//! Runs a band through a [`PrefixTable`], a batch of cells at a time.
//!
//! Each stage is a short loop over the whole batch with no branch that depends on a letter, so the
//! processor keeps many look-ups in flight.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u16x32, u32x8, u32x16};

use super::{CERTAIN, NONE, PrefixTable, SPANS_AT_ONCE};
use crate::bits::ones;
use crate::words::Direction;
use crate::words::find::band::Band;
use crate::words::find::{Candidate, Sink};

/// The cells of a batch. All its stages fit the first-level cache.
const BATCH: usize = 512;

/// The cells whose keys are computed side by side.
const LANES: usize = 64;

/// What the stages hand on to each other.
pub(in crate::words::find) struct Batch {
    keys: [u32; BATCH],
    /// For each cell, the index of its word of the filter.
    filter_words: [u32; BATCH],
    /// The cells that pass the filter, and for each its span and then its innermost pattern.
    passed: [u16; BATCH],
    found: [u32; BATCH],
}

impl Default for Batch {
    fn default() -> Self {
        Self { keys: [0; BATCH], filter_words: [0; BATCH], passed: [0; BATCH], found: [0; BATCH] }
    }
}

impl PrefixTable {
    /// Reports the words that have their first letter, or else their last, in the band.
    #[inline(always)]
    pub(in crate::words::find) fn scan<S: Simd>(
        &self,
        simd: S,
        band: &Band,
        batch: &mut Batch,
        sink: &mut impl Sink,
    ) {
        let cells = band.cells();
        for first in cells.clone().step_by(BATCH) {
            let count = BATCH.min(cells.end - first);
            for way in self.ways.iter() {
                self.compute_keys(simd, band, first..first + count, way, batch);
                let passed = self.filter(simd, count, batch);
                self.look_up(simd, passed, batch);
                for (&cell, &innermost) in batch.passed[..passed].iter().zip(&batch.found) {
                    let pattern = innermost & NONE;
                    if innermost & CERTAIN != 0
                        && let Some(visits) = sink.visits().get_mut(pattern as usize)
                    {
                        *visits += 1;
                    } else if pattern != NONE {
                        self.report(pattern, band, first + usize::from(cell), way, sink);
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn compute_keys<S: Simd>(
        &self,
        simd: S,
        band: &Band,
        cells: std::ops::Range<usize>,
        way: Direction,
        batch: &mut Batch,
    ) {
        let (half, scale) = (self.keys.half, self.keys.sharing(self.keys.half));
        let step = band.offset(0, way, 1);
        let blocks =
            batch.keys.chunks_exact_mut(LANES).zip(batch.filter_words.chunks_exact_mut(LANES));
        for (first, (keys, words)) in cells.step_by(LANES).zip(blocks) {
            let front = self.half_keys(simd, band.bytes(), first, step);
            let back = self.half_keys(
                simd,
                band.bytes(),
                first.wrapping_add(step.wrapping_mul(half)),
                step,
            );
            for part in 0..2 {
                let (front, back) = (simd.widen_u16x32(front[part]), simd.widen_u16x32(back[part]));
                for (at, key) in [
                    (32 * part, front.0 * scale + back.0),
                    (32 * part + 16, front.1 * scale + back.1),
                ] {
                    key.store_slice(&mut keys[at..][..16]);
                    (key >> (self.filter_shift + 5)).store_slice(&mut words[at..][..16]);
                }
            }
        }
    }

    /// For a block of cells, the number whose digits are the letters from each one on.
    #[inline(always)]
    fn half_keys<S: Simd>(
        &self,
        simd: S,
        bytes: &[u8],
        mut at: usize,
        step: usize,
    ) -> [u16x32<S>; 2] {
        let mut halves = [u16x32::splat(simd, 0); 2];
        for _ in 0..self.keys.half {
            for (half, bytes) in halves.iter_mut().zip(bytes[at..][..LANES].chunks_exact(32)) {
                let (low, high) = simd.widen_u8x32(u8x32::from_slice(simd, bytes));
                *half = *half * self.keys.base + simd.combine_u16x16(low, high);
            }
            at = at.wrapping_add(step);
        }
        halves
    }

    /// Lists the cells whose keys pass the filter, and returns their number.
    #[inline(always)]
    fn filter<S: Simd>(&self, simd: S, count: usize, batch: &mut Batch) -> usize {
        let blocks = count.div_ceil(LANES);
        let filter = &self.filter[..];
        let mut passed = 0;
        for block in 0..blocks {
            let mut bits = 0;
            for quarter in 0..4 {
                let at = block * LANES + 16 * quarter;
                let places =
                    (u32x16::from_slice(simd, &batch.keys[at..][..16]) >> self.filter_shift) & 31;
                let indices = &batch.filter_words[at..][..16];
                // Each key's bit is shifted into the sign, which one comparison collects for all
                // lanes.
                let on_top = u32x16::from_fn(
                    simd,
                    #[inline(always)]
                    |lane| filter[indices[lane] as usize],
                ) << places;
                bits |= on_top.cast_signed().simd_lt(0).to_bitmask() << (16 * quarter);
            }
            let in_batch = u64::MAX >> ((block + 1) * LANES).saturating_sub(count);
            for lane in ones(bits & in_batch) {
                // The remainder changes nothing, but spares the test of bounds.
                batch.passed[passed % BATCH] = (block * LANES + lane as usize) as u16;
                passed += 1;
            }
        }
        passed
    }

    /// Finds the innermost pattern of each cell that passed.
    #[inline(always)]
    fn look_up<S: Simd>(&self, simd: S, passed: usize, batch: &mut Batch) {
        let (buckets, firsts, innermost) =
            (&self.buckets[..], &self.firsts[..], &self.innermost[..]);
        let bucket_shift = self.bucket_shift;
        let keys = batch.passed[..passed].iter().map(|&cell| batch.keys[usize::from(cell) % BATCH]);
        for (span, key) in batch.found.iter_mut().zip(keys.clone()) {
            *span = buckets[(key >> bucket_shift) as usize];
        }
        for (span, key) in batch.found.iter_mut().zip(keys) {
            let later = &firsts[*span as usize + 1..];
            let begun = u32x8::from_slice(simd, &later[..SPANS_AT_ONCE])
                .simd_le(key)
                .to_bitmask()
                .count_ones();
            *span += if begun < SPANS_AT_ONCE as u32 { begun } else { self.search_bucket(key) };
        }
        for found in &mut batch.found[..passed] {
            *found = innermost[*found as usize];
        }
    }

    /// How many spans begin in a key's bucket, up to the key.
    #[cold]
    fn search_bucket(&self, key: u32) -> u32 {
        let bucket = (key >> self.bucket_shift) as usize;
        let spans = self.buckets[bucket] as usize + 1..=self.buckets[bucket + 1] as usize;
        self.firsts[spans].partition_point(|&first| first <= key) as u32
    }

    #[inline(always)]
    fn report(
        &self,
        mut next: u32,
        band: &Band,
        offset: usize,
        way: Direction,
        sink: &mut impl Sink,
    ) {
        let Some(anchor) = band.cell_at(offset) else { return };
        while let Some(pattern) = self.patterns.get(next as usize) {
            if pattern.ways.contains(way) {
                let (spelling, backwards, proven) =
                    (pattern.spelling, pattern.backwards, pattern.proven);
                sink.offer(Candidate { anchor, way, spelling, backwards, proven });
            }
            next = pattern.outer;
        }
    }
}

//! A few rows of the grid, copied into the form that the engines read.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

use super::spelling::{Spellings, byte};
use crate::Cell;
use crate::words::letter_grid::Ids;
use crate::words::{Direction, LetterGrid};

/// How far past the last cell an engine may read.
const SLACK: usize = 128;

/// Rows of the grid as byte codes, inside a margin.
///
/// ```text
/// 0 0 0 0 0 0 0     The margin holds the neighbouring rows, and beyond the edges either 0,
/// 0 3 1 0 2 1 0     which matches no letter, or the far side of a grid that wraps. So a step
/// 0 1 1 2 0 3 0     in any direction is a fixed offset, and no engine tests for an edge.
/// 0 2 0 3 1 1 0
/// ```
pub(super) struct Band<'a> {
    grid: &'a LetterGrid,
    wrap: bool,
    margin: usize,
    byte_of_id: Vec<u8>,
    rows: Range<usize>,
    bytes: Vec<u8>,
}

impl<'a> Band<'a> {
    pub(super) fn new(
        grid: &'a LetterGrid,
        spellings: &Spellings,
        margin: usize,
        wrap: bool,
    ) -> Self {
        let mut byte_of_id: Vec<u8> = spellings.code_of_id.iter().map(|&code| byte(code)).collect();
        // `translate` reads 256 entries from the start, or 32 from any id.
        byte_of_id.resize(byte_of_id.len().max(256) + 32, 0);
        Self { grid, wrap, margin, byte_of_id, rows: 0..0, bytes: Vec::new() }
    }

    fn stride(&self) -> usize {
        self.grid.width() + 2 * self.margin
    }

    /// Replaces the contents with these rows.
    #[inline(always)]
    pub(super) fn load<S: Simd>(&mut self, simd: S, rows: Range<usize>) {
        let (stride, margin, width) = (self.stride(), self.margin, self.grid.width());
        let lines = rows.len() + 2 * margin;
        let mut bytes = std::mem::take(&mut self.bytes);
        bytes.resize(lines * stride + SLACK, 0);
        let height = self.grid.height() as isize;
        let top = rows.start as isize - margin as isize;
        for (row, line) in (top..).zip(bytes.chunks_exact_mut(stride).take(lines)) {
            if !self.wrap && !(0..height).contains(&row) {
                line.fill(0);
                continue;
            }
            self.translate(simd, row.rem_euclid(height) as usize, &mut line[margin..][..width]);
            if self.wrap {
                for beyond in 0..margin {
                    line[margin + width + beyond] = line[margin + beyond];
                    line[margin - 1 - beyond] = line[margin - 1 - beyond + width];
                }
            }
        }
        (self.rows, self.bytes) = (rows, bytes);
    }

    #[inline(always)]
    fn translate<S: Simd>(&self, simd: S, row: usize, bytes: &mut [u8]) {
        let range = self.grid.row_range(row);
        let (lowest, highest) = self.grid.id_range().into_inner();
        match self.grid.ids() {
            Ids::Narrow(ids) => {
                let ids = &ids[range];
                let mut done = 0;
                // One alphabet in one case fits the table of a vector shuffle.
                if highest - lowest < 32 {
                    let table = u8x32::from_slice(simd, &self.byte_of_id[lowest.into()..][..32]);
                    for (ids, bytes) in ids.chunks_exact(32).zip(bytes.chunks_exact_mut(32)) {
                        let places = u8x32::from_slice(simd, ids) - lowest as u8;
                        table.swizzle_dyn(places).store_slice(bytes);
                    }
                    done = ids.len() / 32 * 32;
                }
                let table = &self.byte_of_id[..256];
                for (&id, byte) in ids[done..].iter().zip(&mut bytes[done..]) {
                    *byte = table[usize::from(id)];
                }
            }
            Ids::Wide(ids) => {
                for (&id, byte) in ids[range].iter().zip(bytes) {
                    *byte = self.byte_of_id[usize::from(id)];
                }
            }
        }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The bytes from the first cell to the last, with the margins between the rows.
    pub(super) fn cells(&self) -> Range<usize> {
        let first = self.margin * (self.stride() + 1);
        first..first + (self.rows.len() - 1) * self.stride() + self.grid.width()
    }

    /// The byte that lies this many steps from another.
    #[inline(always)]
    pub(super) fn offset(&self, from: usize, way: Direction, steps: usize) -> usize {
        let (down, right) = way.step();
        from.wrapping_add_signed((down * self.stride() as isize + right) * steps as isize)
    }

    /// The cell of a byte of [`Self::cells`] or after them, unless it lies in the margin.
    #[inline(always)]
    pub(super) fn cell_at(&self, offset: usize) -> Option<Cell> {
        let offset = offset - self.cells().start;
        let cell = Cell::new(self.rows.start + offset / self.stride(), offset % self.stride());
        (cell.row < self.rows.end && cell.column < self.grid.width()).then_some(cell)
    }
}

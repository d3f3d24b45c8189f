//! Where a grid of packed rows begins and ends. Its rows look just like words.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::Locator;
use crate::text::{Document, RULERS_SKIPPED, is_number};
use crate::words::LetterGrid;
use crate::words::letter_grid::ragged;
use crate::words::read::evidence::Evidence;
use crate::words::read::line::{Case, Line, Look, is_numbers};
use crate::words::read::{headings, rows};
use crate::{Note, ReadError};

impl Locator<'_, '_> {
    pub(super) fn read_packed(&mut self, width: usize) -> Result<LetterGrid, ReadError> {
        let size = self.size().or(self.opening.map(|opening| opening.size));
        let stated = size.and_then(|[one, other]| {
            [(one, other), (other, one)].into_iter().find(|size| size.1 == width).map(|size| size.0)
        });
        if let Some(height) = stated.filter(|&height| height > 0)
            && !self.lines[self.grid.clone()].iter().any(Line::is_blank)
        {
            // Past the stated height, lines of the same length are words.
            let spare = self.grid.len().saturating_sub(height);
            let Range { start, end } = self.grid;
            let below = (start..end - spare, end - spare..end);
            let above = self.opening.map(|_| (start + spare..end, start..start + spare));
            for (rows, words) in [below].into_iter().chain(above).filter(|_| spare > 0) {
                if are_words(self.document, &self.packed_grid(rows.clone())?, &self.lines[words]) {
                    self.grid = rows;
                    break;
                }
            }
        }
        let mut grid = self.packed_grid(self.grid.clone())?;
        let alone = self.grid.clone();
        let case = Case::of(self.lines[self.grid.start].packed());
        if stated.is_none_or(|height| height > grid.height()) {
            let document = self.document;
            self.join_blocks(|block| {
                let is_row = |line: &Line| {
                    line.look == Look::Packed(width) && Case::of(line.packed()) == case
                };
                block.iter().all(is_row) && !are_words(document, &grid, block)
            });
            for upwards in [true, false] {
                self.settle_edge(&grid, upwards, case)?;
            }
        }
        if self.grid != alone {
            grid = self.packed_grid(self.grid.clone())?;
        }
        // Rulers over and under packed rows.
        if !is_number(self.lines[self.grid.start].packed()) {
            let is_ruler = |line: &Line| is_numbers(line.text) && line.text.len() >= width;
            self.grid.start = self.block(self.grid.start, true, is_ruler).start;
            self.grid.end = self.block(self.grid.end, false, is_ruler).end;
        }
        if self.rows(self.grid.clone()).count() > grid.height()
            || self.rows(self.grid.clone()).any(Line::is_labelled)
        {
            self.notes.push(Note::new(RULERS_SKIPPED));
        }
        Ok(grid)
    }

    fn packed_grid(&self, range: Range<usize>) -> Result<LetterGrid, ReadError> {
        let mut rows: Vec<&str> = self.rows(range).map(|line| line.packed()).collect();
        // A ruler is as long as the rows under it.
        if rows.len() > 2 && !is_number(rows[rows.len() / 2]) {
            rows.retain(|row| !is_number(row) || !is_ruler_digits(row));
        }
        rows::packed(self.document, &rows)
    }

    /// Decides what the packed lines that touch the grid are: words, a title, or rows with a typo.
    fn settle_edge(
        &mut self,
        grid: &LetterGrid,
        upwards: bool,
        case: Case,
    ) -> Result<(), ReadError> {
        const TOUCHING: &str = "the lines that touch it are read as words";
        let edge = if upwards { self.grid.start } else { self.grid.end };
        let is_packed =
            |line: &Line| matches!(line.look, Look::Packed(_)) && !is_number(line.packed());
        let touching = &self.lines[self.block(edge, upwards, is_packed)];
        let Some(nearest) = (if upwards { touching.last() } else { touching.first() }) else {
            let is_prose = |line: &Line| line.look == Look::Prose;
            if !self.block(edge, upwards, is_prose).is_empty() && self.give_up_words(upwards)? {
                self.note_extent(TOUCHING);
            }
            return Ok(());
        };
        let Look::Packed(length) = nearest.look else { return Ok(()) };
        let is_in_list = upwards
            && edge > touching.len()
            && headings::is_heading(self.lines[edge - touching.len() - 1].text);
        let is_title = upwards && touching.len() == 1 && length.abs_diff(grid.width()) > 2;
        let differs = Case::of(nearest.packed()) != case || headings::is_heading(nearest.text);
        if are_words(self.document, grid, touching) {
            self.give_up_words(upwards)?;
            self.note_extent(TOUCHING);
        } else if !(is_title || is_in_list || differs) {
            let row = if upwards { touching.len() - 1 } else { grid.height() };
            let help =
                "if this line is a word or a title, leave a blank line between it and the grid";
            let error = ragged(row, length, grid.width()).with_help(help);
            return Err(self.document.place(error, past_letters(nearest.packed(), grid.width())));
        } else if is_title && !differs {
            self.note_extent("the line above it is not read as a row");
        }
        Ok(())
    }

    /// Moves out of the grid the rows at one edge that are words as long as the grid is wide.
    /// Returns whether there were any.
    fn give_up_words(&mut self, upwards: bool) -> Result<bool, ReadError> {
        const MOST_TRIES: usize = 8;
        /// Shorter rows turn up elsewhere by chance.
        const SHORTEST: usize = 4;
        let rows = self.grid.len();
        for _ in 0..MOST_TRIES.min(rows.saturating_sub(2)) {
            let Range { start, end } = self.grid;
            let (row, rest) =
                if upwards { (start, start + 1..end) } else { (end - 1, start..end - 1) };
            let row = self.lines[row];
            if !matches!(row.look, Look::Packed(SHORTEST..64))
                || !are_words(self.document, &self.packed_grid(rest.clone())?, &[row])
            {
                break;
            }
            self.grid = rest;
        }
        Ok(self.grid.len() < rows)
    }
}

/// Whether most of these packed lines can be found in the grid.
fn are_words(document: &Document, grid: &LetterGrid, lines: &[Line]) -> bool {
    Evidence::gather(document, grid, lines.iter().map(|line| line.packed())).most()
}

/// `1234567890123`, or the line of tens above it.
fn is_ruler_digits(row: &str) -> bool {
    let digits = row.as_bytes();
    digits.is_sorted() || digits.windows(2).all(|pair| (pair[0] - b'0' + 1) % 10 == pair[1] - b'0')
}

/// The rest of a row after this many letters.
fn past_letters(row: &str, letters: usize) -> &str {
    &row[row.grapheme_indices(true).nth(letters).map_or(row.len(), |(at, _)| at)..]
}

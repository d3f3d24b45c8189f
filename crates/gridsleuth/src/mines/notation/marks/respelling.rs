//! Puts a usual symbol in the place of each declared mark, so that every clean-up knows the cells.

use std::ops::Range;

use super::rows::{has_separating_marks, pieces, respelt, rows};
use crate::ReadError;
use crate::mines::Legend;
use crate::mines::notation::legend::stand_in;
use crate::text::{Document, split_lines};

/// A text in the usual symbols. It has the lines of the original, and its errors point there.
pub(in crate::mines::notation) struct Respelt<'s> {
    original: &'s Document<'s>,
    legend: &'s Legend,
    pub(in crate::mines::notation) text: String,
    /// Each row of the original, and where it lies in `text`.
    rows: Vec<(&'s str, Range<usize>)>,
}

impl<'s> Respelt<'s> {
    pub(in crate::mines::notation) fn new(original: &'s Document<'s>, legend: &'s Legend) -> Self {
        let old_rows = rows(original, legend);
        let mut new_rows: Vec<String> = old_rows.iter().map(|row| respelt(row, legend)).collect();
        if let Some(tile) = legend.gap()
            && !new_rows.iter().any(|row| has_separating_marks(row) || row.contains('['))
        {
            fill_spaces(&mut new_rows, stand_in(tile).into());
        }
        let (whole, mut copied) = (original.text(), 0);
        let (mut text, mut rows) = (String::with_capacity(whole.len()), Vec::new());
        for (old, new) in old_rows.into_iter().zip(new_rows) {
            let start = offset(whole, old);
            text.push_str(&whole[copied..start]);
            rows.push((old, text.len()..text.len() + new.len()));
            text.push_str(&new);
            copied = start + old.len();
        }
        text.push_str(&whole[copied..]);
        Self { original, legend, text, rows }
    }

    /// Makes an error in [`Self::text`] point at the same place in the original.
    pub(in crate::mines::notation) fn trace(&self, error: ReadError) -> ReadError {
        let Some(at) = error.location() else { return error };
        let line =
            split_lines(&self.text).nth(at.line - 1).unwrap_or(&self.text[self.text.len()..]);
        let column = line.char_indices().nth(at.column - 1).map_or(line.len(), |(start, _)| start);
        let fault = offset(&self.text, line) + column;
        let whole = self.original.text();
        let piece = match self.rows.iter().rfind(|(_, new)| new.start <= fault) {
            None => &whole[fault..],
            Some((old, new)) if fault >= new.end => {
                &whole[offset(whole, old) + old.len() + fault - new.end..]
            }
            Some((old, new)) => {
                let piece =
                    pieces(old, self.legend).nth(self.text[new.start..fault].chars().count());
                piece.map_or(&old[old.len()..], |(piece, _)| piece)
            }
        };
        self.original.place(error, piece)
    }
}

fn offset(whole: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - whole.as_ptr().addr()
}

/// Writes the symbol over the spaces that are cells, and makes the rows equally long. If all other
/// cells keep to every second or third column, the columns between only part them.
fn fill_spaces(rows: &mut [String], symbol: char) {
    let filled = || {
        let columns = rows.iter().flat_map(|row| row.chars().enumerate());
        columns.filter(|&(_, c)| c != ' ').map(|(column, _)| column)
    };
    let first = filled().min().unwrap_or(0);
    let keeps_to = |step: &usize| filled().all(|column| column % step == first % step);
    let is_spread = filled().any(|column| column != first);
    let step = (2..=4).rev().find(keeps_to).filter(|_| is_spread).unwrap_or(1);
    let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    // Padding a ragged text must not take more memory than a board may.
    if width.saturating_mul(rows.len()) > step * crate::mines::MAX_CELLS {
        return;
    }
    for row in rows {
        let padded = row.chars().chain(std::iter::repeat(' ')).take(width).enumerate();
        let fill = |(column, c)| if c == ' ' && column % step == first % step { symbol } else { c };
        *row = padded.map(fill).collect();
    }
}

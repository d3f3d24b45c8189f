//! Collects cells in reading order, and pads each sheet to a rectangle.

use super::past_limit;
use crate::ReadError;
use crate::text::decode::Decoded;

const MAX_TEXT: usize = 64 << 20;
const MAX_ROWS: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Csv {
    /// The sheets that have ended.
    text: String,
    /// Where the second of them starts.
    second_sheet: Option<usize>,
    /// The rows of the current sheet, unpadded and end to end.
    sheet: String,
    /// Where each starts in `sheet`, and its number of cells.
    rows: Vec<(usize, usize)>,
    width: usize,
}

impl Csv {
    /// Puts text in a cell that comes after all earlier ones of its sheet.
    pub(super) fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), ReadError> {
        let text = text.trim();
        if text.is_empty() {
            return Ok(());
        }
        self.width = self.width.max(column.saturating_add(1));
        let commas = self.width.saturating_mul(row.saturating_add(1));
        let length = commas.saturating_add(self.text.len() + self.sheet.len() + text.len());
        if length > MAX_TEXT || row >= MAX_ROWS {
            return Err(past_limit("holds", MAX_TEXT));
        }
        if self.rows.len() <= row {
            self.rows.resize(row + 1, (self.sheet.len(), 0));
        }
        let is_last_row = row + 1 == self.rows.len();
        let cells = &mut self.rows[row].1;
        if !is_last_row || column < *cells {
            return Err(super::damaged("its cells are out of order"));
        }
        self.sheet.extend(std::iter::repeat_n(',', column + 1 - (*cells).max(1)));
        *cells = column + 1;

        let quote = if text.contains([',', ';', '|']) { "\"" } else { "" };
        let on_one_line = |c: char| match c {
            '"' | '“' | '”' | '„' => '\'',
            _ if c.is_control() || c.is_whitespace() => ' ',
            _ => c,
        };
        self.sheet.extend(quote.chars().chain(text.chars().map(on_one_line)).chain(quote.chars()));
        Ok(())
    }

    /// A blank line parts one sheet from the next.
    pub(super) fn end_sheet(&mut self) {
        if !self.text.is_empty() && !self.rows.is_empty() {
            self.second_sheet.get_or_insert(self.text.len());
            self.text.push('\n');
        }
        let ends = self.rows.iter().skip(1).map(|&(start, _)| start).chain([self.sheet.len()]);
        for (&(start, cells), end) in self.rows.iter().zip(ends) {
            self.text.push_str(&self.sheet[start..end]);
            self.text.extend(std::iter::repeat_n(',', self.width - cells.max(1)));
            self.text.push('\n');
        }
        let (text, second_sheet) = (std::mem::take(&mut self.text), self.second_sheet);
        *self = Self { text, second_sheet, ..Self::default() };
    }

    pub(super) fn finish(mut self) -> Decoded<'static> {
        self.end_sheet();
        let first_sheet_lines = self.second_sheet.map(|end| self.text[..end].lines().count());
        Decoded {
            is_ascii: self.text.is_ascii(),
            text: self.text.into(),
            guess: None,
            first_sheet_lines,
        }
    }
}

use calamine::Data;

use super::archive::{damaged, limit};
use crate::{Cell, ReadError, Table, Value};

/// The most text in all sheets together, with a byte for each cell of their rectangles.
const MAX_CONTENT: u64 = 64 << 20;

/// Collects cells, which come in reading order and without the empty ones, into tables.
#[derive(Default)]
pub(super) struct Sheets {
    pub(super) ended: Vec<Table>,
    current: Table,
    /// The cell after the last that was put, if any was.
    next: Option<Cell>,
    width: usize,
    /// What counts towards the limit, but for the rectangle of the current sheet.
    content: u64,
}

impl Sheets {
    pub(super) fn put(&mut self, row: usize, column: usize, data: &Data) -> Result<(), ReadError> {
        let other;
        let value = match data {
            Data::Empty => return Ok(()),
            Data::String(text) if text.trim().is_empty() => return Ok(()),
            Data::String(text) => Value::Text(text.trim()),
            Data::Float(number) => Value::Number(*number),
            Data::Bool(is_true) => Value::Bool(*is_true),
            _ => {
                other = data.to_string();
                Value::Text(&other)
            }
        };
        let mut next = self.next.unwrap_or(Cell::new(0, 0));
        if Cell::new(row, column) < next {
            return Err(damaged("its cells are out of order"));
        }
        self.content += if let Value::Text(text) = value { text.len() as u64 } else { 1 };
        self.width = self.width.max(column + 1);
        limit("holds", self.content + self.width as u64 * (row as u64 + 1), MAX_CONTENT)?;
        while next.row < row {
            self.current.push_row([]);
            next = Cell::new(next.row + 1, 0);
        }
        (next.column..column).for_each(|_| self.current.push(Value::Empty));
        self.current.push(value);
        self.next = Some(Cell::new(row, column + 1));
        Ok(())
    }

    pub(super) fn end_sheet(&mut self) {
        let Some(last) = self.next.take() else { return };
        self.current.push_row([]);
        self.ended.push(std::mem::take(&mut self.current));
        self.content += std::mem::take(&mut self.width) as u64 * (last.row as u64 + 1);
    }
}

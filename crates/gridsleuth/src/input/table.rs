use std::fmt::Write;

/// Stands between two cells wherever the row of a table is held as a line. It is ASCII's unit
/// separator, and no cell can hold it, so where a cell ends is never in doubt.
pub(crate) const CELL_END: char = '\x1f';

/// What a cell of a [`Table`] holds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// Nothing.
    Empty,
    /// Text. Line breaks and other control characters within it count as one space.
    Text(&'a str),
    /// A number.
    Number(f64),
    /// True or false.
    Bool(bool),
}

/// Rows of cells, as a spreadsheet or a list of lists has them. The rows may differ in length.
///
/// ```
/// use gridsleuth::mines::{self, Notation, ReadOptions};
/// use gridsleuth::{Budget, Input, Table, Value};
///
/// let mut table = Table::default();
/// table.push_row([0.0, 1.0, 10.0].map(Value::Number));
/// table.push_row([0.0, 1.0, 1.0].map(Value::Number));
/// let options = ReadOptions::default().notation(Notation::Matrix);
/// let reading = mines::read_input(Input::table(&table), &options, &Budget::unlimited())?;
/// assert_eq!(reading.board.plain_rows(), [".1?", ".11"]);
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Table {
    cells: Vec<Stored>,
    /// Where each row ends in `cells`.
    row_ends: Vec<usize>,
    /// The text of each [`Stored::Text`] in turn, followed by [`CELL_END`].
    texts: String,
}

/// A value in two bytes. Boards hold only small whole numbers, so any other is kept as text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stored {
    Empty,
    Text,
    Whole(i8),
    Bool(bool),
}

impl Table {
    /// Adds a row at the bottom.
    pub fn push_row<'v>(&mut self, cells: impl IntoIterator<Item = Value<'v>>) {
        cells.into_iter().for_each(|value| self.push(value));
        self.row_ends.push(self.cells.len());
    }

    /// Adds a cell to the row that the next [`Self::push_row`] completes.
    #[inline]
    pub(super) fn push(&mut self, value: Value) {
        let stored = match value {
            Value::Empty => Stored::Empty,
            Value::Bool(is_true) => Stored::Bool(is_true),
            Value::Number(number) if f64::from(number as i8) == number => {
                Stored::Whole(number as i8)
            }
            Value::Number(number) => self.store(&number.to_string()),
            Value::Text(text) => self.store(text),
        };
        self.cells.push(stored);
    }

    fn store(&mut self, text: &str) -> Stored {
        let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        for (index, part) in text.split(is_break).filter(|part| !part.is_empty()).enumerate() {
            self.texts.extend((index > 0).then_some(' '));
            self.texts.push_str(part);
        }
        self.texts.push(CELL_END);
        Stored::Text
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Stored]> + Clone {
        let starts = [&0].into_iter().chain(&self.row_ends);
        starts.zip(&self.row_ends).map(|(&start, &end)| &self.cells[start..end])
    }

    /// What counts towards a limit in bytes.
    pub(super) fn size(&self) -> usize {
        self.cells.len().max(self.texts.len()) + self.row_ends.len()
    }

    /// Appends a line for each row, with its cells as a spreadsheet shows them. Empty cells fill a
    /// row up to `width`.
    pub(crate) fn show(&self, width: usize, lines: &mut String) {
        let mut texts = self.texts.split(CELL_END);
        for row in self.rows() {
            for column in 0..row.len().max(width) {
                lines.extend((column > 0).then_some(CELL_END));
                match row.get(column) {
                    None | Some(Stored::Empty) => {}
                    Some(Stored::Text) => lines.extend(texts.next()),
                    Some(Stored::Whole(number)) => write!(lines, "{number}").unwrap_or(()),
                    Some(Stored::Bool(true)) => lines.push_str("TRUE"),
                    Some(Stored::Bool(false)) => lines.push_str("FALSE"),
                }
            }
            lines.push('\n');
        }
    }
}

//! What calamine does not tell of an .ods file: how large it will make the sheets, and what a number
//! or a date shows.

use std::borrow::Cow;
use std::ops::Range;

use calamine::Data;
use quick_xml::events::{BytesStart, Event};

use super::formats::says_more;

/// The memory that calamine takes for a cell, besides its text.
const CELL: u64 = 64;

/// One pass over the sheets. No count in the file can overflow its sums, which saturate.
#[derive(Default)]
pub(super) struct Survey {
    /// The sheets that have ended.
    sheet: usize,
    /// The rows and the columns that the current row and cell stand for.
    rows: Range<u64>,
    columns: Range<u64>,
    /// Within a cell: how many cells with a value it stands for.
    copies: Option<u64>,
    /// The height and the width of the current sheet, out to its last value.
    rectangle: (u64, u64),
    bytes: u64,
    /// Within a cell that is no string: its value, and its text so far.
    formatted: Option<(String, String)>,
    shown: Vec<Shown>,
}

/// Equal cells that show something else than their value, such as `50%` or `4 May`.
struct Shown {
    sheet: usize,
    rows: Range<u64>,
    columns: Range<u64>,
    text: String,
}

impl Survey {
    pub(super) fn follow(&mut self, event: &Event) {
        match (event, &mut self.formatted) {
            (Event::Start(tag), _) => self.open(tag),
            (Event::End(tag), _) if tag.ends_with("table-cell") => self.close_cell(),
            (Event::End(tag), _) if tag.name().as_ref() == "table:table" => {
                (self.bytes, self.rectangle, self.rows) = (self.bytes(), (0, 0), 0..0);
                self.sheet += 1;
            }
            // A comment comes before the cell's own text.
            (Event::End(tag), Some((_, text))) if tag.ends_with("annotation") => text.clear(),
            (Event::Text(part), Some((_, text))) => text.push_str(part),
            _ => {}
        }
        self.copy(event.len() as u64);
    }

    /// Each sheet becomes a rectangle, and each repeat gets a copy of the text.
    pub(super) fn bytes(&self) -> u64 {
        let (height, width) = self.rectangle;
        self.bytes.saturating_add(height.saturating_mul(width).saturating_mul(CELL))
    }

    /// Puts what the cells of a sheet show in the place of their values.
    pub(super) fn show(&self, sheet: usize, cells: &mut calamine::Range<Data>) {
        let first = self.shown.partition_point(|shown| shown.sheet < sheet);
        for shown in self.shown[first..].iter().take_while(|shown| shown.sheet == sheet) {
            for row in shown.rows.clone() {
                for cell in shown.columns.clone().map(|column| (row as u32, column as u32)) {
                    if cells.get_value(cell).is_some() {
                        cells.set_value(cell, Data::String(shown.text.clone()));
                    }
                }
            }
        }
    }

    fn open(&mut self, tag: &BytesStart) {
        let next = |last: &Range<u64>, name| last.end..last.end.saturating_add(count(tag, name));
        match tag.name().as_ref() {
            // A sheet inside a cell would reset the counts, and no spreadsheet writes one.
            "table:table" | "table:table-row" if self.copies.is_some() => self.bytes = u64::MAX,
            "table:table-row" => {
                (self.rows, self.columns) = (next(&self.rows, "table:number-rows-repeated"), 0..0);
            }
            "table:table-cell" | "table:covered-table-cell" if self.copies.is_none() => {
                self.columns = next(&self.columns, "table:number-columns-repeated");
                self.copies = Some(0);
                // A sheet ends in millions of cells that have a style and nothing else.
                if tag.contains("value") || tag.contains("formula") {
                    let [height, width] = [&self.rows, &self.columns].map(|it| it.end - it.start);
                    self.copies = Some(height.saturating_mul(width));
                    self.rectangle = (self.rows.end, self.rectangle.1.max(self.columns.end));
                    let is_formatted =
                        attribute(tag, "office:value-type").is_some_and(|it| it != "string");
                    let value = || attribute(tag, "office:value").unwrap_or_default().into_owned();
                    self.formatted = is_formatted.then(|| (value(), String::new()));
                }
            }
            "text:s" => {
                self.copy(count(tag, "text:c"));
                self.formatted.iter_mut().for_each(|(_, text)| text.push(' '));
            }
            _ => {}
        }
    }

    fn close_cell(&mut self) {
        self.copies = None;
        let Some((value, text)) = self.formatted.take() else { return };
        if says_more(&text, value.parse().unwrap_or(f64::NAN)) {
            let (rows, columns) = (self.rows.clone(), self.columns.clone());
            self.shown.push(Shown { sheet: self.sheet, rows, columns, text });
        }
    }

    fn copy(&mut self, bytes: u64) {
        self.bytes = self.bytes.saturating_add(self.copies.unwrap_or(0).saturating_mul(bytes));
    }
}

fn attribute<'t>(tag: &'t BytesStart, name: &str) -> Option<Cow<'t, str>> {
    Some(tag.try_get_attribute(name).ok()??.value)
}

/// A count that is 1 unless the tag gives it.
fn count(tag: &BytesStart, name: &str) -> u64 {
    attribute(tag, name).and_then(|count| count.parse().ok()).unwrap_or(1).max(1)
}

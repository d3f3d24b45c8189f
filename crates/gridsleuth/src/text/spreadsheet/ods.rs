//! OpenDocument.

use super::archive::{Archive, Xml};
use super::csv::Csv;
use crate::ReadError;

pub(super) const CONTENT: &str = "content.xml";

/// The cells of a row that are not empty. Equal cells side by side are stored once, as are rows.
#[derive(Default)]
struct Row {
    texts: String,
    /// The first column of each run of equal cells, its length, and where its text ends.
    runs: Vec<(usize, usize, usize)>,
}

impl Row {
    fn put(&self, rows: std::ops::Range<usize>, csv: &mut Csv) -> Result<(), ReadError> {
        for row in rows.take_while(|_| !self.runs.is_empty()) {
            let mut start = 0;
            for &(first, length, end) in &self.runs {
                for column in first..first.saturating_add(length) {
                    csv.put(row, column, &self.texts[start..end])?;
                }
                start = end;
            }
        }
        Ok(())
    }
}

pub(super) fn read(archive: &mut Archive, csv: &mut Csv) -> Result<(), ReadError> {
    let (mut rows, mut columns) = (0..0usize, 0..0usize);
    let (mut row, mut text) = (Row::default(), String::new());
    let (mut in_paragraph, mut in_comment) = (false, false);
    let next = |last: usize, repeats: Option<usize>| {
        last..last.saturating_add(repeats.unwrap_or(1).max(1))
    };
    archive.visit(CONTENT, |event| {
        match event {
            Xml::Open("table-row", tag) => {
                rows = next(rows.end, tag.number("number-rows-repeated"));
                (row, columns) = (Row::default(), 0..0);
            }
            Xml::Open("table-cell" | "covered-table-cell", tag) => {
                columns = next(columns.end, tag.number("number-columns-repeated"));
                text.clear();
            }
            Xml::Open("annotation", _) => in_comment = true,
            Xml::Close("annotation") => in_comment = false,
            Xml::Open("p", _) => in_paragraph = !in_comment,
            Xml::Close("p") => {
                in_paragraph = false;
                text.push(' ');
            }
            Xml::Open("s" | "tab" | "line-break", _) => text.push(' '),
            Xml::Text(part) if in_paragraph => text.push_str(part),
            Xml::Close("table-cell") if !text.trim().is_empty() && !columns.is_empty() => {
                row.texts.push_str(text.trim());
                row.runs.push((columns.start, columns.len(), row.texts.len()));
            }
            Xml::Close("table-row") => row.put(rows.clone(), csv)?,
            Xml::Close("table") => {
                csv.end_sheet();
                rows = 0..0;
            }
            _ => {}
        }
        Ok(())
    })
}

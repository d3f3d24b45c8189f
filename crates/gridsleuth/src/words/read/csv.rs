//! The records of a word list, which may be CSV with quotes round its cells.

use csv::{ReaderBuilder, StringRecord};

use crate::text::{CELL_END, Document, MARKS, Separator, split_lines};

/// A title may stand above the headings, so they are in one of this many rows.
pub(super) const TOP_ROWS: usize = 3;

/// A quote that stays open for longer is a typo.
const MOST_LINES_IN_CELL: usize = 16;

/// `1,"polar⏎bear"` is one of the `lines`, and its row has the cells `1` and `polar bear`.
pub(super) struct Records<'t> {
    /// The lines, with those joined that a line break in a quoted cell has parted.
    pub(super) lines: Vec<&'t str>,
    /// Whether [`Self::rows`] has them parted into cells, as a table's are.
    pub(super) is_parted: bool,
    /// A line for each record with its cells out of their quotes, if there were any.
    unquoted: String,
}

impl<'t> Records<'t> {
    pub(super) fn new(document: &'t Document, lines: Vec<&'t str>) -> Self {
        let (text, mut unquoted) = (document.text(), String::new());
        if document.is_table || !text.contains('"') {
            return Self { lines, is_parted: document.is_table, unquoted };
        }
        let mark = likeliest_mark(&lines).0;
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(mark as u8)
            .from_reader(text.as_bytes());
        let (mut lines, mut record, mut start) = (Vec::new(), StringRecord::new(), 0);
        while reader.read_record(&mut record).is_ok_and(|has_read| has_read) {
            let end = reader.position().byte() as usize;
            let span = text[start..end].trim_matches(['\n', '\r']);
            start = end;
            if is_sound(&record, span) {
                lines.push(span);
                push_row(record.iter(), &mut unquoted);
                continue;
            }
            // A stray quote must not swallow the lines after it.
            for line in split_lines(span) {
                lines.push(line);
                push_row(Separator::Mark(mark).split(line), &mut unquoted);
            }
        }
        Self { lines, is_parted: true, unquoted }
    }

    pub(super) fn rows(&self) -> Vec<&str> {
        if self.unquoted.is_empty() { self.lines.clone() } else { self.unquoted.lines().collect() }
    }
}

/// The library makes cells of any text. They are right if writing them out gives that text again.
fn is_sound(record: &StringRecord, span: &str) -> bool {
    let rest = record.iter().try_fold(span, |rest, cell| {
        let after = match rest.strip_prefix('"') {
            Some(inside) => inside.strip_prefix(&cell.replace('"', "\"\""))?.strip_prefix('"'),
            None => rest.strip_prefix(cell).filter(|_| !cell.contains(['"', '\x0b'])),
        };
        Some(after?.get(1..).unwrap_or_default())
    });
    rest.is_some() && split_lines(span).nth(MOST_LINES_IN_CELL).is_none()
}

fn push_row<'c>(cells: impl Iterator<Item = &'c str>, rows: &mut String) {
    for (column, cell) in cells.enumerate() {
        rows.extend((column > 0).then_some(CELL_END));
        rows.push_str(&split_lines(cell).map(str::trim).collect::<Vec<_>>().join(" "));
    }
    rows.push('\n');
}

/// The mark that parts the most of the top rows, and how many it parts.
pub(super) fn likeliest_mark(lines: &[&str]) -> (char, usize) {
    let top = lines.iter().filter(|line| !line.trim_matches(MARKS).is_empty()).take(TOP_ROWS);
    let parted = |mark| {
        top.clone().filter(|line| Separator::Mark(mark).split(line).nth(1).is_some()).count()
    };
    let votes = MARKS.into_iter().rev().map(|mark| (mark, parted(mark)));
    votes.max_by_key(|&(_, rows)| rows).expect("there are marks")
}

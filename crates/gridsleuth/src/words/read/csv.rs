//! The records of a word list, which may be CSV with quotes round its cells.

use csv::{ReaderBuilder, StringRecord};

use crate::text::{CELL_END, Document, MARKS, Separator, split_lines};

/// A title may stand above the headings, so they are in one of this many rows.
pub(super) const TOP_ROWS: usize = 3;

/// A quote that stays open for longer is a typo.
const MOST_LINES_IN_CELL: usize = 16;

/// A cell may hold a line break, but no document holds this.
const ROW_END: char = '\0';

/// `1,"a, b"` is one of the `lines`, and its row has the cells `1` and `a, b`.
pub(super) struct Records<'t> {
    /// The lines, with those joined that a line break in a quoted cell has parted.
    pub(super) lines: Vec<&'t str>,
    /// The same, with any cells taken out of their quotes.
    pub(super) rows: Vec<&'t str>,
    /// Whether the rows are parted into cells, as a table's are.
    pub(super) is_parted: bool,
}

impl<'t> Records<'t> {
    /// Rows that differ from their lines are kept in `cells`.
    pub(super) fn new(
        document: &'t Document,
        mut lines: Vec<&'t str>,
        cells: &'t mut String,
    ) -> Self {
        let text = document.text();
        if document.is_table || !text.contains('"') {
            return Self { rows: lines.clone(), lines, is_parted: document.is_table };
        }
        let mark = likeliest_mark(&lines).0;
        let mut reader = ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(mark as u8)
            .from_reader(text.as_bytes());
        let (mut record, mut start) = (StringRecord::new(), 0);
        lines.clear();
        while reader.read_record(&mut record).is_ok_and(|has_read| has_read) {
            let end = reader.position().byte() as usize;
            let span = text[start..end].trim_matches(['\n', '\r']);
            start = end;
            let is_short = split_lines(span).nth(MOST_LINES_IN_CELL).is_none();
            if is_short && is_sound(&record, span) {
                lines.push(span);
                push_row(record.iter(), cells);
                continue;
            }
            // A quote that is never closed, or only by the start of a line, must not swallow lines.
            let quotes = span.matches('"').count();
            let is_one =
                is_short && quotes > 0 && quotes.is_multiple_of(2) && !span.contains("\n\"");
            let parts = if is_one { vec![span] } else { split_lines(span).collect() };
            for line in parts {
                lines.push(line);
                push_row(Separator::Mark(mark).split(line), cells);
            }
        }
        Self { lines, rows: cells.split_terminator(ROW_END).collect(), is_parted: true }
    }
}

/// The library makes cells of any text. They are right if writing them out gives that text again.
fn is_sound<'t>(record: &StringRecord, span: &'t str) -> bool {
    let past_cell = |rest: &'t str, cell: &str| {
        let after = match rest.strip_prefix('"') {
            Some(inside) => inside.strip_prefix(&cell.replace('"', "\"\""))?.strip_prefix('"'),
            None => rest.strip_prefix(cell).filter(|_| !cell.contains(['"', '\x0b'])),
        };
        Some(after?.get(1..).unwrap_or_default())
    };
    record.iter().try_fold(span, past_cell).is_some()
}

fn push_row<'c>(cells: impl Iterator<Item = &'c str>, rows: &mut String) {
    for (column, cell) in cells.enumerate() {
        rows.extend((column > 0).then_some(CELL_END));
        rows.push_str(cell);
    }
    rows.push(ROW_END);
}

/// The mark that parts the most of the top rows, and how many it parts.
pub(super) fn likeliest_mark(lines: &[&str]) -> (char, usize) {
    let top = lines.iter().filter(|line| !line.trim_matches(MARKS).is_empty()).take(TOP_ROWS);
    let parted = |mark| {
        top.clone().filter(|line| Separator::Mark(mark).split(line).nth(1).is_some()).count()
    };
    // Among equals the last wins, which is the least likely to be an accident.
    let votes = [',', ';', '\t'].into_iter().map(|mark| (mark, parted(mark)));
    votes.max_by_key(|&(_, rows)| rows).expect("there are marks")
}

//! The rows of a file that holds a word list.

use crate::text::{Source, closing_quote};
use crate::{Note, Remedy};

pub(super) const MARKS: [char; 3] = ['\t', ';', ','];
/// A quote that stays open for longer is a typo.
const MOST_LINES_IN_CELL: usize = 16;

/// The lines of the first sheet, with those joined that a line break in a quoted cell has parted.
pub(super) fn records<'t>(
    source: &'t Source,
    lines: &[&'t str],
    notes: &mut Vec<Note>,
) -> Vec<&'t str> {
    let mut rest = lines;
    // The other sheets may hold anything, such as the names of a class.
    if let Some(count) = source.first_sheet_lines() {
        rest = &lines[..count];
        let note = Note::new("only the first sheet is read");
        notes.push(note.with(Remedy::advice("to read another, move it to the front")));
    }
    let mut records = Vec::with_capacity(rest.len());
    while let Some(&first) = rest.first() {
        let through = |last: usize| source.spanning(first, rest[last]);
        let mut lasts = 0..rest.len().min(MOST_LINES_IN_CELL);
        let last = lasts.find(|&last| is_whole(through(last))).unwrap_or(0);
        records.push(through(last));
        rest = &rest[last + 1..];
    }
    records
}

/// Whether every cell that starts with a quote also ends with one.
fn is_whole(mut record: &str) -> bool {
    while let Some((before, inside)) = record.split_once('"') {
        record = inside;
        if before.is_empty() || before.ends_with(MARKS) {
            let Some(end) = closing_quote(inside) else { return false };
            record = &inside[end + 1..];
            let is_parted = inside[..end].contains(['\n', '\r']);
            if is_parted && !record.is_empty() && !record.starts_with(MARKS) {
                return false;
            }
        }
    }
    true
}

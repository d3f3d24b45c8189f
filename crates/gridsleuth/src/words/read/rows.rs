//! Reads the lines that are known to be the grid.

use super::line::{bare, is_one_letter, length, unguarded};
use crate::text::{CELL_END, Document, Separator, commonest, quoted};
use crate::words::LetterGrid;
use crate::words::letter_grid::{GridBuilder, is_ascii_letters, ragged};
use crate::{Note, ReadError};

/// No language has a longer letter than the Hungarian `dzs`.
const LONGEST_LETTER: usize = 3;

/// What people put where a shape or an answer key has no letter. No word can hold these.
const GAPS: [char; 8] = ['•', '·', '∙', '◦', '-', '–', '—', '_'];

/// Reads rows with nothing between their letters.
pub(super) fn packed(document: &Document, rows: &[&str]) -> Result<LetterGrid, ReadError> {
    let mut builder =
        GridBuilder::with_capacity(rows.len() * rows.first().map_or(0, |row| length(row)));
    for row in rows.iter().map(|row| bare(row)) {
        let mut dotted = None;
        if !is_ascii_letters(row) {
            document.watch.poll()?;
            refuse_controls(document, row)?;
            dotted = row.contains(GAPS).then(|| row.replace(GAPS, "."));
        }
        builder
            .push_packed(dotted.as_deref().unwrap_or(row))
            .map_err(|error| document.place(error, row))?;
        builder.end_row().map_err(|error| document.place(error, &row[row.len()..]))?;
    }
    builder.finish()
}

/// The cells of one line.
struct Extent<'t> {
    cells: &'t str,
    separator: Separator,
    /// The cells from the first that holds something to the last.
    filled: std::ops::Range<usize>,
    /// All cells, empty ones included.
    count: usize,
}

/// Reads rows whose cells are separated. Also returns the text to the right of them.
pub(super) fn spaced<'t>(
    document: &'t Document,
    rows: &[&'t str],
    notes: &mut Vec<Note>,
) -> Result<(LetterGrid, Vec<&'t str>), ReadError> {
    let mut beside = Vec::new();
    let measure = |&row| document.watch.poll().map(|()| extent(document, row, &mut beside));
    let extents = rows.iter().map(measure).collect::<Result<Vec<_>, _>>()?;
    let first = extents.iter().map(|row| row.filled.start).min().unwrap_or(0);
    let end = common_end(&extents);
    let mut builder = GridBuilder::with_capacity(rows.len() * (end - first));
    let (mut long_cell, mut empty_cell) = (None, None);
    for (index, row) in extents.iter().enumerate() {
        document.watch.poll()?;
        refuse_controls(document, row.cells)?;
        let mut cells = row.separator.split(row.cells).map(unguarded);
        if row.count < end || row.filled.end > end {
            let joined = cells.clone().find(|cell| length(cell) > 1);
            let at = joined.or_else(|| cells.nth(end)).unwrap_or(&row.cells[row.cells.len()..]);
            let error = document.place(ragged(index, row.filled.end - first, end - first), at);
            return Err(error.with_help("write a dot where a shape has no letter"));
        }
        for cell in cells.take(end).skip(first) {
            if cell.is_empty() {
                empty_cell.get_or_insert(cell);
            } else if !is_one_letter(cell) {
                if length(cell) > LONGEST_LETTER {
                    let message = format!("expected one letter, and found {}", quoted(cell));
                    return Err(document.error_at(cell, message));
                }
                long_cell.get_or_insert(cell);
            }
            let letter = if cell.strip_prefix(GAPS) == Some("") { "" } else { cell };
            builder.push(letter).map_err(|error| document.place(error, cell))?;
        }
        builder.end_row().map_err(|error| document.place(error, row.cells))?;
    }
    let long = long_cell.map(|cell| {
        format!("{} on line {} is read as one cell", quoted(cell), document.line_of(cell))
    });
    let empty = empty_cell.map(|cell| {
        format!("empty cells, the first on line {}, are read as gaps", document.line_of(cell))
    });
    notes.extend(long.into_iter().chain(empty).map(Note::new));
    Ok((builder.finish()?, beside))
}

/// Measures a row, and moves any words at its right to `beside`.
fn extent<'t>(document: &'t Document, row: &'t str, beside: &mut Vec<&'t str>) -> Extent<'t> {
    let separator = Separator::of(row);
    let mut extent = Extent { cells: row, separator, filled: 0..0, count: 0 };
    let mut last_filled = None;
    for cell in separator.split(row) {
        if let (Some(last), true) = (last_filled, cell.len() > 1 && !is_one_letter(unguarded(cell)))
        {
            let is_set_apart = match separator {
                Separator::Blanks => document.spanning(last, cell).contains("  "),
                _ => extent.filled.end < extent.count,
            };
            if is_set_apart && length(cell) > 2 - usize::from(cell.ends_with(['.', ')'])) {
                beside.push(document.spanning(cell, row));
                break;
            }
        }
        extent.count += 1;
        if !cell.is_empty() {
            let start = last_filled.map_or(extent.count - 1, |_| extent.filled.start);
            (extent.filled, last_filled) = (start..extent.count, Some(cell));
        }
    }
    extent
}

/// Where the rows end: at the last filled cell if all have room for it, else where most do.
fn common_end(rows: &[Extent]) -> usize {
    let ends: Vec<usize> = rows.iter().map(|row| row.filled.end).collect();
    let widest = ends.iter().copied().max().unwrap_or(0);
    if rows.iter().all(|row| row.count >= widest) { widest } else { commonest(&ends) }
}

fn refuse_controls(document: &Document, row: &str) -> Result<(), ReadError> {
    let control = row.find(|c: char| c.is_control() && c != '\t' && c != CELL_END);
    let message = "expected a letter, and found a control character";
    control.map_or(Ok(()), |at| Err(document.error_at(&row[at..], message)))
}

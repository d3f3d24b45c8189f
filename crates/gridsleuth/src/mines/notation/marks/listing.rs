//! Which marks a board uses, whether or not it can be read.

use super::rows::{has_separating_marks, pieces, rows};
use crate::mines::Legend;
use crate::text::{Document, Separator, is_separator, tokens};

/// More marks than this, or longer ones, are not those of a board.
const MOST_MARKS: usize = 6;
const LONGEST_MARK: usize = 12;

/// The declared marks that occur, and then every other cell but the numbers 1 to 8. A blank cell is
/// the empty mark.
pub(in crate::mines::notation) fn marks_in(document: &Document, legend: &Legend) -> Vec<String> {
    let rows = rows(document, legend);
    let mut marks: Vec<String> = Vec::new();
    let occurs = |mark: &&String| document.text().contains(mark.as_str());
    marks.extend(legend.marks.iter().map(|(mark, _)| mark).filter(occurs).cloned());

    // A declared mark passes for a number here, as both are settled.
    let settled = |row: &&str| -> String {
        let character =
            |(piece, tile): (&str, Option<_>)| tile.map(|_| '1').or(piece.chars().next());
        pieces(row, legend).filter_map(character).collect()
    };
    let rows: Vec<String> = rows.iter().map(settled).collect();
    let has_brackets = rows.iter().any(|row| row.contains('[') && !row.contains("[]"));
    let is_between = |c: char| {
        is_separator(c) || has_brackets && "[]'".contains(c) || c == '/' && rows.len() == 1
    };
    let cell_count = |row: &String| tokens(row).count();
    let is_separated = rows.iter().any(|row| has_separating_marks(row))
        || rows.iter().all(|row| cell_count(row) > 1 && cell_count(row) == cell_count(&rows[0]));

    let words = rows.iter().flat_map(|row| row.split(is_between)).filter(|word| !word.is_empty());
    // In a packed row, `[]` is one cell.
    let cells =
        words.flat_map(|word| word.split_inclusive(move |c| !is_separated && !"[(".contains(c)));
    let blank = has_blank_cells(&rows).then_some("");
    for cell in cells.map(without_fraction).chain(blank) {
        if !matches!(cell.as_bytes(), [b'1'..=b'8']) && !marks.iter().any(|mark| mark == cell) {
            marks.push(cell.to_owned());
            if marks.len() > MOST_MARKS || cell.chars().count() > LONGEST_MARK {
                return Vec::new();
            }
        }
    }
    marks
}

fn without_fraction(cell: &str) -> &str {
    let whole = cell.strip_suffix(".0").or(cell.strip_suffix('.'));
    whole.filter(|whole| whole.parse::<i32>().is_ok()).unwrap_or(cell)
}

fn has_blank_cells(rows: &[String]) -> bool {
    let differ = |size: fn(&str) -> usize| rows.iter().any(|row| size(row) != size(&rows[0]));
    let is_ragged = differ(|row| tokens(row).flat_map(str::chars).count())
        && (differ(|row| tokens(row).count()) || tokens(&rows[0]).count() == 1);
    rows.iter().any(|row| match Separator::of(row) {
        _ if ["''", "' '", "[ ]"].iter().any(|blank| row.contains(blank)) => true,
        _ if row.contains('[') => false,
        marks @ Separator::Mark(_) => {
            let mut cells = marks.split(row).skip_while(|cell| !cell.is_empty());
            cells.any(|cell| !cell.is_empty())
        }
        // A row that is only too short has no more spaces than the others.
        separator => {
            let is_packed = tokens(row).any(|token| token.chars().count() > 1);
            is_ragged
                && (row.starts_with(' ')
                    || row.contains("  ")
                    || is_packed && separator == Separator::Blanks)
        }
    })
}

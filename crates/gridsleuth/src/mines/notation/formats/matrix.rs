//! `[[0,0,1,10]]`: the nested lists of ms_toollib, also as NumPy prints or saves them.

use std::fmt::Write;

use crate::input::Stored;
use crate::mines::notation::board::revealed;
use crate::mines::notation::legend::stand_in;
use crate::mines::notation::limits::{MAX_CELLS, area};
use crate::mines::notation::losses::{Holds, position_for};
use crate::mines::{Board, Edges, Layout, Legend, Notation, Position, Tile, WriteError};
use crate::text::{Document, MARKS, is_blank, is_separator, quoted, tokens};
use crate::{Cell, Grid, Note, ReadError};

/// A mine that the player does not see.
pub(in crate::mines::notation) const LAYOUT_MINE: i8 = -1;

const CODES: [(i8, Tile); 8] = [
    (10, Tile::Hidden),
    (11, Tile::Flag),
    (LAYOUT_MINE, Tile::Mine),
    // Marked as safe. Like a flag, that is not relied on.
    (12, Tile::Hidden),
    // A lost game shows its wrong flags, the mine that was hit, and the other mines.
    (14, Tile::Safe),
    (15, Tile::Mine),
    (16, Tile::Mine),
    // Held down by the mouse, so that it looks like a zero.
    (18, Tile::Hidden),
];

pub(in crate::mines::notation) fn recognises(document: &Document) -> bool {
    nested_lists(document).is_some() || is_bare_matrix(document)
}

/// The text from the `[` that another follows.
pub(in crate::mines::notation) fn nested_lists<'s>(document: &'s Document) -> Option<&'s str> {
    let text = document.text();
    let mut lists = memchr::memchr_iter(b'[', text.as_bytes()).map(|open| &text[open..]);
    lists.find(|list| list[1..].trim_ascii_start().starts_with('['))
}

/// Rows of numbers without brackets, among them the code of a hidden cell or of a mine.
fn is_bare_matrix(document: &Document) -> bool {
    let lines = document.lines().filter(|line| !is_blank(line));
    let width = lines.clone().next().map_or(0, |line| tokens(line).count());
    let is_row =
        |line| tokens(line).all(|number| tile(number).is_some()) && tokens(line).count() == width;
    let is_code = |number| matches!(tile(number), Some(Tile::Hidden | Tile::Mine));
    // A short first line could be a header that says 10.
    let mut below_any_header = lines.clone().skip(usize::from(width <= 3));
    width > 1
        && lines.clone().nth(1).is_some()
        && lines.clone().all(is_row)
        && below_any_header.any(|line| tokens(line).any(is_code))
}

pub(in crate::mines::notation) fn tile(number: &str) -> Option<Tile> {
    // NumPy writes a whole number as `1.` or `1.000e+00`. Elsewhere, `1.` is two cells.
    let float = || number.parse::<f64>().ok().filter(|value| value.fract() == 0.0);
    let is_scientific = number.contains("e+");
    let value = if is_scientific { float()? as i8 } else { number.parse().ok()? };
    // `01` is two cells as well.
    let is_padded = number.len() > 1 && number.starts_with('0') && !is_scientific;
    stored_tile(Stored::Whole(value)).filter(|_| !is_padded)
}

#[inline]
pub(in crate::mines::notation) fn stored_tile(cell: Stored) -> Option<Tile> {
    match cell {
        Stored::Whole(clue @ 0..=9) => Some(Tile::Clue(clue as u8)),
        Stored::Whole(value) => {
            CODES.iter().find(|&&(code, _)| code == value).map(|&(_, tile)| tile)
        }
        _ => None,
    }
}

pub(in crate::mines::notation) fn read(
    document: &Document,
    legend: &Legend,
) -> Result<Board, ReadError> {
    let rows = match nested_lists(document) {
        Some(lists) => inner_lists(document, lists)?,
        None => document.lines().filter(|line| !is_blank(line)).take(MAX_CELLS + 1).collect(),
    };
    let width = rows.first().map_or(0, |row| numbers(row).count());
    let cells = area(rows.len(), width).map_err(|error| document.place(error, document.text()))?;
    let (mut tiles, mut cells_of_row) = (Vec::with_capacity(cells), Vec::new());
    let declared = |symbol: &str| {
        let mut meanings = legend.marks.iter().map(|&(_, tile)| tile);
        meanings.find(|&tile| symbol.as_bytes() == [stand_in(tile)])
    };
    let mut is_layout = false;
    for row in &rows {
        cells_of_row.clear();
        cells_of_row.extend(numbers(row).take(width + 1));
        if cells_of_row.len() != width {
            let length = numbers(row).count();
            let message = format!("expected {width} numbers in this row, found {length}");
            return Err(document.error_at(row, message));
        }
        for &number in &cells_of_row {
            let tile = cell(number).or_else(|| declared(number));
            tiles.push(tile.ok_or_else(|| not_a_code(document, number))?);
            is_layout |= number.starts_with('-') && tile == Some(Tile::Mine);
        }
    }
    board(Grid::from_vec(rows.len(), width, tiles), is_layout).map_err(|(cell, count)| {
        let number = numbers(rows[cell.row]).nth(cell.column).unwrap_or(rows[cell.row]);
        let message = format!("expected {}, the count of the mines around it", code(count));
        document
            .error_at(number, message)
            .with_help("-1 is a mine in a layout; a hidden cell is 10")
    })
}

/// A position or a layout. In a layout the safe cells must all be zero or all be right, and the
/// error is the first that is not, with its right count.
pub(in crate::mines::notation) fn board(
    tiles: Grid<Tile>,
    is_layout: bool,
) -> Result<Board, (Cell, Tile)> {
    if !is_layout {
        return Ok(Position::new(tiles).into());
    }
    let layout = Layout::new(tiles.map(|&tile| tile == Tile::Mine));
    let is_bare = tiles.values().iter().all(|tile| matches!(tile, Tile::Mine | Tile::Clue(0)));
    let expected = revealed(&layout, Edges::Closed);
    let wrong = tiles.iter().find(|&(cell, &tile)| !is_bare && tile != expected[cell]);
    wrong.map_or(Ok(layout.into()), |(cell, _)| Err((cell, expected[cell])))
}

fn cell(number: &str) -> Option<Tile> {
    match number.as_bytes() {
        // Bots send a board at every move, and nearly all its cells are one of these.
        &[digit @ b'0'..=b'9'] => Some(Tile::Clue(digit - b'0')),
        b"10" => Some(Tile::Hidden),
        _ => tile(number.strip_suffix(".0").or(number.strip_suffix('.')).unwrap_or(number)),
    }
}

fn numbers(row: &str) -> impl Iterator<Item = &str> {
    row.split(|c: char| is_separator(c) || c.is_ascii_whitespace() || c == '\'')
        .filter(|n| !n.is_empty())
}

fn not_a_code(document: &Document, number: &str) -> ReadError {
    let message = format!(
        "expected a clue, 10 for a hidden cell, 11 for a flag or -1 for a mine, found {}",
        quoted(number)
    );
    let error = document.error_at(number, message);
    if number == "..." {
        error.with_help("NumPy left cells out: print array.tolist()")
    } else {
        error
    }
}

/// The insides of the lists within the outer list that `text` starts with.
fn inner_lists<'s>(document: &Document, text: &'s str) -> Result<Vec<&'s str>, ReadError> {
    let (mut rows, mut rest) = (Vec::new(), &text[1..]);
    loop {
        rest = rest.trim_start_matches(|c: char| MARKS.contains(&c) || c.is_ascii_whitespace());
        match rest.as_bytes().first() {
            Some(b']') if rest.contains("[[") => {
                let error = document.error_after(&rest[..1], "a second board follows this one");
                return Err(error.with_help("give one board per input"));
            }
            Some(b']') => return Ok(rows),
            Some(b'[') => rest = &rest[1..],
            Some(b'.') => return Err(not_a_code(document, numbers(rest).next().unwrap_or(rest))),
            _ => {
                return Err(
                    document.error_at(rest, "expected `[` to start a row, or `]` to end them")
                );
            }
        }
        let (row, tail) = rest.split_at(rest.find(['[', ']']).unwrap_or(rest.len()));
        rest = tail
            .strip_prefix(']')
            .ok_or_else(|| document.error_at(tail, "expected a number or `]`"))?;
        rows.push(row);
        area(rows.len(), 1)?;
    }
}

fn code(tile: Tile) -> i16 {
    match tile {
        Tile::Clue(number) => number.min(9).into(),
        _ => CODES.iter().find(|&&(_, other)| other == tile).map_or(10, |&(code, _)| code.into()),
    }
}

pub(super) fn write(board: &Board, notes: &mut Vec<Note>) -> Result<String, WriteError> {
    let is_layout = board.needs_start() && board.position().edges() == Edges::Closed;
    let holds = Holds { flags: true, known_mines: is_layout, ..Holds::BARE };
    let position = position_for(board, Notation::Matrix, holds, notes)?;
    let mut text = String::from("[");
    for (index, row) in position.tiles().rows().enumerate() {
        text.push_str(if index == 0 { "[" } else { ",[" });
        for (column, &tile) in row.iter().enumerate() {
            let _ = write!(text, "{}{}", if column == 0 { "" } else { "," }, code(tile));
        }
        text.push(']');
    }
    Ok(text + "]\n")
}

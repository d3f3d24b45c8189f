//! Where the marks of a board stand, and where each begins and ends.

use crate::mines::notation::formats::matrix::nested_lists;
use crate::mines::notation::legend::{AS_EMOJI, stand_in};
use crate::mines::notation::symbols::bare_rows;
use crate::mines::{Legend, Tile};
use crate::text::{Document, Separator, is_blank, is_separator, split_lines, tokens, unframe};

const KEYCAP: char = '\u{20e3}';

/// The stretches of the text that hold cells, in order. Titles, headers and rulers lie outside.
pub(super) fn rows<'s>(document: &'s Document, legend: &Legend) -> Vec<&'s str> {
    // A mark may have brackets of its own.
    let has_brackets = legend.marks.iter().any(|(mark, _)| mark.contains("[["));
    if let Some(lists) = nested_lists(document).filter(|_| !has_brackets) {
        return split_lines(&lists[..lists.rfind(']').map_or(lists.len(), |end| end + 1)])
            .collect();
    }
    let mut rows = bare_rows(document, &|line| respelt(line, legend));
    if legend.gap().is_some() && !rows.iter().any(|row| has_separating_marks(row)) {
        rows = with_blank_rows(document, rows).into_iter().map(unframe).collect();
    }
    rows
}

pub(super) fn has_separating_marks(row: &str) -> bool {
    matches!(Separator::of(row), Separator::Mark(_))
}

/// Where a space is a cell, so is a line of them. An editor may have emptied one within the board.
fn with_blank_rows<'s>(document: &'s Document, mut rows: Vec<&'s str>) -> Vec<&'s str> {
    let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return rows };
    let within = first.as_ptr()..last.as_ptr();
    let blanks = document.lines().filter(|line| is_blank(line));
    let is_inner = |line: &&str| within.contains(&line.as_ptr());
    let is_double_spaced =
        rows.len() > 2 && blanks.clone().filter(is_inner).count() + 1 == rows.len();
    rows.extend(blanks.filter(|line| !line.is_empty() || is_inner(line) && !is_double_spaced));
    rows.sort_by_key(|row| row.as_ptr());
    rows
}

/// The row with one character for each of its [`pieces`].
pub(super) fn respelt(row: &str, legend: &Legend) -> String {
    let character = |(piece, tile): (&str, Option<Tile>)| {
        tile.map(|tile| char::from(stand_in(tile))).or(piece.chars().next())
    };
    pieces(row, legend).filter_map(character).collect()
}

/// Parts a row into declared marks, each with its meaning, and single characters.
pub(super) fn pieces<'s>(
    row: &'s str,
    legend: &Legend,
) -> impl Iterator<Item = (&'s str, Option<Tile>)> {
    let is_separated =
        has_separating_marks(row) || legend.gap().is_none() && tokens(row).nth(1).is_some();
    let mut at = 0;
    std::iter::from_fn(move || {
        let (before, rest) = row.split_at(at);
        let first = rest.chars().next()?;
        let mark = longest_mark(before, rest, legend, is_separated);
        let after = &rest[mark.map_or(first.len_utf8(), |(length, _)| length)..];
        let length = rest.len() - after.trim_start_matches([AS_EMOJI, KEYCAP]).len();
        at += length;
        Some((&rest[..length], mark.map(|(_, tile)| tile)))
    })
}

/// The length and meaning of the mark that `rest` starts with. Its own letter case goes first.
fn longest_mark(
    before: &str,
    rest: &str,
    legend: &Legend,
    is_separated: bool,
) -> Option<(usize, Tile)> {
    let length = |mark: &str| {
        if mark.is_empty() {
            return ["''", "' '"].into_iter().find(|blank| rest.starts_with(blank)).map(str::len);
        }
        rest.get(..mark.len()).filter(|start| start.eq_ignore_ascii_case(mark))?;
        if is_separated && mark.ends_with(|c: char| c.is_ascii_digit()) {
            return whole_number(before, rest, mark.len());
        }
        Some(mark.len())
    };
    let found = legend.marks.iter().filter_map(|(mark, tile)| Some((length(mark)?, mark, *tile)));
    let best = found.max_by_key(|&(length, mark, _)| (length, rest.starts_with(mark.as_str())));
    best.map(|(length, _, tile)| (length, tile))
}

/// The length of a number with any `.0`, if it fills its cell: there is no `1` in `-1` or `10`.
fn whole_number(before: &str, rest: &str, digits: usize) -> Option<usize> {
    let ends_cell = |c: Option<char>| c.is_none_or(|c| is_separator(c) || "[]'".contains(c));
    let after = &rest[digits..];
    let after = after.strip_prefix('.').map_or(after, |zeros| zeros.trim_start_matches('0'));
    (ends_cell(before.chars().next_back()) && ends_cell(after.chars().next()))
        .then_some(rest.len() - after.len())
}

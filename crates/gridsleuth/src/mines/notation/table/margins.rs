//! Finds the lines of a board among titles, comments, fences and frames.

use super::super::codec::Notes;
use super::super::game_id::leading_digits;
use super::super::limits::{MAX_CELLS, MAX_LINES, too_large};
use super::rows::{symbol, weight};
use crate::text::{
    Source, is_blank, is_rule, is_separator, quoted, strip_line_numbers, tokens, unfence,
};
use crate::{Cell, Note, ReadError, ReadErrorKind};

/// The lines inside the Markdown fence, or all of them if there is none.
pub(super) fn fenced_lines<'s>(
    source: &'s Source,
    notes: &mut Notes,
) -> Result<Vec<&'s str>, ReadError> {
    // Refusing here spares a huge input the many passes that find its shape.
    if source.text().len() > 2 * MAX_CELLS && weight(source.text()) > 2 * MAX_CELLS {
        return Err(too_large(format!("the board is past the limit of {MAX_CELLS} cells")));
    }
    let mut lines = Vec::with_capacity(32);
    lines.extend(source.lines().take(MAX_LINES + 1));
    if lines.len() > MAX_LINES {
        return Err(too_large(format!("the input is past the limit of {MAX_LINES} lines")));
    }
    let Some([before, inside, after]) = unfence(&lines) else { return Ok(lines) };
    if inside.iter().all(|line| is_blank(line)) {
        // Only the closing fence was copied.
        return Ok(before.to_vec());
    }
    if let Some([_, [second, ..], _]) = unfence(after) {
        return Err(second_board(source, second));
    }
    let outside: Vec<_> = before.iter().chain(after).copied().collect();
    note_skipped(source, &outside, notes);
    Ok(inside.to_vec())
}

/// The header and the rows: no line is blank, and there is at least one.
pub(super) fn board_lines<'s>(
    source: &'s Source,
    mut lines: Vec<&'s str>,
    notes: &mut Notes,
) -> Result<Vec<&'s str>, ReadError> {
    let mut was_numbered = strip_line_numbers(&mut lines);
    // A line of tabs may be a row of empty cells.
    lines.retain(|line| (!is_blank(line) || line.contains('\t')) && !is_rule(line));
    let mut skipped = Vec::new();
    let Some(board) = board_among_prose(&lines) else {
        let start = lines.first().copied().unwrap_or(&source.text()[..0]);
        return Err(no_board(source, start));
    };
    skipped.extend(lines.drain(..board.start));
    skipped.extend(lines.drain(board.len()..));
    note_skipped(source, &skipped, notes);
    if !was_numbered && !skipped.is_empty() && strip_line_numbers(&mut lines) {
        lines.retain(|line| !is_blank(line));
        was_numbered = true;
    }
    if was_numbered {
        notes.push(Note::new("the numbers that begin the lines are skipped"));
    }
    if let [line] = lines[..] {
        lines = unfold(source, line)?;
    }
    if lines.is_empty() { Err(no_board(source, &source.text()[..0])) } else { Ok(lines) }
}

fn no_board(source: &Source, start: &str) -> ReadError {
    let (message, help) = if start.contains("://") {
        ("this link holds no board", "links are not fetched: give the board, or a picture of it")
    } else if is_blank(source.text()) {
        ("the input is empty: expected a board", ROWS)
    } else {
        ("expected a board, found none", ROWS)
    };
    const ROWS: &str = "a board is rows such as ..1? with ? for a hidden cell and . for a zero";
    source.error_at(start, message).with_help(help)
}

/// The lines from the first that is not a title or a comment to the last.
fn board_among_prose(lines: &[&str]) -> Option<std::ops::Range<usize>> {
    // A lone `#` is an empty comment among other comments, and otherwise a cell.
    let has_comments = lines.iter().any(|line| is_comment(line) && is_aside(line));
    let is_aside =
        |line: &str| is_aside(line) || has_comments && is_comment(line) && weight(line) == 1;
    let is_content = |line: &&str| !is_aside(line) && !line.chars().all(is_separator);
    let (mut start, mut end) = (lines.iter().position(is_content)?, lines.len());
    // Once the comments have begun, any line that starts with `#` is one.
    let comments = lines.iter().rev().take_while(|line| is_comment(line) || !is_content(line));
    let tail = (end - comments.count()).max(start + 1);
    end = (tail..end)
        .find(|&at| is_aside(lines[at]) && !is_mistyped_row(lines[at], lines[at - 1]))
        .unwrap_or(end);
    while start > 0
        && (weight(lines[start - 1]) == 0 || is_mistyped_row(lines[start - 1], lines[start]))
    {
        start -= 1;
    }
    Some(start..end)
}

fn is_comment(line: &str) -> bool {
    line.trim_start_matches(is_separator).starts_with('#')
}

/// Whether the line reads as words, or is a comment.
fn is_aside(line: &str) -> bool {
    let is_foreign = |c: char| !is_cell(c) && !is_separator(c) && c != '/';
    let has_word = || {
        line.split(|c: char| !c.is_alphabetic()).any(|word| {
            let mut letters = word.chars().filter(|&c| is_foreign(c));
            letters.next().is_some_and(|first| letters.any(|other| other != first))
        })
    };
    let names_cell = || line.trim_end_matches('.').parse::<Cell>().is_ok();
    if is_comment(line) { line.contains(is_foreign) } else { has_word() || names_cell() }
}

/// A line of the shape of the row beside it, and mostly of cells, is a row with typos. Skipping it as
/// a title would hide them.
fn is_mistyped_row(line: &str, row: &str) -> bool {
    let (width, pieces) = (weight(row), tokens(line).count());
    let cells = line.chars().filter(|&c| is_cell(c)).count();
    let lone_cells = tokens(line).filter(|token| token.len() == 1 && token.contains(is_cell));
    weight(line) == width && 2 * cells >= width
        || pieces == 1 && cells >= 3.max(width.saturating_sub(1)) && 2 * cells > weight(line)
        || pieces > 1 && pieces == tokens(row).count() && 2 * lone_cells.count() > pieces
}

fn is_cell(c: char) -> bool {
    b"0123456789.-?*#_!FHX".contains(&symbol(c))
}

fn note_skipped(source: &Source, lines: &[&str], notes: &mut Notes) {
    let mut worth_a_note = lines.iter().filter(|line| weight(line) > 0 && !is_comment(line));
    let Some(first) = worth_a_note.next() else { return };
    let (line, text) = (source.line_of(first), quoted(first.trim_matches(is_separator)));
    notes.push(Note::new(match worth_a_note.count() {
        0 => format!("line {line} is skipped as text: {text}"),
        more => format!("line {line} and {more} more are skipped as text: {text}"),
    }));
}

/// The lines of a board that arrived on one: `..1?/..11/....`, or `3 4 1 ..1? ..11 ....`.
fn unfold<'s>(source: &'s Source, line: &'s str) -> Result<Vec<&'s str>, ReadError> {
    let words = || line.split_ascii_whitespace();
    let number = |word: &str| matches!(leading_digits(word), Some((_, "")));
    let header: Vec<_> = words().take(3).take_while(|word| number(word)).collect();
    let mut lines = Vec::new();
    if line.contains('/') {
        lines.extend(line.split('/').filter(|row| !is_blank(row)).take(MAX_LINES + 1));
    } else if let [rows, columns, total] = header[..]
        && (words().any(|word| word.len() > 1) || is_product(words().count() - 3, rows, columns))
        && words().nth(3).is_some()
    {
        lines.extend([source.spanning(rows, columns), total]);
        let is_spaced = words().skip(3).all(|word| word.len() == 1);
        let per_row = if is_spaced { columns.parse().unwrap_or(1).max(1) } else { 1 };
        let mut cells = words().skip(3);
        while let Some(first) = cells.next().filter(|_| lines.len() <= MAX_LINES) {
            let last = cells.by_ref().take(per_row - 1).last().unwrap_or(first);
            lines.push(source.spanning(first, last));
        }
    } else {
        lines.push(line);
    }
    match lines.len() {
        ..=MAX_LINES => Ok(lines),
        _ => Err(too_large(format!("the board is past the limit of {MAX_LINES} rows"))),
    }
}

fn is_product(cells: usize, rows: &str, columns: &str) -> bool {
    rows.parse().ok().zip(columns.parse().ok()).and_then(|(r, c)| usize::checked_mul(r, c))
        == Some(cells)
}

/// With no header to give the height, blank lines between the rows could part two boards.
pub(super) fn check_one_board(
    source: &Source,
    rows: &[&str],
    notes: &mut Notes,
) -> Result<(), ReadError> {
    let follows_blank = |&row: &usize| {
        let both = source.spanning(rows[row - 1], rows[row]);
        let between = &both[rows[row - 1].len()..both.len() - rows[row].len()];
        between.len() > 1 && between != "\r\n" && {
            let lines: Vec<_> =
                between.split(if between.contains('\n') { '\n' } else { '\r' }).collect();
            lines.len() > 2 && lines[1..lines.len() - 1].iter().any(|line| is_blank(line))
        }
    };
    let breaks: Vec<usize> = (1..rows.len()).filter(follows_blank).collect();
    match breaks[..] {
        [] => {}
        _ if breaks.len() == rows.len() - 1 => {}
        [first, ..] if first > 2 && rows.len() == first * (breaks.len() + 1) => {
            return Err(second_board(source, rows[first]));
        }
        [first, ..] => notes.push(Note::new(format!(
            "the rows before and after the blank above line {} are read as one board",
            source.line_of(rows[first])
        ))),
    }
    Ok(())
}

fn second_board(source: &Source, start: &str) -> ReadError {
    let error =
        ReadError::new(ReadErrorKind::Ambiguous, "this could be a second board, or more rows")
            .with_help("give one board per input, with nothing between its rows");
    source.place(error, start)
}

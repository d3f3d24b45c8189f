//! What is taken away from around the rows of a board: fences, frames, titles and comments.

use super::symbol::{symbol, weight};
use crate::mines::notation::limits::{MAX_LINES, past_limit};
use crate::text::{Document, is_blank, is_number, is_rule, is_separator, quoted, tokens, unfence};
use crate::{Cell, Note, ReadError};

/// Keeps only what is inside a Markdown fence, if there is one.
pub(super) fn keep_fenced(
    document: &Document,
    lines: &mut Vec<&str>,
) -> Result<Option<Note>, ReadError> {
    let Some([before, inside, after]) = unfence(lines) else { return Ok(None) };
    if inside.iter().all(|line| is_blank(line)) {
        // Only the closing fence was copied.
        lines.truncate(before.len());
        return Ok(None);
    }
    if let Some([_, [second, ..], _]) = unfence(after) {
        return Err(second_board(document, second));
    }
    let note = skipped(document, before.iter().chain(after));
    *lines = inside.to_vec();
    Ok(note)
}

/// Drops blank lines and drawn rules. A line of tabs may be a row of empty cells, and stays.
pub(super) fn drop_frame(lines: &mut Vec<&str>) {
    let is_frame = frame_test(lines);
    lines.retain(|line| (!is_blank(line) || line.contains('\t')) && !is_frame(line));
}

/// Tells which of these lines are drawn. Dashes alone may be a packed row, but not among spaced ones.
pub(super) fn frame_test(lines: &[&str]) -> impl Fn(&str) -> bool + use<> {
    let is_dash = |c: char| symbol(c) == b'-';
    let is_underline = move |line: &str| {
        line.chars().all(|c| is_dash(c) || "_| ".contains(c))
            && tokens(line).any(|token| token.chars().nth(1).is_some())
    };
    // The first token may be a label.
    let is_spaced = |line: &str| {
        tokens(line).nth(2).is_some() && tokens(line).skip(1).all(|it| it.chars().count() == 1)
    };
    let others = || lines.iter().filter(|line| !is_blank(line) && !is_underline(line));
    // One spaced line alone may be a header.
    let has_underlines = lines.iter().any(|line| is_underline(line))
        && 2 * others().filter(|line| is_spaced(line)).count() > others().count().max(2);
    move |line| {
        is_rule(line)
            || !line.is_ascii() && is_rule(&line.replace(is_dash, "-"))
            || has_underlines && is_underline(line)
    }
}

/// Drops the titles, sentences and comments above and below the board.
pub(super) fn drop_prose(
    document: &Document,
    lines: &mut Vec<&str>,
) -> Result<Option<Note>, ReadError> {
    let Some(board) = board_among_prose(lines) else { return Err(no_board(document, lines)) };
    let note = skipped(document, lines[..board.start].iter().chain(&lines[board.end..]));
    lines.truncate(board.end);
    lines.drain(..board.start);
    Ok(note)
}

pub(super) fn no_board(document: &Document, lines: &[&str]) -> ReadError {
    let start = lines.first().copied().unwrap_or(document.text());
    let (message, help) = if !lines.is_empty() && start.contains("://") {
        ("this link holds no board", "links are not fetched: give the board, or a picture of it")
    } else if is_blank(document.text()) {
        ("the input is empty: expected a board", ROWS)
    } else {
        ("expected a board, found none", ROWS)
    };
    const ROWS: &str = "a board is rows such as ..1? with ? for a hidden cell and . for a zero";
    document.error_at(start, message).with_help(help)
}

/// The lines from the first that is not a title or a comment to the last.
pub(super) fn board_among_prose(lines: &[&str]) -> Option<std::ops::Range<usize>> {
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

/// Whether the line reads as words, or is a comment. A word has two different letters that are no
/// cells, since one letter, even repeated, is more likely a typo.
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

/// A line as long as the row beside it, and mostly of cells, is a row with typos. Skipping it as
/// a title would hide them.
fn is_mistyped_row(line: &str, row: &str) -> bool {
    let (width, pieces) = (weight(row), tokens(line).count());
    let cells = line.chars().filter(|&c| is_cell(c)).count();
    let lone_cells = tokens(line).filter(|token| token.len() == 1 && token.contains(is_cell));
    weight(line) == width && 2 * cells >= width
        || pieces == 1 && cells >= 3.max(width.saturating_sub(1)) && 2 * cells > weight(line)
        || pieces > 1 && pieces == tokens(row).count() && 2 * lone_cells.count() > pieces
}

pub(super) fn is_cell(c: char) -> bool {
    b"0123456789.-?*#_!FHX".contains(&symbol(c))
}

/// The note on lines that are dropped. Comments belong to the notations, and need none.
fn skipped<'l>(document: &Document, lines: impl Iterator<Item = &'l &'l str>) -> Option<Note> {
    let mut worth_a_note = lines.filter(|line| weight(line) > 0 && !is_comment(line));
    let first = worth_a_note.next()?;
    let (line, text) = (document.line_of(first), quoted(first.trim_matches(is_separator)));
    Some(Note::new(match worth_a_note.count() {
        0 => format!("line {line} is skipped as text: {text}"),
        more => format!("line {line} and {more} more are skipped as text: {text}"),
    }))
}

/// Parts a board that arrived on one line: `..1?/..11/....`, or `3 4 1 ..1? ..11 ....`.
pub(super) fn unfold<'s>(
    document: &'s Document,
    lines: &mut Vec<&'s str>,
) -> Result<(), ReadError> {
    let [line] = lines[..] else { return Ok(()) };
    let words = || line.split_ascii_whitespace();
    let header: Vec<_> = words().take(3).take_while(|word| is_number(word)).collect();
    if line.contains('/') {
        *lines = line.split('/').filter(|row| !is_blank(row)).take(MAX_LINES + 1).collect();
    } else if let [rows, columns, total] = header[..]
        && (words().any(|word| word.len() > 1) || is_product(words().count() - 3, rows, columns))
        && words().nth(3).is_some()
    {
        *lines = vec![document.spanning(rows, columns), total];
        let is_spaced = words().skip(3).all(|word| word.len() == 1);
        let per_row = if is_spaced { columns.parse().unwrap_or(1).max(1) } else { 1 };
        let mut cells = words().skip(3);
        while let Some(first) = cells.next().filter(|_| lines.len() <= MAX_LINES) {
            let last = cells.by_ref().take(per_row - 1).last().unwrap_or(first);
            lines.push(document.spanning(first, last));
        }
    }
    if lines.len() > MAX_LINES { Err(past_limit(MAX_LINES, "rows")) } else { Ok(()) }
}

fn is_product(cells: usize, rows: &str, columns: &str) -> bool {
    rows.parse().ok().zip(columns.parse().ok()).and_then(|(r, c)| usize::checked_mul(r, c))
        == Some(cells)
}

/// With no header to give the height, blank lines between the rows could part two boards.
pub(super) fn check_one_board(
    document: &Document,
    rows: &[&str],
) -> Result<Option<Note>, ReadError> {
    let follows_blank = |&row: &usize| {
        let both = document.spanning(rows[row - 1], rows[row]);
        let between = &both[rows[row - 1].len()..both.len() - rows[row].len()];
        between.len() > 1 && {
            // Its first piece is the end of the row above, and its last the start of this one.
            let mut lines = between.split(if between.contains('\n') { '\n' } else { '\r' });
            lines.next_back();
            lines.skip(1).any(is_blank)
        }
    };
    let breaks: Vec<usize> = (1..rows.len()).filter(follows_blank).collect();
    // A blank line after every row parts nothing.
    let Some(&first) = breaks.first().filter(|_| breaks.len() < rows.len() - 1) else {
        return Ok(None);
    };
    if first > 2 && rows.len() == first * (breaks.len() + 1) {
        return Err(second_board(document, rows[first]));
    }
    let line = document.line_of(rows[first]);
    let text =
        format!("the rows before and after the blank above line {line} are read as one board");
    Ok(Some(Note::new(text)))
}

fn second_board(document: &Document, start: &str) -> ReadError {
    let error = ReadError::ambiguous("this could be a second board, or more rows")
        .with_help("give one board per input, with nothing between its rows");
    document.place(error, start)
}

//! `:zero: :one: ||:boom:||`: a game for a chat, in which spoilers hide the cells.

use crate::mines::notation::board::revealed;
use crate::mines::notation::limits::area;
use crate::mines::notation::losses::layout_for;
use crate::mines::{Board, Edges, Layout, Notation, Position, Tile, WriteError};
use crate::text::{Document, is_separator, quoted};
use crate::{Grid, Note, ReadError};

const NUMBERS: [&str; 9] =
    [":zero:", ":one:", ":two:", ":three:", ":four:", ":five:", ":six:", ":seven:", ":eight:"];

/// What some bots have in place of a zero.
const BLANKS: [&str; 6] =
    [":white_large_square:", ":black_large_square:", ":blue_square:", "⬜", "⬛", "🟦"];

const KEYCAP: char = '\u{20e3}';

/// The characters in a message without a paid plan.
const LONGEST_MESSAGE: usize = 2000;

pub(super) fn recognises(document: &Document) -> bool {
    let text = document.text();
    let has_names = text.contains(':') && NUMBERS.iter().any(|name| text.contains(name));
    let has_spoilers =
        text.contains('|') && ["||:", "||💣", "||💥", "||`"].iter().any(|s| text.contains(s));
    (has_names || has_spoilers || text.contains(KEYCAP)) && document.lines().any(is_row)
}

#[derive(Clone, Copy)]
struct Emoji<'s> {
    text: &'s str,
    is_hidden: bool,
}

impl Emoji<'_> {
    /// The number that it shows, if it is not a mine.
    fn number(self) -> Option<u8> {
        match self.text.as_bytes()[0] {
            digit @ b'0'..=b'9' => Some(digit - b'0'),
            _ if BLANKS.contains(&self.text.trim_end_matches('\u{fe0f}')) => Some(0),
            _ => (0..)
                .zip(NUMBERS)
                .find_map(|(n, name)| name.eq_ignore_ascii_case(self.text).then_some(n)),
        }
    }
}

/// The emoji of a line, up to an error that holds the rest of it where something else turns up.
fn emoji(line: &str) -> impl Iterator<Item = Result<Emoji<'_>, &str>> {
    let (mut rest, mut is_hidden) = (line, false);
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c| c != '|' && is_separator(c) || c == '`');
            let Some(after) = rest.strip_prefix("||") else { break };
            (rest, is_hidden) = (after, !is_hidden);
        }
        let first = rest.chars().next()?;
        let is_modifier = |c: char| matches!(c, '\u{fe0f}' | KEYCAP);
        let with_modifiers =
            rest.len() - rest[first.len_utf8()..].trim_start_matches(is_modifier).len();
        let is_name = |c: char| c.is_ascii_alphanumeric() || "_+-:".contains(c);
        let closed_by = |close: char| {
            let end = 1 + rest[1..].find(|c| c == close || !is_name(c))?;
            rest[end..].starts_with(close).then_some(end + 1)
        };
        let length = match first {
            ':' => closed_by(':'),
            // A server's own emoji: `<:name:1234>`.
            '<' => closed_by('>'),
            _ if is_hidden || with_modifiers > 1 && !first.is_alphabetic() => Some(with_modifiers),
            _ => None,
        };
        let (text, tail) = rest.split_at(length.unwrap_or(rest.len()));
        rest = tail;
        Some(if length.is_some() { Ok(Emoji { text, is_hidden }) } else { Err(text) })
    })
}

/// A title may have an emoji or two, but no spoiler and no number among them.
fn is_row(line: &str) -> bool {
    let mut cells = emoji(line).map_while(Result::ok);
    cells.any(|emoji| emoji.is_hidden || emoji.number().is_some())
        || line.contains("||") && NUMBERS.iter().any(|name| line.contains(name))
}

pub(super) fn read(document: &Document) -> Result<Board, ReadError> {
    let width = document.lines().find(|line| is_row(line)).map_or(0, |row| emoji(row).count());
    let is_all_mines = |line: &str| emoji(line).all(|e| e.is_ok()) && emoji(line).count() == width;
    let rows = document.lines().filter(|line| is_row(line) || is_all_mines(line));
    if width == 0 {
        return Err(document.error_at(document.text(), "expected rows such as :one: ||:boom:||"));
    }
    let height = rows.clone().count();
    let mut cells = Vec::with_capacity(area(height, width)?);
    for row in rows.clone() {
        let before = cells.len();
        for cell in emoji(row).take(width + 1) {
            let cell = cell.map_err(|rest| {
                document.error_at(rest, format!("expected an emoji, found {}", quoted(rest)))
            })?;
            cells.push((cell.number(), cell.is_hidden));
        }
        if cells.len() - before != width {
            let message =
                format!("expected {width} cells in this row, found {}", emoji(row).count());
            return Err(document.error_after(row, message));
        }
    }
    let cells = Grid::from_vec(height, width, cells);
    let layout = Layout::new(cells.map(|(number, _)| number.is_none()));
    let answer = revealed(&layout, Edges::Closed);
    let all_emoji = || rows.clone().flat_map(emoji).flatten();

    let mut mines = all_emoji().filter(|emoji| emoji.number().is_none());
    if let Some(first) = mines.next()
        && let Some(other) = mines.find(|mine| !mine.text.eq_ignore_ascii_case(first.text))
    {
        let found = format!("{} and {}", quoted(first.text), quoted(other.text));
        let message = format!("expected one emoji for all mines, found {found}");
        return Err(document.error_at(other.text, message));
    }
    for (emoji, &tile) in all_emoji().zip(answer.values()) {
        if let Tile::Clue(count) = tile
            && emoji.number() != Some(count)
        {
            let message = format!("expected {count}, the count of the mines around it");
            return Err(document.error_at(emoji.text, message));
        }
    }
    let tiles =
        Grid::from_fn(height, width, |at| if cells[at].1 { Tile::Hidden } else { answer[at] });
    Ok(with_first_click(Position::new(tiles).with_total(layout.total()), layout))
}

/// The board, with a first click if one opens just what is open.
fn with_first_click(position: Position, layout: Layout) -> Board {
    let open = position.tiles().iter().filter(|&(cell, _)| position.is_open(cell));
    let start = open.min_by_key(|&(_, &tile)| tile != Tile::Clue(0)).map(|(cell, _)| cell);
    start
        .and_then(|start| Board::opened(layout.clone(), start, Edges::Closed))
        .filter(|board| *board.position() == position)
        .unwrap_or_else(|| Board::puzzle(position, layout))
}

pub(super) fn write(board: &Board, notes: &mut Vec<Note>) -> Result<String, WriteError> {
    let answer = revealed(&layout_for(board, Notation::Discord)?, Edges::Closed);
    let mut text = String::new();
    for (cell, &tile) in answer.iter() {
        let name = match tile {
            Tile::Clue(number) => NUMBERS[usize::from(number)],
            _ => ":boom:",
        };
        let spoiler = if board.position().tiles()[cell] == tile { "" } else { "||" };
        let end = if cell.column + 1 == answer.width() { "\n" } else { " " };
        text.extend([spoiler, name, spoiler, end]);
    }
    if text.len() > LONGEST_MESSAGE {
        let length = text.len();
        notes.push(Note::new(format!(
            "these {length} characters are more than the {LONGEST_MESSAGE} of one message"
        )));
    }
    Ok(text)
}

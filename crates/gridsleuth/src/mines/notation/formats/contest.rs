//! `plain` under the numbers of rows, columns and mines, as the contest problems have it.

use super::plain;
use crate::mines::notation::board::{lines, plain_symbol};
use crate::mines::notation::losses::{Holds, Total};
use crate::mines::notation::symbols::{HeaderStyle, Symbols};
use crate::mines::{Board, Notation, Position, ReadOptions, Tile};
use crate::text::Document;
use crate::{Note, ReadError};

pub(super) const HOLDS: Holds = Holds { total: Total::Required, ..Holds::TILES };

pub(super) fn recognises(symbols: &Symbols) -> bool {
    symbols.total().is_some() && symbols.header() != Some(HeaderStyle::Crossed)
}

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    require_header(symbols)?;
    plain::check_dots_are_zeros(symbols)?;
    symbols.position(&plain::LEGEND, notes).map(Board::from)
}

/// Reads a board that has no other symbols than the contest statements do, and the notes on it.
pub(crate) fn read_statement(document: &Document) -> Result<(Position, Vec<Note>), ReadError> {
    let (options, mut notes) = (ReadOptions::default().notation(Notation::Contest), Vec::new());
    let symbols = Symbols::cleaned_up(document, &options, &mut notes)?;
    require_header(&symbols)?;
    let position = symbols.position(&[(b"?", Tile::Hidden), (b".", Tile::Clue(0))], &mut notes)?;
    Ok((position, notes))
}

fn require_header(symbols: &Symbols) -> Result<(), ReadError> {
    let missing = match (symbols.header(), symbols.total()) {
        (_, Some(_)) => return Ok(()),
        (Some(_), None) => "the number of mines after the size",
        (None, None) => "the numbers of rows, columns and mines before the board",
    };
    Err(symbols.header_error(format!("expected {missing}")).with_help(
        "a board of 3 rows and 4 columns with 1 mine starts with the lines `3 4` and `1`",
    ))
}

pub(in crate::mines::notation) fn write(position: &Position) -> String {
    let (tiles, total) = (position.tiles(), position.total().unwrap_or_default());
    format!("{} {}\n{total}\n{}", tiles.height(), tiles.width(), lines(tiles, "", plain_symbol))
}

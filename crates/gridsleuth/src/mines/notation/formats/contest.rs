//! `plain` under the numbers of rows, columns and mines, as the contest problems have it.

use super::plain;
use crate::ReadError;
use crate::mines::notation::board::plain_symbol;
use crate::mines::notation::codec::{Codec, Holds, Notes, Reader, Total, Writer};
use crate::mines::notation::table::{HeaderStyle, Table};
use crate::mines::notation::write::lines;
use crate::mines::notation::{Board, Notation, ReadOptions};
use crate::mines::{Position, Tile};
use crate::note::sentences;
use crate::text::Source;

pub(super) const CODEC: Codec = Codec {
    name: "contest",
    reader: Reader::Table(recognises, read),
    writer: Some(Writer::Position(Holds { total: Total::Required, ..Holds::TILES }, write)),
};

fn recognises(table: &Table) -> bool {
    table.total().is_some() && table.header() != Some(HeaderStyle::Crossed)
}

fn read(table: &Table, notes: &mut Notes) -> Result<Board, ReadError> {
    require_header(table)?;
    plain::check_dots_are_zeros(table)?;
    table.position(&plain::LEGEND, notes).map(Board::from)
}

/// Reads a board that has no other symbols than the contest statements do, and the notes on it.
pub(crate) fn read_statement(input: &[u8]) -> Result<(Position, Vec<String>), ReadError> {
    let (source, mut notes) = (Source::new(input)?, Notes::new());
    let options = ReadOptions { notation: Some(Notation::Contest), ..ReadOptions::default() };
    let table = Table::parse(&source, &options, &mut notes)?;
    require_header(&table)?;
    let position = table.position(&[(b"?", Tile::Hidden), (b".", Tile::Clue(0))], &mut notes)?;
    Ok((position, sentences(&notes)))
}

fn require_header(table: &Table) -> Result<(), ReadError> {
    let missing = match (table.header(), table.total()) {
        (_, Some(_)) => return Ok(()),
        (Some(_), None) => "the number of mines after the size",
        (None, None) => "the numbers of rows, columns and mines before the board",
    };
    Err(table.header_error(format!("expected {missing}")).with_help(
        "a board of 3 rows and 4 columns with 1 mine starts with the lines `3 4` and `1`",
    ))
}

pub(in crate::mines::notation) fn write(position: &Position) -> String {
    let (tiles, total) = (position.tiles(), position.total().unwrap_or_default());
    format!("{} {}\n{total}\n{}", tiles.height(), tiles.width(), lines(tiles, "", plain_symbol))
}

//! JSMinesweeper's `.mine` file: `4x3x1` over rows such as `001H`.

use super::plain;
use crate::ReadError;
use crate::mines::notation::Board;
use crate::mines::notation::board::digit;
use crate::mines::notation::codec::{Codec, Holds, Notes, Reader, RulesHeld, Total, Writer};
use crate::mines::notation::table::{HeaderStyle, Table};
use crate::mines::notation::write::lines;
use crate::mines::{Position, Rules, Tile};

pub(super) const CODEC: Codec = Codec {
    name: "mine",
    reader: Reader::Table(recognises, read),
    writer: Some(Writer::Position(HOLDS, write)),
};

const HOLDS: Holds = Holds {
    flags: true,
    total: Total::Required,
    rules: RulesHeld::Only(Rules::Classic),
    ..Holds::BARE
};

fn recognises(table: &Table) -> bool {
    let has_header = table.header() == Some(HeaderStyle::Crossed) && table.total().is_some();
    !table.has(b"?") && (table.has(b"H") || has_header && !table.has(b"*#"))
}

fn read(table: &Table, notes: &mut Notes) -> Result<Board, ReadError> {
    plain::check_dots_are_zeros(table)?;
    let legend = [(&b"H"[..], Tile::Hidden), (b"FO", Tile::Flag), (b".-", Tile::Clue(0))];
    table.position(&legend, notes).map(Board::from)
}

fn write(position: &Position) -> String {
    let (tiles, total) = (position.tiles(), position.total().unwrap_or_default());
    let rows = lines(tiles, "", |tile| match tile {
        Tile::Clue(number) => digit(number),
        Tile::Flag => 'F',
        _ => 'H',
    });
    format!("{}x{}x{total}\n{rows}", tiles.width(), tiles.height())
}

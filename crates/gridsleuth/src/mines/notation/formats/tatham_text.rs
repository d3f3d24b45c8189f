//! `--1?`: what the Copy command of Simon Tatham's Mines gives.

use crate::ReadError;
use crate::mines::Tile;
use crate::mines::notation::Board;
use crate::mines::notation::codec::{Codec, Notes, Reader};
use crate::mines::notation::table::Table;

pub(super) const CODEC: Codec =
    Codec { name: "tatham-text", reader: Reader::Table(recognises, read), writer: None };

fn recognises(table: &Table) -> bool {
    table.header().is_none() && table.has(b"-!") && table.has(b"?*") && !table.has(b".0FHX#")
}

fn read(table: &Table, notes: &mut Notes) -> Result<Board, ReadError> {
    let legend =
        [(&b"?"[..], Tile::Hidden), (b"-", Tile::Clue(0)), (b"*", Tile::Flag), (b"!", Tile::Mine)];
    table.position(&legend, notes).map(Board::from)
}

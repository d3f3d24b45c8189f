//! `..1x`: the notation of minesweepr, with `x` for a hidden cell.

use super::plain;
use crate::ReadError;
use crate::mines::Tile;
use crate::mines::notation::Board;
use crate::mines::notation::codec::{Codec, Notes, Reader};
use crate::mines::notation::table::Table;

pub(super) const CODEC: Codec =
    Codec { name: "minesweepr", reader: Reader::Table(recognises, read), writer: None };

fn recognises(table: &Table) -> bool {
    table.has(b"X") && !table.has(b"?H")
}

fn read(table: &Table, notes: &mut Notes) -> Result<Board, ReadError> {
    plain::check_dots_are_zeros(table)?;
    let legend = [&[(&b"X"[..], Tile::Hidden)], &plain::LEGEND[1..]].concat();
    table.position(&legend, notes).map(Board::from)
}

//! `...*`: the mines alone, as in UVa 10189, Exercism and the answers to paper puzzles.

use crate::ReadError;
use crate::mines::Layout;
use crate::mines::notation::Board;
use crate::mines::notation::codec::{Codec, Notes, Reader, Writer};
use crate::mines::notation::table::Table;
use crate::mines::notation::write::lines;

pub(super) const CODEC: Codec = Codec {
    name: "layout",
    reader: Reader::Table(recognises, read),
    writer: Some(Writer::Layout {
        holds_start: false,
        write: |layout, _| Ok(lines(layout.grid(), "", |mine| if mine { '*' } else { '.' }).into()),
    }),
};

const SYMBOLS: &[u8] = b"*X.- ";

fn recognises(table: &Table) -> bool {
    // With no digit on the board, a stray symbol is a typo in a layout.
    let has_mines_and_ground = table.has(b"*") || table.has(b"X") && table.has(b".-");
    has_mines_and_ground && !table.has(b"0123456789?HF#")
}

fn read(table: &Table, _: &mut Notes) -> Result<Board, ReadError> {
    if !table.has_only(SYMBOLS) {
        let expected = "`*` for a mine or `.` for a safe cell";
        return Err(table.unexpected(|symbol| !SYMBOLS.contains(&symbol), expected));
    }
    let layout = Layout::new(table.grid().map(|symbol| b"*X".contains(symbol)));
    match table.total() {
        Some(total) if total != layout.total() => Err(table.header_error(format!(
            "expected {total} mines as the header says, found {}",
            layout.total()
        ))),
        _ => Ok(layout.into()),
    }
}

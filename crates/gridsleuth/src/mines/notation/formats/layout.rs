//! `...*`: the mines alone, as in UVa 10189, Exercism and the answers to paper puzzles.

use crate::input::Stored;
use crate::mines::notation::board::lines;
use crate::mines::notation::symbols::Symbols;
use crate::mines::{Board, Layout, WriteError};
use crate::{Cell, Note, ReadError};

pub(super) fn recognises(symbols: &Symbols) -> bool {
    // With no digit on the board, a stray symbol is a typo in a layout.
    let has_mines_and_ground = symbols.has(b"*") || symbols.has(b"X") && symbols.has(b".-");
    has_mines_and_ground && !symbols.has(b"0123456789?HF#")
}

pub(super) fn read(symbols: &Symbols, _: &mut Vec<Note>) -> Result<Board, ReadError> {
    let expected = || "`*` for a mine or `.` for a safe cell".to_owned();
    symbols.refuse(|symbol| !b"*X.- ".contains(&symbol), expected)?;
    let layout = Layout::new(symbols.grid().map(|symbol| b"*X".contains(symbol)));
    match symbols.total() {
        Some(total) if total != layout.total() => Err(symbols.header_error(format!(
            "expected {total} mines as the header says, found {}",
            layout.total()
        ))),
        _ => Ok(layout.into()),
    }
}

/// In a table, a layout is booleans.
pub(in crate::mines::notation) fn is_mine(cell: Stored) -> Option<bool> {
    if let Stored::Bool(is_mine) = cell { Some(is_mine) } else { None }
}

pub(super) fn write(layout: &Layout, _: Option<Cell>) -> Result<Vec<u8>, WriteError> {
    Ok(lines(layout.grid(), "", |mine| if mine { '*' } else { '.' }).into())
}

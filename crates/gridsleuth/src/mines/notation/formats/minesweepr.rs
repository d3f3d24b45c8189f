//! `..1x`: the notation of minesweepr, with `x` for a hidden cell.

use super::plain;
use crate::mines::notation::symbols::Symbols;
use crate::mines::{Board, Tile};
use crate::{Note, ReadError};

pub(super) fn recognises(symbols: &Symbols) -> bool {
    symbols.has(b"X") && !symbols.has(b"?H")
}

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    plain::check_dots_are_zeros(symbols)?;
    let legend = [&[(&b"X"[..], Tile::Hidden)], &plain::LEGEND[1..]].concat();
    symbols.position(&legend, notes).map(Board::from)
}

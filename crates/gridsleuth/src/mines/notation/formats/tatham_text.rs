//! `--1?`: what the Copy command of Simon Tatham's Mines gives.

use crate::mines::notation::symbols::Symbols;
use crate::mines::{Board, Tile};
use crate::{Note, ReadError};

pub(super) fn recognises(symbols: &Symbols) -> bool {
    symbols.header().is_none()
        && !symbols.options.symbols.declares(Tile::Mine)
        && symbols.has(b"-!")
        && symbols.has(b"?*")
        && !symbols.has(b".0FHX#")
}

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    let legend =
        [(&b"?"[..], Tile::Hidden), (b"-", Tile::Clue(0)), (b"*", Tile::Flag), (b"!", Tile::Mine)];
    symbols.position(&legend, notes).map(Board::from)
}

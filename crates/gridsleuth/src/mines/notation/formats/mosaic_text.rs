//! `|4|| ||1|`: what the Copy command of Simon Tatham's Mosaic gives.

use crate::mines::notation::symbols::Symbols;
use crate::mines::{Board, Rules, Tile};
use crate::{Note, ReadError};

pub(super) fn recognises(symbols: &Symbols) -> bool {
    symbols.header().is_none() && symbols.is_boxed_in_bars() && !symbols.has(b"?HXF*#.-_")
}

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    let position = symbols.position(&[(b" ", Tile::Hidden)], notes)?;
    Ok(position.with_rules(Rules::Mosaic).into())
}

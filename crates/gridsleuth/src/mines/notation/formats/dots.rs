//! `001.`: the collections of constraint programmers, with `.` for an unknown cell.

use crate::mines::notation::symbols::{COVERED, GAP, HeaderStyle, Symbols};
use crate::mines::{Board, Notation, Tile};
use crate::{Note, ReadError};

pub(super) fn recognises(symbols: &Symbols) -> bool {
    let is_stacked = symbols.header() == Some(HeaderStyle::Stacked) && symbols.total().is_none();
    if symbols.has(b"_") || is_stacked && symbols.has(b"X") {
        return !symbols.has(b"?HF*")
            && (symbols.has(b"0") || !symbols.has(b".-") || !symbols.has(b"X"));
    }
    symbols.total().is_none() && symbols.has(b".") && !symbols.has(COVERED) && !symbols.has(&[GAP])
}

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    let position = symbols.position(&[(b"._X-", Tile::Hidden), (b"#", Tile::Safe)], notes)?;
    if symbols.options.notation.is_none() && symbols.header().is_none() && !symbols.has(b"0") {
        let remedy = Notation::Plain.remedy("read `.` as a zero");
        notes.push(Note::new("`.` is read as an unknown cell").with(remedy));
    }
    Ok(position.into())
}

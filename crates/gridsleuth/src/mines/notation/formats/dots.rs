//! `001.`: the collections of constraint programmers, with `.` for an unknown cell.

use crate::mines::Tile;
use crate::mines::notation::codec::{Codec, Notes, Reader};
use crate::mines::notation::table::{COVERED, GAP, HeaderStyle, Table};
use crate::mines::notation::{Board, Notation};
use crate::{Note, ReadError};

pub(super) const CODEC: Codec =
    Codec { name: "dots", reader: Reader::Table(recognises, read), writer: None };

fn recognises(table: &Table) -> bool {
    let is_stacked = table.header() == Some(HeaderStyle::Stacked) && table.total().is_none();
    if table.has(b"_") || is_stacked && table.has(b"X") {
        return !table.has(b"?HF*") && (table.has(b"0") || !table.has(b".-") || !table.has(b"X"));
    }
    table.total().is_none() && table.has(b".") && !table.has(COVERED) && !table.has(&[GAP])
}

fn read(table: &Table, notes: &mut Notes) -> Result<Board, ReadError> {
    let position = table.position(&[(b"._X-", Tile::Hidden), (b"#", Tile::Safe)], notes)?;
    if table.options.notation.is_none() && table.header().is_none() && !table.has(b"0") {
        let remedy = Notation::Plain.remedy("read `.` as a zero");
        notes.push(Note::new("`.` is read as an unknown cell").with(remedy));
    }
    Ok(position.into())
}

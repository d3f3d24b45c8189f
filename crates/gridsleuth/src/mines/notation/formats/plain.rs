//! `..1?`: our own notation, and the reading of any table that no other claims.

use crate::mines::notation::board::plain_symbol;
use crate::mines::notation::codec::{Codec, Holds, Notes, Reader, Writer};
use crate::mines::notation::table::{COVERED, HeaderStyle, Table};
use crate::mines::notation::write::lines;
use crate::mines::notation::{Board, Notation};
use crate::mines::{Position, Tile};
use crate::{Note, ReadError};

pub(super) const CODEC: Codec = Codec {
    name: "plain",
    reader: Reader::Table(|_| true, read),
    writer: Some(Writer::Position(Holds::TILES, write)),
};

pub(super) const LEGEND: [(&[u8], Tile); 5] = [
    (b"?", Tile::Hidden),
    (b".-", Tile::Clue(0)),
    (b"F", Tile::Flag),
    (b"*", Tile::Mine),
    (b"#", Tile::Safe),
];

fn read(table: &Table, notes: &mut Notes) -> Result<Board, ReadError> {
    check_dots_are_zeros(table)?;
    // That is how `mines solve` shows a safe cell. It will be proven safe again.
    if table.had_rulers && table.has(b"O") {
        notes.push(Note::new("`o` is read as a cell that is still to be opened"));
        let legend = [&LEGEND[..], &[(b"O", Tile::Hidden)]].concat();
        return table.position(&legend, notes).map(Board::from);
    }
    if !(table.has(b"X") && table.has(b"?")) {
        return table.position(&LEGEND, notes).map(Board::from);
    }
    // Codewars has `x` for a mine, and writes its zeros as digits.
    if table.options.notation.is_none() && table.has(b".") && table.count(b'X') > table.count(b'?')
    {
        return Err(table
            .ambiguous(
                b"?",
                "beside this `?` every `x` is a mine, and without it every `x` is a hidden cell",
            )
            .with(Notation::Plain.remedy("read them as mines"))
            .with_help("for hidden cells, write this one as x too"));
    }
    let legend = [&LEGEND[..], &[(b"X", Tile::Mine)]].concat();
    let position = table.position(&legend, notes)?;
    notes.push(Note::new("`x` is read as a mine, because `?` marks the hidden cells"));
    Ok(position.into())
}

/// One mistyped cell in a paper puzzle must not turn all its unknown cells into zeros.
pub(super) fn check_dots_are_zeros(table: &Table) -> Result<(), ReadError> {
    let is_like_paper = match table.header() {
        Some(HeaderStyle::OneLine) => table.has(b"-") && (table.has(b"0") || !table.has(b"?")),
        Some(HeaderStyle::Stacked) => table.has(b".") && table.has(b"0"),
        _ => false,
    };
    if is_like_paper && table.has(COVERED) && table.options.notation.is_none() {
        return Err(table
            .ambiguous(
                COVERED,
                "beside this symbol `.` and `-` are zeros, but the header suggests unknown cells",
            )
            .with(Notation::Plain.remedy("read them as zeros"))
            .with_help("for unknown cells, correct this one"));
    }
    Ok(())
}

pub(in crate::mines::notation) fn write(position: &Position) -> String {
    let text = lines(position.tiles(), "", plain_symbol);
    // Dots alone would be read back as unknown cells.
    if text.contains(['?', 'F', '*']) { text } else { text.replace('.', "0") }
}

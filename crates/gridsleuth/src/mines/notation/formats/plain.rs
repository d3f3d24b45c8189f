//! `..1?`: our own notation, and the reading of any symbols that no other claims.

use crate::mines::notation::board::{lines, plain_symbol};
use crate::mines::notation::symbols::{COVERED, HeaderStyle, Symbols};
use crate::mines::{Board, Notation, Position, Tile};
use crate::{Note, ReadError};

pub(super) const LEGEND: [(&[u8], Tile); 5] = [
    (b"?", Tile::Hidden),
    (b".-", Tile::Clue(0)),
    (b"F", Tile::Flag),
    (b"*", Tile::Mine),
    (b"#", Tile::Safe),
];

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    check_dots_are_zeros(symbols)?;
    let mut legend = LEGEND.to_vec();
    if symbols.had_rulers && symbols.has(b"O") {
        // That is how `mines solve` shows a safe cell. It will be proven safe again.
        legend.push((b"O", Tile::Hidden));
        notes.push(Note::new("`o` is read as a cell that is still to be opened"));
    } else if symbols.has(b"X") && symbols.has(b"?") {
        check_crosses_are_mines(symbols)?;
        legend.push((b"X", Tile::Mine));
        let hidden =
            if symbols.options.symbols.declares(Tile::Hidden) { "another symbol" } else { "`?`" };
        notes.push(Note::new(format!(
            "`x` is read as a mine, because {hidden} marks the hidden cells"
        )));
    }
    symbols.position(&legend, notes).map(Board::from)
}

/// Codewars has `x` for a mine, but writes its zeros as digits. Many `x` beside dots are rather the
/// hidden cells of minesweepr, with a `?` as a typo.
fn check_crosses_are_mines(symbols: &Symbols) -> Result<(), ReadError> {
    let count = |wanted| symbols.grid().values().iter().filter(|&&other| other == wanted).count();
    if symbols.is_settled() || !symbols.has(b".") || count(b'X') <= count(b'?') {
        return Ok(());
    }
    let message = "beside this `?` every `x` is a mine, and without it every `x` is a hidden cell";
    let error = symbols.ambiguous(b"?", message).with(Notation::Plain.remedy("read them as mines"));
    Err(error.with_help("for hidden cells, write this one as x too"))
}

/// One mistyped cell in a paper puzzle must not turn all its unknown cells into zeros.
pub(super) fn check_dots_are_zeros(symbols: &Symbols) -> Result<(), ReadError> {
    let is_like_paper = match symbols.header() {
        Some(HeaderStyle::OneLine) => {
            symbols.has(b"-") && (symbols.has(b"0") || !symbols.has(b"?"))
        }
        Some(HeaderStyle::Stacked) => symbols.has(b".") && symbols.has(b"0"),
        _ => false,
    };
    // An unknown mark is the likelier cause, and is refused next.
    if !is_like_paper || !symbols.has(COVERED) || symbols.has_foreign() || symbols.is_settled() {
        return Ok(());
    }
    let message = "beside this symbol `.` and `-` are zeros, but the header suggests unknown cells";
    let error =
        symbols.ambiguous(COVERED, message).with_help("for unknown cells, correct this one");
    Err(error.with(Notation::Plain.remedy("read them as zeros")))
}

pub(in crate::mines::notation) fn write(position: &Position) -> String {
    let text = lines(position.tiles(), "", plain_symbol);
    // Dots alone would be read back as unknown cells.
    if text.contains(['?', 'F', '*']) { text } else { text.replace('.', "0") }
}

//! What a character stands for, before a notation gives it a meaning.

use crate::text::{is_separator, tokens};

/// The symbol of a space in a packed row, and of an empty cell.
pub(in crate::mines::notation) const GAP: u8 = b' ';

/// Any of these shows that `.` and `-` are zeros.
pub(in crate::mines::notation) const COVERED: &[u8] = b"?HXF*";

pub(super) const DIGITS: &[u8] = b"0123456789";

/// The symbol of every character that no notation uses.
const FOREIGN: u8 = 127;

/// The ASCII symbol that a character stands for. Letters become upper case.
pub(super) fn symbol(c: char) -> u8 {
    match c {
        '\0'..='\x7f' => (c as u8).to_ascii_uppercase(),
        '‐'..='―' | '−' => b'-',
        '·' | '。' => b'.',
        '💣' | '💥' => b'*',
        '🚩' | '⚑' => b'F',
        _ => FOREIGN,
    }
}

/// The symbol of a whole cell, in which a spreadsheet may have written 1 as `1.0` or `1E+00`.
pub(in crate::mines::notation) fn cell_symbol(cell: &str) -> Option<u8> {
    let mut characters = cell.chars();
    let Some(first) = characters.next() else { return Some(GAP) };
    let is_whole = || cell.ends_with('0') && cell.parse().ok() == first.to_digit(10).map(f64::from);
    (characters.next().is_none() || first.is_ascii_digit() && cell.len() > 2 && is_whole())
        .then(|| symbol(first))
}

/// The number of characters that could be cells.
pub(super) fn weight(line: &str) -> usize {
    line.chars().filter(|&c| !is_separator(c)).count()
}

/// Which symbols occur.
pub(super) struct SymbolSet([bool; 128]);

impl SymbolSet {
    pub(super) fn of(symbols: impl Iterator<Item = u8>) -> Self {
        let mut occurs = [false; 128];
        symbols.for_each(|symbol| occurs[usize::from(symbol & 127)] = true);
        Self(occurs)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = u8> {
        (0..128).filter(|&symbol| self.0[usize::from(symbol)])
    }

    pub(super) fn has(&self, symbols: &[u8]) -> bool {
        symbols.iter().any(|&symbol| self.0[usize::from(symbol)])
    }
}

/// Whether an empty cell would have nothing left to mean.
pub(super) fn marks_zeros_and_hidden<'s>(lines: impl Iterator<Item = &'s str>) -> bool {
    let occurs = SymbolSet::of(lines.flat_map(tokens).filter_map(cell_symbol));
    let kinds = [occurs.has(b"0"), occurs.has(b".-"), occurs.has(b"?HX_")];
    kinds.into_iter().filter(|&kind| kind).count() > 1
        || occurs.has(b".") && occurs.has(COVERED) && !occurs.has(DIGITS)
}

//! JSMinesweeper's `.mine` file: `4x3x1` over rows such as `001H`.

use super::plain;
use crate::mines::notation::board::{digit, lines};
use crate::mines::notation::losses::{Holds, RulesHeld, Total};
use crate::mines::notation::symbols::{HeaderStyle, Symbols};
use crate::mines::{Board, Position, Rules, Tile};
use crate::{Note, ReadError};

pub(super) const HOLDS: Holds = Holds {
    flags: true,
    total: Total::Required,
    rules: RulesHeld::Only(Rules::Classic),
    ..Holds::BARE
};

pub(super) fn recognises(symbols: &Symbols) -> bool {
    let has_header = symbols.header() == Some(HeaderStyle::Crossed) && symbols.total().is_some();
    !symbols.has(b"?") && (symbols.has(b"H") || has_header && !symbols.has(b"*#"))
}

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    plain::check_dots_are_zeros(symbols)?;
    let legend = [(&b"H"[..], Tile::Hidden), (b"FO", Tile::Flag), (b".-", Tile::Clue(0))];
    symbols.position(&legend, notes).map(Board::from)
}

pub(super) fn write(position: &Position) -> String {
    let (tiles, total) = (position.tiles(), position.total().unwrap_or_default());
    let rows = lines(tiles, "", |tile| match tile {
        Tile::Clue(number) => digit(number),
        Tile::Flag => 'F',
        _ => 'H',
    });
    format!("{}x{}x{total}\n{rows}", tiles.width(), tiles.height())
}

//! `0 0 1 -`: paper puzzles as janko.at has them, Mosaic among them.

use crate::mines::notation::board::{digit, lines};
use crate::mines::notation::losses::{Holds, RulesHeld, Total};
use crate::mines::notation::symbols::{COVERED, GAP, HeaderStyle, Symbols};
use crate::mines::{Board, Position, Rules, Tile};
use crate::{Note, ReadError, Remedy, Setting};

pub(super) const HOLDS: Holds =
    Holds { safe_cells: true, total: Total::Optional, rules: RulesHeld::ByTotal, ..Holds::BARE };

pub(super) fn recognises(symbols: &Symbols) -> bool {
    let is_one_line = symbols.header() == Some(HeaderStyle::OneLine);
    let has_dashes = symbols.has(b"-") && !symbols.has(&[GAP]);
    !symbols.has(COVERED)
        && match symbols.total() {
            Some(_) => is_one_line && (has_dashes || symbols.has(b"0")),
            None => has_dashes || is_one_line && !symbols.has(b". _"),
        }
}

pub(super) fn read(symbols: &Symbols, notes: &mut Vec<Note>) -> Result<Board, ReadError> {
    let position = symbols.position(&[(b"-.", Tile::Hidden), (b"#", Tile::Safe)], notes)?;
    let is_mosaic = symbols.header() == Some(HeaderStyle::OneLine)
        && symbols.total().is_none()
        && symbols.options.rules.is_none();
    if is_mosaic {
        let classic = Setting::Text(Rules::Classic.name().to_owned());
        let note = Note::new("with no total in its header this is read as Mosaic");
        notes.push(note.with(Remedy::set("read it as Minesweeper", "rules", classic)));
        return Ok(position.with_rules(Rules::Mosaic).into());
    }
    Ok(position.into())
}

pub(super) fn write(position: &Position) -> String {
    let tiles = position.tiles();
    let (height, width) = (tiles.height(), tiles.width());
    let header = match (position.total(), position.rules()) {
        (Some(total), _) => format!("{height} {width} {total}\n"),
        (None, Rules::Mosaic) => format!("{height} {width}\n"),
        // A size without a total would mean Mosaic.
        (None, _) => String::new(),
    };
    header
        + &lines(tiles, " ", |tile| match tile {
            Tile::Clue(number) => digit(number),
            Tile::Safe => '#',
            _ => '-',
        })
}

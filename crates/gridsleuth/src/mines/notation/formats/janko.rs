//! `0 0 1 -`: paper puzzles as janko.at has them, Mosaic among them.

use crate::mines::notation::Board;
use crate::mines::notation::board::digit;
use crate::mines::notation::codec::{Codec, Holds, Notes, Reader, RulesHeld, Total, Writer};
use crate::mines::notation::table::{COVERED, GAP, HeaderStyle, Table};
use crate::mines::notation::write::lines;
use crate::mines::{Position, Rules, Tile};
use crate::{Note, ReadError, Remedy, Setting};

pub(super) const CODEC: Codec = Codec {
    name: "janko",
    reader: Reader::Table(recognises, read),
    writer: Some(Writer::Position(HOLDS, write)),
};

const HOLDS: Holds =
    Holds { safe_cells: true, total: Total::Optional, rules: RulesHeld::ByTotal, ..Holds::BARE };

fn recognises(table: &Table) -> bool {
    let is_one_line = table.header() == Some(HeaderStyle::OneLine);
    let has_dashes = table.has(b"-") && !table.has(&[GAP]);
    !table.has(COVERED)
        && match table.total() {
            Some(_) => is_one_line && (has_dashes || table.has(b"0")),
            None => has_dashes || is_one_line && !table.has(b". _"),
        }
}

fn read(table: &Table, notes: &mut Notes) -> Result<Board, ReadError> {
    let position = table.position(&[(b"-.", Tile::Hidden), (b"#", Tile::Safe)], notes)?;
    let is_mosaic = table.header() == Some(HeaderStyle::OneLine)
        && table.total().is_none()
        && table.options.rules.is_none();
    if is_mosaic {
        let classic = Setting::Text(Rules::Classic.name().to_owned());
        let note = Note::new("with no total in its header this is read as Mosaic");
        notes.push(note.with(Remedy::set("read it as Minesweeper", "rules", classic)));
        return Ok(position.with_rules(Rules::Mosaic).into());
    }
    Ok(position.into())
}

fn write(position: &Position) -> String {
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

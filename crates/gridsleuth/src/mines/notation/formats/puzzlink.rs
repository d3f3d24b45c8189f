//! `https://puzz.link/p?mines/4/3/001g00110000`, and the same on the other hosts of pzprjs.

use crate::mines::notation::Board;
use crate::mines::notation::codec::{Codec, Holds, Notes, Reader, RulesHeld, Writer};
use crate::mines::notation::game_id::{self, Runs};
use crate::mines::{Position, Rules, Tile};
use crate::text::Source;
use crate::{Grid, ReadError};

pub(super) const CODEC: Codec = Codec {
    name: "puzzlink",
    reader: Reader::Text(|source| game_id::find(source, path).is_some(), read),
    writer: Some(Writer::Position(HOLDS, write)),
};

const HOLDS: Holds =
    Holds { safe_cells: true, rules: RulesHeld::Only(Rules::Classic), ..Holds::BARE };

const RUNS: Runs = Runs { one: 'g', safe: Some('.') };

/// What follows the name of the puzzle.
fn path(word: &str) -> Option<&str> {
    let query = word.split_once('?').map_or(word, |(_, query)| query);
    let (puzzle, path) = query.split_once('/')?;
    let is_mines =
        ["mines", "mines_edit", "mines_play"].iter().any(|n| n.eq_ignore_ascii_case(puzzle));
    is_mines.then(|| path.split(['&', '#']).next().unwrap_or(path))
}

fn read(source: &Source, _: &mut Notes) -> Result<Board, ReadError> {
    let path = game_id::single(source, path, "https://puzz.link/p?mines/4/3/001g00110000")?;
    if path.starts_with("v:") {
        return Err(
            source.error_at(path, "this puzzle has variant rules, which the link does not hold")
        );
    }
    let mut parts = path.split('/');
    let (Some(columns), Some(rows)) = (parts.next(), parts.next()) else {
        return Err(source.error_after(path, "expected the columns, the rows and the cells"));
    };
    let size = game_id::size(source, rows, columns)?;
    let tiles = match parts.next() {
        Some(body) if !body.is_empty() => RUNS.read(source, body, size)?,
        _ => Grid::filled(size.0, size.1, Tile::Hidden),
    };
    Ok(Position::new(tiles).into())
}

fn write(position: &Position) -> String {
    let tiles = position.tiles();
    format!(
        "https://puzz.link/p?mines/{}/{}/{}\n",
        tiles.width(),
        tiles.height(),
        RUNS.write(tiles)
    )
}

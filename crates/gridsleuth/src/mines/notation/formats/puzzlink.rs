//! `https://puzz.link/p?mines/4/3/001g00110000`, and the same on the other hosts of pzprjs.

use crate::mines::notation::game_id::{self, Runs};
use crate::mines::notation::losses::{Holds, RulesHeld};
use crate::mines::{Board, Position, Rules, Tile};
use crate::text::Document;
use crate::{Grid, ReadError};

pub(super) const HOLDS: Holds =
    Holds { safe_cells: true, rules: RulesHeld::Only(Rules::Classic), ..Holds::BARE };

const RUNS: Runs = Runs { one: 'g', safe: Some('.') };

pub(super) fn recognises(document: &Document) -> bool {
    game_id::find(document, path).is_some()
}

/// What follows the name of the puzzle.
fn path(word: &str) -> Option<&str> {
    let query = word.split_once('?').map_or(word, |(_, query)| query);
    let (puzzle, path) = query.split_once('/')?;
    let is_mines =
        ["mines", "mines_edit", "mines_play"].iter().any(|n| n.eq_ignore_ascii_case(puzzle));
    is_mines.then(|| path.split(['&', '#']).next().unwrap_or(path))
}

pub(super) fn read(document: &Document) -> Result<Board, ReadError> {
    let path = game_id::single(document, path, "https://puzz.link/p?mines/4/3/001g00110000")?;
    if path.starts_with("v:") {
        return Err(
            document.error_at(path, "this puzzle has variant rules, which the link does not hold")
        );
    }
    let mut parts = path.split('/');
    let (Some(columns), Some(rows)) = (parts.next(), parts.next()) else {
        return Err(document.error_after(path, "expected the columns, the rows and the cells"));
    };
    let size = game_id::size(document, rows, columns)?;
    let tiles = match parts.next() {
        Some(body) if !body.is_empty() => RUNS.read(document, body, size)?,
        _ => Grid::filled(size.0, size.1, Tile::Hidden),
    };
    Ok(Position::new(tiles).into())
}

pub(super) fn write(position: &Position) -> String {
    let (width, height) = (position.tiles().width(), position.tiles().height());
    format!("https://puzz.link/p?mines/{width}/{height}/{}\n", RUNS.write(position.tiles()))
}

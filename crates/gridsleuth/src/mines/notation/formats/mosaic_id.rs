//! `3x3:4c9d`: a game ID of Simon Tatham's Mosaic.

use crate::ReadError;
use crate::mines::notation::game_id::{self, Runs, TathamId};
use crate::mines::notation::losses::{Holds, RulesHeld};
use crate::mines::{Board, Position, Rules};
use crate::text::Document;

pub(super) const HOLDS: Holds = Holds { rules: RulesHeld::Only(Rules::Mosaic), ..Holds::BARE };

const RUNS: Runs = Runs { one: 'a', safe: None };

pub(super) fn recognises(document: &Document) -> bool {
    game_id::find(document, TathamId::parse).is_some_and(|id| !id.is_mines())
}

pub(super) fn read(document: &Document) -> Result<Board, ReadError> {
    let id = game_id::single(document, TathamId::parse, "3x3:4c9d")?;
    if id.is_seed {
        let help = "copy the ID that the game shows under Game > Specific, or \"by game ID\"";
        let error = document.error_at(id.body, "this ID holds a random seed, not a board");
        return Err(error.with_help(help));
    }
    let tiles = RUNS.read(document, id.body, id.size(document)?)?;
    Ok(Position::new(tiles).with_rules(Rules::Mosaic).into())
}

pub(super) fn write(position: &Position) -> String {
    let tiles = position.tiles();
    format!("{}x{}:{}\n", tiles.width(), tiles.height(), RUNS.write(tiles))
}

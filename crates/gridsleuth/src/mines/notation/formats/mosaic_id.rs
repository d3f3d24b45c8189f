//! `3x3:4c9d`: a game ID of Simon Tatham's Mosaic.

use super::tatham;
use crate::ReadError;
use crate::mines::notation::Board;
use crate::mines::notation::codec::{Codec, Holds, Notes, Reader, RulesHeld, Writer};
use crate::mines::notation::game_id::{self, Runs, TathamId};
use crate::mines::{Position, Rules};
use crate::text::Source;

pub(super) const CODEC: Codec = Codec {
    name: "mosaic-id",
    reader: Reader::Text(recognises, read),
    writer: Some(Writer::Position(HOLDS, write)),
};

const HOLDS: Holds = Holds { rules: RulesHeld::Only(Rules::Mosaic), ..Holds::BARE };

const RUNS: Runs = Runs { one: 'a', safe: None };

fn recognises(source: &Source) -> bool {
    game_id::find(source, TathamId::parse).is_some_and(|id| !tatham::is_mines(&id))
}

fn read(source: &Source, _: &mut Notes) -> Result<Board, ReadError> {
    let id = game_id::single(source, TathamId::parse, "3x3:4c9d")?;
    if id.is_seed {
        return Err(source
            .error_at(id.body, "this ID holds a random seed, not a board")
            .with_help(
                "copy the ID that the game shows under Game > Specific, or \"by game ID\"",
            ));
    }
    let tiles = RUNS.read(source, id.body, id.size(source)?)?;
    Ok(Position::new(tiles).with_rules(Rules::Mosaic).into())
}

fn write(position: &Position) -> String {
    let tiles = position.tiles();
    format!("{}x{}:{}\n", tiles.width(), tiles.height(), RUNS.write(tiles))
}

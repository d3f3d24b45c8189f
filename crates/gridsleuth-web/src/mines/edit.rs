//! Changes one cell of a board.

use gridsleuth::mines::Tile;
use gridsleuth_app::Failure;
use gridsleuth_app::mines::check_on_board;
use gridsleuth_render::{JsonCell, cell};
use schemars::JsonSchema;
use serde::Deserialize;

use super::Board;

/// A change of one cell.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Edit {
    board: Board,
    cell: JsonCell,
    to: Content,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Content {
    Hidden,
    /// On a flag, this takes it away.
    Flag,
    Mine,
    Safe,
    Clue(u8),
}

impl Edit {
    pub(crate) fn apply(mut self) -> Result<Board, Failure> {
        let mut position = self.board.read_text()?.position()?.clone();
        let at = cell(self.cell);
        check_on_board(&position, at)?;
        let tile = match self.to {
            Content::Flag if position.tiles()[at] != Tile::Flag => Tile::Flag,
            Content::Flag | Content::Hidden => Tile::Hidden,
            Content::Mine => Tile::Mine,
            Content::Safe => Tile::Safe,
            Content::Clue(number) => Tile::Clue(number),
        };
        position.set(at, tile);
        if let Some(origin) = &mut self.board.origin {
            origin.doubtful.retain(|&doubtful| doubtful != self.cell);
        }
        self.board.showing(&position)
    }
}

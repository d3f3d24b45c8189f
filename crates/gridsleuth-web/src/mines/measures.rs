//! The size of a blank board or a new game, as it was typed.

use gridsleuth::Grid;
use gridsleuth::mines::{Position, Size, Tile};
use gridsleuth_render::failure::Failure;
use schemars::JsonSchema;
use serde::Deserialize;

use super::board::{self, Board};
use crate::field;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Measures {
    width: String,
    height: String,
    mines: String,
}

impl Measures {
    pub(super) fn size(&self) -> Result<Size, Failure> {
        self.size_with(field::required(&self.mines, "the mines field")?)
    }

    fn size_with(&self, mines: usize) -> Result<Size, Failure> {
        let width = field::required(&self.width, "the width")?;
        let height = field::required(&self.height, "the height")?;
        board::check_size(height, width)?;
        Ok(Size::new(height, width, mines)?)
    }

    /// A board of hidden cells, which may do without a total.
    pub(crate) fn blank(&self) -> Result<Board, Failure> {
        let total = field::number(&self.mines, "the mines field")?;
        let size = self.size_with(total.unwrap_or(0))?;
        let tiles = Grid::filled(size.height(), size.width(), Tile::Hidden);
        Board::default().showing(&Position::new(tiles).with_total(total))
    }
}

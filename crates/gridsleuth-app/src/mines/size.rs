//! How large a board is.

use gridsleuth::mines::{Position, Size};
use gridsleuth::{Cell, Remedy, Setting};

use crate::request::choices;
use crate::{Failure, request};

choices! {
    Size {
        BEGINNER "beginner": "9×9 with 10 mines",
        INTERMEDIATE "intermediate": "16×16 with 40 mines",
        EXPERT "expert": "30×16 with 99 mines",
    }
}

request! {
    /// The size of a new board.
    pub struct BoardSize {
        /// A standard size [default: expert]
        preset: Option<Size>,
        /// The number of columns
        width: Option<usize> as "W",
        /// The number of rows
        height: Option<usize> as "H",
        /// The number of mines
        mines: Option<usize> as "N",
    }
}

impl BoardSize {
    /// The preset, with the measures that are given in place of its own.
    pub fn size(&self) -> Result<Size, Failure> {
        let Self { preset, width, height, mines } = *self;
        if preset.is_none() && width.or(height).is_some() && [width, height, mines].contains(&None)
        {
            let lacking = [("width", width), ("height", height), ("mines", mines)];
            let lacking = lacking.into_iter().filter(|(_, measure)| measure.is_none());
            let add = |remedy: Remedy, (name, _)| remedy.and(name, Setting::Any);
            return Err(Failure::usage("a size takes a width, a height and a number of mines")
                .with(Remedy::set("take it from a standard size", "preset", Setting::Any))
                .with(lacking.fold(Remedy::advice("give the rest"), add)));
        }
        let preset = preset.unwrap_or(Size::EXPERT);
        let (height, width) = (height.unwrap_or(preset.height()), width.unwrap_or(preset.width()));
        Ok(Size::new(height, width, mines.unwrap_or(preset.mines()))?)
    }
}

/// Fails if the cell is off the board.
pub fn check_on_board(position: &Position, cell: Cell) -> Result<(), Failure> {
    let tiles = position.tiles();
    if tiles.contains(cell) {
        return Ok(());
    }
    let (height, width) = (tiles.height(), tiles.width());
    Err(Failure::usage(format!("{cell} is off the board, which ends at r{height}c{width}")))
}

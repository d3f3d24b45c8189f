//! The calls of the Minesweeper view.

mod board;
mod edit;
mod game;
mod look;
mod measures;
mod menus;
mod open;
mod view;
mod walk;

pub(crate) use board::Board;
pub(crate) use edit::Edit;
pub(crate) use game::{Deal, Move};
pub(crate) use measures::Measures;
pub(crate) use menus::{Menus, menus};
pub(crate) use open::{Opened, Opening};
pub(crate) use view::{View, Viewing};
pub(crate) use walk::{Explaining, Hinting, Walk};

use gridsleuth::Cell;
use gridsleuth_render::JsonCell;

fn cell([row, column]: JsonCell) -> Cell {
    Cell::new(row, column)
}

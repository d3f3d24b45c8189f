//! The native half of `gridsleuth.mines`.

mod game;
mod generate;
mod question;
mod reading;
mod simulate;

pub(crate) use game::Game;
pub(crate) use generate::generate_board;
pub(crate) use question::ask;
pub(crate) use reading::matrix;
pub(crate) use simulate::{play_games, simulation};

use gridsleuth::mines::{FirstClick, Size};
use gridsleuth_render::mines::options::{FirstClickName, SizeOptions};

use crate::error::Result;
use crate::options::Options;

fn size(options: &mut Options) -> Result<Size> {
    let size = SizeOptions {
        preset: options.choice("preset")?,
        width: options.number("width")?,
        height: options.number("height")?,
        mines: options.number("mines")?,
    };
    Ok(size.size()?)
}

fn first_click(options: &mut Options) -> Result<FirstClick> {
    Ok(options.choice("first_click")?.unwrap_or(FirstClickName::Safe).into())
}

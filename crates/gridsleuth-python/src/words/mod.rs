//! The native half of `gridsleuth.words`.

mod generate;
mod grid;
mod search;

pub(crate) use generate::generate_sheet;
pub(crate) use search::{check, find};

//! Minesweeper.

mod boards;
mod generating;
mod one_file;
mod probabilities;
mod solving;

pub(crate) use generating::{no_guess, skew};
pub(crate) use one_file::one_file;
pub(crate) use probabilities::{dense, files_to_json, huge, rival_child, scattered, stuck};
pub(crate) use solving::{contest, unique_puzzles};

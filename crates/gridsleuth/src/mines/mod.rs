//! Minesweeper: what is certain, how likely the rest is, and why.
//!
//! A [`Position`] is what a player sees, and a [`Layout`] is where the mines are. Solvers are only
//! ever handed the first.

mod layout;
mod notation;
mod position;
mod rules;

pub use layout::Layout;
pub use notation::{
    Board, MAX_CELLS, MAX_INPUT_BYTES, Notation, ReadOptions, Reading, TotalSource, WriteError,
    Written, read, write,
};
pub use position::{Position, Tile};
pub use rules::{Edges, Rules, Sides};

//! Minesweeper: what is certain, how likely the rest is, and why.
//!
//! A [`Position`] is what a player sees, and a [`Layout`] is where the mines are. Solvers are only
//! ever handed the first.

mod analyze;
mod constraints;
mod encode;
mod engine;
mod layout;
mod notation;
mod outcome;
mod position;
mod rules;
mod solve;
#[cfg(test)]
mod tests;

pub use analyze::{Analysis, Fractions, analyze, fractions};
pub use constraints::Constraints;
pub use layout::Layout;
pub(crate) use notation::read_statement;
pub use notation::{
    Board, MAX_CELLS, MAX_INPUT_BYTES, Notation, ReadOptions, Reading, TotalSource, WriteError,
    Written, read, write,
};
pub use outcome::{Conflict, Solution, Unsolved, Verdicts};
pub use position::{Position, Tile};
pub use rules::{Edges, Rules, Sides};
pub use solve::solve;

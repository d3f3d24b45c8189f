//! Minesweeper: what is certain, how likely the rest is, and why.
//!
//! A [`Position`] is what a player sees, and a [`Layout`] is where the mines are. Solvers are only
//! ever handed the first.

mod layout;
mod position;
mod rules;

pub use layout::Layout;
pub use position::{Position, Tile};
pub use rules::{Edges, Rules, Sides};

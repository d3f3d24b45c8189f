//! Finds what is hidden in a grid of characters.
//!
//! The library does no I/O and reads no clock. Long work takes a [`Budget`], through which the
//! caller bounds its time and memory.

mod budget;
mod grid;
pub mod judge;
pub mod mines;
mod random;
mod read_error;
mod text;
pub mod words;

pub use budget::{Budget, Stopped};
pub use grid::{Cell, Grid, ParseCellError};
pub use read_error::{Excerpt, Location, ReadError, ReadErrorKind};

//! Reading and writing boards.
//!
//! Each notation is one module of [`formats`]. Those that are typed as rows of symbols share the
//! parser in [`table`], and differ only in how they are recognised and what their symbols mean.

mod board;
mod codec;
mod formats;
mod game_id;
mod limits;
mod options;
mod read;
mod region;
mod table;
#[cfg(test)]
mod tests;
mod write;

pub use board::Board;
pub use formats::Notation;
pub(crate) use formats::contest::read_statement;
pub use limits::{MAX_CELLS, MAX_INPUT_BYTES};
pub use options::ReadOptions;
pub use read::{Reading, TotalSource, read};
pub use region::Region;
pub use write::{WriteError, Written, write};

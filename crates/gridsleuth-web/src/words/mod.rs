//! The calls of the two word-search views.

mod files;
mod solve;
mod worksheet;

pub(crate) use files::{Contents, Saving, Texts};
pub(crate) use solve::{PuzzleForm, Solved};
pub(crate) use worksheet::{Preview, WorksheetForm};

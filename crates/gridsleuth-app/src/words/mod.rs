//! The jobs on word searches.

mod check;
mod find;
mod generate;
mod hints;
mod list_notes;
mod lists;
mod search;

pub use check::{Check, Verdict};
pub use find::{Find, Letters, Searching};
pub use generate::{Generate, Worksheets};
pub use lists::{Blocking, WordFiles};
pub use search::Search;

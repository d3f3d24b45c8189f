//! Word searches as reports, text and pictures.

mod check;
mod convert;
mod coverage;
mod files;
mod find;
mod language;
mod listing;
mod missing;
mod place;
mod solved;
mod spread;
mod terminal;
mod worksheet;

pub use check::{CheckReport, Checked};
pub use convert::PuzzleReport;
pub use coverage::Coverage;
pub use files::Contents;
pub use find::{CountReport, FindReport};
pub use language::Language;
pub use listing::{JsonListing, TextListing};
pub use missing::{Hint, Missing};
pub use place::{Place, rings, span};
pub use solved::Solved;
pub use terminal::fits_a_screen;
pub use worksheet::{Print, SheetReport, Wording, Worksheet};

//! Word searches as reports, text and pictures.

mod check;
mod files;
mod find;
mod hint;
mod language;
mod layout;
mod list_notes;
mod place;
mod query;
mod solved;
mod terminal;
mod worksheet;
mod worksheets;

pub use check::{CheckReport, Checked};
pub use find::{CountReport, FindReport, Search};
pub use hint::Hint;
pub use language::languages;
pub use place::Place;
pub use query::Query;
pub use worksheet::{SheetReport, Worksheet};
pub use worksheets::{LEVELS, SHAPES, WorksheetOptions, Worksheets, blocklist};

use gridsleuth::ReadError;
use gridsleuth::words::{LetterGrid, WordList};

/// The words in the column that the user chose, or else those that [`WordList::read`] finds.
pub fn word_list(
    input: &[u8],
    column: Option<&str>,
    grid: Option<&LetterGrid>,
) -> Result<WordList, ReadError> {
    match column {
        Some(column) => WordList::read_column(input, column),
        None => WordList::read(input, grid),
    }
}

/// An entry in quotes, cut short, for a message.
fn quoted(entry: &str) -> String {
    const LONGEST: usize = 40;
    match entry.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}…\"", &entry[..cut]),
        None => format!("\"{entry}\""),
    }
}

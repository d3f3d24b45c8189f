//! Word searches as reports, text and pictures.

mod check;
mod files;
mod find;
mod hint;
mod layout;
mod place;
mod query;
mod solved;
mod terminal;
mod worksheet;
mod worksheets;

pub use check::{CheckReport, Checked};
pub use find::{CountReport, FindReport, Search};
pub use hint::Hint;
pub use place::Place;
pub use query::Query;
pub use worksheet::{SheetReport, Worksheet};
pub use worksheets::{LEVELS, SHAPES, WorksheetOptions, Worksheets, blocklist};

/// An entry in quotes, cut short, for a message.
fn quoted(entry: &str) -> String {
    const LONGEST: usize = 40;
    match entry.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}…\"", &entry[..cut]),
        None => format!("\"{entry}\""),
    }
}

/// Some entries in quotes, and the number of the rest.
fn some_of(entries: impl ExactSizeIterator<Item = impl AsRef<str>>) -> String {
    const SHOWN: usize = 12;
    let rest = entries.len().checked_sub(SHOWN).filter(|&rest| rest > 0);
    let shown = entries.take(SHOWN).map(|entry| quoted(entry.as_ref()));
    crate::terminal::listed(shown.chain(rest.map(|rest| format!("{rest} more"))))
}

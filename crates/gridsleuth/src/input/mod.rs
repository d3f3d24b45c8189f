//! What the readers are given, and the libraries that turn a file into text or tables.

mod encoding;
mod table;
mod watch;
#[cfg(feature = "spreadsheets")]
mod workbook;

pub(crate) use encoding::decode;
pub use encoding::{Encoding, ParseEncodingError};
pub(crate) use table::{CELL_END, Stored};
pub use table::{Table, Value};
pub(crate) use watch::Watch;
#[cfg(feature = "spreadsheets")]
pub(crate) use workbook::sheets;

use crate::ReadError;
use crate::budget::reserve;

/// What a reader is given: a file, a text or a table.
///
/// ```
/// use gridsleuth::words::{Entries, WordList};
/// use gridsleuth::{Budget, Encoding, Input};
///
/// let file = Input::file(b"north\x96south").encoding("windows-1252".parse::<Encoding>()?);
/// let list = WordList::read_input(file, Entries::Lines, &Budget::unlimited())?;
/// assert_eq!(list.words, ["north–south"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Input<'a>(pub(crate) Content<'a>);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Content<'a> {
    File(&'a [u8], Option<Encoding>),
    Text(&'a str),
    Table(&'a Table),
}

impl<'a> Input<'a> {
    /// A picture, a workbook, a binary board or text, as its content shows.
    pub fn file(bytes: &'a [u8]) -> Self {
        Self(Content::File(bytes, None))
    }

    /// Text that is decoded already.
    pub fn text(text: &'a str) -> Self {
        Self(Content::Text(text))
    }

    /// Rows of cells. The line of an error in them is the row, and its column is the cell.
    pub fn table(table: &'a Table) -> Self {
        Self(Content::Table(table))
    }

    /// Sets the encoding of a text file, in place of a guess. Any other input stays as it is.
    #[must_use]
    pub fn encoding(self, encoding: impl Into<Option<Encoding>>) -> Self {
        let Content::File(bytes, _) = self.0 else { return self };
        Self(Content::File(bytes, encoding.into()))
    }

    /// The input, unless it has more bytes than the limit, or than there is memory to read.
    pub(crate) fn within(self, limit: usize) -> Result<Self, ReadError> {
        let size = match self.0 {
            Content::File(bytes, _) => bytes.len(),
            Content::Text(text) => text.len(),
            Content::Table(table) => table.size(),
        };
        let message = || format!("the input is larger than the limit of {} MiB", limit >> 20);
        if size > limit {
            return Err(ReadError::too_large(message()));
        }
        // A tidy copy, the lines, and the cells that are made of them.
        reserve(size.saturating_mul(3)).map(|()| self).map_err(ReadError::at_stop)
    }
}

#[cfg(not(feature = "spreadsheets"))]
pub(crate) fn sheets(_: &[u8], _: &Watch) -> Result<Vec<Table>, ReadError> {
    Err(ReadError::syntax("this build does not read spreadsheets").with_help("save it as CSV"))
}

//! The bytes of a workbook as the libraries read them, and what can be wrong with them.

use std::io::{self, BufReader, Cursor, Read, Seek, SeekFrom};

use quick_xml::events::Event;

use crate::ReadError;
use crate::input::Watch;

/// A file that polls the budget at each read, since calamine takes no budget of its own.
pub(super) struct Watched<'a> {
    bytes: Cursor<&'a [u8]>,
    watch: &'a Watch<'a>,
    /// The bytes that may still be read.
    allowance: usize,
}

impl<'a> Watched<'a> {
    pub(super) fn new(bytes: &'a [u8], watch: &'a Watch) -> Self {
        // Each part is read once, unless sheets share one to get round the limit on unpacking.
        Self { bytes: Cursor::new(bytes), watch, allowance: 2 * bytes.len() + (1 << 20) }
    }
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.watch.poll().map_err(io::Error::other)?;
        let length = self.bytes.read(buffer)?;
        let left = self.allowance.checked_sub(length);
        self.allowance = left.ok_or_else(|| io::Error::other("its parts overlap"))?;
        Ok(length)
    }
}

impl Seek for Watched<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> ReadError {
    ReadError::syntax(format!("the spreadsheet is damaged: {cause}")).with_help("save it again")
}

/// Fails if the spreadsheet `does` more bytes than the limit, as in "unpacks to".
pub(super) fn limit(does: &str, bytes: u64, limit: u64) -> Result<(), ReadError> {
    if bytes <= limit {
        return Ok(());
    }
    let message = format!("the spreadsheet {does} more than the limit of {} MiB", limit >> 20);
    Err(ReadError::too_large(message).with_help("save just the grid, as CSV"))
}

/// Goes through the XML of a part.
pub(super) fn visit(part: impl Read, mut visit: impl FnMut(Event)) -> Result<(), ReadError> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(part));
    reader.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            event => visit(event),
        }
        buffer.clear();
    }
}

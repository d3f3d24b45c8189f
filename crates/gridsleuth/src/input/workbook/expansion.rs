//! Measures what a workbook would grow to, before calamine is let at it.
//!
//! calamine streams the sheets of an .xlsx file. It holds all else whole: the shared strings, the
//! styles, and every sheet of an .ods file, with its repeated rows and cells written out.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::archive::{Watched, damaged, limit};
use crate::ReadError;

/// An .xlsx sheet of 2,000×2,000 cells takes about half of this.
const MAX_UNPACKED: u64 = 256 << 20;

/// The most that one part may take in memory.
const MAX_EXPANDED: u64 = 512 << 20;

pub(super) fn check(zip: &mut ZipArchive<Watched>) -> Result<(), ReadError> {
    let mut unpacked = 0u64;
    for index in 0..zip.len() {
        // `zip` fails on a part that turns out larger than the archive says.
        let part = zip.by_index(index).map_err(damaged)?;
        unpacked = unpacked.saturating_add(part.size());
        limit("unpacks to", unpacked, MAX_UNPACKED)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        let expanded = match name.as_str() {
            "content.xml" => of_sheets(part)?,
            // The five bytes of `<si/>` become a string of 24.
            _ if name.ends_with("sharedstrings.xml") => 5 * part.size(),
            _ if name.ends_with("styles.xml") => of_styles(part)?,
            _ => 0,
        };
        limit("expands to", expanded, MAX_EXPANDED)?;
    }
    Ok(())
}

/// Each style gets its own copy of a font and a number format, however long their names are.
fn of_styles(part: impl Read) -> Result<u64, ReadError> {
    const STYLE: u64 = 512;
    let (mut styles, mut longest) = (0, 0);
    visit(part, |event| {
        let Event::Start(tag) = event else { return };
        styles += u64::from(["xf", "font", "fill", "border"].contains(&tag.local_name().as_ref()));
        longest = tag.len().max(longest);
    })?;
    Ok(styles * (STYLE + 2 * longest as u64))
}

/// Each sheet becomes a rectangle out to its last value, and each repeat gets a copy of the text.
///
/// The sums are in floating point, where no count in the file can overflow them.
fn of_sheets(part: impl Read) -> Result<u64, ReadError> {
    const CELL: f64 = 64.0;
    let (mut rows, mut repeats, mut columns, mut width) = (0.0, 0.0, 0.0, 0.0f64);
    // Within a cell: how many cells with a value it stands for.
    let mut copies = None;
    let (mut bytes, mut rectangle) = (0.0, 0.0);
    visit(part, |event| {
        match &event {
            Event::Start(tag) => match tag.name().as_ref() {
                // A sheet inside a cell would reset the counts, and no spreadsheet writes one.
                "table:table" | "table:table-row" if copies.is_some() => bytes = f64::INFINITY,
                "table:table-row" => {
                    (repeats, columns) = (count(tag, "table:number-rows-repeated"), 0.0);
                    rows += repeats;
                }
                "table:table-cell" | "table:covered-table-cell" if copies.is_none() => {
                    let run = count(tag, "table:number-columns-repeated");
                    (columns, copies) = (columns + run, Some(0.0));
                    // A sheet ends in millions of cells that have a style and nothing else.
                    if tag.contains("value") || tag.contains("formula") {
                        (width, copies) = (width.max(columns), Some(run * repeats));
                        rectangle = CELL * rows * width;
                    }
                }
                "text:s" => bytes += copies.unwrap_or(0.0) * count(tag, "text:c"),
                _ => {}
            },
            Event::End(tag) if tag.ends_with("table-cell") => copies = None,
            Event::End(tag) if tag.name().as_ref() == "table:table" => {
                (bytes, rectangle, rows, width) = (bytes + rectangle, 0.0, 0.0, 0.0);
            }
            _ => {}
        }
        bytes += copies.unwrap_or(0.0) * event.len() as f64;
    })?;
    Ok((bytes + rectangle) as u64)
}

/// A count that is 1 unless the tag gives it.
fn count(tag: &BytesStart, name: &str) -> f64 {
    let given = tag.try_get_attribute(name).ok().flatten();
    given.and_then(|count| count.value.parse::<u64>().ok()).unwrap_or(1).max(1) as f64
}

fn visit(part: impl Read, mut visit: impl FnMut(Event)) -> Result<(), ReadError> {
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

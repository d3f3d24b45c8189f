//! Measures what a workbook would grow to, before calamine is let at it.
//!
//! calamine streams the sheets of an .xlsx file. It holds all else whole: the shared strings, the
//! styles, and every sheet of an .ods file, with its repeated rows and cells written out.

use std::io::Read;

use quick_xml::events::Event;
use zip::ZipArchive;

use super::archive::{Watched, damaged, limit, visit};
use super::ods::Survey;
use crate::ReadError;

/// An .xlsx sheet of 2,000×2,000 cells takes about half of this.
const MAX_UNPACKED: u64 = 256 << 20;

/// The most that one part may take in memory.
const MAX_EXPANDED: u64 = 512 << 20;

/// Fails if it would grow past a limit. The survey is of an .ods file's sheets.
pub(super) fn check(zip: &mut ZipArchive<Watched>) -> Result<Survey, ReadError> {
    let (mut unpacked, mut survey) = (0u64, Survey::default());
    for index in 0..zip.len() {
        // `zip` fails on a part that turns out larger than the archive says.
        let part = zip.by_index(index).map_err(damaged)?;
        unpacked = unpacked.saturating_add(part.size());
        limit("unpacks to", unpacked, MAX_UNPACKED)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_ascii_lowercase();
        let expanded = match name.as_str() {
            "content.xml" => visit(part, |event| survey.follow(&event)).map(|()| survey.bytes())?,
            // The five bytes of `<si/>` become a string of 24.
            _ if name.ends_with("sharedstrings.xml") => 5 * part.size(),
            _ if name.ends_with("styles.xml") => of_styles(part)?,
            _ => 0,
        };
        limit("expands to", expanded, MAX_EXPANDED)?;
    }
    Ok(survey)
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

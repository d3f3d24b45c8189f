//! The XML parts of a zip archive, as streams of events.

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{damaged, past_limit};
use crate::ReadError;

/// A sheet of 2,000×2,000 cells takes about half of this.
const MAX_UNPACKED: usize = 256 << 20;

const MAX_DEPTH: usize = 256;

pub(super) struct Archive<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The bytes that may still be unpacked.
    allowance: u64,
}

/// Names are local: they have no prefix.
pub(super) enum Xml<'e> {
    Open(&'e str, Attributes<'e>),
    Close(&'e str),
    Text(&'e str),
}

pub(super) struct Attributes<'e>(&'e BytesStart<'e>);

impl Attributes<'_> {
    pub(super) fn get(&self, name: &str) -> Option<Cow<'_, str>> {
        let mut attributes = self.0.attributes();
        let mut attributes = attributes.with_checks(false).map_while(Result::ok);
        attributes.find(|found| found.key.local_name().as_ref() == name).map(|found| found.value)
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse().ok()
    }
}

impl<'a> Archive<'a> {
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        Ok(Self { zip, allowance: MAX_UNPACKED as u64 })
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.zip.index_for_name(part).is_some()
    }

    pub(super) fn visit(
        &mut self,
        part: &str,
        mut visit: impl FnMut(Xml) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let file = self.zip.by_name(part).map_err(damaged)?;
        let size = file.size();
        let left = self.allowance.checked_sub(size);
        self.allowance = left.ok_or_else(|| past_limit("unpacks to", MAX_UNPACKED))?;
        // The archive may lie about the size.
        let mut reader = quick_xml::Reader::from_reader(BufReader::new(file.take(size)));
        reader.config_mut().expand_empty_elements = true;
        let (mut buffer, mut depth) = (Vec::new(), 0usize);
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer).map_err(damaged)? {
                Event::Start(_) if depth == MAX_DEPTH => return Err(damaged("it nests too deep")),
                Event::Start(tag) => {
                    depth += 1;
                    visit(Xml::Open(tag.local_name().as_ref(), Attributes(&tag)))?;
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    visit(Xml::Close(tag.local_name().as_ref()))?;
                }
                Event::Text(text) => visit(Xml::Text(&text))?,
                Event::CData(text) => visit(Xml::Text(&text))?,
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", &*name);
                    visit(Xml::Text(&quick_xml::escape::unescape(&reference).map_err(damaged)?))?;
                }
                Event::Eof if depth > 0 => return Err(damaged("a part of it is cut off")),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

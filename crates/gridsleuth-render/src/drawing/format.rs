//! The file formats that pages can be written in.

use gridsleuth::Budget;

use super::svg::svg_within;
use super::{DrawError, Fonts, Page, to_pdf};

/// A file format for pages.
#[derive(Clone, Copy, Debug)]
pub struct PictureFormat {
    /// Its name, which is also the extension of its files.
    pub name: &'static str,
    /// Whether a file keeps its pages apart, and so can hold a whole booklet.
    pub has_pages: bool,
    /// Whether a file is binary, and needs [`Fonts`] for all its letters.
    pub embeds_fonts: bool,
    /// The pages as one file. A format that embeds fonts has only the built-in one without them.
    pub write: fn(&[Page], Option<Fonts>, &Budget) -> Bytes,
}

type Bytes = Result<Vec<u8>, DrawError>;

impl PictureFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self {
            name: "pdf",
            has_pages: true,
            embeds_fonts: true,
            write: |pages, fonts, budget| to_pdf(pages, &fonts.unwrap_or_default(), budget),
        },
        Self {
            name: "svg",
            has_pages: false,
            embeds_fonts: false,
            write: |pages, _, budget| Ok(svg_within(pages, budget)?.into_bytes()),
        },
    ];

    /// The format with this name, in small letters.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name == name)
    }
}

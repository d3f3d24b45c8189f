//! The file formats that pages can be written in.

use super::{Fonts, Page, pdf, svg};
use crate::failure::Failure;

type LoadFonts<'a> = &'a dyn Fn() -> Result<Fonts, Failure>;

/// A file format for pages.
#[derive(Clone, Copy, Debug)]
pub struct PictureFormat {
    /// Its name, which is also the extension of its files.
    pub name: &'static str,
    /// Whether a file keeps its pages apart, and so can hold a whole booklet.
    pub has_pages: bool,
    /// Whether a file is binary, and needs [`Fonts`] for all its letters.
    pub embeds_fonts: bool,
    pub(super) write: fn(&[Page], LoadFonts) -> Result<Vec<u8>, Failure>,
}

impl PictureFormat {
    /// Every format.
    pub const ALL: &[Self] = &[pdf::FORMAT, svg::FORMAT];

    /// The format with this name, in small letters.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name == name)
    }

    /// The pages as one file. Only a format that embeds fonts loads them.
    ///
    /// # Errors
    ///
    /// If the format embeds fonts, and they cannot be loaded or lack one of the letters.
    pub fn write(self, pages: &[Page], fonts: LoadFonts) -> Result<Vec<u8>, Failure> {
        (self.write)(pages, fonts)
    }
}

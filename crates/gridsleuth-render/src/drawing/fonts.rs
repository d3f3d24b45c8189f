//! Turns a line of text into glyphs, each from the first font that has it.

use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, FontRef, ShapeOptions, ShaperData, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};
use skrifa::MetadataProvider;
use unicode_bidi::BidiInfo;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::{Page, Shape};

/// Why there is no PDF.
#[derive(Debug, thiserror::Error)]
pub enum PdfError {
    /// None of the fonts has this letter.
    #[error("no font at hand can draw {0}")]
    NoGlyph(String),
    /// Anything that another font would not mend.
    #[error("the PDF cannot be made: {0}")]
    Other(String),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] gridsleuth::Stopped),
}

/// A TrueType or OpenType font.
pub struct Font {
    bytes: krilla::Data,
    index: u32,
    embedded: krilla::text::Font,
    shaping: ShaperData,
}

impl Font {
    /// The font in a file's bytes, or `None` if they hold none with outlines. `index` picks one of
    /// a collection, and is otherwise 0.
    pub fn new(bytes: impl AsRef<[u8]> + Send + Sync + 'static, index: u32) -> Option<Self> {
        let tables = FontRef::from_index(bytes.as_ref(), index).ok()?;
        tables.outline_glyphs().format()?;
        let shaping = ShaperData::new(&tables);
        let bytes: Arc<dyn AsRef<[u8]> + Send + Sync> = Arc::new(bytes);
        let bytes = krilla::Data::from(bytes);
        Some(Self {
            embedded: krilla::text::Font::new(bytes.clone(), index)?,
            bytes,
            index,
            shaping,
        })
    }

    /// Whether the font in these bytes has every character of the letter.
    pub fn would_draw(bytes: &[u8], index: u32, letter: &str) -> bool {
        // Joiners and the like steer their neighbours, and need no glyph.
        let steers = |c: char| {
            c.width() == Some(0)
                && matches!(c, '\u{ad}' | '\u{2000}'..='\u{206f}' | '\u{fe00}'..='\u{feff}')
        };
        FontRef::from_index(bytes, index).is_ok_and(|tables| {
            let map = tables.charmap();
            letter.chars().all(|c| steers(c) || map.map(c).is_some_and(|glyph| glyph.to_u32() != 0))
        })
    }

    fn draws(&self, letter: &str) -> bool {
        Self::would_draw(self.bytes.as_ref(), self.index, letter)
    }

    fn shape(&self, text: &str, is_right_to_left: bool) -> Result<Run, PdfError> {
        let tables =
            FontRef::from_index(self.bytes.as_ref(), self.index).expect("it was read before");
        let shaper = self.shaping.shaper(&tables).build();
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        let shaped = shaper.shape(buffer, ShapeOptions::new());

        let starts = || shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        let ems = |units: i32| units as f32 / shaper.units_per_em() as f32;
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, at)| {
                let start = glyph.cluster as usize;
                let source =
                    start..starts().filter(|&next| next > start).min().unwrap_or(text.len());
                if glyph.glyph_id == 0 {
                    return Err(no_glyph(&text[source]));
                }
                let [advance, right, up] = [at.x_advance, at.x_offset, at.y_offset].map(ems);
                Ok(KrillaGlyph::new(
                    GlyphId::new(glyph.glyph_id),
                    advance,
                    right,
                    up,
                    0.0,
                    source,
                    None,
                ))
            });
        let glyphs = glyphs.collect::<Result<_, _>>()?;
        Ok(Run { font: self.embedded.clone(), text: text.to_owned(), glyphs })
    }
}

/// Glyphs of one font, from left to right.
pub(super) struct Run {
    pub(super) font: krilla::text::Font,
    pub(super) text: String,
    pub(super) glyphs: Vec<KrillaGlyph>,
}

impl Run {
    pub(super) fn ems(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

/// The fonts of a PDF. By default that is DejaVu Sans, which has Latin, Greek, Cyrillic, Hebrew and
/// Arabic.
pub struct Fonts {
    preferred: Vec<Font>,
    regular: Font,
    bold: Font,
    spare: Vec<Font>,
}

impl Default for Fonts {
    fn default() -> Self {
        let [regular, bold] = [dejavu::sans::regular(), dejavu::sans::bold()]
            .map(|bytes| Font::new(bytes, 0).expect("the built-in fonts are sound"));
        Self { preferred: Vec::new(), regular, bold, spare: Vec::new() }
    }
}

impl Fonts {
    /// Uses this font for whatever it can draw.
    pub fn prefer(&mut self, font: Font) {
        self.preferred.push(font);
    }

    /// Uses this font for what the others cannot draw.
    pub fn fall_back_on(&mut self, font: Font) {
        self.spare.push(font);
    }

    /// The letters of these pages that no font can draw, each once.
    pub fn lacking<'p>(&self, pages: &'p [Page]) -> Vec<&'p str> {
        let texts = pages.iter().flat_map(|page| &page.shapes).filter_map(|shape| match shape {
            Shape::Text(text) if !text.content.is_ascii() => Some(&text.content),
            _ => None,
        });
        let letters: std::collections::BTreeSet<&str> =
            texts.flat_map(|text| text.graphemes(true)).collect();
        letters.into_iter().filter(|letter| self.drawing(letter, false).is_none()).collect()
    }

    fn drawing(&self, letter: &str, bold: bool) -> Option<&Font> {
        let built_in = bold.then_some(&self.bold).into_iter().chain([&self.regular]);
        self.preferred.iter().chain(built_in).chain(&self.spare).find(|font| font.draws(letter))
    }

    /// The runs of a line, from left to right.
    pub(super) fn shape(&self, line: &str, bold: bool) -> Result<Vec<Run>, PdfError> {
        let bidi = BidiInfo::new(line, None);
        let mut runs = Vec::new();
        for paragraph in &bidi.paragraphs {
            let (levels, stretches) = bidi.visual_runs(paragraph, paragraph.range.clone());
            for stretch in stretches {
                let (is_right_to_left, text) = (levels[stretch.start].is_rtl(), &line[stretch]);
                let mut pieces = self.split_by_font(text, bold)?;
                if is_right_to_left {
                    pieces.reverse();
                }
                for (font, piece) in pieces {
                    runs.push(font.shape(&text[piece], is_right_to_left)?);
                }
            }
        }
        Ok(runs)
    }

    fn split_by_font(
        &self,
        text: &str,
        bold: bool,
    ) -> Result<Vec<(&Font, Range<usize>)>, PdfError> {
        let mut pieces: Vec<(&Font, Range<usize>)> = Vec::new();
        for (start, letter) in text.grapheme_indices(true) {
            let font = self.drawing(letter, bold).ok_or_else(|| no_glyph(letter))?;
            match pieces.last_mut() {
                Some((last, piece)) if std::ptr::eq(*last, font) => piece.end += letter.len(),
                _ => pieces.push((font, start..start + letter.len())),
            }
        }
        Ok(pieces)
    }
}

fn no_glyph(letter: &str) -> PdfError {
    let codes: Vec<String> = letter.chars().map(|c| format!("U+{:04X}", u32::from(c))).collect();
    PdfError::NoGlyph(format!("{letter} ({})", codes.join(" ")))
}

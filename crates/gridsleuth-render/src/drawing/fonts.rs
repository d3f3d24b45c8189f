//! Turns a line of text into glyphs, each from the first font that has it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use harfrust::{Direction, FontRef, ShapeOptions, ShaperData, UnicodeBuffer};
use krilla::text::{GlyphId, KrillaGlyph};
use skrifa::MetadataProvider;
use unicode_bidi::BidiInfo;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::{Page, Shape};

/// Why there is no picture or PDF.
#[derive(Debug, thiserror::Error)]
pub enum DrawError {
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

    fn shape(&self, text: &str, is_right_to_left: bool) -> Result<Run, DrawError> {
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
/// Arabic, with Noto Sans Arabic for the other languages of that script.
pub struct Fonts {
    preferred: Vec<Font>,
    regular: Font,
    bold: Font,
    arabic: Font,
    spare: Vec<Font>,
}

impl Default for Fonts {
    fn default() -> Self {
        let arabic = include_bytes!("../../fonts/NotoSansArabic-Regular.ttf");
        let [regular, bold, arabic] = [dejavu::sans::regular(), dejavu::sans::bold(), arabic]
            .map(|bytes| Font::new(bytes, 0).expect("the built-in fonts are sound"));
        Self { preferred: Vec::new(), regular, bold, arabic, spare: Vec::new() }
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

    /// The letters of these pages, and their runs of joined letters, that no font can draw.
    pub fn lacking<'p>(&self, pages: &'p [Page]) -> Vec<&'p str> {
        let parts = |text: &'p str| text.graphemes(true).chain(unbreakable(text));
        let all: BTreeSet<&str> = texts_beyond_ascii(pages).into_iter().flat_map(parts).collect();
        all.into_iter().filter(|part| self.drawing(part, Style::default()).is_none()).collect()
    }

    /// Whether these pages have letters of the Arabic script that DejaVu Sans lacks.
    pub(super) fn needs_wider_arabic(&self, pages: &[Page]) -> bool {
        let mut runs = texts_beyond_ascii(pages).into_iter().flat_map(unbreakable);
        runs.any(|run| run.starts_with(joins) && !self.regular.draws(run) && self.arabic.draws(run))
    }

    fn drawing(&self, letters: &str, style: Style) -> Option<&Font> {
        let wider = (style.has_wider_arabic && letters.starts_with(joins)).then_some(&self.arabic);
        let bold = style.is_bold.then_some(&self.bold);
        let built_in = wider.into_iter().chain(bold).chain([&self.regular, &self.arabic]);
        self.preferred.iter().chain(built_in).chain(&self.spare).find(|font| font.draws(letters))
    }

    /// The runs of a line, from left to right.
    pub(super) fn shape(&self, line: &str, style: Style) -> Result<Vec<Run>, DrawError> {
        let bidi = BidiInfo::new(line, None);
        let mut runs = Vec::new();
        for paragraph in &bidi.paragraphs {
            let (levels, stretches) = bidi.visual_runs(paragraph, paragraph.range.clone());
            for stretch in stretches {
                let (is_right_to_left, text) = (levels[stretch.start].is_rtl(), &line[stretch]);
                let mut pieces = self.split_by_font(text, style)?;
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

    fn split_by_font<'f>(
        &'f self,
        text: &str,
        style: Style,
    ) -> Result<Vec<(&'f Font, Range<usize>)>, DrawError> {
        let mut pieces: Vec<(&Font, Range<usize>)> = Vec::new();
        let mut add = |font: &'f Font, letters: &str| match pieces.last_mut() {
            Some((last, piece)) if std::ptr::eq(*last, font) => piece.end += letters.len(),
            last => {
                let start = last.map_or(0, |(_, piece)| piece.end);
                pieces.push((font, start..start + letters.len()));
            }
        };
        for run in unbreakable(text) {
            if let Some(font) = self.drawing(run, style) {
                add(font, run);
                continue;
            }
            for letter in run.graphemes(true) {
                add(self.drawing(letter, style).ok_or_else(|| no_glyph(letter))?, letter);
            }
        }
        Ok(pieces)
    }
}

/// Which of the built-in fonts a line would rather have.
#[derive(Clone, Copy, Default)]
pub(super) struct Style {
    pub(super) is_bold: bool,
    /// All of the Arabic script is set in the font that has more of it, so that a letter of the
    /// grid looks as it does in the list.
    pub(super) has_wider_arabic: bool,
}

fn texts_beyond_ascii(pages: &[Page]) -> BTreeSet<&str> {
    let texts = pages.iter().flat_map(|page| &page.shapes).filter_map(|shape| match shape {
        Shape::Text(text) if !text.content.is_ascii() => Some(text.content.as_str()),
        _ => None,
    });
    texts.collect()
}

/// The text's letters, but whole runs of those that join: they only do so within one font.
fn unbreakable(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = text.graphemes(true).next()?;
        let joined = text.graphemes(true).take_while(|letter| letter.starts_with(joins));
        let run;
        (run, text) = text.split_at(joined.map(str::len).sum::<usize>().max(first.len()));
        Some(run)
    })
}

/// Arabic, Syriac, N'Ko, Mongolian and Adlam.
fn joins(c: char) -> bool {
    matches!(c, '\u{600}'..='\u{77f}' | '\u{7c0}'..='\u{7ff}' | '\u{860}'..='\u{8ff}'
        | '\u{1800}'..='\u{18af}' | '\u{1e900}'..='\u{1e95f}')
}

fn no_glyph(letter: &str) -> DrawError {
    let codes: Vec<String> = letter.chars().map(|c| format!("U+{:04X}", u32::from(c))).collect();
    DrawError::NoGlyph(format!("{letter} ({})", codes.join(" ")))
}

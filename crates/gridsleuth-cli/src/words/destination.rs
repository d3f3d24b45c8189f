//! Where generated sheets go, and in what format.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridsleuth_app::Failure;
use gridsleuth_render::drawing::{Page, PictureFormat};
use gridsleuth_render::words::{Print, Worksheet};

use crate::output::extension;
use crate::{console, pictures};

/// Files are held in memory until all are ready, so that a failure leaves the old ones alone.
const MOST_SHEETS_IN_FILES: u64 = 2000;

#[derive(Clone, Copy)]
pub(super) enum Format {
    Text,
    Json,
    Csv,
    Ipuz,
    Picture(PictureFormat),
}

impl Format {
    fn all() -> impl Iterator<Item = (&'static str, Self)> {
        let texts =
            [("text", Self::Text), ("json", Self::Json), ("csv", Self::Csv), ("ipuz", Self::Ipuz)];
        texts
            .into_iter()
            .chain(PictureFormat::ALL.iter().map(|&format| (format.name, Self::Picture(format))))
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find_map(|(known, format)| (known == name).then_some(format))
    }

    pub(super) fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::all().map(|(name, _)| name))
            .map(|name| Self::named(&name).expect("it is one of the possible values"))
    }

    /// The format, if all sheets go into one file as its pages.
    fn booklet(self) -> Option<PictureFormat> {
        match self {
            Self::Picture(format) if format.has_pages => Some(format),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Puzzle,
    Key,
    /// The puzzle, and in a booklet its key at the back.
    PuzzleThenKey,
}

/// What all the destinations of a run have in common.
#[derive(Clone, Copy)]
pub(super) struct Sheets<'a> {
    pub(super) count: u64,
    pub(super) print: Print,
    pub(super) fonts: &'a [PathBuf],
}

pub(super) struct Destination<'a> {
    /// `None` for standard output.
    path: Option<&'a Path>,
    format: Format,
    part: Part,
    sheets: Sheets<'a>,
    files: Vec<Vec<u8>>,
    puzzle_pages: Vec<Page>,
    key_pages: Vec<Page>,
    has_printed: bool,
}

impl<'a> Destination<'a> {
    pub(super) fn stdout(format: Format, part: Part, sheets: Sheets<'a>) -> Result<Self, Failure> {
        if let Format::Picture(PictureFormat { name, embeds_fonts: true, .. }) = format
            && std::io::stdout().is_terminal()
        {
            return Err(Failure::usage(format!("a {} cannot be shown here", name.to_uppercase()))
                .with_advice(format!("write it with -o FILE.{name}")));
        }
        Self::new(None, format, part, sheets)
    }

    pub(super) fn file(path: &'a Path, part: Part, sheets: Sheets<'a>) -> Result<Self, Failure> {
        let format = match &*extension(path) {
            "txt" => Some(Format::Text),
            "jsonl" => Some(Format::Json),
            name => Format::named(name),
        };
        let format = match (format, part) {
            (Some(format @ (Format::Text | Format::Picture(_))), _) => format,
            (_, Part::Key) => return Err(pictures::unknown_extension(path, &["txt"])),
            (Some(format), _) => format,
            (None, _) => {
                return Err(pictures::unknown_extension(path, &["txt", "csv", "ipuz", "json"]));
            }
        };
        Self::new(Some(path), format, part, sheets)
    }

    fn new(
        path: Option<&'a Path>,
        format: Format,
        part: Part,
        sheets: Sheets<'a>,
    ) -> Result<Self, Failure> {
        if sheets.count > MOST_SHEETS_IN_FILES && (path.is_some() || format.booklet().is_some()) {
            let message =
                format!("one run can write at most {MOST_SHEETS_IN_FILES} sheets to files");
            return Err(Failure::too_large(message)
                .with_advice("go on from there with --first, or print them with --json"));
        }
        let (files, puzzle_pages, key_pages) = Default::default();
        Ok(Self { path, format, part, sheets, files, puzzle_pages, key_pages, has_printed: false })
    }

    pub(super) fn is_picture(&self) -> bool {
        matches!(self.format, Format::Picture(_))
    }

    pub(super) fn add(&mut self, sheet: &Worksheet) -> Result<(), Failure> {
        let print = self.sheets.print;
        let bytes = match (self.format, self.part) {
            (format, part) if format.booklet().is_some() => {
                if part != Part::Key {
                    self.puzzle_pages.extend(sheet.pages(print));
                }
                if part != Part::Puzzle {
                    self.key_pages.extend(sheet.key_pages(print));
                }
                return Ok(());
            }
            (Format::Picture(format), Part::Key) => {
                pictures::encode(format, &sheet.key_pages(print), self.sheets.fonts)?
            }
            (Format::Picture(format), _) => {
                pictures::encode(format, &sheet.pages(print), self.sheets.fonts)?
            }
            (Format::Text, Part::Key) => sheet.key_text().into(),
            (Format::Text, _) => sheet.text().into(),
            (Format::Csv, _) => sheet.csv().into(),
            (Format::Ipuz, _) => sheet.ipuz().into(),
            (Format::Json, _) => console::json_line(sheet.report()).into(),
        };
        if self.path.is_some() {
            self.files.push(bytes);
        } else {
            let is_spaced = std::mem::replace(&mut self.has_printed, true)
                && matches!(self.format, Format::Text | Format::Csv);
            console::print_bytes(&[if is_spaced { &b"\n"[..] } else { b"" }, &bytes].concat());
        }
        Ok(())
    }

    /// The files to write.
    pub(super) fn finish(mut self) -> Result<Vec<(PathBuf, Vec<u8>)>, Failure> {
        let mut contents = match (self.format.booklet(), self.format) {
            (Some(format), _) => {
                self.puzzle_pages.append(&mut self.key_pages);
                vec![pictures::encode(format, &self.puzzle_pages, self.sheets.fonts)?]
            }
            (_, Format::Json) => vec![self.files.concat()],
            _ => self.files,
        };
        let Some(path) = self.path else {
            contents.iter().for_each(|bytes| console::print_bytes(bytes));
            return Ok(Vec::new());
        };
        if let [only] = &mut contents[..] {
            return Ok(vec![(path.to_owned(), std::mem::take(only))]);
        }
        let digits = contents.len().to_string().len();
        let numbered = |number: usize| {
            let mut name = path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number:0digits$}."));
            name.push(path.extension().unwrap_or_default());
            path.with_file_name(name)
        };
        let [first, last] = [1, contents.len()].map(numbered);
        console::note(
            None,
            format_args!("the sheets go to {} to {}", first.display(), last.display()),
        );
        Ok((1..).map(numbered).zip(contents).collect())
    }
}

//! Where generated sheets go, and in what format.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use gridsleuth_render::drawing::{Page, to_svg};
use gridsleuth_render::failure::{Failure, FailureKind};
use gridsleuth_render::words::Worksheet;

use crate::output::extension;
use crate::{console, pictures};

/// Files are held in memory until all are ready, so that a failure leaves the old ones alone.
const MOST_SHEETS_IN_FILES: u64 = 2000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    Text,
    Json,
    Csv,
    Ipuz,
    Svg,
    Pdf,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Puzzle,
    Key,
    /// The puzzle, and in a PDF its key at the back.
    PuzzleThenKey,
}

pub(super) struct Destination<'a> {
    /// `None` for standard output.
    path: Option<&'a Path>,
    format: Format,
    part: Part,
    fonts: &'a [PathBuf],
    texts: Vec<String>,
    puzzle_pages: Vec<Page>,
    key_pages: Vec<Page>,
    has_printed: bool,
}

impl<'a> Destination<'a> {
    pub(super) fn stdout(
        format: Format,
        part: Part,
        count: u64,
        fonts: &'a [PathBuf],
    ) -> Result<Self, Failure> {
        if format == Format::Pdf && std::io::stdout().is_terminal() {
            return Err(
                Failure::usage("a PDF cannot be shown here").with_help("write it with -o FILE.pdf")
            );
        }
        Self::new(None, format, part, count, fonts)
    }

    pub(super) fn file(
        path: &'a Path,
        part: Part,
        count: u64,
        fonts: &'a [PathBuf],
    ) -> Result<Self, Failure> {
        let is_key = part == Part::Key;
        let format = match &*extension(path) {
            "pdf" => Format::Pdf,
            "svg" => Format::Svg,
            "txt" => Format::Text,
            "csv" if !is_key => Format::Csv,
            "ipuz" if !is_key => Format::Ipuz,
            "json" | "jsonl" if !is_key => Format::Json,
            _ => {
                let endings = if is_key {
                    ".pdf, .svg or .txt"
                } else {
                    ".pdf, .svg, .txt, .csv, .ipuz or .json"
                };
                let message = format!("cannot tell what to write to {}", path.display());
                return Err(Failure::usage(message).with_help(format!("end its name in {endings}")));
            }
        };
        Self::new(Some(path), format, part, count, fonts)
    }

    fn new(
        path: Option<&'a Path>,
        format: Format,
        part: Part,
        count: u64,
        fonts: &'a [PathBuf],
    ) -> Result<Self, Failure> {
        if count > MOST_SHEETS_IN_FILES && (path.is_some() || format == Format::Pdf) {
            let message =
                format!("one run can write at most {MOST_SHEETS_IN_FILES} sheets to files");
            return Err(Failure::new(FailureKind::TooLarge, message)
                .with_help("go on from there with --first, or print them with --json"));
        }
        let (texts, puzzle_pages, key_pages) = Default::default();
        Ok(Self { path, format, part, fonts, texts, puzzle_pages, key_pages, has_printed: false })
    }

    pub(super) fn is_picture(&self) -> bool {
        matches!(self.format, Format::Svg | Format::Pdf)
    }

    pub(super) fn add(&mut self, sheet: &Worksheet) {
        let text = match (self.format, self.part) {
            (Format::Pdf, part) => {
                if part != Part::Key {
                    self.puzzle_pages.extend(sheet.pages());
                }
                if part != Part::Puzzle {
                    self.key_pages.extend(sheet.key_pages());
                }
                return;
            }
            (Format::Svg, Part::Key) => to_svg(&sheet.key_pages()),
            (Format::Svg, _) => to_svg(&sheet.pages()),
            (Format::Text, Part::Key) => sheet.key_text(),
            (Format::Text, _) => sheet.text(),
            (Format::Csv, _) => sheet.csv(),
            (Format::Ipuz, _) => sheet.ipuz(),
            (Format::Json, _) => {
                serde_json::to_string(&sheet.report()).expect("it has only string keys") + "\n"
            }
        };
        if self.path.is_some() {
            self.texts.push(text);
        } else {
            let is_spaced = std::mem::replace(&mut self.has_printed, true)
                && matches!(self.format, Format::Text | Format::Csv);
            console::print_bytes([if is_spaced { "\n" } else { "" }, &text].concat().as_bytes());
        }
    }

    /// The files to write.
    pub(super) fn finish(mut self) -> Result<Vec<(PathBuf, Vec<u8>)>, Failure> {
        let mut contents: Vec<Vec<u8>> = match self.format {
            Format::Pdf => {
                self.puzzle_pages.append(&mut self.key_pages);
                vec![pictures::pdf(&self.puzzle_pages, self.fonts)?]
            }
            Format::Json => vec![self.texts.concat().into_bytes()],
            _ => self.texts.into_iter().map(String::into_bytes).collect(),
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

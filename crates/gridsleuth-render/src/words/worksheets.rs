//! From a list of words and some options to a run of worksheets.

use gridsleuth::Budget;
use gridsleuth::words::{Blocklist, Directions, GenerateError, Generator, Level, Settings, Shape};
use serde::Deserialize;

use super::language::{LANGUAGES, Phrases};
use super::list_notes::list_notes;
use super::{Worksheet, quoted};
use crate::drawing::Paper;
use crate::failure::{Failure, FailureKind};

/// The names of the levels.
pub const LEVELS: &[(&str, Level)] = &[
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("expert", Level::Expert),
];

/// The names of the built-in shapes.
pub const SHAPES: &[(&str, Shape)] = &[
    ("rectangle", Shape::Rectangle),
    ("circle", Shape::Circle),
    ("diamond", Shape::Diamond),
    ("heart", Shape::Heart),
    ("star", Shape::Star),
    ("triangle", Shape::Triangle),
];

/// The options of `words generate`, under the same names. Each may be left out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WorksheetOptions {
    /// The number of columns.
    pub width: Option<usize>,
    /// The number of rows.
    pub height: Option<usize>,
    /// One of [`LEVELS`].
    pub level: Option<String>,
    /// Such as `E,S,SE`, in place of the level's.
    pub directions: Option<String>,
    /// One of [`SHAPES`].
    pub shape: Option<String>,
    /// The bytes of a shape that is drawn as text.
    pub mask: Option<Vec<u8>>,
    /// A message for the first unused cells.
    pub message: Option<String>,
    /// Words to hide that the list does not show.
    pub secret: Vec<String>,
    /// How many of the words each sheet uses.
    pub pick: Option<usize>,
    /// Small letters in the grid.
    pub lower_case: bool,
    /// No accents in the grid.
    pub ignore_accents: bool,
    /// No accents in the grid but those of these letters, such as `ñ`.
    pub keep_letters: Option<String>,
    /// More words that must not appear.
    pub block: Vec<String>,
    /// Does without the built-in list of rude words.
    pub allow_rude: bool,
    /// The heading.
    pub title: Option<String>,
    /// The line under the heading, in place of the one that says which ways the words run.
    pub instructions: Option<String>,
    /// One of [`languages`](super::languages), for all that a sheet says by itself.
    pub language: Option<String>,
    /// The paper.
    pub paper: Paper,
    /// Larger, bolder letters.
    pub large_print: bool,
}

impl WorksheetOptions {
    fn settings(&self) -> Result<Settings, Failure> {
        let mut settings = Settings::default();
        (settings.width, settings.height, settings.pick) = (self.width, self.height, self.pick);
        (settings.lower_case, settings.ignore_accents) = (self.lower_case, self.ignore_accents);
        (settings.message, settings.secret) = (self.message.clone(), self.secret.clone());
        settings.keep_letters = self.keep_letters.clone().unwrap_or_default();
        // Keeping some accents only makes sense if the others go.
        settings.ignore_accents |= self.keep_letters.is_some();
        settings.blocklist = blocklist(self.allow_rude, self.block.clone());
        if let Some(level) = &self.level {
            settings.level = named(LEVELS, "level", level)?;
        }
        if let Some(directions) = &self.directions {
            let directions = directions.parse::<Directions>();
            settings.directions =
                Some(directions.map_err(|error| Failure::usage(error.to_string()))?);
        }
        settings.shape = match (&self.mask, &self.shape) {
            (Some(_), Some(_)) => return Err(Failure::usage("give a shape or a mask, not both")),
            (Some(mask), None) => Shape::read_mask(mask)?,
            (None, Some(shape)) => named(SHAPES, "shape", shape)?,
            (None, None) => Shape::Rectangle,
        };
        Ok(settings)
    }
}

/// The built-in rude words, unless they are allowed, and some more.
pub fn blocklist(allow_rude: bool, more: Vec<String>) -> Blocklist {
    let mut blocklist = if allow_rude { Blocklist::empty() } else { Blocklist::rude() };
    blocklist.extend(more);
    blocklist
}

fn named<T: Clone>(table: &[(&str, T)], sort: &str, name: &str) -> Result<T, Failure> {
    let names = table.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
    let known = table.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
    let unknown =
        || Failure::usage(format!("there is no {sort} {}; expected one of {names}", quoted(name)));
    known.map(|(_, value)| value.clone()).ok_or_else(unknown)
}

/// Makes worksheets from one list of words.
pub struct Worksheets {
    generator: Generator,
    options: WorksheetOptions,
    phrases: &'static Phrases,
    notes: Vec<String>,
}

impl Worksheets {
    /// Checks the words and the options.
    ///
    /// # Errors
    ///
    /// If no sheet could come of them.
    pub fn new(words: &[String], options: WorksheetOptions) -> Result<Self, Failure> {
        let settings = options.settings()?;
        let phrases = named(LANGUAGES, "language", options.language.as_deref().unwrap_or("en"))?;
        let generator = Generator::new(words, settings.clone())?;
        let notes = list_notes(words, &settings, generator.merged());
        Ok(Self { generator, options, phrases, notes })
    }

    /// What the user should know about the list.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// Sheet number `index` of the run with this seed.
    ///
    /// # Errors
    ///
    /// If the words do not fit, or the budget runs out.
    pub fn make(&self, seed: u64, index: u64, budget: &Budget) -> Result<Worksheet<'_>, Failure> {
        let sheet = self.generator.sheet(seed, index, budget)?;
        Ok(Worksheet { sheet, options: &self.options, phrases: self.phrases, seed, index })
    }
}

impl From<GenerateError> for Failure {
    fn from(error: GenerateError) -> Self {
        let impossible = Self::new(FailureKind::Impossible, error.to_string());
        match error {
            GenerateError::Stopped(stopped) => stopped.into(),
            GenerateError::TooLarge => Self { kind: FailureKind::TooLarge, ..impossible },
            GenerateError::TooShort(_) => impossible
                .with_help("a single letter would be all over the grid; take it off the list"),
            GenerateError::DoesNotFit(misfit) => impossible.with_help(match misfit.would_fit {
                Some((height, width)) => format!(
                    "everything fits {width}×{height}: use --width {width} --height {height}"
                ),
                None => "use a larger shape or more directions, or fewer words, or another message"
                    .to_owned(),
            }),
            _ => Self { kind: FailureKind::Usage, ..impossible },
        }
    }
}

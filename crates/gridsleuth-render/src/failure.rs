//! Why there is no answer, in the one shape that every front end reports.

use gridsleuth::judge::Rejected;
use gridsleuth::mines::WriteError;
use gridsleuth::{Excerpt, ReadError, ReadErrorKind, Stopped};
use schemars::JsonSchema;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::terminal::printable;

/// The sort of failure, for programs to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum FailureKind {
    /// The request was understood, and cannot be met.
    Impossible,
    /// The options do not make sense, alone or for this input.
    Usage,
    /// A file cannot be read or written.
    Io,
    /// The input is not what its notation asks for.
    Syntax,
    /// The input can be read in two ways that differ.
    Ambiguous,
    /// The input or the request is past a size limit.
    TooLarge,
    /// The time ran out.
    TimeLimit,
    /// The work needs more memory than it may use.
    MemoryLimit,
}

/// Why there is no answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Failure {
    /// The sort of failure.
    pub kind: FailureKind,
    /// What went wrong.
    pub message: String,
    /// The line of the input at fault, from 1.
    pub line: Option<usize>,
    /// The character of that line, from 1.
    pub column: Option<usize>,
    /// That line, and below it a mark under that character: two lines for a fixed-width font,
    /// with no control character from the input.
    pub excerpt: Option<String>,
    /// A way out.
    pub help: Option<String>,
}

impl Failure {
    /// A failure with no place in the input.
    pub fn new(kind: FailureKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), line: None, column: None, excerpt: None, help: None }
    }

    /// Options that do not make sense.
    pub fn usage(message: impl Into<String>) -> Self {
        Self::new(FailureKind::Usage, message)
    }

    /// Adds a way out.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }
}

impl From<ReadError> for Failure {
    fn from(error: ReadError) -> Self {
        Self {
            kind: match error.kind() {
                ReadErrorKind::Ambiguous => FailureKind::Ambiguous,
                ReadErrorKind::TooLarge => FailureKind::TooLarge,
                ReadErrorKind::Options => FailureKind::Usage,
                _ => FailureKind::Syntax,
            },
            message: error.message().to_owned(),
            line: error.location().map(|at| at.line),
            column: error.location().map(|at| at.column),
            excerpt: error
                .location()
                .zip(error.excerpt())
                .and_then(|(at, line)| marked(at.line, line)),
            help: error.help().map(str::to_owned),
        }
    }
}

/// The numbered line over a mark, unless it is blank.
fn marked(number: usize, line: &Excerpt) -> Option<String> {
    let (before, after) = (printable(line.before()), printable(line.after()));
    let (margin, indent) = (" ".repeat(number.to_string().len()), " ".repeat(before.width()));
    let text = format!("{before}{after}");
    (!text.trim().is_empty()).then(|| format!("{number} | {text}\n{margin} | {indent}^"))
}

impl From<Rejected> for Failure {
    fn from(rejected: Rejected) -> Self {
        match rejected {
            Rejected::Unreadable(error) => error.into(),
            Rejected::Stopped(stopped) => stopped.into(),
            Rejected::Broken(error) => Self { kind: FailureKind::Impossible, ..error.into() },
            _ => Self::new(FailureKind::Impossible, rejected.to_string()),
        }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        Self { help: error.help().map(str::to_owned), ..Self::usage(error.to_string()) }
    }
}

impl From<Stopped> for Failure {
    fn from(stopped: Stopped) -> Self {
        match stopped {
            Stopped::Memory { .. } => {
                Self::new(FailureKind::MemoryLimit, format!("the work {stopped}"))
                    .with_help("raise the limit with --memory-limit MIB")
            }
            Stopped::Tangled | Stopped::TooLarge { .. } => {
                Self::new(FailureKind::TooLarge, stopped.to_string())
            }
            _ => Self::new(FailureKind::TimeLimit, "the time limit ran out")
                .with_help("raise the limit with --time-limit SECONDS"),
        }
    }
}

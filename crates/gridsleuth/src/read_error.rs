use crate::note::help;
use crate::{Remedy, Stopped};

/// A place in a text or a table, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// The line, or the row of a table.
    pub line: usize,
    /// The character within the line, or the cell within the row.
    pub column: usize,
}

/// The line of a text where a fault lies, cut to a length that fits a screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    before: String,
    after: String,
}

impl Excerpt {
    pub(crate) fn around(before: &str, after: &str) -> Self {
        const BEFORE: usize = 48;
        const AFTER: usize = 24;
        let before = match before.char_indices().nth_back(BEFORE) {
            Some((cut, _)) if cut > 0 => format!("…{}", &before[cut..]),
            _ => before.to_owned(),
        };
        let after = match after.char_indices().nth(AFTER) {
            Some((cut, _)) => format!("{}…", &after[..cut]),
            None => after.to_owned(),
        };
        Self { before, after }
    }

    /// The part of the line before the fault.
    pub fn before(&self) -> &str {
        &self.before
    }

    /// The part of the line from the fault on.
    pub fn after(&self) -> &str {
        &self.after
    }
}

/// The sort of fault that made an input unreadable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// It is not what the notation asks for.
    Syntax,
    /// It can be read in two ways that differ.
    Ambiguous,
    /// It is past a size limit.
    TooLarge,
    /// The options for reading it do not suit it.
    Options,
    /// The budget ran out before it was read. [`ReadError::stopped`] tells why.
    Stopped,
}

/// An input that cannot be read: what is wrong, where, and a way out.
///
/// Its texts may quote the input, so escape them before they reach a terminal or a page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", location.map(|at| format!("line {}, column {}: ", at.line, at.column)).unwrap_or_default())]
pub struct ReadError {
    kind: ReadErrorKind,
    message: String,
    location: Option<Location>,
    excerpt: Option<Box<Excerpt>>,
    remedies: Vec<Remedy>,
    /// The remedies as one sentence.
    help: Option<Box<str>>,
    stopped: Option<Box<Stopped>>,
}

impl ReadError {
    fn new(kind: ReadErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self {
            kind,
            message,
            location: None,
            excerpt: None,
            remedies: Vec::new(),
            help: None,
            stopped: None,
        }
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::Syntax, message)
    }

    pub(crate) fn ambiguous(message: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::Ambiguous, message)
    }

    pub(crate) fn too_large(message: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::TooLarge, message)
    }

    pub(crate) fn unsuitable(message: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::Options, message)
    }

    pub(crate) fn at_stop(reason: Stopped) -> Self {
        Self {
            stopped: Some(reason.into()),
            ..Self::new(ReadErrorKind::Stopped, reason.to_string())
        }
    }

    pub(crate) fn at(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }

    pub(crate) fn with_excerpt(self, excerpt: Excerpt) -> Self {
        Self { excerpt: Some(Box::new(excerpt)), ..self }
    }

    pub(crate) fn with(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self.help = help(&self.remedies).map(Box::from);
        self
    }

    /// Adds a remedy that needs no option.
    pub(crate) fn with_help(self, advice: impl Into<String>) -> Self {
        self.with(Remedy::advice(advice))
    }

    /// The sort of fault.
    pub fn kind(&self) -> ReadErrorKind {
        self.kind
    }

    /// What was found and what was expected.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// Where the fault lies, if it has one place.
    pub fn location(&self) -> Option<Location> {
        self.location
    }

    /// The line at fault, if the input is text. Of a table, it is the row with commas between the
    /// cells.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.excerpt.as_deref()
    }

    /// Why the budget ran out, if the kind is [`ReadErrorKind::Stopped`].
    pub fn stopped(&self) -> Option<Stopped> {
        self.stopped.as_deref().copied()
    }

    /// The ways out, the likeliest first.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    /// The [remedies](Self::remedies) as one sentence.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }
}

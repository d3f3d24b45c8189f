use crate::Remedy;
use crate::note::help;

/// A place in a text, counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// The line.
    pub line: usize,
    /// The character within the line.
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
        Self {
            before: match before.char_indices().nth_back(BEFORE) {
                Some((cut, _)) if cut > 0 => format!("…{}", &before[cut..]),
                _ => before.to_owned(),
            },
            after: match after.char_indices().nth(AFTER) {
                Some((cut, _)) => format!("{}…", &after[..cut]),
                None => after.to_owned(),
            },
        }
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
    help: Option<String>,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { kind, message, location: None, excerpt: None, remedies: Vec::new(), help: None }
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::Syntax, message)
    }

    pub(crate) fn at(mut self, location: Location) -> Self {
        self.location = Some(location);
        self
    }

    pub(crate) fn with_excerpt(mut self, excerpt: Excerpt) -> Self {
        self.excerpt = Some(Box::new(excerpt));
        self
    }

    pub(crate) fn with(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self.help = help(&self.remedies);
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

    /// The line at fault, if the input is text.
    pub fn excerpt(&self) -> Option<&Excerpt> {
        self.excerpt.as_deref()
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

/// A place in a text, counted from 1. Columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// The line.
    pub line: usize,
    /// The character within the line.
    pub column: usize,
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
    help: Option<String>,
}

impl ReadError {
    pub(crate) fn new(kind: ReadErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into(), location: None, help: None }
    }

    pub(crate) fn syntax(message: impl Into<String>) -> Self {
        Self::new(ReadErrorKind::Syntax, message)
    }

    pub(crate) fn at(mut self, location: Location) -> Self {
        self.location = Some(location);
        self
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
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

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }
}

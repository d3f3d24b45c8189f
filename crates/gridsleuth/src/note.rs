//! What a reader has to tell its user, as data that each front end words in its own way.

use std::fmt;

use crate::Cell;

/// A choice or a loss that the user should hear of, and the ways to overrule it.
///
/// ```
/// use gridsleuth::mines::{self, ReadOptions};
/// use gridsleuth::Setting;
///
/// let reading = mines::read(b"1.\n11", &ReadOptions::default())?;
/// let note = reading.remarks.last().unwrap();
/// assert_eq!(note.text, "`.` is read as an unknown cell");
/// assert_eq!(note.remedies[0].options, [("format", Setting::Text("plain".into()))]);
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// A sentence that stands without the remedies. It may quote the input.
    pub text: String,
    /// The alternatives, the likeliest first.
    pub remedies: Vec<Remedy>,
}

impl Note {
    /// A note with no remedy.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), remedies: Vec::new() }
    }

    /// The note with one more remedy.
    #[must_use]
    pub fn with(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self
    }
}

/// The text and its remedies as one sentence.
impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match help(&self.remedies) {
            Some(help) => write!(f, "{}; {help}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

/// A way out of an error, or away from a choice that was made for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remedy {
    /// What it does, such as "read `.` as a zero". With an option, this can label a button, or be
    /// followed by "with" and the option; for [`Setting::Unset`], by "without".
    pub text: String,
    /// The options that do it together, under their names in Python, and the values to give them.
    pub options: Vec<(&'static str, Setting)>,
}

impl Remedy {
    /// A way out that needs no option, such as saving the file again.
    pub fn advice(text: impl Into<String>) -> Self {
        Self { text: text.into(), options: Vec::new() }
    }

    /// A way out that one option gives.
    pub fn set(text: impl Into<String>, option: &'static str, setting: Setting) -> Self {
        Self::advice(text).and(option, setting)
    }

    /// The remedy with one more option that it takes.
    #[must_use]
    pub fn and(mut self, option: &'static str, setting: Setting) -> Self {
        self.options.push((option, setting));
        self
    }
}

/// In words that suit any front end.
impl fmt::Display for Remedy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)?;
        for (place, (option, setting)) in self.options.iter().enumerate() {
            let and = if place > 0 { " and" } else { "" };
            let with = if *setting == Setting::Unset { "without" } else { "with" };
            let value = setting.value().map(|value| format!(" set to {value}"));
            write!(f, "{and} {with} the option {option}{}", value.unwrap_or_default())?;
        }
        Ok(())
    }
}

/// The value that a [`Remedy`] gives to an option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Setting {
    /// The user picks it.
    Any,
    /// The option is left out.
    Unset,
    /// A switch is turned on.
    On,
    /// A number.
    Number(usize),
    /// A name or another text.
    Text(String),
    /// A cell.
    Cell(Cell),
    /// Several values.
    List(Vec<Setting>),
}

impl Setting {
    fn value(&self) -> Option<String> {
        match self {
            Self::Any | Self::Unset | Self::On => None,
            Self::Number(number) => Some(number.to_string()),
            Self::Text(text) => Some(text.clone()),
            Self::Cell(cell) => Some(cell.to_string()),
            Self::List(all) => Some(Vec::from_iter(all.iter().filter_map(Self::value)).join(",")),
        }
    }
}

/// The remedies as one sentence, if there are any.
pub(crate) fn help(remedies: &[Remedy]) -> Option<String> {
    remedies.iter().map(Remedy::to_string).reduce(|help, next| format!("{help}; or {next}"))
}

/// Each note as one sentence.
pub(crate) fn sentences(notes: &[Note]) -> Vec<String> {
    notes.iter().map(Note::to_string).collect()
}

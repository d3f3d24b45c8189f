use gridsleuth::{Note, Remedy, Setting};

/// How a front end writes options in a sentence.
///
/// ```
/// use gridsleuth::{Note, Remedy, Setting};
/// use gridsleuth_render::Spelling;
///
/// let flags = Spelling { option: |name, _| format!("--{name}"), between: " " };
/// let note = Note::new("it crosses the edge").with(Remedy::set("find it", "wrap", Setting::On));
/// assert_eq!(flags.note(&note), "it crosses the edge; find it with --wrap");
/// ```
#[derive(Clone, Copy)]
pub struct Spelling {
    /// An option with its value, or for [`Setting::Unset`] its name alone.
    pub option: fn(&str, &Setting) -> String,
    /// What stands between two options that are given together.
    pub between: &'static str,
}

impl Spelling {
    /// The note and its remedies, as one sentence.
    pub fn note(self, note: &Note) -> String {
        self.sentence(&note.text, &note.remedies)
    }

    /// The remedies as one sentence, if there are any.
    pub fn help(self, remedies: &[Remedy]) -> Option<String> {
        let spelt = remedies.iter().map(|remedy| self.remedy(remedy));
        spelt.reduce(|help, next| format!("{help}; or {next}"))
    }

    pub(crate) fn sentence(self, text: &str, remedies: &[Remedy]) -> String {
        self.help(remedies).map_or_else(|| text.to_owned(), |help| format!("{text}; {help}"))
    }

    fn remedy(self, Remedy { text, options, .. }: &Remedy) -> String {
        let spelt = options.iter().map(|(name, setting)| (self.option)(name, setting));
        let spelt = spelt.collect::<Vec<_>>().join(self.between);
        match options.first() {
            None => text.clone(),
            Some((_, Setting::Unset)) => format!("{text} without {spelt}"),
            Some(_) => format!("{text} with {spelt}"),
        }
    }
}

/// The value of a setting as it is typed, with commas between its parts and its texts in `quoted`.
pub fn typed(setting: &Setting, quoted: fn(&str) -> String) -> String {
    match setting {
        Setting::Number(number) => number.to_string(),
        Setting::Cell(cell) => cell.to_string(),
        Setting::Text(text) => quoted(text),
        Setting::List(parts) => Vec::from_iter(parts.iter().map(|it| typed(it, quoted))).join(","),
        _ => String::new(),
    }
}

/// Words that must not turn up in a puzzle by accident.
///
/// ```
/// use gridsleuth::words::Blocklist;
///
/// let mut blocklist = Blocklist::rude();
/// blocklist.extend(["homework"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blocklist {
    words: Vec<String>,
}

impl Blocklist {
    /// Swear words, slurs and sexual terms: the common stems of English, and the worst of a few
    /// other languages. A stem covers every word that holds it.
    pub fn rude() -> Self {
        let lines = include_str!("rude.txt").lines().filter(|line| !line.starts_with('#'));
        Self { words: lines.flat_map(str::split_whitespace).map(str::to_owned).collect() }
    }

    /// A list that blocks nothing.
    pub fn empty() -> Self {
        Self { words: Vec::new() }
    }

    /// The blocked words.
    pub fn words(&self) -> &[String] {
        &self.words
    }
}

impl<S: Into<String>> Extend<S> for Blocklist {
    fn extend<I: IntoIterator<Item = S>>(&mut self, words: I) {
        self.words.extend(words.into_iter().map(Into::into));
        let mut seen = std::collections::HashSet::new();
        self.words.retain(|word| seen.insert(word.to_lowercase()));
    }
}

use std::collections::HashSet;

use gridsleuth::words::{FindOptions, letters};

use crate::failure::Failure;

/// The words to look for, and how.
pub struct Query {
    /// The listed words, then those of the dictionary.
    pub(super) words: Vec<String>,
    listed: usize,
    pub(super) options: FindOptions,
}

impl Query {
    /// Looks for words that should all be there.
    ///
    /// # Errors
    ///
    /// If there are none.
    pub fn new(listed: Vec<String>, options: FindOptions) -> Result<Self, Failure> {
        if listed.is_empty() {
            return Err(Failure::usage("there are no words to look for")
                .with_help("name them after the input, use --words FILE, or list them in the puzzle under `Words:`"));
        }
        Ok(Self::with_dictionary(listed, Vec::new(), 0, options))
    }

    /// Looks for words that should all be there, and for those of a dictionary that have at least
    /// `min_length` letters.
    pub fn with_dictionary(
        listed: Vec<String>,
        mut dictionary: Vec<String>,
        min_length: usize,
        options: FindOptions,
    ) -> Self {
        if min_length > 1 {
            dictionary.retain(|word| letters(word).nth(min_length - 1).is_some());
        }
        let mut seen = HashSet::with_capacity(listed.len() + dictionary.len());
        let is_new: Vec<bool> =
            listed.iter().chain(&dictionary).map(|word| seen.insert(word)).collect();
        let count = is_new[..listed.len()].iter().filter(|&&is_new| is_new).count();
        let words = listed.into_iter().chain(dictionary).zip(is_new);
        let words = words.filter_map(|(word, is_new)| is_new.then_some(word)).collect();
        Self { words, listed: count, options }
    }

    /// The words that should be there.
    pub(super) fn listed(&self) -> &[String] {
        &self.words[..self.listed]
    }
}

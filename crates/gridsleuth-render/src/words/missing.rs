//! The words that are not there, and why that may be.

use gridsleuth::words::{LetterGrid, Match, NearMiss, Slip};
use gridsleuth::{Cell, Remedy};
use schemars::JsonSchema;
use serde::Serialize;

use super::place::{Place, span};
use super::terminal::BAD;
use crate::terminal::{listed, printable, quoted, styled};
use crate::{JsonCell, Spelling, cell, json_cells};

/// The part of an answer that is about missing words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Missing {
    /// The listed words that are nowhere.
    #[serde(rename = "missing")]
    pub words: Vec<String>,
    /// Where missing words nearly are.
    pub hints: Vec<Hint>,
    /// Present, and true, if a limit ended the search for hints, so that some may be lacking.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hints_cut_short: bool,
}

/// Where a missing word nearly is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Hint {
    /// The word, and the cells that come nearest to it.
    #[serde(flatten)]
    pub place: Place<'static>,
    /// The cells that differ from the word. None do if another option would find it.
    pub cells: Vec<JsonCell>,
    /// The same for people.
    pub text: String,
    /// The option that would find it. Once that is spelt, it ends the text.
    #[serde(skip)]
    pub remedy: Option<Remedy>,
}

impl Hint {
    /// The word is there, but in a way that the options rule out.
    pub fn ruled_out(word: &str, found: Match, how: &str, remedy: Remedy) -> Self {
        let (place, text) = (Place::new(word.to_owned(), found), span(found));
        Self {
            place,
            cells: Vec::new(),
            text: format!("it is at {text}, {how}"),
            remedy: Some(remedy),
        }
    }

    /// The grid has the word with a typo.
    pub fn misspelt(word: &str, miss: &NearMiss, grid: &LetterGrid) -> Self {
        let reading: String = miss.place.cells(grid).filter_map(|cell| grid.letter(cell)).collect();
        let slip = match miss.slip {
            Slip::WrongLetter => "one wrong letter at",
            Slip::SwappedLetters => "two letters swapped at",
            Slip::ExtraLetter => "a letter too many at",
            Slip::DroppedLetter => "a letter left out beside",
            _ => "wrong letters at",
        };
        let (place, at) = (span(miss.place), listed(&miss.cells));
        let text = format!("the nearest is {reading} ({place}), with {slip} {at}");
        let mut cells = json_cells(&miss.cells);
        cells.sort_unstable();
        Self { place: Place::new(word.to_owned(), miss.place), cells, text, remedy: None }
    }
}

impl Missing {
    /// Ends the text of each hint with its remedy.
    pub fn spell(&mut self, spelling: Spelling) {
        for hint in &mut self.hints {
            hint.text = spelling.sentence(&hint.text, hint.remedy.as_slice());
        }
    }

    /// The hint for one of the words.
    pub fn hint(&self, word: &str) -> Option<&Hint> {
        self.hints.iter().find(|hint| hint.place.word == word)
    }

    pub(super) fn typos(&self) -> impl Iterator<Item = Cell> {
        self.hints.iter().flat_map(|hint| &hint.cells).copied().map(cell)
    }

    /// A line for each word, with its hint.
    pub(super) fn text(&self) -> String {
        let line = |word: &String| {
            let hint = self.hint(word).map_or(String::new(), |hint| format!(": {}", hint.text));
            format!("{} {}\n", styled(BAD, "Missing"), printable(&(quoted(word) + &hint)))
        };
        let caveat = self.caveat().map(|caveat| format!("{caveat}\n"));
        self.words.iter().map(line).chain(caveat).collect()
    }

    /// What to say under the hints, if they may not be all.
    pub fn caveat(&self) -> Option<&'static str> {
        self.hints_cut_short
            .then_some("A limit ended the search for hints, so some may be lacking.")
    }
}

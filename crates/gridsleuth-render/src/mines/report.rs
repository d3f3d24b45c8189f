use gridsleuth::mines::{Position, Reading};
use serde::Serialize;

use super::Findings;
use crate::drawing::Page;
use crate::{ErrorReport, Spelling};

/// The answer to a question about a position. As it stands, it is the JSON.
pub trait Report: Serialize {
    /// What it says of the board as a whole. That of an impossible board always does.
    fn findings(&self) -> Option<&Findings> {
        None
    }

    /// The answer for people, in lines no wider than `columns`.
    fn text(&self, reading: &Reading, columns: usize) -> String;

    /// The board, with the answer marked on it.
    fn picture(&self, position: &Position) -> Page;

    /// Fills in what only a front end can word: the error that cut it short, and any remedies.
    fn spell(&mut self, error: Option<ErrorReport>, spelling: Spelling);
}

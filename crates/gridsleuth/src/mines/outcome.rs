//! What solving tells. Cells are [`Cell`]s on a board, and numbers in [`Constraints`].
//!
//! [`Constraints`]: super::Constraints

use crate::{Cell, Stopped};

/// The cells that are not open, split by what is proven of them. Each list is in order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdicts<C = Cell> {
    /// The cells that hold a mine in every layout.
    pub mines: Vec<C>,
    /// The cells that hold a mine in none.
    pub safe: Vec<C>,
    /// The rest.
    pub undecided: Vec<C>,
}

/// What is certain about a board that has a layout.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<C = Cell> {
    /// Every forced cell.
    pub verdicts: Verdicts<C>,
    /// The mines of two layouts that differ, unless there is only one layout.
    pub examples: Option<[Vec<C>; 2]>,
}

impl<C> Solution<C> {
    /// Whether exactly one layout fits.
    pub fn is_unique(&self) -> bool {
        self.verdicts.undecided.is_empty()
    }
}

/// Clues that admit no layout, and would without any one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conflict<C = Cell> {
    /// The clues, in order.
    pub clues: Vec<C>,
    /// Whether the total is one of the things that clash.
    pub total: bool,
}

/// Why a board has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsolved<C = Cell> {
    /// No layout fits.
    #[error("no layout fits the clues")]
    Impossible(Conflict<C>),
    /// The work ended early.
    #[error("{reason}")]
    #[non_exhaustive]
    Stopped {
        /// Why it ended.
        reason: Stopped,
        /// What holds if any layout fits. The `undecided` cells may yet be forced.
        proven: Verdicts<C>,
        /// It is proven that no layout fits, and what was stopped is the search for a [`Conflict`].
        is_impossible: bool,
    },
}

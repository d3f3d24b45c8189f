use super::Shape;
use crate::words::{Blocklist, Direction, Directions};

/// How hard the words are to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Across and down. No two words share a cell.
    Easy,
    /// Also diagonally, but never backwards. Words may cross.
    Medium,
    /// All eight directions. Words cross where they can.
    #[default]
    Hard,
    /// As `Hard`, and the filler holds false starts of the words.
    Expert,
}

impl Level {
    /// The directions for a script that is written left to right.
    pub(super) fn directions(self) -> Directions {
        use Direction::*;
        match self {
            Self::Easy => Directions::from_iter([E, S]),
            Self::Medium => Directions::from_iter([E, S, SE, NE]),
            Self::Hard | Self::Expert => Directions::ALL,
        }
    }
}

/// What sort of puzzle to make. The default is the smallest square, in capitals, in all eight
/// directions, with no rude word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, or `None` for as few as will do.
    pub height: Option<usize>,
    /// The number of columns, or `None` for as few as will do.
    pub width: Option<usize>,
    /// The outline of the letters. A mask brings its own size.
    pub shape: Shape,
    /// The directions, the crossings and the decoys. For a word in a right-to-left script, its
    /// directions are mirrored.
    pub level: Level,
    /// These directions in place of the level's, for every script.
    pub directions: Option<Directions>,
    /// A message for the first unused cells to spell, in reading order.
    pub message: Option<String>,
    /// Words to hide that the list does not show.
    pub secret: Vec<String>,
    /// Uses only this many of the words, drawn anew for each sheet.
    pub pick: Option<usize>,
    /// Writes the grid in small letters.
    pub lower_case: bool,
    /// Writes the grid without accents.
    pub ignore_accents: bool,
    /// The letters that keep their accents even so, such as `"ñ"`. This changes how the grid is
    /// written, and not which words count as the same.
    pub keep_letters: String,
    /// What must not appear, unless it is part of a hidden word.
    pub blocklist: Blocklist,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            height: None,
            width: None,
            shape: Shape::Rectangle,
            level: Level::default(),
            directions: None,
            message: None,
            secret: Vec::new(),
            pick: None,
            lower_case: false,
            ignore_accents: false,
            keep_letters: String::new(),
            blocklist: Blocklist::rude(),
        }
    }
}

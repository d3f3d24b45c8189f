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
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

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
    /// Chooses the sides that are left open, so that the hidden letters take about this percentage
    /// of the cells, from 1 to 100. All sheets then have one size, whatever the seed. It is larger
    /// if the longest words need that.
    pub fill: Option<usize>,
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
    /// The letters that keep their accents even so, such as `"ñ"`. Words that differ in one of
    /// them stay two words.
    pub keep_letters: String,
    /// What must not appear, unless it is part of a hidden word.
    pub blocklist: Blocklist,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            height: None,
            width: None,
            fill: None,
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

impl Settings {
    /// Sets the number of rows.
    #[must_use]
    pub fn height(self, height: impl Into<Option<usize>>) -> Self {
        Self { height: height.into(), ..self }
    }

    /// Sets the number of columns.
    #[must_use]
    pub fn width(self, width: impl Into<Option<usize>>) -> Self {
        Self { width: width.into(), ..self }
    }

    /// Sets the percentage of the cells that the hidden letters take, and so the size.
    ///
    /// ```
    /// use gridsleuth::Budget;
    /// use gridsleuth::words::{Generator, Settings};
    ///
    /// let generator = Generator::new(&["otter", "heron", "badger"], Settings::default().fill(25))?;
    /// let grid = generator.sheet(7, 0, &Budget::unlimited())?.grid;
    /// assert_eq!((grid.height(), grid.width()), (8, 8)); // 16 letters in 64 cells
    /// # Ok::<(), gridsleuth::words::GenerateError>(())
    /// ```
    #[must_use]
    pub fn fill(self, percent: impl Into<Option<usize>>) -> Self {
        Self { fill: percent.into(), ..self }
    }

    /// Sets the outline of the letters.
    #[must_use]
    pub fn shape(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Sets how hard the words are to find.
    #[must_use]
    pub fn level(self, level: Level) -> Self {
        Self { level, ..self }
    }

    /// Sets the directions, in place of the level's.
    #[must_use]
    pub fn directions(self, directions: impl Into<Option<Directions>>) -> Self {
        Self { directions: directions.into(), ..self }
    }

    /// Sets a message for the first unused cells to spell.
    #[must_use]
    pub fn message(self, message: impl Into<String>) -> Self {
        Self { message: Some(message.into()), ..self }
    }

    /// Sets the words to hide that the list does not show.
    #[must_use]
    pub fn secret(self, secret: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { secret: secret.into_iter().map(Into::into).collect(), ..self }
    }

    /// Sets how many of the words each sheet uses.
    #[must_use]
    pub fn pick(self, pick: impl Into<Option<usize>>) -> Self {
        Self { pick: pick.into(), ..self }
    }

    /// Sets whether the grid is in small letters.
    #[must_use]
    pub fn lower_case(self, lower_case: bool) -> Self {
        Self { lower_case, ..self }
    }

    /// Sets whether the grid is written without accents.
    #[must_use]
    pub fn ignore_accents(self, ignore_accents: bool) -> Self {
        Self { ignore_accents, ..self }
    }

    /// Sets the letters that keep their accents even so.
    #[must_use]
    pub fn keep_letters(self, keep_letters: impl Into<String>) -> Self {
        Self { keep_letters: keep_letters.into(), ..self }
    }

    /// Sets what must not appear.
    #[must_use]
    pub fn blocklist(self, blocklist: Blocklist) -> Self {
        Self { blocklist, ..self }
    }
}

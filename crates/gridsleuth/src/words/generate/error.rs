use std::fmt;

use crate::Stopped;
use crate::words::limits::{MAX_GENERATED_ON_A_SIDE, MAX_GENERATED_WORDS};

/// Why there is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The settings contradict themselves or the word list.
    #[error("{0}")]
    Settings(String),
    /// The request is past the limit on the size or on the number of words.
    #[error(
        "a puzzle can have at most {MAX_GENERATED_ON_A_SIDE} cells on a side and {MAX_GENERATED_WORDS} words"
    )]
    TooLarge,
    /// These entries have fewer than two letters, so they would be all over the grid.
    #[error("an entry needs at least two letters, unlike {}", some_of(.0))]
    TooShort(Vec<String>),
    /// The words do not go into a grid of the size that was asked for.
    #[error(transparent)]
    DoesNotFit(#[from] Misfit),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

/// Which words did not fit, why, and what size would do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Misfit {
    /// The entries that were left over.
    pub words: Vec<String>,
    /// The height and width that were tried.
    pub size: (usize, usize),
    /// A height and width with which the same seed does give a puzzle.
    pub would_fit: Option<(usize, usize)>,
    pub(super) obstacle: Obstacle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// No line of the grid is long enough, which is certain.
    TooLong,
    /// The search found no room, which does not prove that there is none.
    NoRoom,
    NoRoomForMessage,
    /// The message or the filler kept spelling a listed or blocked word.
    Strays,
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, (height, width)) = (some_of(&self.words), self.size);
        // A side that was left open has been tried up to the limit.
        let grid = match self.size {
            (MAX_GENERATED_ON_A_SIDE, ..MAX_GENERATED_ON_A_SIDE) => {
                format!("a grid {width} wide")
            }
            (..MAX_GENERATED_ON_A_SIDE, MAX_GENERATED_ON_A_SIDE) => {
                format!("a grid {height} high")
            }
            _ => format!("a grid {width} wide and {height} high"),
        };
        match self.obstacle {
            Obstacle::TooLong => write!(f, "no line of {grid} is long enough for {words}"),
            Obstacle::NoRoom => write!(f, "no place was found for {words} in {grid}"),
            Obstacle::NoRoomForMessage => {
                write!(f, "the words leave too few cells for the message in {grid}")
            }
            Obstacle::Strays => {
                write!(f, "the unused cells of {grid} keep spelling a listed or blocked word")
            }
        }
    }
}

fn some_of(entries: &[String]) -> String {
    crate::phrases::some_of(entries.iter().map(|entry| format!("\"{entry}\"")), 20)
}

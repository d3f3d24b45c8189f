use std::fmt;
use std::str::FromStr;

/// The way a word runs, by the compass: `E` is left to right and `S` is downwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Up.
    N,
    /// Up and to the right.
    NE,
    /// To the right.
    E,
    /// Down and to the right.
    SE,
    /// Down.
    S,
    /// Down and to the left.
    SW,
    /// To the left.
    W,
    /// Up and to the left.
    NW,
}

impl Direction {
    /// All eight, clockwise from `N`, which is also the order in which they sort.
    pub const ALL: [Self; 8] =
        [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    /// The rows and columns from one letter to the next.
    pub const fn step(self) -> (isize, isize) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)][self as usize]
    }

    /// The direction that runs the other way.
    #[must_use]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8]
    }

    /// `"N"`, `"NE"` and so on.
    pub const fn name(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][self as usize]
    }

    /// The direction with left and right swapped.
    pub(crate) const fn mirrored(self) -> Self {
        Self::ALL[(8 - self as usize) % 8]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that does not name a [`Direction`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected directions from N, NE, E, SE, S, SW, W and NW, such as E,S,SE")]
#[non_exhaustive]
pub struct ParseDirectionError;

impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        let named = |direction: &Self| direction.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseDirectionError)
    }
}

/// A set of directions.
///
/// ```
/// use gridsleuth::words::{Direction, Directions};
///
/// let easy: Directions = "E,S".parse()?;
/// assert_eq!(easy, Directions::from_iter([Direction::E, Direction::S]));
/// # Ok::<(), gridsleuth::words::ParseDirectionError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Directions(u8);

impl Directions {
    /// All eight.
    pub const ALL: Self = Self(u8::MAX);

    /// One direction along each line: those that lead to later cells.
    pub(crate) const ONWARD: Self = Self(0b0011_1100);

    /// Whether the set holds this direction.
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction as u8) != 0
    }

    /// The members, clockwise from `N`.
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        Direction::ALL.into_iter().filter(move |&direction| self.contains(direction))
    }

    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn opposites(self) -> Self {
        Self(self.0.rotate_left(4))
    }

    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The set with only one of each pair of opposites, which is all that a palindrome needs.
    pub(crate) const fn one_way(self) -> Self {
        Self(self.0 & !self.and(Self::ONWARD).opposites().0)
    }
}

impl Default for Directions {
    fn default() -> Self {
        Self::ALL
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |set, direction| set | 1 << direction as u8))
    }
}

impl FromStr for Directions {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, ParseDirectionError> {
        text.split(',').map(str::parse::<Direction>).collect()
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

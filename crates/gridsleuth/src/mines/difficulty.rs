use std::fmt;

/// A level of reasoning, from the easiest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// One clue.
    Single,
    /// Two clues that overlap.
    Pair,
    /// Three or more clues, argued by cases.
    Group,
    /// Counting against the total.
    Count,
}

impl Difficulty {
    /// Every level, from the easiest.
    pub const ALL: &[Self] = &[Self::Single, Self::Pair, Self::Group, Self::Count];

    /// `single`, `pair`, `group` or `count`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "single",
            Self::Pair => "pair",
            Self::Group => "group",
            Self::Count => "count",
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

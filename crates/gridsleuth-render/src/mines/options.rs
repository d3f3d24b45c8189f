//! The options for boards and games, under the names that users type. The comments on them are
//! the command's help.

use gridsleuth::mines::{Edges, Effort, FirstClick, Kind, Region, Rules, Sides, Size};
use serde::Deserialize;

use crate::failure::Failure;

/// Declares the names for an enum of the library, which has the same variants.
macro_rules! names {
    ($name:ident for $named:ident { $($(#[$help:meta])* $variant:ident,)* }) => {
        #[doc = concat!("The name of a [`", stringify!($named), "`].")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
        #[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($(#[$help])* $variant,)*
        }

        impl From<$name> for $named {
            fn from(name: $name) -> Self {
                match name {
                    $($name::$variant => Self::$variant,)*
                }
            }
        }
    };
}

/// The name of any of the library's [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesName(Rules);

impl From<RulesName> for Rules {
    fn from(name: RulesName) -> Self {
        name.0
    }
}

#[cfg(feature = "clap")]
impl clap::ValueEnum for RulesName {
    fn value_variants<'a>() -> &'a [Self] {
        use std::sync::LazyLock;

        static ALL: LazyLock<Vec<RulesName>> =
            LazyLock::new(|| Rules::ALL.iter().copied().map(RulesName).collect());
        &ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        Some(clap::builder::PossibleValue::new(self.0.name()).help(self.0.summary()))
    }
}

names!(EffortName for Effort {
    /// For many games a second
    Fast,
    /// For the most wins
    Best,
});

names!(FirstClickName for FirstClick {
    /// It is no mine
    Safe,
    /// It is a zero
    Opening,
});

names!(KindName for Kind {
    /// The ordinary game
    Random,
    /// A game that logic alone wins from the first click
    NoGuess,
    /// A paper puzzle with one solution and no spare clue
    Puzzle,
});

/// An edge at which a board is cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the help needs no more than the names")]
pub enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

/// What `--wrap` and `--cropped` say together. To name no side is to name all four.
pub fn edges(wrap: bool, cropped: Option<&[Side]>) -> Result<Edges, Failure> {
    Ok(match cropped {
        None if wrap => Edges::Wrap,
        None => Edges::Closed,
        Some(_) if wrap => return Err(Failure::usage("a cropped board cannot wrap")),
        Some([]) => Edges::Cropped(Sides::ALL),
        Some(sides) => Edges::Cropped(Sides {
            top: sides.contains(&Side::Top),
            bottom: sides.contains(&Side::Bottom),
            left: sides.contains(&Side::Left),
            right: sides.contains(&Side::Right),
        }),
    })
}

/// The part of a screenshot that `--crop` names as `x,y,width,height`, unless it is empty.
pub fn region(text: &str) -> Option<Region> {
    let numbers: Result<Vec<u32>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, width, height]) if width > 0 && height > 0 => {
            Some(Region { x, y, width, height })
        }
        _ => None,
    }
}

/// A standard size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Preset {
    /// 9×9 with 10 mines
    Beginner,
    /// 16×16 with 40 mines
    Intermediate,
    /// 30×16 with 99 mines
    Expert,
}

/// The size of a new board.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "The board"))]
pub struct SizeOptions {
    /// A standard size [default: expert]
    #[cfg_attr(feature = "clap", arg(long))]
    pub preset: Option<Preset>,

    /// The number of columns
    #[cfg_attr(feature = "clap", arg(long, value_name = "W"))]
    pub width: Option<usize>,

    /// The number of rows
    #[cfg_attr(feature = "clap", arg(long, value_name = "H"))]
    pub height: Option<usize>,

    /// The number of mines
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub mines: Option<usize>,
}

impl SizeOptions {
    /// The preset, with the measures that are given in place of its own.
    pub fn size(&self) -> Result<Size, Failure> {
        let measures = [self.width, self.height, self.mines];
        if self.preset.is_none() && self.width.or(self.height).is_some() && measures.contains(&None)
        {
            return Err(Failure::usage("a size takes --width, --height and --mines")
                .with_help("give all three, or a --preset"));
        }
        let preset = match self.preset {
            Some(Preset::Beginner) => Size::BEGINNER,
            Some(Preset::Intermediate) => Size::INTERMEDIATE,
            Some(Preset::Expert) | None => Size::EXPERT,
        };
        let (height, width) =
            (self.height.unwrap_or(preset.height()), self.width.unwrap_or(preset.width()));
        Ok(Size::new(height, width, self.mines.unwrap_or(preset.mines()))?)
    }
}

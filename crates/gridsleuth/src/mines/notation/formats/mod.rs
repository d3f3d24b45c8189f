//! The notations, one module each.

use std::fmt;

use super::codec::Codec;
use crate::{Remedy, Setting};

macro_rules! notations {
    ($($module:ident $variant:ident $summary:literal,)*) => {
        $(pub(super) mod $module;)*

        /// A way to write a board down. `docs/formats.md` has an example of each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Notation {
            $(#[doc = $summary] $variant,)*
        }

        impl Notation {
            /// Every notation.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// What it is, in a few words.
            pub fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary,)* }
            }

            pub(super) fn codec(self) -> &'static Codec {
                match self { $(Self::$variant => &$module::CODEC,)* }
            }
        }
    };
}

// Where two notations would claim the same table, the later one gets it.
notations! {
    plain Plain "Rows such as `..1?`, with `F` a flag, `*` a known mine and `#` a safe cell",
    contest Contest "`plain` under the numbers of rows, columns and mines",
    mine Mine "JSMinesweeper's `.mine` file",
    minesweepr Minesweepr "Rows with `x` for a hidden cell",
    tatham_text TathamText "Text copied out of Simon Tatham's Mines",
    dots Dots "Rows with `.` for an unknown cell",
    janko Janko "A paper puzzle with `-` for an unknown cell",
    layout Layout "The mines alone, as `*`",
    matrix Matrix "The nested lists of ms_toollib and NumPy",
    puzzlink Puzzlink "A puzz.link address",
    discord Discord "Emoji under spoilers",
    tatham Tatham "A game ID of Simon Tatham's Mines",
    mosaic_id MosaicId "A game ID of Simon Tatham's Mosaic",
    mbf Mbf "The binary Minesweeper Board Format",
    screenshot Screenshot "A picture of a game, as PNG, JPEG, WebP or BMP",
}

impl Notation {
    /// Its name on the command line, such as `mosaic-id`.
    pub fn name(self) -> &'static str {
        self.codec().name
    }

    /// The notation with this [name](Self::name), in either case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|notation| notation.name().eq_ignore_ascii_case(name))
    }

    /// The remedy of naming this notation.
    pub(super) fn remedy(self, text: &str) -> Remedy {
        Remedy::set(text, "format", Setting::Text(self.name().to_owned()))
    }

    /// Whether [`write`](super::write()) can produce it.
    pub fn is_writable(self) -> bool {
        self.codec().writer.is_some()
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

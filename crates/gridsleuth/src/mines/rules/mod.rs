//! The rule sets, one module each. All that tells them apart is which cells a clue counts.

use super::Edges;
use crate::{Cell, Grid};

/// How far a counted cell lies from its clue, in rows and columns.
pub(crate) type Offset = (isize, isize);

struct RuleSet {
    name: &'static str,
    /// At most nine, since a clue is one digit, and each with its opposite.
    offsets: &'static [Offset],
}

macro_rules! rule_sets {
    ($($(#[$attribute:meta])* $module:ident $variant:ident $summary:literal,)*) => {
        $($(#[$attribute])* mod $module;)*

        /// Which cells a clue counts.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rules {
            $($(#[$attribute])* #[doc = $summary] $variant,)*
        }

        impl Rules {
            /// Every rule set.
            pub const ALL: &[Self] = &[$($(#[$attribute])* Self::$variant,)*];

            /// What a clue counts, in a few words.
            pub fn summary(self) -> &'static str {
                match self { $($(#[$attribute])* Self::$variant => $summary,)* }
            }

            fn set(self) -> &'static RuleSet {
                match self { $($(#[$attribute])* Self::$variant => &$module::RULES,)* }
            }
        }
    };
}

rule_sets! {
    classic Classic "Its eight neighbours",
    mosaic Mosaic "Its 3×3 block, with its own cell",
    #[cfg(test)] knight Knight "The cells that are a knight's move away",
}

#[expect(clippy::derivable_impls, reason = "the list above has no place to say it")]
impl Default for Rules {
    fn default() -> Self {
        Self::Classic
    }
}

impl Rules {
    /// Its name on the command line and in JSON, such as `mosaic`.
    pub fn name(self) -> &'static str {
        self.set().name
    }

    /// Whether a clue's own cell may be a mine. If not, a clue shows that its cell is safe.
    pub fn counts_own_cell(self) -> bool {
        // The offsets come in opposite pairs, but for that of the cell itself.
        self.offsets().len() % 2 == 1
    }

    pub(crate) fn offsets(self) -> &'static [Offset] {
        self.set().offsets
    }

    /// Whether a clue can be had from the sum of its 3×3 block, which has faster paths.
    pub(crate) fn is_block(self) -> bool {
        matches!(self, Self::Classic | Self::Mosaic)
    }
}

/// The cells of `grid` that a clue at `centre` counts, each once.
pub(crate) fn counted_cells<T>(
    grid: &Grid<T>,
    centre: Cell,
    rules: Rules,
    edges: Edges,
) -> impl Iterator<Item = Cell> + use<T> {
    let (height, width, wrap) = (grid.height(), grid.width(), edges == Edges::Wrap);
    let along = move |from: usize, by: isize, length: usize| match from.wrapping_add_signed(by) {
        inside if inside < length => Some(inside),
        outside => wrap.then(|| outside.cast_signed().rem_euclid(length as isize) as usize),
    };
    let cell_at = move |&(down, right): &Offset| {
        Some(Cell::new(along(centre.row, down, height)?, along(centre.column, right, width)?))
    };
    let offsets = rules.offsets();
    // Around a narrow board, several offsets lead to one cell, or back to the clue.
    let is_again = move |index: usize, cell: Cell| {
        cell == centre && !rules.counts_own_cell()
            || offsets[..index].iter().any(|earlier| cell_at(earlier) == Some(cell))
    };
    offsets.iter().enumerate().filter_map(move |(index, offset)| {
        cell_at(offset).filter(|&cell| !(wrap && is_again(index, cell)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_set_has_offsets_that_the_engine_takes() {
        for rules in Rules::ALL {
            let offsets = rules.offsets();
            assert!(offsets.len() <= 9 && offsets.is_sorted_by(|a, b| a < b), "{rules:?}");
            assert!(offsets.iter().all(|&(down, right)| offsets.contains(&(-down, -right))));
        }
    }
}

//! Minesweeper as everybody knows it.

use super::RuleSet;

#[rustfmt::skip]
pub(super) const RULES: RuleSet = RuleSet {
    name: "classic",
    offsets: &[
        (-1, -1), (-1, 0), (-1, 1),
        ( 0, -1),          ( 0, 1),
        ( 1, -1), ( 1, 0), ( 1, 1),
    ],
};

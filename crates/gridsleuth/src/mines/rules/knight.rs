//! Only the tests play it, to show that nothing else assumes a 3×3 block.

use super::RuleSet;

#[rustfmt::skip]
pub(super) const RULES: RuleSet = RuleSet {
    name: "knight",
    offsets: &[
                  (-2, -1), (-2, 1),
        (-1, -2),                    (-1, 2),
        ( 1, -2),                    ( 1, 2),
                  ( 2, -1), ( 2, 1),
    ],
};

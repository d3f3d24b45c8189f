//! Mosaic, also called Fill-a-Pix.

use super::RuleSet;

#[rustfmt::skip]
pub(super) const RULES: RuleSet = RuleSet {
    name: "mosaic",
    offsets: &[
        (-1, -1), (-1, 0), (-1, 1),
        ( 0, -1), ( 0, 0), ( 0, 1),
        ( 1, -1), ( 1, 0), ( 1, 1),
    ],
};

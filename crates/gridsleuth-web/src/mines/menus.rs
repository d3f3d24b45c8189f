//! The choices that the library has, so that the page need not list them.

use gridsleuth::mines::{Notation, Rules};
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub(crate) struct Menus {
    rules: Vec<&'static str>,
    notations: Vec<&'static str>,
}

pub(crate) fn menus() -> Menus {
    // A picture is made into text as it is opened, so the text box never holds one.
    let is_text = |&&notation: &&Notation| notation != Notation::Screenshot;
    Menus {
        rules: Rules::ALL.iter().map(|rules| rules.name()).collect(),
        notations: Notation::ALL.iter().filter(is_text).map(|notation| notation.name()).collect(),
    }
}

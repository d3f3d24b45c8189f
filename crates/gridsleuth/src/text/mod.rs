//! Grids as people save, paste and type them, for the readers of both kinds of puzzle.
//!
//! A [`Source`] turns bytes, those of a spreadsheet too, into tidy text.
//! Everything after that works on plain slices of that
//! text, and any slice can be handed back to [`Source::error_at`], which finds its line and column.
//! So readers carry no positions, and pay for one only when they fail.
//!
//! The usual order is [`Source::lines`], [`unfence`], [`strip_line_numbers`], [`is_rule`], and then,
//! once the rows of the grid are known, [`strip_rulers`] and [`Separator`].

mod cells;
mod decode;
mod lines;
mod rulers;
mod source;
#[cfg(feature = "spreadsheets")]
mod spreadsheet;

pub(crate) use cells::{Separator, closing_quote, is_separator, tokens, unframe};
pub(crate) use lines::{is_blank, is_rule, unfence};
pub(crate) use rulers::{strip_line_numbers, strip_rulers};
pub(crate) use source::Source;

/// A piece of the input, in quotes and cut short, for a message.
pub(crate) fn quoted(piece: &str) -> String {
    const LONGEST: usize = 24;
    match piece.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("`{}…`", &piece[..cut]),
        None => format!("`{piece}`"),
    }
}

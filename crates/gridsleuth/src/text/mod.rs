//! Grids as people save, paste and type them, for the readers of both kinds of puzzle.
//!
//! A [`Document`] turns an input into tidy lines. Everything after that works on plain slices of
//! those, and any slice can be handed back to [`Document::error_at`], which finds its line and
//! column. So readers carry no positions, and pay for one only when they fail.

mod cells;
mod document;
mod lines;
mod rulers;

pub(crate) use cells::{
    MARKS, Separator, closing_quote, commonest, is_number, is_separator, tokens, unframe,
};
pub(crate) use document::Document;
pub(crate) use lines::{is_blank, is_fence, is_rule, split_lines, unfence};
pub(crate) use rulers::{RULERS_SKIPPED, strip_line_numbers, strip_rulers};

pub(crate) use crate::input::CELL_END;

/// A piece of the input, in quotes and cut short, for a message.
pub(crate) fn quoted(piece: &str) -> String {
    const LONGEST: usize = 24;
    let (kept, rest) =
        piece.char_indices().nth(LONGEST).map_or((piece, ""), |(cut, _)| (&piece[..cut], "…"));
    format!("`{}{rest}`", kept.replace(CELL_END, ","))
}

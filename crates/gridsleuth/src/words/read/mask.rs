//! The shape of a puzzle, drawn as text.

use crate::text::{CELL_END, Document, MARKS, split_lines};
use crate::words::limits::MAX_GENERATED_ON_A_SIDE as MOST;
use crate::words::{MAX_PUZZLE_BYTES, Shape};
use crate::{Budget, Cell, Grid, Input, ReadError};

impl Shape {
    /// Reads a mask that is drawn as text. A space, `.`, `-`, `_` or `0` is outside the shape, and
    /// any other character is a cell. There may be a space or a comma after every character.
    ///
    /// # Errors
    ///
    /// If it is not text, has no cell, or is too large.
    pub fn read_mask(input: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::read_mask_input(Input::file(input.as_ref()))
    }

    /// Reads a mask as [`Self::read_mask`] does, from any [`Input`]. In a table, an empty cell
    /// and a false one are outside too.
    ///
    /// # Errors
    ///
    /// As for [`Self::read_mask`].
    pub fn read_mask_input(input: Input) -> Result<Self, ReadError> {
        let budget = Budget::unlimited();
        let document = Document::new(input.within(MAX_PUZZLE_BYTES)?, &budget)?;
        let text = document.text().trim_end();
        let lines = split_lines(text).map(str::trim_end).skip_while(|line| line.is_empty());
        let lines: Vec<&str> = lines.take(MOST + 1).collect();
        let is_inside = |c: char| !" .-_0·".contains(c);
        let is_spaced = lines.iter().all(|line| line.chars().skip(1).step_by(2).all(|c| c == ' '));
        let step = if is_spaced { 2 } else { 1 };
        let row = |line: &&str| -> Vec<bool> {
            if line.contains(MARKS) {
                let marks = if line.contains(CELL_END) { &[CELL_END][..] } else { &MARKS };
                let is_filled = |cell: &str| cell != "FALSE" && cell.chars().any(is_inside);
                line.split(marks).map(is_filled).take(MOST + 1).collect()
            } else {
                line.chars().step_by(step).map(is_inside).take(MOST + 1).collect()
            }
        };
        let rows: Vec<Vec<bool>> = lines.iter().map(row).collect();
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        if rows.len().max(width) > MOST {
            let message = format!("the mask has more than the limit of {MOST} cells on a side");
            return Err(ReadError::too_large(message));
        }
        if !rows.iter().flatten().any(|&inside| inside) {
            return Err(
                document.error_at(text, "expected a shape drawn with # or another character")
            );
        }
        let inside = |cell: Cell| rows[cell.row].get(cell.column) == Some(&true);
        Ok(Self::Mask(Grid::from_fn(rows.len(), width, inside)))
    }
}

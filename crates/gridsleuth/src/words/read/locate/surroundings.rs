//! The last look at the lines that were left out of the grid.

use std::ops::Range;

use super::Locator;
use crate::text::{CELL_END, quoted, tokens};
use crate::words::LetterGrid;
use crate::words::read::evidence::Evidence;
use crate::words::read::headings;
use crate::words::read::line::{Case, Look, bare, is_numbers, length};
use crate::{Note, ReadError};

impl Locator<'_, '_> {
    /// Makes sure that a typo has not cut rows off the grid: the lines around it that look like
    /// rows, and are not words of it, earn a note, or an error if there is little doubt.
    pub(super) fn check_surroundings(&mut self, grid: &LetterGrid) -> Result<(), ReadError> {
        /// The lines on each side that are looked at.
        const NEARBY: usize = 8;
        let (Range { start, end }, width) = (self.grid.clone(), grid.width());
        let model = self.lines[(start + end) / 2..].iter().find(|line| !line.is_blank());
        let Some(model) = model else { return Ok(()) };
        let is_like_a_row = |&index: &usize| {
            let line = self.lines[index];
            let letters: usize = tokens(line.packed()).map(length).sum();
            let has_its_size = letters.abs_diff(width) <= 1 || letters == 2 * width;
            match (model.look, line.look) {
                (_, Look::Blank) => false,
                _ if is_numbers(line.text) || Some(index) == self.header => false,
                (Look::Spaced, look) => look == Look::Spaced,
                _ => {
                    has_its_size
                        && tokens(line.text).nth(2).is_none()
                        && !bare(line.text).contains([CELL_END, ',', ';', ':'])
                        && Case::of(line.text) == Case::of(model.text)
                        && Evidence::gather(self.document, grid, [line.packed()]).found == 0
                        && Evidence::gather(self.document, grid, tokens(line.text)).found < 2
                }
            }
        };
        let is_heading = |index: &usize| headings::is_heading(self.lines[*index].text);
        let has_list_above = (0..start).rev().any(|index| is_heading(&index));
        let above = (0..start).rev().take(if has_list_above { 0 } else { NEARBY });
        let below = (end..self.lines.len()).take(NEARBY).take_while(|index| !is_heading(index));
        let suspects: Vec<usize> = below.chain(above).filter(is_like_a_row).collect();
        let Some(&nearest) = suspects.first() else { return Ok(()) };
        let text = self.lines[nearest].text;
        let is_sound_row = |index: &&usize| self.lines[**index].look == model.look;
        if nearest == end
            || nearest + 1 == start
            || suspects.iter().filter(is_sound_row).count() > 1
        {
            let message = "this looks like a row, but it does not fit the rest of the grid";
            let help =
                "mend it; or if it is no row, leave a blank line, and put `Words:` over a list";
            return Err(self.document.place(ReadError::ambiguous(message).with_help(help), text));
        }
        let (line, text) = (self.document.line_of(text), quoted(text.trim()));
        let text = format!("{text} on line {line} is not read as a row of the grid");
        self.notes.push(Note::new(text));
        Ok(())
    }
}

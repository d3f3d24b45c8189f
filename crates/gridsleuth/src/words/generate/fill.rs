//! Fills the cells that no word uses, without spelling anything listed or blocked.

use super::alphabet::{Alphabet, EMPTY, Letter};
use super::canvas::{Canvas, Slot};
use super::strays::Strays;
use crate::random::Random;
use crate::words::Directions;

pub(super) struct Filler<'a> {
    pub(super) canvas: Canvas,
    pub(super) strays: &'a Strays,
    pub(super) random: &'a mut Random,
}

impl Filler<'_> {
    /// Writes a letter into a vacant cell, unless that would spell something.
    fn write(&mut self, cell: usize, letter: Letter) -> bool {
        self.canvas.letters[cell] = letter;
        let spells_something = self.strays.pass_through(&self.canvas, cell);
        if spells_something {
            self.canvas.letters[cell] = EMPTY;
        }
        !spells_something
    }

    /// Writes the message into the first vacant cells, and returns them.
    pub(super) fn write_message(
        &mut self,
        message: &[Letter],
        from_the_right: bool,
    ) -> Option<Vec<usize>> {
        let mut cells: Vec<usize> =
            (0..self.canvas.len()).filter(|&cell| self.canvas.is_vacant(cell)).collect();
        if from_the_right {
            cells.sort_by_key(|&cell| (self.canvas.cell_at(cell).row, usize::MAX - cell));
        }
        cells.truncate(message.len());
        cells.iter().zip(message).all(|(&cell, &letter)| self.write(cell, letter)).then_some(cells)
    }

    /// Writes the start of a word somewhere, if there is room.
    pub(super) fn write_decoy(&mut self, word: &[Letter], directions: Directions) {
        const TRIES: usize = 200;
        const SHORTEST: usize = 3;
        let ways: Vec<_> = directions.iter().collect();
        for tried in 0..TRIES {
            // All but the last letter at first, and less as the tries run out.
            let length = word.len() - 1 - tried * word.len().saturating_sub(SHORTEST) / TRIES;
            if length < SHORTEST {
                return;
            }
            let slot = Slot::running(
                self.random.below(self.canvas.len()),
                ways[self.random.below(ways.len())],
            );
            let cells = self
                .canvas
                .cells(slot, length)
                .enumerate()
                .map(|(steps, cell)| (cell, slot.letter(&word[..length], steps)));
            let fits = |(cell, letter)| {
                cell < self.canvas.len()
                    && (self.canvas.is_vacant(cell) || self.canvas.letters[cell] == letter)
            };
            if !cells.clone().all(fits) {
                continue;
            }
            let new: Vec<(usize, Letter)> =
                cells.filter(|&(cell, _)| self.canvas.is_vacant(cell)).collect();
            if !new.is_empty() && new.iter().all(|&(cell, letter)| self.write(cell, letter)) {
                return;
            }
            new.iter().for_each(|&(cell, _)| self.canvas.letters[cell] = EMPTY);
        }
    }

    /// Fills every vacant cell. Fails at one where any letter would spell something.
    pub(super) fn write_rest(&mut self, alphabet: &Alphabet) -> Option<()> {
        /// Draws by frequency before any letter at all will do.
        const DRAWS: usize = 24;
        for cell in 0..self.canvas.len() {
            if !self.canvas.is_vacant(cell) {
                continue;
            }
            let draw = |_| {
                let letter = alphabet.draw(self.random);
                alphabet.may_fill(letter) && self.write(cell, letter)
            };
            if (0..DRAWS).any(draw) {
                continue;
            }
            let mut letters: Vec<Letter> = alphabet.all().collect();
            self.random.shuffle(&mut letters);
            letters.retain(|&letter| alphabet.may_fill(letter));
            letters.into_iter().find(|&letter| self.write(cell, letter))?;
        }
        Some(())
    }
}

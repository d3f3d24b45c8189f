//! One choice of words, and the tries to fit it into grids of given sizes.

use super::alphabet::{Alphabet, Letter};
use super::canvas::{Canvas, Slot};
use super::error::Obstacle;
use super::fill::Filler;
use super::lettering::Lettering;
use super::pack::Packer;
use super::strays::Strays;
use super::{Entry, GenerateError, Level, Misfit, Settings, Sheet};
use crate::random::Random;
use crate::words::check::check_with_folding;
use crate::words::letter::Folding;
use crate::words::{Directions, FindOptions, LetterGrid, Match, is_right_to_left};
use crate::{Budget, Stopped};

/// How long to go on without getting any closer, in moves. With more patience a search makes the
/// same moves and then some, so what fits quickly also fits thoroughly.
#[derive(Clone, Copy)]
pub(super) enum Patience {
    Quick = 12_000,
    Thorough = 800_000,
}

pub(super) struct Draft<'a> {
    settings: &'a Settings,
    folding: Folding,
    budget: &'a Budget,
    entries: Vec<&'a Entry>,
    words: Vec<Vec<Letter>>,
    directions: Vec<Directions>,
    message: Vec<Letter>,
    alphabet: Alphabet,
    strays: Strays,
    random: Random,
}

impl<'a> Draft<'a> {
    pub(super) fn new(
        entries: Vec<&'a Entry>,
        settings: &'a Settings,
        lettering: &Lettering,
        blocked: &[Vec<String>],
        random: Random,
        budget: &'a Budget,
    ) -> Result<Self, GenerateError> {
        let mut alphabet = Alphabet::default();
        let mut spell =
            |text: &str| alphabet.spell(&lettering.cells(text)).ok_or(GenerateError::TooLarge);
        let words: Vec<_> =
            entries.iter().map(|entry| spell(&entry.text)).collect::<Result<_, _>>()?;
        let message = spell(settings.message.as_deref().unwrap_or(""))?;
        alphabet.weigh(&words, lettering);
        let folding = lettering.folding();
        let strays = Strays::new(&alphabet, &words, blocked, folding.with_one_i(), budget)?;
        let directions = entries.iter().map(|entry| entry.directions(settings)).collect();
        Ok(Self {
            settings,
            folding,
            budget,
            entries,
            words,
            directions,
            message,
            alphabet,
            strays,
            random,
        })
    }

    /// The cells that the words and the message take if nothing crosses.
    pub(super) fn letters(&self) -> usize {
        self.words.iter().map(Vec::len).sum::<usize>() + self.message.len()
    }

    pub(super) fn attempt(
        &self,
        size: (usize, usize),
        patience: Patience,
    ) -> Result<Result<Sheet, Misfit>, Stopped> {
        /// The moves that count as the price of filling a grid in vain.
        const FILLING: usize = 200;
        self.budget.check()?;
        let canvas = Canvas::new(&self.settings.shape.cells(size.0, size.1));
        let misfit = |words: &[usize], obstacle| {
            let mut words = words.to_vec();
            words.sort_unstable();
            let words = words.iter().map(|&word| self.entries[word].text.clone()).collect();
            Ok(Err(Misfit { words, size, would_fit: None, obstacle }))
        };
        let too_long = self.too_long(&canvas);
        if !too_long.is_empty() {
            return misfit(&too_long, Obstacle::TooLong);
        }
        // Each attempt starts from the same numbers, so a sheet does not depend on the sizes tried.
        let mut random = self.random.clone();
        let mut packer = Packer::new(
            canvas,
            &self.words,
            &self.directions,
            &self.strays,
            self.settings.level,
            &mut random,
        );
        // The moves between one step of tightening and the next.
        let stage = (100 * self.words.len()).min(2000) + 4 * self.words.len();
        let (mut nearest, mut left_over, mut idle) = (usize::MAX, Vec::new(), 0);
        let mut obstacle = Obstacle::NoRoom;
        for moves in 0.. {
            if moves % 256 == 0 {
                self.budget.check()?;
            }
            if moves % stage == stage - 1 && packer.tighten() {
                idle = 0;
            }
            packer.make_move(&mut random);
            idle += 1;
            // Six cells are about as hard to come by as room for a word.
            let distance = packer.unplaced.len()
                + self.message.len().saturating_sub(packer.vacant).div_ceil(6);
            if distance < nearest {
                (nearest, idle) = (distance, 0);
                left_over.clone_from(&packer.unplaced);
            }
            if distance == 0 {
                if let Some(sheet) = self.finish(&packer, &mut random)? {
                    return Ok(Ok(sheet));
                }
                // Something was spelt by accident. Moving any word gives the next filling other
                // gaps.
                packer.lift(random.below(self.words.len()));
                (idle, obstacle) = (idle + FILLING.max(packer.canvas.len()), Obstacle::Strays);
            }
            // The nearer the goal, the longer it is worth going on.
            if idle > stage + patience as usize / nearest.max(1).saturating_pow(2) {
                break;
            }
        }
        let is_short_of_cells = nearest > 0 && left_over.is_empty();
        misfit(&left_over, if is_short_of_cells { Obstacle::NoRoomForMessage } else { obstacle })
    }

    fn too_long(&self, canvas: &Canvas) -> Vec<usize> {
        let longest = [0, 1, 2, 3].map(|axis| canvas.longest_line(axis));
        let fits = |word: usize| {
            self.directions[word]
                .iter()
                .any(|way| self.words[word].len() <= longest[Slot::running(0, way).axis])
        };
        (0..self.words.len()).filter(|&word| !fits(word)).collect()
    }

    /// Fills the unused cells, and has the finder, which shares no code with the search, confirm
    /// that the puzzle is sound.
    fn finish(&self, packer: &Packer, random: &mut Random) -> Result<Option<Sheet>, Stopped> {
        let Some((canvas, message)) = self.fill(packer.canvas.clone(), random) else {
            return Ok(None);
        };
        let cells = canvas.to_grid().map(|&letter| self.alphabet.shown(letter));
        let grid =
            LetterGrid::from_cells(&cells).expect("the size and the letters are within the limits");
        let words: Vec<String> = self.entries.iter().map(|entry| entry.text.clone()).collect();
        let (blocklist, options) = (&self.settings.blocklist, FindOptions::default());
        let findings =
            check_with_folding(&grid, &words, blocklist, options, self.folding, self.budget)?;
        if !findings.is_ok() {
            return Ok(None);
        }
        let slots = packer.slots.iter().flatten().enumerate();
        let mut placements: Vec<Match> =
            slots.map(|(word, &slot)| self.placement(&grid, &canvas, word, slot)).collect();
        placements.sort_by_key(|place| (place.start, place.direction));
        Ok(Some(Sheet {
            listed: self.entries.iter().filter(|entry| !entry.is_secret).count(),
            message: message.into_iter().map(|cell| canvas.cell_at(cell)).collect(),
            nested: findings.nested,
            left_out: Vec::new(),
            grid,
            words,
            placements,
        }))
    }

    /// The full canvas, and the cells of the message.
    fn fill(&self, canvas: Canvas, random: &mut Random) -> Option<(Canvas, Vec<usize>)> {
        let mut filler = Filler { canvas, strays: &self.strays, random };
        let from_the_right = self.settings.message.as_deref().is_some_and(is_right_to_left);
        let message = filler.write_message(&self.message, from_the_right)?;
        if self.settings.level == Level::Expert {
            self.words
                .iter()
                .zip(&self.directions)
                .for_each(|(word, &ways)| filler.write_decoy(word, ways));
        }
        filler.write_rest(&self.alphabet)?;
        Some((filler.canvas, message))
    }

    fn placement(&self, grid: &LetterGrid, canvas: &Canvas, word: usize, slot: Slot) -> Match {
        let letters = &self.words[word];
        // The finder reads a palindrome from its head.
        let reads_from_head = letters.iter().eq(letters.iter().rev())
            && self.directions[word].contains(slot.direction().opposite());
        let slot = Slot { backwards: slot.backwards && !reads_from_head, ..slot };
        let steps = if slot.backwards { letters.len() - 1 } else { 0 };
        let start = canvas.cell_at(slot.head + steps * canvas.step(slot.axis));
        Match::new(grid, word, start, slot.direction(), letters.len())
    }
}

//! Spots listed and blocked words that turn up where they should not.

use std::collections::HashMap;

use super::alphabet::{Alphabet, EMPTY, Letter};
use super::canvas::{Canvas, NOBODY};
use crate::words::letter::Folding;
use crate::{Budget, Stopped};

/// No word goes on with this letter. The root has this number too, and is nobody's child.
const DEAD_END: u32 = 0;

/// A trie of the words, each forwards and backwards.
pub(super) struct Strays {
    /// Letters that compare equal have the same column, and column 0 leads nowhere.
    column_of: Vec<usize>,
    columns: usize,
    children: Vec<u32>,
    ends_word: Vec<bool>,
    longest: usize,
}

impl Strays {
    /// Takes the blocked words as folded letters.
    pub(super) fn new(
        alphabet: &Alphabet,
        words: &[Vec<Letter>],
        blocked: &[Vec<String>],
        folding: Folding,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let mut column_by_fold = HashMap::new();
        let mut column_of = vec![0];
        for letter in alphabet.all() {
            let next = column_by_fold.len() + 1;
            column_of.push(
                *column_by_fold.entry(folding.letter(alphabet.shown(letter))).or_insert(next),
            );
        }
        let columns = column_by_fold.len() + 1;
        let listed = words
            .iter()
            .map(|word| word.iter().map(|&letter| column_of[usize::from(letter)]).collect());
        let blocked = blocked.iter().filter_map(|word| {
            word.iter().map(|letter| column_by_fold.get(letter).copied()).collect()
        });
        let all: Vec<Vec<usize>> = listed.chain(blocked).collect();

        let mut trie = Self {
            column_of,
            columns,
            children: vec![DEAD_END; columns],
            ends_word: vec![false],
            longest: 0,
        };
        for word in all {
            budget
                .afford(2 * (trie.children.len() + 2 * word.len() * columns) * size_of::<u32>())?;
            trie.longest = trie.longest.max(word.len());
            trie.insert(word.iter());
            trie.insert(word.iter().rev());
        }
        Ok(trie)
    }

    fn insert<'a>(&mut self, word: impl Iterator<Item = &'a usize>) {
        let mut node = 0;
        for column in word {
            let edge = node * self.columns + column;
            if self.children[edge] == DEAD_END {
                self.children[edge] = self.ends_word.len() as u32;
                self.children.resize(self.children.len() + self.columns, DEAD_END);
                self.ends_word.push(false);
            }
            node = self.children[edge] as usize;
        }
        self.ends_word[node] = true;
    }

    /// Whether one of the words runs through the cell and is not wholly inside a placed word.
    pub(super) fn pass_through(&self, canvas: &Canvas, cell: usize) -> bool {
        (0..4).any(|axis| {
            let step = canvas.step(axis);
            let starts = (0..self.longest).map_while(|steps| cell.checked_sub(steps * step));
            starts
                .take_while(|&start| canvas.letters[start] != EMPTY)
                .any(|start| self.reach(canvas, start, axis, cell))
        })
    }

    /// Whether a stray begins at `start` and runs at least as far as `cell`.
    #[inline]
    fn reach(&self, canvas: &Canvas, start: usize, axis: usize, cell: usize) -> bool {
        let (mut node, mut at) = (0, start);
        while let Some(&letter) = canvas.letters.get(at) {
            node =
                self.children[node as usize * self.columns + self.column_of[usize::from(letter)]];
            if node == DEAD_END {
                break;
            }
            if self.ends_word[node as usize] && at >= cell {
                let owner = canvas.owners[start][axis];
                let is_inside = if at == start {
                    canvas.owners[at] != [NOBODY; 4]
                } else {
                    owner != NOBODY && owner == canvas.owners[at][axis]
                };
                if !is_inside {
                    return true;
                }
            }
            at += canvas.step(axis);
        }
        false
    }
}

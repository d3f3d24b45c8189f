//! Notes on marks that may well mean something else, where the board would not show it.
//!
//! A mark that is wrongly taken for hidden only loses clues, so the board stays possible.

use super::symbol::GAP;
use super::{HeaderStyle, Symbols};
use crate::Note;
use crate::mines::notation::legend::{described, named};
use crate::mines::{Legend, Position, Tile};

impl Symbols<'_> {
    pub(super) fn doubt(&self, position: &Position) -> Option<Note> {
        let may_doubt = !self.is_settled() && !self.has(b"?H");
        may_doubt.then(|| self.hash_note(position).or_else(|| self.shared_note(position)))?
    }

    /// Many write `#` for a hidden cell, and then the dots or blanks beside it are zeros.
    fn hash_note(&self, position: &Position) -> Option<Note> {
        let is_paper = self.header() == Some(HeaderStyle::OneLine) && self.has(b"-");
        if !self.has(b"#") || self.has(b"X") || is_paper {
            return None;
        }
        let blank = self.has(&[GAP]).then(|| (String::new(), Tile::Clue(0)));
        let marks = [("#".to_owned(), Tile::Hidden)].into_iter().chain(blank).collect();
        let note = Note::new("`#` is read as a safe cell without a number");
        let note = note.with(Legend { marks }.remedy("read it as hidden"));
        position.tiles().values().contains(&Tile::Hidden).then_some(note)
    }

    /// Of two marks for hidden cells on a board with no zero, one is likely the zero.
    fn shared_note(&self, position: &Position) -> Option<Note> {
        let meanings = self.meanings(position);
        let hidden = Vec::from_iter(meanings.iter().filter(|it| it.1 == Tile::Hidden));
        let [&(first, _), &(second, _)] = hidden[..] else { return None };
        let tiles = position.tiles();
        let leaves_room = |&(zero, _): &(u8, u8)| {
            tiles.iter().all(|(cell, &tile)| {
                let Tile::Clue(number) = tile else { return true };
                let others = position.counted_by(cell).filter(|&near| self.grid()[near] != zero);
                let covered = others.filter(|&near| !position.is_open(near));
                number > 0 && covered.count() >= number.into()
            })
        };
        let ways = [(first, second), (second, first)].into_iter();
        let (zero, hidden) = ways.filter(|&(zero, _)| zero != b'X').find(leaves_room)?;
        let [zero, hidden] =
            [zero, hidden].map(|symbol| self.first(|other| other == symbol).trim().to_owned());
        let text = format!("both {} and {} are read as hidden", named(&hidden), named(&zero));
        let remedy = format!("read {}", described(&zero, Tile::Clue(0)));
        let marks = vec![(hidden, Tile::Hidden), (zero, Tile::Clue(0))];
        Some(Note::new(text).with(Legend { marks }.remedy(remedy)))
    }
}

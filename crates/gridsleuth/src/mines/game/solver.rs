use std::fmt;

use super::strategy::{Strategy, View};
use crate::mines::field::Field;
use crate::mines::guess::{Situation, best_guess};
use crate::mines::{Difficulty, Effort, Size, Tile};
use crate::{Budget, Cell, Stopped};

/// The strategy of [`hint`](crate::mines::hint()): open what is proven safe, and else take the best
/// guess. It pays no heed to flags.
///
/// It remembers the game that it is playing, so use a new one for each game. Others may make moves
/// in that game, and take moves back.
#[derive(Clone)]
pub struct Solver {
    effort: Effort,
    field: Option<Field>,
    /// How many of the open cells the field has been told of.
    seen: usize,
    /// [`View::rewinds`] when it was told.
    rewinds: u64,
}

impl Solver {
    /// A solver that has seen nothing yet.
    pub fn new(effort: Effort) -> Self {
        Self { effort, field: None, seen: 0, rewinds: 0 }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("effort", &self.effort).finish_non_exhaustive()
    }
}

impl Strategy for Solver {
    fn click(&mut self, view: View, budget: &Budget) -> Result<Cell, Stopped> {
        let tiles = view.position.tiles();
        let size = Size::new(tiles.height(), tiles.width(), view.position.total().unwrap_or(0))
            .expect("a view is of a game");
        // Nothing tells which deductions rest on a number that is covered again, so all must go.
        if view.rewinds != self.rewinds || view.opened.len() < self.seen {
            *self = Self { rewinds: view.rewinds, ..Self::new(self.effort) };
        }
        if view.opened.is_empty() {
            return Ok(view.first_click.best_start(size));
        }
        let field = self.field.get_or_insert_with(|| Field::new(size));
        for &cell in &view.opened[self.seen..] {
            if let Tile::Clue(number) = tiles[cell] {
                field.reveal(field.geometry.spot(cell), number);
            }
        }
        self.seen = view.opened.len();
        match field.next_safe(Difficulty::Count, budget)? {
            Some(spot) => Ok(field.geometry.cell(spot)),
            None => best_guess(&Situation::of_field(field), self.effort, budget),
        }
    }
}

use std::fmt;

use super::strategy::{Strategy, View};
use crate::mines::guess::{Residual, best_guess};
use crate::mines::knowledge::{Knowledge, Spot, Status};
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
    knowledge: Option<Knowledge>,
    /// How many of the open cells have been revealed to it.
    seen: usize,
    /// [`View::rewinds`] at that time.
    rewinds: u64,
    /// The last safe cell that it chose, which a flag or the caller may have kept closed.
    offered: Option<Spot>,
}

impl Solver {
    /// A solver that has seen nothing yet.
    pub fn new(effort: Effort) -> Self {
        Self { effort, knowledge: None, seen: 0, rewinds: 0, offered: None }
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
        let knowledge = self.knowledge.get_or_insert_with(|| Knowledge::new(size));
        for &cell in &view.opened[self.seen..] {
            if let Tile::Clue(number) = tiles[cell] {
                knowledge.reveal(knowledge.geometry.spot(cell), number);
            }
        }
        self.seen = view.opened.len();
        if self.offered.is_none_or(|spot| knowledge.status(spot) == Status::Open) {
            self.offered = knowledge.next_safe(Difficulty::Count, budget)?;
        }
        match self.offered {
            Some(spot) => Ok(knowledge.geometry.cell(spot)),
            None => best_guess(&Residual::of_knowledge(knowledge), self.effort, budget),
        }
    }
}

//! Seeded games.

use gridsleuth::mines::{Effort, FirstClick, Game, Progress, Solver};
use gridsleuth::{Budget, Cell};
use gridsleuth_render::mines::GameReport;

use super::size::{BoardSize, check_on_board};
use crate::{Failure, Item, request};

request! {
    /// Deals games, for anyone to play.
    pub struct Deal {
        /// What the first click is spared
        first_click: FirstClick,
        /// The board
        size: BoardSize,
    }
}

impl Deal {
    /// One game of a run, before its first click.
    pub fn run(&self, item: Item) -> Result<Game, Failure> {
        Ok(Game::new(self.size.size()?, self.first_click, item.seed, item.index))
    }
}

request! {
    /// Lets the solver play.
    pub struct Simulate {
        /// The first click [default: a corner if it is only safe, and else r4c4]
        start: Option<Cell> as "CELL",
        /// How hard to think about a guess
        effort: Effort,
        /// Also report each game
        each: bool,
        /// The games
        deal: Deal,
    }
}

impl Simulate {
    /// Plays one game of a run. Returns whether it was won, and its report if that was asked for.
    pub fn run(&self, item: Item, budget: &Budget) -> Result<(bool, Option<GameReport>), Failure> {
        let mut game = self.deal.run(item)?;
        if let Some(start) = self.start {
            check_on_board(game.view().position, start)?;
            game.open(start);
        }
        let is_won = game.play(&mut Solver::new(self.effort), budget)? == Progress::Won;
        Ok((is_won, self.each.then(|| GameReport::new(item.index, &game))))
    }
}

//! Games that logic alone wins from the first click.

use super::repair::repair;
use super::trial_game::TrialGame;
use super::{GenerateError, Generator, layouts};
use crate::mines::{Difficulty, Edges, Layout};
use crate::random::Random;
use crate::{Budget, Cell, Stopped};

/// Layouts to try before a small board is searched through.
const TRIES_BEFORE_LISTING: usize = 200;

impl Generator {
    pub(super) fn no_guess(
        &self,
        start: Cell,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(Layout, Difficulty), GenerateError> {
        let size = self.size;
        let opening = size.opening(start, Edges::Closed);
        // A first number other than 0 leads on only if it accounts for every mine, or wins at once.
        let may_show_number = size.mines() <= 8 || size.mines() + 1 == size.cells();
        let repairs = !self.uniform && opening.is_some();
        // An even draw must also admit the boards that start with a number, where any can be won.
        let spared = match opening {
            Some(opening) if repairs || !may_show_number => opening,
            _ if may_show_number => vec![start],
            _ => {
                let reason = format!(
                    "{} mines leave no room for an opening at {start}, so the second click is a guess",
                    size.mines()
                );
                return Err(GenerateError::Impossible(reason));
            }
        };
        let limit =
            self.difficulty.unwrap_or(if repairs { Difficulty::Pair } else { Difficulty::Count });
        let mut game = TrialGame::new(size, start);
        let mut failures = 0;
        for tries in 0.. {
            budget.check()?;
            if tries == TRIES_BEFORE_LISTING
                && let Some(listed) = self.choose_among_all(&mut game, start, random, budget)
            {
                return listed;
            }
            game.lay(&size.deal(&spared, random));
            let is_won = if repairs {
                repair(&mut game, limit, failures, random, budget)?
            } else {
                game.restart();
                game.play(limit, budget)?
            };
            if is_won && self.accepts(game.difficulty()) {
                break;
            }
            failures += usize::from(!is_won);
        }
        Ok((game.layout(), game.difficulty()))
    }

    /// Plays every layout, if they are few, which also proves it when none will do.
    fn choose_among_all(
        &self,
        game: &mut TrialGame,
        start: Cell,
        random: &mut Random,
        budget: &Budget,
    ) -> Option<Result<(Layout, Difficulty), GenerateError>> {
        let grade = |layout: Layout| -> Result<_, Stopped> {
            game.lay(&layout);
            game.restart();
            let is_won = game.play(self.difficulty.unwrap_or(Difficulty::Count), budget)?;
            Ok((is_won && self.accepts(game.difficulty())).then(|| (layout, game.difficulty())))
        };
        let suitable =
            layouts::all(self.size, Some(start))?.map(grade).filter_map(Result::transpose);
        Some(suitable.collect::<Result<Vec<_>, _>>().map_err(GenerateError::from).and_then(
            |mut suitable| {
                if suitable.is_empty() {
                    return Err(
                        self.none_exists(&format!("can be won from {start} without a guess"))
                    );
                }
                Ok(suitable.swap_remove(random.below(suitable.len())))
            },
        ))
    }
}

//! Games that logic alone wins from the first click.

use super::repair::repair;
use super::table::Table;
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
        let mut table = Table::new(size, start);
        let mut failures = 0;
        for tries in 0.. {
            budget.check()?;
            if tries == TRIES_BEFORE_LISTING
                && let Some(listed) = self.choose_among_all(&mut table, start, random, budget)
            {
                return listed;
            }
            table.lay(&size.deal(&spared, random));
            let is_won = if repairs {
                repair(&mut table, limit, failures, random, budget)?
            } else {
                table.restart();
                table.play(limit, budget)?
            };
            if is_won && self.accepts(table.difficulty()) {
                break;
            }
            failures += usize::from(!is_won);
        }
        Ok((table.layout(), table.difficulty()))
    }

    /// Plays every layout, if they are few, which also proves it when none will do.
    fn choose_among_all(
        &self,
        table: &mut Table,
        start: Cell,
        random: &mut Random,
        budget: &Budget,
    ) -> Option<Result<(Layout, Difficulty), GenerateError>> {
        let grade = |layout: Layout| -> Result<_, Stopped> {
            table.lay(&layout);
            table.restart();
            let is_won = table.play(self.difficulty.unwrap_or(Difficulty::Count), budget)?;
            Ok((is_won && self.accepts(table.difficulty())).then(|| (layout, table.difficulty())))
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

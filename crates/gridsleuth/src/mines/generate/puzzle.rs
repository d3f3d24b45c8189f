//! Paper puzzles: start from every clue, and drop each that the solver can do without.

use super::{GenerateError, Generator, layouts};
use crate::bits::ones;
use crate::mines::engine::{self, Goal, Lists, System};
use crate::mines::explain::settle_up_to;
use crate::mines::instance::Instance;
use crate::mines::{Difficulty, Layout, Position, Tile};
use crate::random::Random;
use crate::{Budget, Cell, Stopped};

/// Layouts to try before a small board is searched through.
const TRIES_BEFORE_LISTING: usize = 50;
/// The most cells on a board whose every set of clues can be tried.
const FEW_CELLS: usize = 9;

impl Generator {
    pub(super) fn puzzle(
        &self,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(Position, Layout, Difficulty), GenerateError> {
        if self.difficulty == Some(Difficulty::Count) && !self.with_total {
            return Err(GenerateError::Impossible(
                "a puzzle without a total cannot need counting".to_owned(),
            ));
        }
        for tries in 0usize.. {
            budget.check()?;
            if tries == TRIES_BEFORE_LISTING {
                self.check_that_one_exists(budget)?;
            }
            let Some(layout) = self.solvable_layout(random, budget)? else { continue };
            let mut clues = self.all_clues(&layout);
            random.shuffle(&mut clues);
            let position = self.showing(&layout, &self.needed(&layout, clues, budget)?);
            if let Some(level) = grade(&position, budget)?.filter(|&level| self.accepts(level)) {
                return Ok((position, layout, level));
            }
        }
        unreachable!("the tries never run out")
    }

    fn limit(&self) -> Difficulty {
        self.difficulty.unwrap_or(Difficulty::Count)
    }

    /// The offsets of the cells that may show a clue.
    fn all_clues(&self, layout: &Layout) -> Vec<u32> {
        let cells = (0..).zip(layout.grid().values());
        cells
            .filter_map(|(offset, &mine)| (!mine || self.rules.counts_own_cell()).then_some(offset))
            .collect()
    }

    fn showing(&self, layout: &Layout, clues: &[u32]) -> Position {
        let mut tiles = self.size.grid(Tile::Hidden);
        for cell in clues.iter().map(|&offset| layout.grid().cell_at(offset as usize)) {
            tiles[cell] = Tile::Clue(layout.clue_at(cell, self.rules, self.edges));
        }
        let total = self.with_total.then_some(self.size.mines());
        Position::new(tiles).with_rules(self.rules).with_edges(self.edges).with_total(total)
    }

    fn solves(&self, layout: &Layout, clues: &[u32], budget: &Budget) -> Result<bool, Stopped> {
        let system = self.showing(layout, clues).system();
        Ok(settle_up_to(system, self.limit(), budget)?.unknown_count() == 0)
    }

    /// Drops clues, the last first, for as long as the rest solve the layout.
    fn needed(
        &self,
        layout: &Layout,
        mut clues: Vec<u32>,
        budget: &Budget,
    ) -> Result<Vec<u32>, Stopped> {
        let (blank, grid) = (self.showing(layout, &[]), layout.grid());
        let (mut members, mut needs, mut items) = (Lists::default(), Vec::new(), Lists::default());
        for &clue in &clues {
            let (cell, first) = (grid.cell_at(clue as usize), needs.len() as u32);
            members.push(blank.counted_by(cell).map(|other| grid.offset_of(other) as u32));
            needs.push(layout.clue_at(cell, self.rules, self.edges).into());
            // A clue also shows that its own cell is safe.
            if !self.rules.counts_own_cell() {
                members.push([clue]);
                needs.push(0);
            }
            items.push(first..needs.len() as u32);
        }
        let total = blank.total().filter(|_| self.limit() == Difficulty::Count);
        let system = System::new(vec![None; self.size.cells()], members, needs, total);
        let goal = AllSettled { level: self.limit(), budget };
        let mut is_needed = engine::needed_items(&system, &items, &goal, budget)?.into_iter();
        clues.retain(|_| is_needed.next() == Some(true));
        Ok(clues)
    }

    /// A layout that all its clues together settle. Mines are moved from and to the cells that they
    /// leave open, for as long as that helps.
    fn solvable_layout(
        &self,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Layout>, Stopped> {
        /// Moves without a gain, after which a new layout is the better bet.
        const PATIENCE: usize = 300;
        let reach = |layout: &Layout| {
            settle_up_to(
                self.showing(layout, &self.all_clues(layout)).system(),
                self.limit(),
                budget,
            )
        };
        let mut layout = self.size.deal(&[], random);
        let mut reached: System = reach(&layout)?;
        let mut patience = PATIENCE;
        while reached.unknown_count() > 0 && patience > 0 {
            budget.check()?;
            patience -= 1;
            let cells = layout.grid().cells().zip(reached.values());
            let unsettled: Vec<Cell> =
                cells.filter_map(|(cell, value)| value.is_none().then_some(cell)).collect();
            let cell = unsettled[random.below(unsettled.len())];
            let other = layout.grid().cell_at(random.below(self.size.cells()));
            let mut mines = layout.grid().clone();
            (mines[cell], mines[other]) = (mines[other], mines[cell]);
            let changed = Layout::new(mines);
            let changed_reach = reach(&changed)?;
            if changed_reach.unknown_count() < reached.unknown_count() {
                patience = PATIENCE;
            }
            // A move that changes nothing is kept too, as it may lead off a plateau.
            if changed_reach.unknown_count() <= reached.unknown_count() {
                (layout, reached) = (changed, changed_reach);
            }
        }
        Ok((reached.unknown_count() == 0).then_some(layout))
    }

    /// Fails if the board is small enough to prove that no puzzle meets the settings.
    fn check_that_one_exists(&self, budget: &Budget) -> Result<(), GenerateError> {
        let Some(layouts) = layouts::all(self.size, None) else { return Ok(()) };
        for layout in layouts {
            budget.check()?;
            let clues = self.all_clues(&layout);
            if !self.solves(&layout, &clues, budget)? {
                continue;
            }
            // The sets of clues are too many to try, so nothing can be proven.
            if self.size.cells() > FEW_CELLS {
                return Ok(());
            }
            for subset in 0..1 << clues.len() {
                let shown: Vec<u32> = ones(subset).map(|place| clues[place as usize]).collect();
                if grade(&self.showing(&layout, &shown), budget)?
                    .is_some_and(|level| self.accepts(level))
                {
                    return Ok(());
                }
            }
        }
        Err(self.none_exists("makes a puzzle with one solution"))
    }
}

struct AllSettled<'a> {
    level: Difficulty,
    budget: &'a Budget,
}

impl Goal for AllSettled<'_> {
    fn deduce(&self, system: System) -> Result<Option<System>, Stopped> {
        settle_up_to(system, self.level, self.budget).map(Some)
    }

    fn is_met(&self, system: &System) -> Result<bool, Stopped> {
        let mut system = system.clone();
        if system.mines_left().is_some() && !system.values().is_empty() {
            engine::if_possible(engine::settle_by_counting(&mut system, self.budget))?;
        }
        Ok(system.values().iter().all(Option::is_some))
    }
}

/// The easiest level of reasoning that settles every cell.
fn grade(position: &Position, budget: &Budget) -> Result<Option<Difficulty>, Stopped> {
    for &level in Difficulty::ALL {
        if settle_up_to(position.system(), level, budget)?.unknown_count() == 0 {
            return Ok(Some(level));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::{Kind, Rules, Size};

    #[test]
    fn the_same_clues_are_dropped_as_by_solving_the_whole_board_each_time() {
        let budget = &Budget::unlimited();
        for index in 0..160 {
            let random = &mut Random::new(20, index);
            let longest = if index % 10 == 0 { 18 } else { 9 };
            let (height, width) = (1 + random.below(longest), 2 + random.below(longest));
            let size = Size::new(height, width, 1 + random.below(height * width / 2)).unwrap();
            let is_mosaic = height * width < 60 && random.chance(0.3);
            let generator = Generator::new(Kind::Puzzle, size)
                .difficulty(Difficulty::ALL.get(random.below(7)).copied())
                .rules(if is_mosaic { Rules::Mosaic } else { Rules::Classic })
                .wrap(random.chance(0.2))
                .no_total(random.chance(0.2));
            let Some(layout) = generator.solvable_layout(random, budget).unwrap() else { continue };
            let mut clues = generator.all_clues(&layout);
            random.shuffle(&mut clues);
            let solves = |clues: &[u32]| generator.solves(&layout, clues, budget);
            let expected = engine::minimise(clues.clone(), budget, solves);
            assert_eq!(generator.needed(&layout, clues, budget), expected, "{index}");
        }
    }
}

//! Joins what users ask about to the engine, whose variables and constraints are bare numbers.

use super::encode::encode;
use super::engine::{self, Halt, System};
use super::{Conflict, Position, Unsolved, Verdicts};
use crate::budget::reserve;
use crate::{Budget, Cell, Stopped};

/// Something that can be put to the engine, and can name the engine's variables and constraints.
pub(crate) trait Instance {
    type Name;

    fn system(&self) -> System;
    /// The first this many variables are cells. Any others lie beyond a cropped edge.
    fn cell_count(&self) -> usize;
    /// The variables that the answer speaks of, in order.
    fn variables(&self) -> impl Iterator<Item = (u32, Self::Name)>;
    fn name_constraints(&self, constraints: &[u32]) -> Vec<Self::Name>;

    /// Fails if the machine has no room for the tables that grow with the board alone.
    fn check_room(&self) -> Result<(), Unsolved<Self::Name>> {
        /// The system and the search on a scattered board take about this much.
        const BYTES_A_CELL: usize = 160;
        reserve(self.cell_count().saturating_mul(BYTES_A_CELL)).map_err(|reason| {
            let undecided = self.variables().map(|(_, name)| name).collect();
            let proven = Verdicts { mines: Vec::new(), safe: Vec::new(), undecided };
            Unsolved::Stopped { reason, proven, is_impossible: false }
        })
    }

    fn verdicts(&self, system: &System) -> Verdicts<Self::Name> {
        let having = |value| system.values().iter().filter(|&&other| other == value).count();
        let mut verdicts = Verdicts {
            mines: Vec::with_capacity(having(Some(true))),
            safe: Vec::new(),
            undecided: Vec::with_capacity(having(None)),
        };
        self.variables().for_each(|(variable, name)| match system.value(variable) {
            Some(true) => verdicts.mines.push(name),
            Some(false) => verdicts.safe.push(name),
            None => verdicts.undecided.push(name),
        });
        verdicts
    }

    fn mines_of(&self, layout: &[bool]) -> Vec<Self::Name> {
        self.variables()
            .filter_map(|(variable, name)| layout[variable as usize].then_some(name))
            .collect()
    }

    fn stopped(&self, reason: Stopped, progress: &System) -> Unsolved<Self::Name> {
        Unsolved::Stopped { reason, proven: self.verdicts(progress), is_impossible: false }
    }

    /// Explains why the engine halted, having got as far as `progress`.
    fn unsolved(&self, halt: Halt, progress: &System, budget: &Budget) -> Unsolved<Self::Name> {
        if let Halt::Stopped(reason) = halt {
            return self.stopped(reason, progress);
        }
        let untouched = self.system();
        match engine::minimal_conflict(&untouched, halt, budget) {
            Ok(conflict) => Unsolved::Impossible(Conflict {
                clues: self.name_constraints(&conflict),
                total: halt == Halt::WrongTotal,
            }),
            Err(reason) => {
                Unsolved::Stopped { reason, proven: self.verdicts(&untouched), is_impossible: true }
            }
        }
    }
}

impl Instance for Position {
    type Name = Cell;

    fn system(&self) -> System {
        encode(self).system
    }

    fn cell_count(&self) -> usize {
        self.tiles().values().len()
    }

    fn variables(&self) -> impl Iterator<Item = (u32, Cell)> {
        let width = self.tiles().width();
        let closed = self.tiles().cells().filter(|&cell| !self.is_open(cell));
        closed.map(move |cell| ((cell.row * width + cell.column) as u32, cell))
    }

    fn name_constraints(&self, constraints: &[u32]) -> Vec<Cell> {
        let clues = encode(self).clues;
        constraints.iter().map(|&id| self.tiles().cell_at(clues[id as usize] as usize)).collect()
    }
}

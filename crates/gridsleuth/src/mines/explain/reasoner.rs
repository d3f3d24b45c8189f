//! Finds the next step, always by the easiest rule that yields one.

use std::collections::VecDeque;

use super::groups::GroupFinder;
use super::overlap::Overlap;
use crate::mines::Difficulty;
use crate::mines::engine::{self, System, if_possible};
use crate::{Budget, Stopped};

/// A step before it has words.
#[derive(Clone, Debug)]
pub(super) struct Deduction {
    pub(super) rule: Difficulty,
    pub(super) constraints: Vec<u32>,
    /// The variables that it settles, true for a mine. A group's argument is about the first.
    pub(super) cells: Vec<(u32, bool)>,
}

/// The system must have a layout.
pub(super) struct Reasoner<'a> {
    system: System,
    /// Variables from here on lie off the board. No step can name them, so none settles them.
    visible: u32,
    /// The constraints that have changed since each rule last looked at them.
    for_singles: Agenda,
    for_pairs: Agenda,
    for_groups: Agenda,
    groups: Option<GroupFinder>,
    budget: &'a Budget,
}

/// A queue that holds no constraint twice.
#[derive(Clone)]
struct Agenda {
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
}

impl Agenda {
    fn push(&mut self, constraint: u32) {
        if !std::mem::replace(&mut self.is_queued[constraint as usize], true) {
            self.queue.push_back(constraint);
        }
    }

    fn pop(&mut self) -> Option<u32> {
        self.queue.pop_front().inspect(|&constraint| self.is_queued[constraint as usize] = false)
    }
}

/// The cells for which a step against the total is tried, of which the simplest is taken.
const COUNT_CANDIDATES: usize = 4;

impl<'a> Reasoner<'a> {
    pub(super) fn new(system: &System, visible: usize, budget: &'a Budget) -> Self {
        let count = system.constraint_count();
        let all = Agenda { queue: (0..count).collect(), is_queued: vec![true; count as usize] };
        Self {
            system: system.clone(),
            visible: visible as u32,
            for_singles: all.clone(),
            for_pairs: all.clone(),
            for_groups: all,
            groups: None,
            budget,
        }
    }

    pub(super) fn system(&self) -> &System {
        &self.system
    }

    /// Takes the next step, if anything is still forced.
    pub(super) fn next(&mut self) -> Result<Option<Deduction>, Stopped> {
        let mut found = self.single();
        if found.is_none() {
            self.budget.check()?;
            found = match self.pair() {
                None => self.group()?.map_or_else(|| self.count(), |group| Ok(Some(group)))?,
                pair => pair,
            };
        }
        Ok(found.inspect(|deduction| self.apply(deduction)))
    }

    /// Takes every step that needs only one clue, or if there is none, one harder step.
    pub(super) fn next_round(&mut self) -> Result<Vec<Deduction>, Stopped> {
        self.budget.check()?;
        let mut round = Vec::new();
        while let Some(single) = self.single() {
            self.apply(&single);
            round.push(single);
        }
        if round.is_empty() {
            round.extend(self.next()?);
        }
        Ok(round)
    }

    /// The system after every step that one or two clues allow.
    pub(super) fn exhaust_pairs(mut self) -> System {
        while let Some(deduction) = self.single().or_else(|| self.pair()) {
            self.apply(&deduction);
        }
        self.system
    }

    fn apply(&mut self, deduction: &Deduction) {
        for &(variable, mine) in &deduction.cells {
            self.system.assign(variable, mine);
            for &constraint in self.system.touching(variable) {
                self.for_singles.push(constraint);
                self.for_pairs.push(constraint);
                self.for_groups.push(constraint);
            }
        }
    }

    fn deduction(
        &self,
        rule: Difficulty,
        constraints: &[u32],
        cells: impl IntoIterator<Item = (u32, bool)>,
    ) -> Option<Deduction> {
        let cells: Vec<_> =
            cells.into_iter().filter(|&(variable, _)| variable < self.visible).collect();
        (!cells.is_empty()).then(|| Deduction { rule, constraints: constraints.to_vec(), cells })
    }

    fn single(&mut self) -> Option<Deduction> {
        loop {
            let constraint = self.for_singles.pop()?;
            let Some(mine) = self.system.demand(constraint).forces() else { continue };
            let cells = self.system.unknown_members(constraint).map(|member| (member, mine));
            if let Some(found) = self.deduction(Difficulty::Single, &[constraint], cells) {
                return Some(found);
            }
        }
    }

    fn pair(&mut self) -> Option<Deduction> {
        loop {
            let constraint = self.for_pairs.pop()?;
            let found =
                Overlap::partners(&self.system, constraint).into_iter().find_map(|partner| {
                    let overlap = Overlap::new(&self.system, [constraint, partner]);
                    self.deduction(Difficulty::Pair, &overlap.constraints, overlap.forced())
                });
            // Its other partners have not been tried yet.
            if found.is_some() {
                self.for_pairs.push(constraint);
                return found;
            }
        }
    }

    fn group(&mut self) -> Result<Option<Deduction>, Stopped> {
        let groups = match &mut self.groups {
            Some(groups) => groups,
            unset => unset.insert(GroupFinder::new(&self.system, self.visible, self.budget)?),
        };
        while let Some(constraint) = self.for_groups.pop() {
            self.system.unknown_members(constraint).for_each(|member| groups.reconsider(member));
        }
        let Some((variable, mine, constraints)) = groups.smallest(&self.system, self.budget)?
        else {
            return Ok(None);
        };
        // The argument holds alike for every cell that these clues cannot tell from this one.
        let clues_of =
            |variable| self.system.touching(variable).iter().filter(|id| constraints.contains(id));
        let neighbours =
            clues_of(variable).take(1).flat_map(|&first| self.system.unknown_members(first));
        let twins =
            neighbours.filter(|&other| other != variable && clues_of(other).eq(clues_of(variable)));
        let cells = std::iter::once(variable).chain(twins).map(|cell| (cell, mine));
        Ok(self.deduction(Difficulty::Group, &constraints, cells))
    }

    fn count(&mut self) -> Result<Option<Deduction>, Stopped> {
        if self.system.mines_left().is_none() {
            return Ok(None);
        }
        let live: Vec<u32> = self.system.live_constraints().collect();
        let mut forced = self.forced_with_total(&live)?;
        // Cells in few clues tend to have short proofs, and cells in the same clues have the same.
        forced.sort_by_key(|&(variable, _)| self.system.touching(variable).len());
        forced.dedup_by_key(|&mut (variable, _)| self.system.touching(variable));
        let needed_for = |&(variable, mine): &(u32, bool)| {
            let mut denied = self.system.clone();
            denied.assign(variable, !mine);
            engine::clashing_with_total(&denied, live.clone(), self.budget)
        };
        let options: Vec<_> =
            forced.iter().take(COUNT_CANDIDATES).map(needed_for).collect::<Result<_, _>>()?;
        let Some(constraints) = options.into_iter().min_by_key(Vec::len) else { return Ok(None) };
        // What the total settles can let the clues alone settle more.
        self.groups = None;
        Ok(self.deduction(Difficulty::Count, &constraints, self.forced_with_total(&constraints)?))
    }

    fn forced_with_total(&self, constraints: &[u32]) -> Result<Vec<(u32, bool)>, Stopped> {
        let unknown: Vec<u32> =
            (0..self.visible).filter(|&id| self.system.value(id).is_none()).collect();
        let (mut excerpt, _) = self.system.excerpt(constraints, &unknown);
        if_possible(engine::assign_forced(&mut excerpt, self.budget))?;
        let values = unknown.into_iter().zip(excerpt.values());
        Ok(values.filter_map(|(variable, &value)| Some((variable, value?))).collect())
    }
}

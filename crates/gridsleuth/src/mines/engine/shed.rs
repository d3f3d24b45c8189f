//! Drops every constraint that a goal can do without, in time that grows gently with their number.
//!
//! Trying them one by one would solve the whole system for each. But while half of them are tried,
//! the other half stay as they are, and so does all that follows from those. So that is settled
//! once and cut away, and the half is halved again on what little is left.
//!
//! ```text
//! firm: stays for this trial         open: to be tried, the last first
//! ─────────────────────────────────  ─────────────────────────────────
//!                                    a b c d
//! a b                                    c d
//! a b c                                    d      needed, say
//! a b   d                                c        not needed
//!       d                            a b          and so on
//! ```

use std::ops::Range;

use super::counted::Counted;
use super::decompose::Decomposer;
use super::piece::{Cutter, Piece};
use super::slack::Reach;
use super::{Halt, Lists, System, if_possible};
use crate::{Budget, Stopped};

/// What some constraints are to achieve. More of them can only help.
pub(crate) trait Goal {
    /// A system without a total, with values that the goal may build on. `None` if it turns out to
    /// have no layout, which meets any goal.
    fn deduce(&self, system: System) -> Result<Option<System>, Stopped>;

    /// Whether a system that has been through [`Self::deduce`] meets it. Its spare variables stand
    /// for parts of the board that no trial can change, and need no values.
    fn is_met(&self, system: &System) -> Result<bool, Stopped>;
}

/// For each item, whether the goal still needs it once those after it have been dropped or kept.
/// An item is some constraints of the system. All items together must meet the goal.
pub(crate) fn needed_items(
    system: &System,
    items: &Lists,
    goal: &impl Goal,
    budget: &Budget,
) -> Result<Vec<bool>, Stopped> {
    let mut open = Open::default();
    for (item, constraints) in (0..).zip(items.iter()) {
        for &constraint in constraints {
            open.push(item, system.unknown_members(constraint), system.demand(constraint).missing);
        }
    }
    let firm = System::new(system.values().to_vec(), Lists::default(), [], None)
        .with_spare(system.spare())
        .with_mines_left(system.mines_left());
    let mut shedding = Shedding { goal, budget, is_needed: vec![false; items.len()], streak: 0 };
    if items.len() > 0 && !goal.is_met(&firm)? {
        shedding.decide(Some(Trial { firm, open }), 0..items.len() as u32)?;
    }
    Ok(shedding.is_needed)
}

/// The constraints of the items that are still to be tried.
#[derive(Default)]
struct Open {
    items: Vec<u32>,
    members: Lists,
    needs: Vec<i32>,
}

impl Open {
    fn push(&mut self, item: u32, members: impl IntoIterator<Item = u32>, need: i32) {
        self.items.push(item);
        self.members.push(members);
        self.needs.push(need);
    }

    fn iter(&self) -> impl Iterator<Item = (u32, &[u32], i32)> {
        let constraints = self.members.iter().zip(&self.needs);
        self.items.iter().zip(constraints).map(|(&item, (members, &need))| (item, members, need))
    }
}

/// The firm constraints meet the goal together with the open ones.
struct Trial {
    /// Nothing is left to deduce in it.
    firm: System,
    open: Open,
}

struct Shedding<'a, G> {
    goal: &'a G,
    budget: &'a Budget,
    is_needed: Vec<bool>,
    /// The items that have been dropped since one was needed.
    streak: usize,
}

impl<G: Goal> Shedding<'_, G> {
    /// `trial` is `None` if its firm constraints have no layout.
    fn decide(&mut self, trial: Option<Trial>, items: Range<u32>) -> Result<(), Stopped> {
        self.budget.check()?;
        // Dropping many at once seldom works, and can leave a far harder system. So it is only
        // tried once as many have just been dropped.
        let trial = match trial {
            Some(trial) if items.len() > self.streak + 1 || !self.goal.is_met(&trial.firm)? => {
                trial
            }
            _ => {
                self.streak += items.len();
                return Ok(());
            }
        };
        if items.len() == 1 {
            (self.is_needed[items.start as usize], self.streak) = (true, 0);
            return Ok(());
        }
        let middle = items.start.midpoint(items.end);
        for half in [middle..items.end, items.start..middle] {
            // Earlier items have not been tried yet, and later ones have.
            let stays = |item: u32| item < half.start || self.is_needed[item as usize];
            let deduced = trial.firm_with(stays, self.goal)?;
            let smaller = deduced.map(|deduced| trial.shrunk(deduced, &half, self.budget));
            self.decide(if_possible(smaller.transpose())?.flatten(), half)?;
        }
        Ok(())
    }
}

impl Trial {
    /// The firm constraints and those of some items, with what follows from them without the total.
    fn firm_with(
        &self,
        stays: impl Fn(u32) -> bool,
        goal: &impl Goal,
    ) -> Result<Option<System>, Stopped> {
        let firm = &self.firm;
        let old =
            (0..firm.constraint_count()).map(|id| (firm.members(id), firm.demand(id).missing));
        let added = self.open.iter().filter(|&(item, ..)| stays(item));
        let (mut members, mut needs) = (Lists::default(), Vec::new());
        for (list, need) in old.chain(added.map(|(_, list, need)| (list, need))) {
            members.push(list.iter().copied());
            needs.push(need);
        }
        let mut system = System::new(firm.values().to_vec(), members, needs, None);
        let added = firm.constraint_count()..system.constraint_count();
        if system.propagate().is_err() {
            return Ok(None);
        }
        // Only the pieces that have changed can hold more to deduce.
        let settled = (0..).zip(firm.values().iter().zip(system.values()));
        let settled = settled.filter(|(_, (before, now))| before != now);
        let changed = settled.flat_map(|(variable, _)| system.touching(variable).iter().copied());
        let pieces = Cutter::new(&system).cut(&system, added.chain(changed));
        let constraints = Vec::from_iter(pieces.into_iter().flat_map(|piece| piece.constraints));
        if !constraints.is_empty() {
            let (excerpt, variables) = system.excerpt(&constraints, &[]);
            let Some(deduced) = goal.deduce(excerpt)? else { return Ok(None) };
            for (variable, &value) in variables.into_iter().zip(deduced.values()) {
                value.into_iter().for_each(|mine| system.assign(variable, mine));
            }
        }
        Ok(Some(system))
    }

    /// The trial of these items, without the variables that have values and the pieces that the
    /// items do not touch.
    fn shrunk(&self, deduced: System, items: &Range<u32>, budget: &Budget) -> Result<Self, Halt> {
        let deduced = &deduced.counting_mines();
        let mut ids = NewIds { of: vec![None; deduced.values().len()], count: 0 };
        let mut open = Open::default();
        for (item, members, need) in self.open.iter().filter(|(item, ..)| items.contains(item)) {
            let having = |value| members.iter().filter(move |&&id| deduced.value(id) == value);
            let unknown = having(None).map(|&variable| ids.take(variable));
            open.push(item, unknown, need - having(Some(true)).count() as i32);
        }
        let is_touched =
            |piece: &Piece| piece.groups.items().iter().any(|&id| ids.of[id as usize].is_some());
        let pieces = Cutter::new(deduced).cut(deduced, 0..deduced.constraint_count());
        let (mut kept, apart): (Vec<Piece>, Vec<Piece>) = pieces.into_iter().partition(is_touched);
        let mut pool = None;
        if let Some(left) = self.firm.mines_left() {
            let untouched = deduced.loose_variables().filter(|&id| ids.of[id as usize].is_none());
            let pool = pool.insert(Pool {
                mines: left - (deduced.known_mine_count() - self.firm.known_mine_count()) as i64,
                spare: self.firm.spare() + untouched.count(),
            });
            kept.extend(pool.absorb(deduced, apart, budget)?);
        }
        let (mut members, mut needs) = (Lists::default(), Vec::new());
        for &constraint in kept.iter().flat_map(|piece| &piece.constraints) {
            members.push(deduced.unknown_members(constraint).map(|variable| ids.take(variable)));
            needs.push(deduced.demand(constraint).missing);
        }
        let mut firm = System::new(vec![None; ids.count as usize], members, needs, None);
        if let Some(Pool { mines, spare }) = pool.map(|pool| pool.beside(ids.count as usize)) {
            firm = firm.with_spare(spare).with_mines_left(Some(mines));
        }
        Ok(Self { firm, open })
    }
}

struct NewIds {
    of: Vec<Option<u32>>,
    count: u32,
}

impl NewIds {
    fn take(&mut self, variable: u32) -> u32 {
        *self.of[variable as usize].get_or_insert_with(|| {
            self.count += 1;
            self.count - 1
        })
    }
}

/// All that the total still sees of what is cut away: it can take any number of the `mines`, from
/// none to `spare`.
struct Pool {
    mines: i64,
    spare: usize,
}

impl Pool {
    /// Takes in each piece that leaves no gap in those numbers, and returns the others.
    fn absorb(
        &mut self,
        system: &System,
        pieces: Vec<Piece>,
        budget: &Budget,
    ) -> Result<Vec<Piece>, Halt> {
        let mut decomposer = Decomposer::new(system, budget);
        let tangled = decomposer.count_small(system, pieces)?;
        decomposer.count_all(system, tangled)?;
        let mut left = Vec::new();
        for counted in decomposer.pieces().counted.drain(..) {
            if self.bridges(&counted, budget)? {
                self.mines -= counted.mines().start as i64;
                self.spare += counted.mines().len() - 1;
            } else {
                left.push(counted.piece);
            }
        }
        Ok(left)
    }

    /// A piece has its fewest mines, its most, and its run. Between those it may have gaps.
    fn bridges(&self, counted: &Counted, budget: &Budget) -> Result<bool, Halt> {
        let (fewest, most) = (counted.mines().start, counted.mines().end - 1);
        if most - fewest <= self.spare + 1 {
            return Ok(true);
        }
        let run = Reach::of_counted(counted, budget)?.run;
        Ok((run.low as usize - fewest).max(most - run.high as usize) <= self.spare + 1)
    }

    /// Without what makes no difference to this many variables.
    fn beside(self, variables: usize) -> Self {
        let surplus = (self.mines - variables as i64).clamp(0, self.spare as i64);
        let mines = self.mines - surplus;
        Self { mines, spare: (self.spare as i64 - surplus).min(mines.max(0)) as usize }
    }
}

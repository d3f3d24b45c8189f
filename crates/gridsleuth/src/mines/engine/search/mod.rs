//! Complete search with clause learning, which repairs a layout and never builds one afresh.
//!
//! To learn whether a variable is forced, flip it in the current layout and mend only the
//! constraints that this breaks. All other variables keep their values without being assigned, so a
//! question costs as much as its answer changes, however large the board. The first layout is found
//! the same way, by enforcing one constraint after the other. The total is ignored.
//!
//! The rest is CDCL, as in a SAT solver, except that "exactly n" is propagated as it stands.

mod clauses;
mod forced;
mod learn;

use std::ops::Range;

use self::clauses::{Clauses, Literal};
pub(super) use self::forced::assign_forced;
use super::{Halt, System};
use crate::{Budget, Stopped};

/// Finds the layouts that show which variables are forced.
///
/// Take `a + b = 1` and `a + b + c = 1`, and the layout with a mine at `a`.
///
/// - Wish `a` safe. That forces a mine at `b`, and nothing is broken. The layout becomes `b`, and
///   both have now had both values.
/// - Wish `c` a mine. The second constraint is full, so `a` and `b` are safe, and the first fails.
///   The dead end teaches that `c` is safe, with no choice behind it. That is a proof.
#[derive(Clone)]
pub(crate) struct Search<'a> {
    system: &'a System,
    budget: &'a Budget,
    /// Meets the first `enforced` constraints. Unassigned variables count with their value here.
    /// It changes only when a repair succeeds.
    layout: Vec<bool>,
    /// The changes that the last repair made to it.
    changes: Vec<Literal>,
    enforced: u32,
    /// Whether a variable has had both values in layouts that meet all constraints.
    has_flipped: Vec<bool>,
    /// What is proven, and what the current choices lead to.
    values: Vec<Option<bool>>,
    records: Vec<Record>,
    /// By constraint.
    loads: Vec<Load>,
    /// Holds every enforced constraint that has an excess.
    broken: Vec<u32>,
    /// The assignments, in order. Those before the first choice are proven.
    trail: Vec<Literal>,
    /// Where in the trail each choice lies.
    choices: Vec<usize>,
    /// The part of the trail whose consequences have been drawn.
    propagated: usize,
    /// The part of the trail that is proven and has been written to the layout.
    committed: usize,
    clauses: Clauses,
    /// Scratch space for [`Clauses::falsify`].
    cornered: Vec<u32>,
    dead_ends: u64,
    /// The last dead end that each variable took part in.
    stamps: Vec<u64>,
    steps: u64,
    /// The assignments that are left before it gives up with [`Stopped::Tangled`].
    patience: usize,
}

/// A long thin piece takes a search time with the square of its length, and is quick to count. So
/// the first search of a piece is limited.
#[derive(Clone, Copy)]
pub(crate) enum Patience {
    Limited,
    Endless,
}

/// How a variable came by its value.
#[derive(Clone, Copy)]
struct Record {
    /// The choices that were in force.
    level: u32,
    /// Its place in the trail.
    place: u32,
    cause: Cause,
}

/// Why a literal was assigned, or why propagation failed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    /// A choice, or at level 0 a fact that needs no tracing.
    Choice,
    /// The constraint has room for no more mines, or for no more safe members.
    Full {
        constraint: u32,
        of_mines: bool,
    },
    Clause(u32),
}

/// How a constraint stands. `room` is for proofs, and `excess` steers the repair.
#[derive(Clone, Copy)]
struct Load {
    /// How many more members may be assigned safe, and how many as mines.
    room: [i32; 2],
    /// Mines over the number asked for, with the layout standing in for unassigned members.
    excess: i32,
    /// Whether it is in `broken`.
    is_listed: bool,
}

/// Most steps are tiny, and a check of the budget may read a clock.
const STEPS_PER_CHECK: u64 = 1 << 10;
/// A few times what a scattered board takes. Tests take less, so that small boards run out too.
const ASSIGNMENTS_PER_VARIABLE: usize = if cfg!(test) { 8 } else { 30 };
/// A repair that meets this many has probably begun with bad choices.
const DEAD_ENDS_BEFORE_RESTART: u64 = 64;
/// Clauses take memory and slow propagation, so beyond this size, and some more for each variable,
/// half of them are forgotten.
const LITERALS_KEPT: usize = 1 << 20;
const LITERALS_PER_VARIABLE: usize = 16;
/// The broken constraints that are weighed for a flip. With all of them, each step of a large
/// repair would cost as much as the repair is large.
const BROKEN_WEIGHED: usize = 8;

impl<'a> Search<'a> {
    /// No single constraint of the system may force anything or be broken.
    pub(crate) fn new(system: &'a System, patience: Patience, budget: &'a Budget) -> Self {
        let values = system.values().to_vec();
        let layout = system.known_mines();
        let load = |constraint| {
            let demand = system.demand(constraint);
            // `propagate` looks at a constraint only once a member is assigned.
            debug_assert!(!demand.is_broken() && demand.forces().is_none());
            let room = [demand.unknown - demand.missing, demand.missing];
            Load { room, excess: -demand.missing, is_listed: false }
        };
        Self {
            system,
            budget,
            layout,
            changes: Vec::new(),
            enforced: 0,
            has_flipped: vec![false; values.len()],
            records: vec![Record { level: 0, place: 0, cause: Cause::Choice }; values.len()],
            loads: (0..system.constraint_count()).map(load).collect(),
            broken: Vec::new(),
            trail: Vec::with_capacity(values.len()),
            choices: Vec::new(),
            propagated: 0,
            committed: 0,
            clauses: Clauses::default(),
            cornered: Vec::new(),
            dead_ends: 0,
            stamps: vec![0; values.len()],
            steps: 0,
            patience: match patience {
                Patience::Limited => ASSIGNMENTS_PER_VARIABLE.saturating_mul(values.len()),
                Patience::Endless => usize::MAX,
            },
            values,
        }
    }

    /// True for each variable that is a mine in some layout.
    pub(crate) fn first_layout(mut self) -> Result<Vec<bool>, Halt> {
        self.enforce_all()?;
        Ok(self.layout)
    }

    /// Shows `witness` layouts among which every variable that is not forced has both values, each
    /// as its changes to the one before. Before the first, there is no mine.
    pub(crate) fn sample(
        mut self,
        mut witness: impl FnMut(&mut dyn Iterator<Item = (u32, bool)>),
    ) -> Result<(), Halt> {
        self.enforce_all()?;
        witness(&mut (0..).zip(self.layout.iter().copied()).filter(|&(_, is_mine)| is_mine));
        self.try_both_values(0..self.values.len(), |changes| {
            witness(&mut changes.iter().map(|literal| (literal.variable(), literal.is_mine())));
        })
    }

    /// Proves the value of each of these variables, or meets a layout in which it has the other.
    fn try_both_values(
        &mut self,
        variables: Range<usize>,
        mut witness: impl FnMut(&[Literal]),
    ) -> Result<(), Halt> {
        // One repair flips many variables, and none of those needs a question of its own.
        for variable in variables {
            if self.values[variable].is_none()
                && !self.has_flipped[variable]
                && self.repair(Some(Literal::new(variable as u32, !self.layout[variable])))?
            {
                witness(&self.changes);
            }
        }
        Ok(())
    }

    /// The values that the search has proven.
    fn proven(&self) -> impl Iterator<Item = (u32, bool)> {
        let end = self.choices.first().copied().unwrap_or(self.trail.len());
        self.trail[..end].iter().map(|literal| (literal.variable(), literal.is_mine()))
    }

    fn enforce_all(&mut self) -> Result<(), Halt> {
        for constraint in 0..self.system.constraint_count() {
            self.enforced = constraint + 1;
            if self.loads[constraint as usize].excess != 0 {
                // Adding nothing lists it as broken, now that it is enforced.
                self.add_excess(constraint, 0);
                self.repair(None)?;
            }
        }
        debug_assert!(self.system.is_met_by(&self.layout));
        // Flips on the way were between layouts that met only some constraints.
        self.has_flipped.fill(false);
        Ok(())
    }

    /// Makes the layout meet the enforced constraints and the wish, or proves the wish false.
    fn repair(&mut self, wish: Option<Literal>) -> Result<bool, Halt> {
        let started = self.dead_ends;
        let mut patience = DEAD_ENDS_BEFORE_RESTART;
        let mut restart_at = started + patience;
        loop {
            self.steps += 1;
            if self.steps.is_multiple_of(STEPS_PER_CHECK) {
                self.budget.check()?;
            }
            if self.patience == 0 {
                return Err(Stopped::Tangled.into());
            }
            if let Err(failure) = self.propagate() {
                if self.choices.is_empty() {
                    // No choice is to blame, so there is no layout at all.
                    return Err(Halt::Clash(self.enforced - 1));
                }
                self.learn(failure);
                continue;
            }
            if self.dead_ends >= restart_at {
                // Runs must grow for the search to stay complete, as clauses are forgotten.
                patience += patience / 8;
                restart_at = self.dead_ends + patience;
                self.restart();
            }
            // The wish is the first choice. So if it is false, it is false with no choice made.
            let wished = wish.map(|wish| (wish, self.values[wish.index()]));
            let choice = match wished {
                Some((wish, None)) => Some(wish),
                Some((wish, Some(mine))) if mine != wish.is_mine() => return Ok(false),
                _ => self.best_flip(started),
            };
            let Some(choice) = choice else {
                self.commit();
                return Ok(true);
            };
            self.choices.push(self.trail.len());
            self.assign(choice, Cause::Choice);
        }
    }

    /// Drops the choices and keeps what they taught.
    fn restart(&mut self) {
        self.backtrack(0);
        if self.clauses.literal_count() > LITERALS_KEPT + LITERALS_PER_VARIABLE * self.values.len()
        {
            self.clauses.forget_half();
        }
    }

    /// A flip that helps a broken constraint: that of the variable which took part in the latest
    /// dead end since `started`, or else the one which mends most.
    fn best_flip(&mut self, started: u64) -> Option<Literal> {
        let loads = &mut self.loads;
        self.broken.retain(|&constraint| {
            let load = &mut loads[constraint as usize];
            load.is_listed = load.excess != 0;
            load.is_listed
        });
        let mut best = None;
        for &constraint in self.broken.iter().take(BROKEN_WEIGHED) {
            // Too few mines call for a mine, and too many for a safe cell.
            let mine = self.loads[constraint as usize].excess < 0;
            for &member in self.system.members(constraint) {
                if self.values[member as usize].is_some() || self.layout[member as usize] == mine {
                    continue;
                }
                let gain = |&other: &u32| {
                    let excess = self.loads[other as usize].excess;
                    if excess != 0 && (excess < 0) == mine { 1 } else { -1 }
                };
                let gain: i32 = self.system.touching(member).iter().map(gain).sum();
                // Staying with the latest dead end refutes a hard spot before moving on. Those of
                // earlier repairs lie elsewhere, and all count the same.
                let merit = (self.stamps[member as usize].max(started), gain);
                if best.is_none_or(|(best, _)| merit > best) {
                    best = Some((merit, Literal::new(member, mine)));
                }
            }
        }
        best.map(|(_, flip)| flip)
    }

    /// Writes the assigned values to the layout, and takes back all that is not proven.
    fn commit(&mut self) {
        debug_assert!(self.broken.is_empty(), "a broken constraint always offers a flip");
        self.changes.clear();
        for &literal in &self.trail[self.committed..] {
            if self.layout[literal.index()] != literal.is_mine() {
                self.layout[literal.index()] = literal.is_mine();
                self.has_flipped[literal.index()] = true;
                self.changes.push(literal);
            }
        }
        self.backtrack(0);
        // The layout now agrees with the trail, so backtracking has left each excess as it was.
        self.committed = self.trail.len();
    }

    fn assign(&mut self, literal: Literal, cause: Cause) {
        debug_assert_eq!(self.values[literal.index()], None);
        self.values[literal.index()] = Some(literal.is_mine());
        let (level, place) = (self.choices.len() as u32, self.trail.len() as u32);
        self.records[literal.index()] = Record { level, place, cause };
        self.trail.push(literal);
        self.patience = self.patience.saturating_sub(1);
        self.load(literal, 1);
    }

    /// Keeps the first `level` choices, and what follows from them.
    fn backtrack(&mut self, level: usize) {
        let Some(&end) = self.choices.get(level) else { return };
        for place in end..self.trail.len() {
            let literal = self.trail[place];
            self.values[literal.index()] = None;
            self.load(literal, -1);
        }
        self.trail.truncate(end);
        self.choices.truncate(level);
        self.propagated = end;
    }

    /// Adds a literal to the loads of its constraints, or with a `sign` of -1 takes it away.
    fn load(&mut self, literal: Literal, sign: i32) {
        // The excess already counts the variable, with its value in the layout.
        let change = i32::from(literal.is_mine()) - i32::from(self.layout[literal.index()]);
        for &constraint in self.system.touching(literal.variable()) {
            self.loads[constraint as usize].room[usize::from(literal.is_mine())] -= sign;
            if change != 0 {
                self.add_excess(constraint, sign * change);
            }
        }
    }

    fn add_excess(&mut self, constraint: u32, change: i32) {
        let load = &mut self.loads[constraint as usize];
        load.excess += change;
        if !load.is_listed && constraint < self.enforced {
            load.is_listed = true;
            self.broken.push(constraint);
        }
    }

    /// Assigns what the constraints and clauses force, or names one that fails.
    fn propagate(&mut self) -> Result<(), Cause> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            // A mine can use up only the room for mines, and a safe cell only that for safe cells.
            let of_mines = literal.is_mine();
            for &constraint in self.system.touching(literal.variable()) {
                let room = self.loads[constraint as usize].room;
                let (same, other) = (room[usize::from(of_mines)], room[usize::from(!of_mines)]);
                let cause = Cause::Full { constraint, of_mines };
                if same < 0 {
                    return Err(cause);
                }
                // With no room left of either sort, every member has a value.
                if same == 0 && other > 0 {
                    for &member in self.system.members(constraint) {
                        if self.values[member as usize].is_none() {
                            self.assign(Literal::new(member, !of_mines), cause);
                        }
                    }
                }
            }
            self.cornered.clear();
            self.clauses.falsify(!literal, &self.values, &mut self.cornered);
            for place in 0..self.cornered.len() {
                let clause = self.cornered[place];
                let last = self.clauses.get(clause)[0];
                match self.values[last.index()] {
                    None => self.assign(last, Cause::Clause(clause)),
                    Some(mine) if mine != last.is_mine() => return Err(Cause::Clause(clause)),
                    Some(_) => {}
                }
            }
        }
        Ok(())
    }
}

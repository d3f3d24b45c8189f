//! Turns a dead end into a clause that rules it out.

use super::clauses::Literal;
use super::{Cause, Search};

impl Search<'_> {
    /// Calls `visit` with the true literals, among the first `before` of the trail, that made
    /// `cause` force something or fail.
    fn for_each_premise(&self, cause: Cause, before: u32, mut visit: impl FnMut(Literal)) {
        let mut visit_if_earlier = |literal: Literal| {
            let record = &self.records[literal.index()];
            // What holds at level 0 holds always, and a clause need not name it.
            if record.level > 0 && record.place < before {
                visit(literal);
            }
        };
        match cause {
            Cause::Choice => {}
            // The members that filled it are the reason. The others played no part.
            Cause::Full { constraint, of_mines } => {
                for &member in self.system.members(constraint) {
                    if self.values[member as usize] == Some(of_mines) {
                        visit_if_earlier(Literal::new(member, of_mines));
                    }
                }
            }
            Cause::Clause(clause) => {
                self.clauses.get(clause).iter().for_each(|&literal| visit_if_earlier(!literal));
            }
        }
    }

    /// Traces a failure back until one literal of the last choice is left (the first unique
    /// implication point), undoes the choices that played no part, and asserts its opposite.
    pub(super) fn learn(&mut self, failure: Cause) {
        self.dead_ends += 1;
        let level = self.choices.len() as u32;
        debug_assert!(level > 0, "without a choice there is nothing to take back");
        // A stamp marks a variable as met in this dead end, so no marks need clearing.
        let mut stamps = std::mem::take(&mut self.stamps);
        let mut clause = Vec::with_capacity(8);
        // Premises of earlier levels go into the clause. Those of the last are `untraced`, and each
        // gives way to its own premises, the latest first.
        let (mut cause, mut place, mut untraced) = (failure, self.trail.len(), 0);
        let pivot = loop {
            self.for_each_premise(cause, place as u32, |premise| {
                let stamp = std::mem::replace(&mut stamps[premise.index()], self.dead_ends);
                if stamp == self.dead_ends {
                    return;
                }
                if self.records[premise.index()].level == level {
                    untraced += 1;
                } else {
                    clause.push(!premise);
                }
            });
            let is_involved = |literal: &Literal| stamps[literal.index()] == self.dead_ends;
            place = self.trail[..place].iter().rposition(is_involved).expect("a choice led here");
            untraced -= 1;
            if untraced == 0 {
                break self.trail[place];
            }
            cause = self.records[self.trail[place].index()].cause;
        };
        // A literal that follows from the others adds nothing.
        clause.retain(|literal| {
            let record = &self.records[literal.index()];
            let mut is_needed = record.cause == Cause::Choice;
            self.for_each_premise(record.cause, record.place, |premise| {
                is_needed |= stamps[premise.index()] != self.dead_ends;
            });
            is_needed
        });
        self.stamps = stamps;

        clause.push(!pivot);
        clause
            .sort_unstable_by_key(|literal| std::cmp::Reverse(self.records[literal.index()].level));
        debug_assert_eq!(clause[0], !pivot, "it alone is of the last level");
        // At the level of the second literal all but the first are false, so the clause forces it.
        match clause.get(1) {
            None => {
                self.backtrack(0);
                self.assign(!pivot, Cause::Choice);
            }
            Some(latest) => {
                self.backtrack(self.records[latest.index()].level as usize);
                let clause = self.clauses.add(clause, self.values.len());
                self.assign(!pivot, Cause::Clause(clause));
            }
        }
    }
}

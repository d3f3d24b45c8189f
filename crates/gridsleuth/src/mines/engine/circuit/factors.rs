//! Merges factors, and records the gates that this takes.
//!
//! A state's key packs one running sum for each open constraint, below a guard bit. Adding two
//! keys adds all the sums, and two more additions test every sum against both its bounds:
//!
//! ```text
//!  lane 2   lane 1   lane 0
//! │g s s s │g s s s │g s s s│    key + headroom  sets g where a sum is too large
//!                                key + shortfall sets g where a sum is large enough
//! ```
//!
//! With three bits, a sum that must stay within 1 to 2 has a headroom of 7 − 2 and a shortfall of
//! 8 − 1. So 3 carries into the guard by the first, and 0 fails to by the second.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Circuit, Gate, Leaf, State};
use crate::mines::engine::Halt;
use crate::mines::engine::order::{Key, Lanes};
use crate::mines::engine::piece::Piece;
use crate::mines::engine::system::Demand;
use crate::{Budget, Stopped};

/// How much a circuit may cost.
#[derive(Clone, Copy)]
pub(crate) struct Allowance<'a> {
    /// Pairs of states to try before giving up with [`Stopped::Tangled`].
    pub(crate) pairs: usize,
    /// Memory that is already in use.
    pub(crate) bytes_held: usize,
    pub(crate) budget: &'a Budget,
}

/// A circuit in the making. The lists are scratch space, kept from piece to piece.
#[derive(Default)]
pub(super) struct Factors {
    /// By state, for all factors one after the other.
    keys: Vec<Key>,
    gates: Vec<Gate>,
    leaves: Vec<Leaf>,
    sums: Vec<RunningSum>,
    /// The open constraints of every factor.
    borders: Vec<Border>,
    states_by_key: FxHashMap<Key, u32>,
    /// The bits of a lane, without its guard.
    sum_bits: u32,
    pairs: usize,
    /// As in [`Circuit`].
    halves: Option<[u32; 2]>,
}

/// A constraint of the piece.
#[derive(Clone, Copy)]
struct RunningSum {
    missing: u32,
    unknown: u32,
    /// Where its lane starts in a key.
    shift: u32,
}

/// A constraint of which a factor covers some members.
#[derive(Clone, Copy)]
struct Border {
    constraint: u32,
    covered: u32,
}

/// The layouts of some groups, told apart only by their sums on the open constraints.
#[derive(Clone)]
pub(super) struct Factor {
    pub(super) states: Range<u32>,
    borders: Range<usize>,
}

/// The test that the keys of a new factor must pass.
#[derive(Default)]
struct Bounds {
    /// The guard bits of the constraints that both halves share. No other sum has changed.
    guards: Key,
    headroom: Key,
    shortfall: Key,
    /// The lanes of the constraints that the factor closes, and the sums that they must hold.
    closed: Key,
    closing_sums: Key,
}

impl Bounds {
    fn admit(&self, key: Key) -> bool {
        (!key.wrapping_add(self.headroom) & key.wrapping_add(self.shortfall)) & self.guards
            == self.guards
    }
}

/// Up to this many pairs, scanning beats sorting and hashing.
const FEW_PAIRS: usize = 96;
/// Pairs between two looks at the budget.
const PAIRS_PER_CHECK: usize = 1 << 15;

impl Factors {
    /// Starts afresh, on a piece with these constraints.
    pub(super) fn begin(&mut self, demands: impl Iterator<Item = Demand>, lanes: &Lanes) {
        self.sum_bits = lanes.sum_bits;
        self.sums.clear();
        self.sums.extend(demands.zip(&lanes.of).map(|(demand, lane)| RunningSum {
            missing: demand.missing as u32,
            unknown: demand.unknown as u32,
            shift: lane * (lanes.sum_bits + 1),
        }));
        self.keys.clear();
        self.gates.clear();
        self.leaves.clear();
        self.borders.clear();
        self.pairs = 0;
    }

    pub(super) fn open_constraints(&self, factor: &Factor) -> impl Iterator<Item = u32> {
        self.borders[factor.borders.clone()].iter().map(|border| border.constraint)
    }

    /// The one state of a group whose mines the demands have already left out.
    pub(super) fn pinned(&mut self, piece: &Piece, group: u32, mines: u32) -> Factor {
        let (state, size) = (self.keys.len() as u32, piece.groups[group].len() as u32);
        self.leaves.push(Leaf { state, group, size, mines });
        self.keys.push(0);
        Factor { states: state..state + 1, borders: 0..0 }
    }

    /// Takes in a factor that was built apart, on other groups of the same piece.
    pub(super) fn adopt(&mut self, other: Self, factor: &Factor) -> Factor {
        let (shift, first_border) = (self.keys.len() as u32, self.borders.len());
        self.keys.extend(other.keys);
        self.leaves.extend(other.leaves.into_iter().map(|leaf| leaf.renumbered(|id| id + shift)));
        self.gates.extend(other.gates.into_iter().map(|gate| gate.renumbered(|id| id + shift)));
        self.borders.extend(&other.borders[factor.borders.clone()]);
        self.pairs += other.pairs;
        self.halves = Some([shift, self.keys.len() as u32]);
        Factor {
            states: factor.states.start + shift..factor.states.end + shift,
            borders: first_border..self.borders.len(),
        }
    }

    /// A state for each number of mines that the group's constraints leave possible.
    #[inline(always)]
    pub(super) fn leaf(&mut self, piece: &Piece, group: u32) -> Factor {
        let size = piece.groups[group].len() as u32;
        let (first_state, first_border) = (self.keys.len() as u32, self.borders.len());
        let (mut fewest, mut most, mut one_mine) = (0, size, 0);
        for &constraint in &piece.touching[group] {
            let sum = self.sums[constraint as usize];
            fewest = fewest.max(sum.missing.saturating_sub(sum.unknown - size));
            most = most.min(sum.missing);
            // A constraint that is just this group is met by the range, and is never open.
            if size < sum.unknown {
                one_mine |= (1 as Key) << sum.shift;
                self.borders.push(Border { constraint, covered: size });
            }
        }
        for mines in fewest..=most {
            self.leaves.push(Leaf { state: self.keys.len() as u32, group, size, mines });
            // One product writes the number into the lane of every open constraint.
            self.keys.push(one_mine * Key::from(mines));
        }
        Factor {
            states: first_state..self.keys.len() as u32,
            borders: first_border..self.borders.len(),
        }
    }

    /// Appends the borders of the merger of two factors.
    fn merge_borders(&mut self, left: &Factor, right: &Factor) -> Bounds {
        let first = self.borders.len();
        self.borders.extend_from_within(left.borders.clone());
        let mut bounds = Bounds::default();
        let guard = 1 << self.sum_bits;
        for place in right.borders.clone() {
            let border = self.borders[place];
            let is_same = |other: &Border| other.constraint == border.constraint;
            let Some(shared) = self.borders[first..].iter().position(is_same) else {
                self.borders.push(border);
                continue;
            };
            self.borders[first + shared].covered += border.covered;
            let sum = self.sums[border.constraint as usize];
            debug_assert!(self.borders[first + shared].covered <= sum.unknown);
            let uncovered = sum.unknown - self.borders[first + shared].covered;
            let in_lane = |value: u32| Key::from(value) << sum.shift;
            bounds.guards |= in_lane(guard);
            bounds.headroom |= in_lane(guard - 1 - sum.missing);
            // The members that are still to come can make up for `uncovered` mines at most.
            bounds.shortfall |= in_lane(guard - sum.missing.saturating_sub(uncovered));
            if uncovered == 0 {
                // Its lane is cleared, so that a later constraint can take it.
                bounds.closed |= in_lane(guard - 1);
                bounds.closing_sums |= in_lane(sum.missing);
                self.borders.swap_remove(first + shared);
            }
        }
        bounds
    }

    pub(super) fn merge(
        &mut self,
        left: &Factor,
        right: &Factor,
        allowance: Allowance,
    ) -> Result<Factor, Halt> {
        let (first_state, first_border) = (self.keys.len(), self.borders.len());
        let bounds = self.merge_borders(left, right);
        let pairs = left.states.len().saturating_mul(right.states.len());
        if pairs <= FEW_PAIRS {
            self.pairs += pairs;
            self.pair_by_scanning(left, right, &bounds);
        } else {
            self.pair_by_index(left, right, &bounds, allowance)?;
        }
        Ok(Factor {
            states: first_state as u32..self.keys.len() as u32,
            borders: first_border..self.borders.len(),
        })
    }

    /// Tries every pair. Those that come to the same key share a state, which is the whole saving.
    fn pair_by_scanning(&mut self, lefts: &Factor, rights: &Factor, bounds: &Bounds) {
        let first = self.keys.len();
        for left in lefts.states.clone() {
            for right in rights.states.clone() {
                let key = self.keys[left as usize] + self.keys[right as usize];
                if bounds.admit(key) {
                    let key = key & !bounds.closed;
                    let known = self.keys[first..].iter().position(|&other| other == key);
                    let merged = known.map_or(self.keys.len(), |place| first + place) as u32;
                    if known.is_none() {
                        self.keys.push(key);
                    }
                    self.gates.push(Gate { left, right, merged });
                }
            }
        }
    }

    /// Tries only the pairs whose sums fit the constraints being closed.
    fn pair_by_index(
        &mut self,
        lefts: &Factor,
        rights: &Factor,
        bounds: &Bounds,
        allowance: Allowance,
    ) -> Result<(), Halt> {
        let entry = |right: u32| (self.keys[right as usize] & bounds.closed, right);
        let mut index: Vec<(Key, u32)> = rights.states.clone().map(entry).collect();
        index.sort_unstable();
        self.states_by_key.clear();
        // Clearing takes time with the capacity, which one large merger would leave to all later
        // ones.
        self.states_by_key.shrink_to(4 * (lefts.states.len() + index.len()));
        for left in lefts.states.clone() {
            let left_key = self.keys[left as usize];
            // No state holds more than a constraint asks for, so no lane borrows from the next.
            let wanted = bounds.closing_sums - (left_key & bounds.closed);
            let from = index.partition_point(|&(sums, _)| sums < wanted);
            let pairs_before = self.pairs;
            for &(_, right) in index[from..].iter().take_while(|&&(sums, _)| sums == wanted) {
                self.pairs += 1;
                let key = left_key + self.keys[right as usize];
                if bounds.admit(key) {
                    let key = key & !bounds.closed;
                    let merged = *self.states_by_key.entry(key).or_insert_with(|| {
                        self.keys.push(key);
                        self.keys.len() as u32 - 1
                    });
                    self.gates.push(Gate { left, right, merged });
                }
            }
            // There are hardly more states than gates, so this keeps their ids within 32 bits.
            if self.pairs > allowance.pairs || self.gates.len() > i32::MAX as usize {
                return Err(Stopped::Tangled.into());
            }
            if self.pairs / PAIRS_PER_CHECK != pairs_before / PAIRS_PER_CHECK {
                allowance.budget.check()?;
                allowance.budget.afford(allowance.bytes_held + self.bytes())?;
            }
        }
        Ok(())
    }

    /// What the scratch space may take by the time that it has grown once more.
    pub(super) fn bytes(&self) -> usize {
        let index = self.states_by_key.capacity() * size_of::<(Key, u32)>();
        let states = self.keys.len() * (size_of::<Key>() + size_of::<State>());
        2 * (size_of_val(&*self.gates) + states + index)
    }

    /// Keeps what leads to the root. Without a total, numbers of mines need not be told apart.
    pub(super) fn finish(&self, root: u32, counts_mines: bool) -> Circuit {
        // A state can fit all that was merged so far, and nothing that came later. Without those,
        // each leaf that is left is part of a layout, which `Circuit::forced` relies on.
        let mut ids = vec![0; self.keys.len()];
        ids[root as usize] = 1;
        let mut gates = Vec::with_capacity(self.gates.len());
        for gate in self.gates.iter().rev() {
            if ids[gate.merged as usize] == 1 {
                (ids[gate.left as usize], ids[gate.right as usize]) = (1, 1);
                gates.push(*gate);
            }
        }
        gates.reverse();
        let mut leaves = self.leaves.clone();
        leaves.retain(|leaf| ids[leaf.state as usize] == 1);
        // Each mark becomes the number of marks before it.
        let states = ids.iter_mut().fold(0, |used, id| used + std::mem::replace(id, used));
        gates.iter_mut().for_each(|gate| *gate = gate.renumbered(|id| ids[id as usize]));
        leaves.iter_mut().for_each(|leaf| *leaf = leaf.renumbered(|id| ids[id as usize]));
        debug_assert_eq!(ids[root as usize] + 1, states);
        let halves = self.halves.map(|firsts| firsts.map(|state| ids[state as usize]));
        Circuit { halves, ..Circuit::new(states as usize, gates, leaves, counts_mines) }
    }
}

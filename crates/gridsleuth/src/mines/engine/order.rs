//! The order in which a circuit closes a piece's constraints.
//!
//! Closing a constraint ties all its neighbours together, and the factors grow exponentially with
//! the number of constraints that are tied. So the one with the fewest neighbours goes next: the
//! minimum-degree heuristic.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::piece::Piece;
use super::system::Demand;
use crate::bits::ones;
use crate::{Budget, Stopped};

/// The running sums of a state, side by side.
pub(crate) type Key = u128;

/// The most constraints whose order is found on the bits of one word.
pub(crate) const SMALL_PIECE: usize = u64::BITS as usize;

/// Where each constraint's running sum lies in a key. Those that meet in a factor lie apart.
pub(crate) struct Lanes {
    /// The bits of a lane, without its guard.
    pub(crate) sum_bits: u32,
    pub(crate) of: Vec<u32>,
}

impl Lanes {
    /// Wide enough for these, and not yet dealt out.
    pub(crate) fn for_sums(demands: impl Iterator<Item = Demand>) -> Self {
        let largest = demands.map(|demand| demand.missing as u32).fold(1, u32::max);
        // A state's sum is at most `largest`. Two together may reach the guard bit, but with the
        // headroom added they still stop short of the next lane. With the shortfall they may not,
        // but only if they are too large, and so refused anyway.
        Self { sum_bits: largest.ilog2() + 1, of: Vec::new() }
    }

    /// How many there are. Those that are taken are kept as the bits of a `u64`.
    pub(crate) fn count(&self) -> u32 {
        (Key::BITS / (self.sum_bits + 1)).min(u64::BITS - 1)
    }
}

/// When each constraint of a small piece is closed. Deals out the lanes, and is `None` if they are
/// too few.
pub(crate) fn turns_of_small(piece: &Piece, lanes: &mut Lanes) -> Option<[u8; SMALL_PIECE]> {
    let count = piece.constraints.len();
    let mut adjacent = [0u64; SMALL_PIECE];
    for constraints in piece.touching.iter() {
        let mask = constraints.iter().fold(0, |mask, &constraint| mask | 1 << constraint);
        constraints.iter().for_each(|&constraint| adjacent[constraint as usize] |= mask);
    }
    // The degree above the id, so that the least rank is the constraint to close.
    let rank = |mask: u64, constraint: u32| (mask.count_ones() << 8 | constraint) as i16;
    let mut ranks = [i16::MAX; SMALL_PIECE];
    for constraint in 0..count {
        ranks[constraint] = rank(adjacent[constraint], constraint as u32);
    }
    let (mut sequence, mut turns) = ([0; SMALL_PIECE], [0; SMALL_PIECE]);
    for (turn, closed) in (0..).zip(&mut sequence[..count]) {
        // A scan of all 64 is a few vector instructions, and beats a heap.
        let next = (ranks.iter().fold(i16::MAX, |least, &rank| least.min(rank)) & 63) as usize;
        ranks[next] = i16::MAX;
        adjacent[next] &= !(1 << next);
        let neighbours = adjacent[next];
        for other in ones(neighbours) {
            let mask = &mut adjacent[other as usize];
            *mask = (*mask | neighbours) & !(1 << next);
            ranks[other as usize] = rank(*mask, other);
        }
        (*closed, turns[next]) = (next as u8, turn);
    }
    // Greedy colouring, from the last. A constraint's neighbours are closed after it, so they have
    // their lanes by now, and no more lanes are used than constraints are ever tied.
    let lane_count = lanes.count();
    lanes.of.resize(count, 0);
    for constraint in sequence[..count].iter().rev().map(|&id| usize::from(id)) {
        let neighbours = ones(adjacent[constraint]);
        let taken = neighbours.fold(0u64, |taken, other| taken | 1 << lanes.of[other as usize]);
        lanes.of[constraint] = Some(taken.trailing_ones()).filter(|&lane| lane < lane_count)?;
    }
    Some(turns)
}

/// Annealing narrows an order by up to half. With more neighbours than this, no key would do.
const MOST_NEIGHBOURS: usize = 2 * u64::BITS as usize;
/// Constraints between two looks at the budget.
const TURNS_PER_CHECK: u32 = 1 << 12;

/// When each constraint of a piece of any size is closed.
pub(crate) fn turns_of_large(piece: &Piece, budget: &Budget) -> Result<Vec<u32>, Stopped> {
    let count = piece.constraints.len();
    let mut marks = Marks { stamps: vec![0; count], stamp: 0 };
    let members = piece.touching.transposed(count);
    let mut adjacent = Vec::with_capacity(count);
    for (constraint, groups) in (0..).zip(members.iter()) {
        let mut neighbours = Vec::with_capacity(8);
        let others = groups.iter().flat_map(|&group| &piece.touching[group]);
        marks.add_new(&mut neighbours, others, constraint);
        adjacent.push(neighbours);
    }
    // A change of degree adds an entry to a queue, and leaves the old one behind.
    let mut by_degree = vec![BinaryHeap::new(); MOST_NEIGHBOURS + 1];
    for (constraint, neighbours) in (0u32..).zip(&adjacent) {
        by_degree[neighbours.len().min(MOST_NEIGHBOURS)].push(Reverse(constraint));
    }
    let (mut turns, mut turn, mut degree) = (vec![u32::MAX; count], 0, 0);
    while (turn as usize) < count {
        let Some(next) = by_degree[..MOST_NEIGHBOURS].get_mut(degree) else {
            return Err(Stopped::Tangled);
        };
        let Some(Reverse(next)) = next.pop() else {
            degree += 1;
            continue;
        };
        if turns[next as usize] != u32::MAX || adjacent[next as usize].len() != degree {
            continue;
        }
        turns[next as usize] = turn;
        turn += 1;
        if turn.is_multiple_of(TURNS_PER_CHECK) {
            budget.check()?;
        }
        let neighbours = std::mem::take(&mut adjacent[next as usize]);
        for &other in &neighbours {
            let list = &mut adjacent[other as usize];
            list.retain(|&kept| kept != next);
            marks.add_new(list, &neighbours, other);
            by_degree[list.len().min(MOST_NEIGHBOURS)].push(Reverse(other));
            degree = degree.min(list.len());
        }
    }
    Ok(turns)
}

/// Tells in one step whether a list holds a constraint.
struct Marks {
    stamps: Vec<u32>,
    stamp: u32,
}

impl Marks {
    /// Adds those of `others` that the list lacks, but for its `owner`.
    fn add_new<'a>(
        &mut self,
        list: &mut Vec<u32>,
        others: impl IntoIterator<Item = &'a u32>,
        owner: u32,
    ) {
        self.stamp += 1;
        list.iter().chain([&owner]).for_each(|&known| self.stamps[known as usize] = self.stamp);
        for &other in others {
            if std::mem::replace(&mut self.stamps[other as usize], self.stamp) != self.stamp {
                list.push(other);
            }
        }
    }
}

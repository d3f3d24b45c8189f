//! The order in which a circuit closes a piece's constraints.
//!
//! Closing a constraint ties all its neighbours together, and the tables grow exponentially with
//! the number of constraints that are tied. So the one with the fewest neighbours goes next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Lists;
use super::piece::Piece;

/// When each constraint is closed, and where its running sum lies in a table's keys.
pub(crate) struct Order {
    pub(crate) turns: Vec<u32>,
    /// Constraints that meet in a table have different slots.
    pub(crate) slots: Vec<u32>,
}

/// Each constraint in turn, and the neighbours that it has by then.
struct Elimination {
    sequence: Vec<u32>,
    neighbours: Lists,
}

impl Order {
    /// `None` if it would take more than this many slots.
    pub(crate) fn new(piece: &Piece, slot_count: u32) -> Option<Self> {
        let count = piece.constraints.len();
        let mut elimination = Elimination {
            sequence: Vec::with_capacity(count),
            neighbours: Lists::with_capacity(count, 4 * count),
        };
        if count <= u64::BITS as usize {
            elimination.run_on_masks(piece);
        } else {
            elimination.run_on_lists(piece, slot_count as usize)?;
        }
        let mut order = Self { turns: vec![0; count], slots: vec![0; count] };
        for turn in (0..count as u32).rev() {
            let neighbours = elimination.neighbours[turn].iter();
            let taken =
                neighbours.fold(0u64, |taken, &other| taken | 1 << order.slots[other as usize]);
            let slot = Some(taken.trailing_ones()).filter(|&slot| slot < slot_count)?;
            let constraint = elimination.sequence[turn as usize] as usize;
            (order.turns[constraint], order.slots[constraint]) = (turn, slot);
        }
        Some(order)
    }
}

impl Elimination {
    /// The short chains of ordinary play fit in a word.
    fn run_on_masks(&mut self, piece: &Piece) {
        let mut adjacent = [0u64; 64];
        for constraints in piece.touching.iter() {
            let mask = constraints.iter().fold(0, |mask, &constraint| mask | 1 << constraint);
            constraints.iter().for_each(|&constraint| adjacent[constraint as usize] |= mask);
        }
        // The degree above the id, so that the least rank is the constraint to close.
        let rank = |mask: u64, constraint: u32| (mask.count_ones() << 8 | constraint) as i16;
        let mut ranks = [i16::MAX; 64];
        for constraint in 0..piece.constraints.len() {
            ranks[constraint] = rank(adjacent[constraint], constraint as u32);
        }
        for _ in 0..piece.constraints.len() {
            let next = (ranks.iter().fold(i16::MAX, |least, &rank| least.min(rank)) & 63) as u32;
            ranks[next as usize] = i16::MAX;
            let neighbours = adjacent[next as usize] & !(1 << next);
            for other in ones(neighbours) {
                let mask = &mut adjacent[other as usize];
                *mask = (*mask | neighbours) & !(1 << next);
                ranks[other as usize] = rank(*mask, other);
            }
            self.sequence.push(next);
            self.neighbours.push(ones(neighbours));
        }
    }

    fn run_on_lists(&mut self, piece: &Piece, slot_count: usize) -> Option<()> {
        let mut adjacent = vec![Vec::new(); piece.constraints.len()];
        let link = |list: &mut Vec<u32>, own: u32, others: &[u32]| {
            for &other in others {
                if other != own && !list.contains(&other) {
                    list.push(other);
                }
            }
        };
        for constraints in piece.touching.iter() {
            for &constraint in constraints {
                link(&mut adjacent[constraint as usize], constraint, constraints);
            }
        }
        let mut queue: BinaryHeap<_> =
            adjacent.iter().zip(0u32..).map(|(list, id)| Reverse((list.len(), id))).collect();
        let mut closed = vec![false; adjacent.len()];
        while let Some(Reverse((degree, next))) = queue.pop() {
            if closed[next as usize] || degree != adjacent[next as usize].len() {
                continue;
            }
            if degree >= slot_count {
                return None;
            }
            closed[next as usize] = true;
            let neighbours = std::mem::take(&mut adjacent[next as usize]);
            for &other in &neighbours {
                let list = &mut adjacent[other as usize];
                list.retain(|&kept| kept != next);
                link(list, other, &neighbours);
                queue.push(Reverse((list.len(), other)));
            }
            self.sequence.push(next);
            self.neighbours.push(neighbours);
        }
        Some(())
    }
}

/// The places of the set bits, from the lowest.
pub(crate) fn ones(mut mask: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros());
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

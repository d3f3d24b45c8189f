//! The order in which a circuit closes a piece's constraints.
//!
//! Closing a constraint ties all its neighbours together, and the factors grow exponentially with
//! the number of constraints that are tied. So the one with the fewest neighbours goes next: the
//! minimum-degree heuristic.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Lists;
use super::piece::Piece;
use crate::bits::ones;

/// When each constraint is closed, and where its running sum lies in a factor's keys.
pub(crate) struct Order {
    pub(crate) turns: Vec<u32>,
    /// Constraints that meet in a factor have different lanes.
    pub(crate) lanes: Vec<u32>,
}

/// Each constraint in turn, and the neighbours that it has by then.
struct Elimination {
    sequence: Vec<u32>,
    neighbours: Lists,
}

impl Order {
    /// `None` if it would take more than this many lanes.
    pub(crate) fn new(piece: &Piece, lane_count: u32) -> Option<Self> {
        let count = piece.constraints.len();
        let mut elimination = Elimination {
            sequence: Vec::with_capacity(count),
            neighbours: Lists::with_capacity(count, 4 * count),
        };
        if count <= u64::BITS as usize {
            elimination.run_on_masks(piece);
        } else {
            elimination.run_on_lists(piece, lane_count as usize)?;
        }
        debug_assert_eq!(elimination.sequence.len(), count);
        let mut order = Self { turns: vec![0; count], lanes: vec![0; count] };
        // Greedy colouring, from the last. A constraint's neighbours are closed after it, so they
        // have their lanes by now, and no more lanes are used than constraints are ever tied.
        for turn in (0..count as u32).rev() {
            let neighbours = elimination.neighbours[turn].iter();
            let taken =
                neighbours.fold(0u64, |taken, &other| taken | 1 << order.lanes[other as usize]);
            let lane = Some(taken.trailing_ones()).filter(|&lane| lane < lane_count)?;
            let constraint = elimination.sequence[turn as usize] as usize;
            (order.turns[constraint], order.lanes[constraint]) = (turn, lane);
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
            // A scan of all 64 is a few vector instructions, and beats a heap.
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

    /// Gives up as soon as a constraint and its neighbours would need more lanes than there are.
    fn run_on_lists(&mut self, piece: &Piece, lane_count: usize) -> Option<()> {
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
            // A change of degree adds an entry to the heap, and leaves the old one behind.
            if closed[next as usize] || degree != adjacent[next as usize].len() {
                continue;
            }
            if degree >= lane_count {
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

//! What one clue forces, and what two do.
//!
//! To compare two clues, their unknown neighbours are laid out in one word, as a window of 7×7
//! cells with a row in each byte and the first clue in the middle.

use super::{Knowledge, Spot, Square, Status};
use crate::bits::ones;
use crate::mines::Difficulty;

/// The set bits of each byte. Not every target has an instruction for that.
const COUNTS: [i8; 256] = {
    let mut counts = [0; 256];
    let mut mask = 0;
    while mask < 256 {
        counts[mask] = mask.count_ones() as i8;
        mask += 1;
    }
    counts
};

/// What all the unknown neighbours of a clue must be.
pub(super) fn single(clue: Square) -> Option<Status> {
    (clue.missing == 0 || clue.missing == COUNTS[usize::from(clue.unknown)])
        .then(|| Status::proven(clue.missing > 0))
}

/// The neighbours of a clue that lies this far down and across from the middle.
fn window(clue: Square, down: i32, across: i32) -> u64 {
    let mask = u64::from(clue.unknown);
    // The eight bits become three rows of three, with a gap for the clue itself.
    let block = mask & 0b111 | (mask & 0b1000) << 5 | (mask & 0b1_0000) << 6 | (mask >> 5) << 16;
    block << (8 * (down + 2) + across + 2)
}

impl Knowledge {
    pub(super) fn apply_single(&mut self) -> bool {
        while let Some(clue) = self.ripe.pop() {
            let square = self.squares[clue as usize];
            if let (true, Some(status)) = (square.is_live_clue(), single(square)) {
                self.unknown_around(clue).for_each(|spot| self.settle(spot, status));
                // Zeros open their neighbours with no thought from the player.
                if self.hardest.is_none() && status == Status::Mine {
                    self.hardest = Some(Difficulty::Single);
                }
                return true;
            }
        }
        false
    }

    pub(super) fn apply_pair(&mut self) -> bool {
        // A clue stays listed for as long as it yields something, as it may yield more.
        while let Some(&clue) = self.changed.last() {
            if self.is_live_clue(clue)
                // Every clue that can share a neighbour lies in the 5×5 block around it.
                && (0..25).any(|place| self.compare(clue, place / 5 - 2, place % 5 - 2))
            {
                return true;
            }
            self.squares[clue as usize].awaits_pairs = false;
            self.changed.pop();
        }
        false
    }

    /// Two clues force cells when one lacks so many more mines that they fill its own cells.
    fn compare(&mut self, clue: Spot, down: i32, across: i32) -> bool {
        let stride = self.geometry.stride as i32;
        let first = self.squares[clue as usize];
        let second = self.squares[clue.wrapping_add_signed(down * stride + across) as usize];
        if !second.is_live_clue() {
            return false;
        }
        let (ours, theirs) = (window(first, 0, 0), window(second, down, across));
        let surplus = i32::from(first.missing - second.missing);
        let (mines, safe) = match (ours & !theirs, theirs & !ours) {
            (0, 0) => return false,
            (own, other) if own.count_ones() as i32 == surplus => (own, other),
            (own, other) if other.count_ones() as i32 == -surplus => (other, own),
            _ => return false,
        };
        for bit in ones(mines | safe) {
            // The middle of the window is row 3, column 3.
            let step = (bit as i32 / 8 - 3) * stride + bit as i32 % 8 - 3;
            self.settle(clue.wrapping_add_signed(step), Status::proven(mines >> bit & 1 == 1));
        }
        true
    }
}

//! Finds the 50/50s that the board may hold.
//!
//! Two sets of cells form a *swap* if no clue can tell mines on the first from mines on the second.
//! Hidden cells that could tell them apart are its *witnesses*. In a layout where all those are
//! mines, the swap is a coin toss that cannot be avoided.

use super::situation::{Outlook, Situation, odds};
use crate::{Cell, Stopped};

pub(super) struct Swap {
    pub(super) sides: [Vec<u32>; 2],
    pub(super) witnesses: Vec<u32>,
    /// The chance that it is a coin toss.
    pub(super) chance: f64,
}

/// With more witnesses than this, a coin toss is too unlikely to matter.
const MOST_WITNESSES: usize = 2;

impl Swap {
    pub(super) fn cells(&self) -> impl Iterator<Item = u32> {
        self.sides.iter().flatten().copied()
    }

    /// A cell that is a mine only where the swap is a coin toss. Opening it costs nothing that would
    /// not be lost anyway, so it is a perfect move.
    pub(super) fn free_guess(&self, outlook: &Outlook) -> Option<u32> {
        self.cells().find(|&cell| self.chance / 2.0 > (1.0 - outlook.safety(cell)) * (1.0 - 1e-9))
    }
}

/// Each swap of two cells, or of the diagonals of a square, that touches a clue or one of `near`.
pub(super) fn swaps(outlook: &Outlook, near: &[u32]) -> Result<Vec<Swap>, Stopped> {
    let situation = outlook.situation;
    let mut found = Vec::new();
    let matters = |cell: &u32| !situation.is_loose(*cell) || near.contains(cell);
    for first in situation.variables() {
        let around = &situation.neighbours[first];
        if !matters(&first) && (around.len() > 5 || !around.iter().any(matters)) {
            continue;
        }
        let Cell { row, column } = situation.cells[first as usize];
        let at = |down, across| {
            around.iter().copied().find(|&other| {
                situation.cells[other as usize] == Cell::new(row + down, column + across)
            })
        };
        let (right, below) = (at(0, 1), at(1, 0));
        for second in [right, below].into_iter().flatten() {
            found.extend(weigh(outlook, [&[first], &[second]])?);
        }
        if let (Some(right), Some(below), Some(opposite)) = (right, below, at(1, 1)) {
            found.extend(weigh(outlook, [&[first, opposite], &[right, below]])?);
        }
    }
    Ok(found)
}

fn weigh(outlook: &Outlook, sides: [&[u32]; 2]) -> Result<Option<Swap>, Stopped> {
    let Some(witnesses) = witnesses(outlook.situation, sides) else { return Ok(None) };
    let mut system = outlook.situation.system.clone();
    sides[0].iter().chain(&witnesses).for_each(|&cell| system.assign(cell, true));
    sides[1].iter().for_each(|&cell| system.assign(cell, false));
    Ok(odds(&mut system, outlook.budget, |_, _| {})?.map(|odds| Swap {
        sides: sides.map(<[u32]>::to_vec),
        witnesses,
        chance: 2.0 * outlook.chance_of(&odds),
    }))
}

/// `None` if a clue tells the sides apart, or too many hidden cells could.
fn witnesses(situation: &Situation, sides: [&[u32]; 2]) -> Option<Vec<u32>> {
    let all = || sides[0].iter().chain(sides[1]);
    let tells = |list: &[u32]| {
        let [first, second] =
            sides.map(|side| side.iter().filter(|cell| list.contains(cell)).count());
        first != second
    };
    let mut clues = all().flat_map(|&cell| situation.system.touching(cell));
    if clues.any(|&clue| tells(situation.system.members(clue))) {
        return None;
    }
    let mut witnesses = Vec::new();
    for &other in all().flat_map(|&cell| &situation.neighbours[cell]) {
        if !all().chain(&witnesses).any(|&cell| cell == other)
            && tells(&situation.neighbours[other])
        {
            if witnesses.len() == MOST_WITNESSES {
                return None;
            }
            witnesses.push(other);
        }
    }
    Some(witnesses)
}

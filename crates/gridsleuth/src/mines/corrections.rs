//! Ways to mend an impossible position.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::instance::Instance;
use super::{Conflict, Position, Tile, Unsolved, engine};
use crate::{Budget, Cell, Stopped};

/// A change to one cell that makes an impossible position possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Correction {
    /// The cell.
    pub cell: Cell,
    /// What it would have to show: another number, or [`Tile::Hidden`] if no other number helps.
    pub tile: Tile,
}

/// The most cells that all attempts together may span, as each one solves the whole board.
const MOST_WORK: usize = 4_000_000;

/// Every way to mend an impossible position by changing one cell, other numbers first.
///
/// `conflict` is the one that solving the position gave. A very large board is refused with
/// [`Stopped::TooLarge`].
pub fn corrections(
    position: &Position,
    conflict: &Conflict,
    budget: &Budget,
) -> Result<Vec<Correction>, Stopped> {
    let tiles = position.tiles();
    // Only a change to something that the conflict rests on can resolve it.
    let mut suspects: BTreeSet<Cell> =
        conflict.clues.iter().flat_map(|&clue| position.counted_by(clue)).collect();
    if conflict.total {
        suspects.extend(tiles.cells());
    }
    suspects
        .retain(|&cell| position.is_open(cell) || matches!(tiles[cell], Tile::Mine | Tile::Safe));
    suspects.extend(&conflict.clues);
    let (cells, limit) = (tiles.values().len(), MOST_WORK / suspects.len().max(1));
    if cells > limit {
        return Err(Stopped::TooLarge { cells, limit });
    }

    let highest = position.rules().offsets().len() as u8;
    let mut changed = position.clone();
    let mut found = Vec::new();
    for cell in suspects {
        budget.check()?;
        let mut mends = |tile| {
            changed.set(cell, tile);
            engine::is_possible(changed.system(), budget)
        };
        if mends(Tile::Hidden)? {
            let before = found.len();
            for tile in (0..=highest).map(Tile::Clue).filter(|_| conflict.clues.contains(&cell)) {
                found.extend(mends(tile)?.then_some(Correction { cell, tile }));
            }
            found
                .extend((found.len() == before).then_some(Correction { cell, tile: Tile::Hidden }));
        }
        changed.set(cell, tiles[cell]);
    }
    found.sort_by_key(|correction| match (tiles[correction.cell], correction.tile) {
        (Tile::Clue(old), Tile::Clue(new)) => old.abs_diff(new),
        _ => u8::MAX,
    });
    Ok(found)
}

/// The fewest and the most mines that the clues allow, whatever the position's own total. Not every
/// number between them need fit. On a cropped board they include the outside cells that clues
/// touch.
///
/// ```
/// use gridsleuth::{Budget, mines};
///
/// assert_eq!(mines::total_range(&"?1?1??".parse()?, &Budget::unlimited())?, 1..=3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn total_range(
    position: &Position,
    budget: &Budget,
) -> Result<RangeInclusive<usize>, Unsolved> {
    let mut system = position.system().counting_mines();
    engine::mine_range(&mut system, budget).map_err(|halt| position.unsolved(halt, &system, budget))
}

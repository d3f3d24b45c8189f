//! Turns a position into constraints.

use rustc_hash::FxHashMap;

use super::engine::{Lists, System};
use super::{Edges, Position, Rules, Tile};
use crate::Cell;

/// A position as constraints. A cell's variable is its offset in the grid, and the unknown cells
/// beyond a cropped edge come after all those.
#[derive(Clone, Debug)]
pub(crate) struct Encoded {
    pub(crate) system: System,
    /// The offset of each constraint's clue. A clue that is met and counts nothing unknown has none.
    pub(crate) clues: Vec<u32>,
}

pub(crate) fn encode(position: &Position) -> Encoded {
    let tiles = position.tiles();
    let (height, width) = (tiles.height(), tiles.width());
    let mut values: Vec<_> =
        tiles.values().iter().map(|&tile| given(tile, position.rules())).collect();
    let clue_count = tiles.values().iter().filter(|tile| matches!(tile, Tile::Clue(_))).count();
    let mut members = Lists::with_capacity(clue_count, 4 * clue_count);
    let (mut needs, mut clues) = (Vec::with_capacity(clue_count), Vec::with_capacity(clue_count));
    let (mut beyond, is_block) = (FxHashMap::default(), position.rules().is_block());

    for (row, tiles_of_row) in tiles.rows().enumerate() {
        for (column, &tile) in tiles_of_row.iter().enumerate() {
            let Tile::Clue(number) = tile else { continue };
            let offset = row * width + column;
            let mut block = Block { unknown: [0; 10], length: 0, missing: number.into() };
            if is_block && (1..height - 1).contains(&row) && (1..width - 1).contains(&column) {
                // A classic clue's own cell is safe, so both rules may count the whole block.
                let starts = [offset - width - 1, offset - 1, offset + width - 1];
                // Much of a played board is the inside of an opening.
                let is_clear = |&start: &usize| values[start..start + 3] == [Some(false); 3];
                if number == 0 && starts.iter().all(is_clear) {
                    continue;
                }
                for start in starts {
                    (start..start + 3)
                        .zip(&values[start..start + 3])
                        .for_each(|(at, &value)| block.add(at, value));
                }
            } else {
                let cell = Cell::new(row, column);
                for counted in position.counted_by(cell) {
                    let at = counted.row * width + counted.column;
                    block.add(at, values[at]);
                }
                for outside in cells_beyond(position, cell) {
                    let next = values.len() + beyond.len();
                    block.add(*beyond.entry(outside).or_insert(next), None);
                }
            }
            if block.length > 0 || block.missing != 0 {
                members.push(block.unknown[..block.length].iter().copied());
                needs.push(block.missing);
                clues.push(offset as u32);
            }
        }
    }
    values.resize(values.len() + beyond.len(), None);
    Encoded { system: System::new(values, members, needs, position.total()), clues }
}

fn given(tile: Tile, rules: Rules) -> Option<bool> {
    match tile {
        Tile::Mine => Some(true),
        Tile::Safe => Some(false),
        Tile::Clue(_) if !rules.counts_own_cell() => Some(false),
        Tile::Clue(_) | Tile::Hidden | Tile::Flag => None,
    }
}

/// The cells that one clue counts.
struct Block {
    /// One more than nine, since `add` writes before it knows whether to keep.
    unknown: [u32; 10],
    length: usize,
    missing: i32,
}

impl Block {
    /// Has no branch, as the pattern of hidden cells defeats prediction.
    fn add(&mut self, variable: usize, value: Option<bool>) {
        self.unknown[self.length] = variable as u32;
        self.length += usize::from(value.is_none());
        self.missing -= i32::from(value == Some(true));
    }
}

/// The cells that a clue counts and that lie beyond cropped sides only.
fn cells_beyond(position: &Position, cell: Cell) -> impl Iterator<Item = (isize, isize)> {
    let (height, width) = (position.tiles().height() as isize, position.tiles().width() as isize);
    let sides = if let Edges::Cropped(sides) = position.edges() { Some(sides) } else { None };
    sides.into_iter().flat_map(move |sides| {
        let room = |is_cropped: bool| if is_cropped { isize::MAX / 2 } else { 0 };
        let rows = -room(sides.top)..height + room(sides.bottom);
        let columns = -room(sides.left)..width + room(sides.right);
        (position.rules().offsets().iter())
            .map(move |(down, right)| (cell.row as isize + down, cell.column as isize + right))
            .filter(move |(row, column)| rows.contains(row) && columns.contains(column))
            .filter(move |(row, column)| !(0..height).contains(row) || !(0..width).contains(column))
    })
}

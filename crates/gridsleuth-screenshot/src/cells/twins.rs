//! Adds the rows and columns beside a board that repeat its cells.
//!
//! The lattice ends where the lines between cells grow faint, which may be in the midst of the
//! board. A part of a board must never pass for the whole.

use super::patch::{Patch, Thumbnail};
use crate::lattice::{Lattice, Ruling};
use crate::picture::Picture;
use crate::statistics::{distance, mean};

/// A cell of the board.
pub(super) struct Known<'a> {
    pub(super) thumbnail: &'a Thumbnail,
    pub(super) has_glyph: bool,
}

/// The lattice with every further line of which a fair part are twins of the `known` cells.
pub(super) fn extended(picture: &Picture, mut lattice: Lattice, known: &[Known]) -> Lattice {
    let mut is_growing = true;
    while std::mem::take(&mut is_growing) {
        for side in 0..4 {
            let Some((line, larger)) = beside(picture, &lattice, side) else { continue };
            let cells = Patch::all(picture, &line);
            let evidence: usize = cells.map(|cell| evidence(&cell.thumbnail(), known)).sum();
            if evidence >= 2.max(line.cells() / 6) {
                (lattice, is_growing) = (larger, true);
            }
        }
    }
    lattice
}

/// The line above, below, left or right of the lattice, and the two together.
fn beside(picture: &Picture, lattice: &Lattice, side: usize) -> Option<(Lattice, Lattice)> {
    let (is_row, is_before) = (side < 2, side.is_multiple_of(2));
    let (ruling, length) =
        if is_row { (lattice.rows, picture.height()) } else { (lattice.columns, picture.width()) };
    let room = ruling.extended(1, length);
    let has_room =
        if is_before { room.start < ruling.start - 1.0 } else { room.end() > ruling.end() + 1.0 };
    let (line, first) = if is_before { (-1.0, -1.0) } else { (ruling.count as f32, 0.0) };
    let with = |ruling: Ruling| match is_row {
        true => Lattice { rows: ruling, ..*lattice },
        false => Lattice { columns: ruling, ..*lattice },
    };
    has_room.then(|| {
        (with(ruling.cells_from(line, 1)), with(ruling.cells_from(first, ruling.count + 1)))
    })
}

/// 2 for a twin of a cell with a glyph. A stretch of frame can pass for a blank cell, so such a twin
/// must be closer and counts 1, and an even colour counts nothing.
fn evidence(cell: &Thumbnail, known: &[Known]) -> usize {
    const LEAST_DETAIL: f32 = 60.0;
    let tone = [0, 1, 2].map(|channel| mean(cell.iter().skip(channel).step_by(3).copied()));
    let detail = distance(cell, &std::array::from_fn(|at| tone[at % 3]));
    let weigh = |other: &Known| match distance(cell, other.thumbnail) / detail {
        ..0.45 if other.has_glyph => 2,
        ..0.25 => 1,
        _ => 0,
    };
    if detail > LEAST_DETAIL { known.iter().map(weigh).max().unwrap_or(0) } else { 0 }
}

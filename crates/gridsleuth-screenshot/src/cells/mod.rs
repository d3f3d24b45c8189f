//! Reads the cells of a lattice.
//!
//! Each is resampled to a [`patch`], which parts into a background and perhaps a [`glyph`]. The
//! [`network`] names the glyphs, [`symbols`] weighs its answers against the rest of the board, and
//! [`blanks`] tells the cells without a glyph into hidden ones and zeros.

mod blanks;
mod glyph;
mod margins;
mod network;
mod patch;
mod symbols;

use self::glyph::Glyph;
use self::patch::{Look, Patch};
use crate::Error;
use crate::lattice::Lattice;
use crate::picture::Picture;

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    /// It is covered, perhaps with a question mark.
    Hidden,
    /// It is covered and flagged.
    Flag,
    /// A mine.
    Mine,
    /// A number, or an open cell without one.
    Number(u8),
    /// It cannot be read for sure.
    Doubtful,
}

/// The cells as they were measured, in row order.
struct Measured {
    height: usize,
    width: usize,
    looks: Vec<Look>,
    glyphs: Vec<Option<Glyph>>,
}

impl Measured {
    fn of(picture: &Picture, &Lattice { columns, rows, .. }: &Lattice) -> Self {
        let measure = |cell: usize| {
            let (row, column) = (cell / columns.count, cell % columns.count);
            let corner = [columns.at(column as f32), rows.at(row as f32)];
            let far = [columns.at(column as f32 + 1.0), rows.at(row as f32 + 1.0)];
            let patch = Patch::sample(picture, corner, [far[0] - corner[0], far[1] - corner[1]]);
            let look = patch.look([
                [row == 0, column == 0],
                [row + 1 == rows.count, column + 1 == columns.count],
            ]);
            (look, Glyph::find(&patch, look.background))
        };
        let (looks, glyphs) = (0..rows.count * columns.count).map(measure).unzip();
        Self { height: rows.count, width: columns.count, looks, glyphs }
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (row, column, width) = (cell / self.width, cell % self.width, self.width);
        let near = |at: usize, length: usize| at.saturating_sub(1)..length.min(at + 2);
        near(row, self.height)
            .flat_map(move |row| near(column, width).map(move |column| row * width + column))
            .filter(move |&other| other != cell)
    }
}

/// The board and its cells in row order, or `None` if this grid is no Minesweeper board.
pub(crate) fn read(picture: &Picture, lattice: Lattice) -> Option<(Lattice, Vec<Seen>)> {
    let mut board = Measured::of(picture, &lattice);
    let mut symbols = symbols::read(&board);
    let (rows, columns) = margins::without_strays(&board, &symbols);
    let lattice = lattice.part(rows, columns)?;
    if lattice.cells() < symbols.len() {
        board = Measured::of(picture, &lattice);
        symbols = symbols::read(&board);
    }
    let shown = symbols.iter().flatten().count();
    let doubtful = symbols.iter().filter(|&&seen| seen == Some(Seen::Doubtful)).count();
    if doubtful > 2 && 3 * doubtful > shown
        || shown == doubtful && !blanks::could_be_unplayed(&board)
    {
        return None;
    }
    Some((lattice, blanks::fill_in(&board, &symbols)))
}

/// What the network would be shown of each square cell of a picture, given by its left, top and
/// side. It serves `training/train.py`.
///
/// # Errors
///
/// If the picture cannot be decoded.
#[doc(hidden)]
pub fn training_features(file: &[u8], cells: &[[f32; 3]]) -> Result<Vec<Option<Vec<f32>>>, Error> {
    let picture = Picture::decode(file, None)?;
    let features = |&[x, y, side]: &[f32; 3]| {
        let patch = Patch::sample(&picture, [x, y], [side; 2]);
        Glyph::find(&patch, patch.background()).map(|glyph| glyph.features().collect())
    };
    Ok(cells.iter().map(features).collect())
}

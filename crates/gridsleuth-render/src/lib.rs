//! The results of [`gridsleuth`] as text, JSON, SVG and PDF.
//!
//! The command, the web page and the Python package share this crate so that they say the same
//! things. Its Rust interface serves only them and may change in any release.

pub mod drawing;
pub mod failure;
pub mod limits;
pub mod mines;
pub mod schema;
pub mod terminal;
pub mod words;

/// A cell as JSON has it: `[row, column]`, counted from 0.
pub type JsonCell = [usize; 2];

/// The cell as JSON has it.
pub fn json_cell(cell: gridsleuth::Cell) -> JsonCell {
    [cell.row, cell.column]
}

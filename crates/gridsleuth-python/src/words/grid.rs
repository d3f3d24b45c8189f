//! The forms in which the Python half hands over a grid.

use gridsleuth::words::LetterGrid;
use gridsleuth::{Grid, Input};
use gridsleuth_app::words::Letters;
use gridsleuth_app::{Failure, Place};
use gridsleuth_render::FailureKind;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::error::Result;
use crate::options::unpacked_size;

#[derive(FromPyObject)]
pub(crate) enum GridInput {
    File(PyBackedBytes),
    Text(PyBackedStr),
    Rows(Vec<PyBackedStr>),
    Cells(Vec<Vec<PyBackedStr>>),
}

impl GridInput {
    /// About how many cells it has.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::File(bytes) => unpacked_size(bytes),
            Self::Text(text) => text.len(),
            Self::Rows(rows) => rows.iter().map(|row| row.len()).sum(),
            Self::Cells(rows) => rows.iter().map(Vec::len).sum(),
        }
    }

    pub(super) fn letters(&self) -> Result<Letters<'_>> {
        Ok(match self {
            Self::File(bytes) => Letters::Puzzle(Input::file(bytes)),
            Self::Text(text) => Letters::Puzzle(Input::text(text)),
            Self::Rows(rows) => Letters::Grid(LetterGrid::from_rows(rows)?),
            Self::Cells(rows) => Letters::Grid(LetterGrid::from_cells(&rectangle(rows)?)?),
        })
    }
}

fn rectangle(rows: &[Vec<PyBackedStr>]) -> Result<Grid<&str>> {
    let width = rows.first().map_or(0, Vec::len);
    if let Some((line, row)) = (1..).zip(rows).find(|(_, row)| row.len() != width) {
        let message = format!("expected {width} cells in this row, found {}", row.len());
        let place = Some(Box::new(Place { line, column: width.min(row.len()) + 1, excerpt: None }));
        return Err(Failure { place, ..Failure::new(FailureKind::Syntax, message) }.into());
    }
    Ok(Grid::from_vec(rows.len(), width, rows.iter().flatten().map(|cell| &**cell).collect()))
}

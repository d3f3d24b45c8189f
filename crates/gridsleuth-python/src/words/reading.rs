//! Grids and lists, which come either as the bytes of a file or already in parts.

use gridsleuth::words::{LetterGrid, Puzzle, WordList};
use gridsleuth::{Grid, ReadError};
use gridsleuth_render::failure::{Failure, FailureKind};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::error::Result;

#[derive(FromPyObject)]
pub(crate) enum GridInput {
    File(PyBackedBytes),
    Rows(Vec<PyBackedStr>),
    Cells(Vec<Vec<PyBackedStr>>),
}

/// A grid, and whatever else its file held.
pub(super) struct Read {
    pub(super) grid: LetterGrid,
    pub(super) title: Option<String>,
    pub(super) words: Vec<String>,
}

impl GridInput {
    /// About how many cells it has.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::File(bytes) => unpacked_size(bytes),
            Self::Rows(rows) => rows.iter().map(|row| row.len()).sum(),
            Self::Cells(rows) => rows.iter().map(Vec::len).sum(),
        }
    }

    pub(super) fn read(&self, notes: &mut Vec<String>) -> Result<Read> {
        let grid = match self {
            Self::File(bytes) => {
                let Puzzle { grid, title, words, notes: own, .. } = Puzzle::read(bytes)?;
                notes.extend(own);
                return Ok(Read { grid, title, words });
            }
            Self::Rows(rows) => LetterGrid::from_rows(rows)?,
            Self::Cells(rows) => LetterGrid::from_cells(&rectangle(rows)?)?,
        };
        Ok(Read { grid, title: None, words: Vec::new() })
    }
}

/// A spreadsheet is a zip archive, and may hold far more than its length.
fn unpacked_size(file: &[u8]) -> usize {
    if file.starts_with(b"PK") { file.len().saturating_mul(100) } else { file.len() }
}

fn rectangle(rows: &[Vec<PyBackedStr>]) -> Result<Grid<&str>> {
    let width = rows.first().map_or(0, Vec::len);
    if let Some((line, row)) = (1..).zip(rows).find(|(_, row)| row.len() != width) {
        let message = format!("expected {width} cells in this row, found {}", row.len());
        let (line, column) = (Some(line), Some(width.min(row.len()) + 1));
        return Err(Failure { line, column, ..Failure::new(FailureKind::Syntax, message) }.into());
    }
    Ok(Grid::from_vec(rows.len(), width, rows.iter().flatten().map(|cell| &**cell).collect()))
}

#[derive(FromPyObject)]
pub(crate) enum ListInput {
    File(PyBackedBytes),
    Words(Vec<String>),
}

impl ListInput {
    /// About how many letters it has.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::File(bytes) => unpacked_size(bytes),
            Self::Words(words) => words.iter().map(String::len).sum(),
        }
    }

    /// The words. Those of a file are told apart by `read`.
    pub(super) fn read(
        self,
        notes: &mut Vec<String>,
        read: impl FnOnce(&[u8]) -> std::result::Result<WordList, ReadError>,
    ) -> Result<Vec<String>> {
        match self {
            Self::File(bytes) => {
                let list = read(&bytes)?;
                notes.extend(list.notes);
                Ok(list.words)
            }
            Self::Words(words) => Ok(words),
        }
    }

    /// The words of a list that belongs to no grid.
    pub(super) fn read_alone(self, notes: &mut Vec<String>) -> Result<Vec<String>> {
        self.read(notes, |bytes| WordList::read(bytes, None))
    }
}

//! What every question about a position finds out on its way.

use gridsleuth::Cell;
use gridsleuth::mines::{Conflict, Correction, Position, Reading, Tile, Verdicts};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{ErrorReport, JsonCell, json_cell, json_cells};

/// How many layouts fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// Exactly one.
    Unique,
    /// Several.
    Ambiguous,
    /// None.
    Impossible,
    /// A limit ended the work. The cells listed hold if any layout fits, and more may be forced.
    Stopped,
}

/// What is certain about a position.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Findings {
    /// How many layouts fit.
    pub status: Status,
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
    /// The number of mines, if it is known. Without it, every layout that fits counts once.
    pub total: Option<usize>,
    /// The cells that are proven to be mines.
    pub mines: Vec<JsonCell>,
    /// The cells that are proven safe and are not open.
    pub safe: Vec<JsonCell>,
    /// The other cells that are not open.
    pub undecided: Vec<JsonCell>,
    /// Flags on cells that are proven safe.
    pub wrong_flags: Vec<JsonCell>,
    /// Flags on undecided cells.
    pub unproven_flags: Vec<JsonCell>,
    /// The cells of a screenshot that could not be read for sure. They count as hidden.
    pub doubtful: Vec<JsonCell>,
    /// The mines and safe cells that rest on a total which was only assumed from a screenshot.
    pub conditional: Vec<JsonCell>,
    /// If the position is impossible, a set of clues that clash, with none to spare.
    pub conflict: Option<ConflictReport>,
    /// If the position is impossible, each change of one cell that mends it. `null` if the board is
    /// too large to try them.
    pub corrections: Option<Vec<CorrectionReport>>,
    /// If the total is what clashes, the fewest and the most mines that the clues allow.
    pub total_range: Option<[usize; 2]>,
    /// Why the question has no full answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<ErrorReport>,
}

/// Clues that admit no layout, and would without any one of them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ConflictReport {
    /// The clues.
    pub clues: Vec<JsonCell>,
    /// Whether the total is one of the things that clash.
    pub total: bool,
}

/// A change of one cell that makes the position possible.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct CorrectionReport {
    /// The cell.
    pub cell: JsonCell,
    /// The number that it would show, or `null` if it would be hidden.
    pub number: Option<u8>,
}

/// The answer to a question that only a possible position has.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Answer<T> {
    /// The answer.
    Given(T),
    /// The position is impossible, or the work was stopped. `error` says which.
    Lacking(Box<Findings>),
}

impl From<&Conflict> for ConflictReport {
    fn from(conflict: &Conflict) -> Self {
        Self { clues: json_cells(&conflict.clues), total: conflict.total }
    }
}

impl From<Correction> for CorrectionReport {
    fn from(correction: Correction) -> Self {
        let number = if let Tile::Clue(number) = correction.tile { Some(number) } else { None };
        Self { cell: json_cell(correction.cell), number }
    }
}

impl Findings {
    /// Findings that name no cell yet.
    pub fn new(reading: &Reading, status: Status) -> Self {
        let position = reading.board.position();
        Self {
            status,
            height: position.tiles().height(),
            width: position.tiles().width(),
            total: position.total(),
            mines: Vec::new(),
            safe: Vec::new(),
            undecided: Vec::new(),
            wrong_flags: Vec::new(),
            unproven_flags: Vec::new(),
            doubtful: json_cells(&reading.doubtful),
            conditional: Vec::new(),
            conflict: None,
            corrections: None,
            total_range: None,
            error: None,
        }
    }

    /// The findings with these cells, and with what they say about the flags.
    #[must_use]
    pub fn with_verdicts(self, position: &Position, verdicts: &Verdicts) -> Self {
        Self {
            mines: json_cells(&verdicts.mines),
            safe: json_cells(&verdicts.safe),
            undecided: json_cells(&verdicts.undecided),
            wrong_flags: flags_among(position, &verdicts.safe),
            unproven_flags: flags_among(position, &verdicts.undecided),
            ..self
        }
    }
}

pub(super) fn flags_among(position: &Position, cells: &[Cell]) -> Vec<JsonCell> {
    cells
        .iter()
        .copied()
        .filter(|&cell| position.tiles()[cell] == Tile::Flag)
        .map(json_cell)
        .collect()
}

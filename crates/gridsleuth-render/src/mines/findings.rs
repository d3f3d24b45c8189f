//! What every question about a position finds out on its way.

use gridsleuth::mines::{self, Conflict, Position, Reading, Tile, Unsolved, Verdicts};
use gridsleuth::{Budget, Cell, Stopped};
use schemars::JsonSchema;
use serde::Serialize;

use super::json_cells;
use crate::failure::{Failure, FailureKind};
use crate::{JsonCell, json_cell};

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
    pub error: Option<Failure>,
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

impl<T> Answer<T> {
    pub(super) fn lacking(reading: &Reading, unsolved: Unsolved, budget: &Budget) -> Self {
        let mut findings = Findings::of_unsolved(reading, unsolved, budget);
        findings
            .error
            .get_or_insert(Failure::new(FailureKind::Impossible, "no layout fits the board"));
        Self::Lacking(Box::new(findings))
    }

    /// Why there is no answer.
    pub fn error(&self) -> Option<&Failure> {
        match self {
            Self::Given(_) => None,
            Self::Lacking(findings) => findings.error.as_ref(),
        }
    }
}

impl Findings {
    pub(super) fn new(reading: &Reading, verdicts: &Verdicts, budget: &Budget) -> Self {
        let status = if verdicts.undecided.is_empty() { Status::Unique } else { Status::Ambiguous };
        let mut findings =
            Self::empty(reading, status).with_verdicts(reading.board.position(), verdicts);
        match conditional(reading, verdicts.mines.iter().chain(&verdicts.safe).copied(), budget) {
            Ok(cells) => findings.conditional = cells,
            Err(unsolved) => findings = Self::of_unsolved(reading, unsolved, budget),
        }
        findings
    }

    pub(super) fn of_unsolved(reading: &Reading, unsolved: Unsolved, budget: &Budget) -> Self {
        let position = reading.board.position();
        match unsolved {
            Unsolved::Impossible(conflict) => Self::impossible(reading, &conflict, budget),
            Unsolved::Stopped { reason, proven, is_impossible, .. } => {
                let mut error = Failure::from(reason);
                if is_impossible {
                    error.message = format!(
                        "no layout fits, but {} in the search for the clues that clash",
                        error.message
                    );
                }
                let findings =
                    Self::empty(reading, Status::Stopped).with_verdicts(position, &proven);
                Self { error: Some(error), ..findings }
            }
            other => unreachable!("{other} is new to this crate"),
        }
    }

    fn impossible(reading: &Reading, conflict: &Conflict, budget: &Budget) -> Self {
        let mut findings = Self::empty(reading, Status::Impossible);
        findings.conflict =
            Some(ConflictReport { clues: json_cells(&conflict.clues), total: conflict.total });
        if conflict.total {
            match mines::total_range(reading.board.position(), budget) {
                Ok(range) => findings.total_range = Some([*range.start(), *range.end()]),
                Err(
                    Unsolved::Stopped { reason: Stopped::Tangled, .. } | Unsolved::Impossible(_),
                ) => {}
                Err(unsolved) => {
                    return Self {
                        error: Self::of_unsolved(reading, unsolved, budget).error,
                        ..findings
                    };
                }
            }
        }
        let report = |correction: mines::Correction| CorrectionReport {
            cell: json_cell(correction.cell),
            number: if let Tile::Clue(number) = correction.tile { Some(number) } else { None },
        };
        match mines::corrections(reading.board.position(), conflict, budget) {
            Ok(found) => findings.corrections = Some(found.into_iter().map(report).collect()),
            Err(Stopped::TooLarge { .. } | Stopped::Tangled) => {}
            Err(stopped) => findings.error = Some(stopped.into()),
        }
        findings
    }

    fn empty(reading: &Reading, status: Status) -> Self {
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

    fn with_verdicts(self, position: &Position, verdicts: &Verdicts) -> Self {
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

/// Whether the reading has a total that could be wrong.
pub(super) fn assumes_total(reading: &Reading) -> bool {
    reading.total_source.is_some_and(|source| source.is_assumed())
}

/// Those of the forced cells that an assumed total forces and the clues alone do not.
fn conditional(
    reading: &Reading,
    forced: impl Iterator<Item = Cell>,
    budget: &Budget,
) -> Result<Vec<JsonCell>, Unsolved> {
    if !assumes_total(reading) {
        return Ok(Vec::new());
    }
    let undecided = mines::solve(&reading.board.position().clone().with_total(None), budget)?
        .verdicts
        .undecided;
    let mut cells: Vec<_> =
        forced.filter(|cell| undecided.binary_search(cell).is_ok()).map(json_cell).collect();
    cells.sort_unstable();
    Ok(cells)
}

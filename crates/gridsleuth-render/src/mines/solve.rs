use gridsleuth::Budget;
use gridsleuth::mines::{self, Position, Reading};
use schemars::JsonSchema;
use serde::Serialize;

use super::board_text::wrapped;
use super::{Findings, json_cells, named};
use crate::JsonCell;
use crate::failure::Failure;

/// What is certain: the answer of `mines solve`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SolveReport {
    /// The forced cells, or the conflict.
    #[serde(flatten)]
    pub findings: Findings,
    /// If the position is ambiguous, the mines of two layouts that differ.
    pub examples: Option<[Vec<JsonCell>; 2]>,
}

impl SolveReport {
    /// Solves the board that was read.
    pub fn new(reading: &Reading, budget: &Budget) -> Result<Self, Failure> {
        Ok(match mines::solve(reading.position()?, budget) {
            Ok(solution) => Self {
                findings: Findings::new(reading, &solution.verdicts, budget),
                examples: solution.examples.map(|pair| pair.map(|mines| json_cells(&mines))),
            },
            Err(unsolved) => {
                Self { findings: Findings::of_unsolved(reading, unsolved, budget), examples: None }
            }
        })
    }

    /// The report for people, in lines no wider than `columns`.
    pub fn text(&self, position: &Position, columns: usize) -> String {
        let difference = self.examples.as_ref().map(|pair| wrapped(&difference(pair), 0, columns));
        self.findings.text(position, columns) + &difference.unwrap_or_default()
    }
}

pub(super) fn difference([one, other]: &[Vec<JsonCell>; 2]) -> String {
    let only_in = |this: &[JsonCell], that: &[JsonCell]| {
        let own: Vec<JsonCell> =
            this.iter().copied().filter(|cell| that.binary_search(cell).is_err()).collect();
        match own.len() {
            0 => "has no other mine".to_owned(),
            1 => format!("has a mine at {}", named(&own)),
            _ => format!("has mines at {}", named(&own)),
        }
    };
    format!(
        "Of two layouts that fit and are otherwise alike, one {}, and the other {}.",
        only_in(one, other),
        only_in(other, one)
    )
}

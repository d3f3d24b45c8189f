use gridsleuth::mines::{Position, Reading};
use schemars::JsonSchema;
use serde::Serialize;

use super::board_text::wrapped;
use super::phrases::difference;
use super::{Findings, Report};
use crate::drawing::Page;
use crate::{ErrorReport, JsonCell, Spelling};

/// What is certain: the answer of `mines solve`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SolveReport {
    /// The forced cells, or the conflict.
    #[serde(flatten)]
    pub findings: Findings,
    /// If the position is ambiguous, the mines of two layouts that differ.
    pub examples: Option<[Vec<JsonCell>; 2]>,
}

impl Report for SolveReport {
    fn findings(&self) -> Option<&Findings> {
        Some(&self.findings)
    }

    fn text(&self, reading: &Reading, columns: usize) -> String {
        let difference = self.examples.as_ref().map(|pair| wrapped(&difference(pair), 0, columns));
        self.findings.text(reading, columns) + &difference.unwrap_or_default()
    }

    fn picture(&self, position: &Position) -> Page {
        self.findings.picture(position)
    }

    fn spell(&mut self, error: Option<ErrorReport>, _: Spelling) {
        self.findings.error = error;
    }
}

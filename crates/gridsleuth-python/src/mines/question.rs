//! The four questions about a position.

use gridsleuth::mines::{self, Effort, Reading};
use gridsleuth::{Budget, Cell};
use gridsleuth_render::drawing::Page;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::options::EffortName;
use gridsleuth_render::mines::{
    self as render, AnalyzeReport, ExplainReport, HintReport, Show, SolveReport,
};
use pyo3::prelude::*;
use serde::Serialize;

use super::reading::read_options;
use crate::answer::{Answer, COLUMNS, Forms, check_drawable, to_python};
use crate::error::Result;
use crate::options::{Options, wrong};
use crate::work::Limits;

#[pyfunction]
pub(crate) fn ask(py: Python, name: &str, board: &[u8], mut options: Options) -> Result<Answer> {
    let (question, read) = (Question::new(name, &mut options)?, read_options(&mut options)?);
    Limits::finish(options)?.run(py, |budget| {
        let reading = mines::read(board, &read)?;
        let report = question.answer(&reading, budget)?;
        let (notes, failure) = (render::notes(&reading), report.failure().cloned());
        Ok(Answer::new(Answered { reading, report }, notes).with_failure(failure))
    })
}

enum Question {
    Solve,
    Analyze { fractions: bool },
    Hint(Show, Effort),
    Explain(Option<Cell>),
}

impl Question {
    fn new(name: &str, options: &mut Options) -> Result<Self> {
        Ok(match name {
            "solve" => Self::Solve,
            "analyze" => Self::Analyze { fractions: options.flag("fractions")? },
            "hint" => Self::Hint(
                options.choice("show")?.unwrap_or_default(),
                options.choice("effort")?.unwrap_or(EffortName::Best).into(),
            ),
            "explain" => Self::Explain(options.cell("cell")?),
            _ => return Err(wrong("name", "a question")),
        })
    }

    fn answer(self, reading: &Reading, budget: &Budget) -> Result<Report> {
        Ok(match self {
            Self::Solve => Report::Solve(SolveReport::new(reading, budget)?),
            Self::Analyze { fractions } => {
                Report::Analyze(AnalyzeReport::new(reading, fractions, budget)?)
            }
            Self::Hint(show, effort) => {
                Report::Hint(HintReport::new(reading, show, effort, budget)?)
            }
            Self::Explain(cell) => Report::Explain(ExplainReport::new(reading, cell, budget)?),
        })
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Report {
    Solve(SolveReport),
    Analyze(AnalyzeReport),
    Hint(render::Answer<HintReport>),
    Explain(render::Answer<ExplainReport>),
}

impl Report {
    fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Solve(report) => report.findings.error.as_ref(),
            Self::Analyze(report) => report.findings.error.as_ref(),
            Self::Hint(answer) => answer.error(),
            Self::Explain(answer) => answer.error(),
        }
    }
}

struct Answered {
    reading: Reading,
    report: Report,
}

impl Forms for Answered {
    fn fields(&self, py: Python) -> Result<Py<PyAny>> {
        to_python(py, &self.report)
    }

    /// These are what a bot reads at every move.
    fn field(&self, py: Python, name: &str) -> Option<Result<Py<PyAny>>> {
        match (name, &self.report) {
            ("probabilities", Report::Analyze(report)) => {
                Some(to_python(py, &report.probabilities))
            }
            ("safe", Report::Analyze(report)) => Some(to_python(py, &report.findings.safe)),
            ("safe", Report::Solve(report)) => Some(to_python(py, &report.findings.safe)),
            _ => None,
        }
    }

    fn text(&self, py: Python) -> Result<String> {
        let position = self.reading.board.position();
        Ok(py.detach(|| match &self.report {
            Report::Solve(report) => report.text(position, COLUMNS),
            Report::Analyze(report) => report.text(position, COLUMNS),
            Report::Hint(answer) => answer.text(position, COLUMNS),
            Report::Explain(answer) => answer.text(&self.reading, COLUMNS),
        }))
    }

    fn picture(&self, _: Python) -> Result<Vec<Page>> {
        let position = self.reading.board.position();
        check_drawable(position)?;
        Ok(vec![match &self.report {
            Report::Solve(report) => report.findings.picture(position),
            Report::Analyze(report) => report.picture(position),
            Report::Hint(answer) => answer.picture(position),
            Report::Explain(answer) => answer.picture(position),
        }])
    }
}

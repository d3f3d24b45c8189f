use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::AnalyzeReport;

use super::question::{Boards, Saving, conclude};
use crate::console::columns;
use crate::limits::Limits;
use crate::status::Status;

/// How likely is each cell?
///
/// Gives the exact chance of a mine in every hidden cell, and the number of layouts that fit.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsleuth mines analyze board.txt --mines 99
  gridsleuth mines analyze board.txt -o heat.svg
  gridsleuth mines analyze board.txt --fractions --json")]
pub(crate) struct Analyze {
    /// Also count the layouts in whole numbers, on boards of up to 10,000 cells
    #[arg(long)]
    fractions: bool,

    #[command(flatten)]
    saving: Saving,

    #[command(flatten)]
    boards: Boards,
}

impl Analyze {
    pub(crate) fn run(self, limits: &Limits) -> Result<Status, Failure> {
        self.saving.check(&self.boards)?;
        Ok(self.boards.answer_each(limits, |reading, budget, reply| {
            let report = AnalyzeReport::new(reading, self.fractions, budget)?;
            let position = reading.board.position();
            self.saving.save(reply, &report, || report.picture(position))?;
            reply.answer(|| &report, || report.text(position, columns()));
            conclude(&report.findings, reply)
        }))
    }
}

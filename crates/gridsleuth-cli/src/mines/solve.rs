use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::SolveReport;

use super::question::{Boards, Saving, conclude};
use crate::console::columns;
use crate::limits::Limits;
use crate::status::Status;

/// What is certain?
///
/// Finds every cell that the clues and the total force, and tells whether one layout fits, several
/// or none. Flags are checked, not believed.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsleuth mines solve board.txt
  gridsleuth mines solve board.txt --mines 99 -o solved.svg
  gridsleuth mines solve puzzles/*.txt --unique --json")]
pub(crate) struct Solve {
    /// Exit with status 1 unless exactly one layout fits
    #[arg(long)]
    unique: bool,

    #[command(flatten)]
    saving: Saving,

    #[command(flatten)]
    boards: Boards,
}

impl Solve {
    pub(crate) fn run(self, limits: &Limits) -> Result<Status, Failure> {
        self.saving.check(&self.boards)?;
        Ok(self.boards.answer_each(limits, |reading, budget, reply| {
            let (report, position) = (SolveReport::new(reading, budget)?, reading.board.position());
            self.saving.save(reply, &report, || report.findings.picture(position))?;
            reply.answer(|| &report, || report.text(position, columns()));
            if self.unique && report.examples.is_some() {
                reply.raise(Status::No);
            }
            conclude(&report.findings, reply)
        }))
    }
}

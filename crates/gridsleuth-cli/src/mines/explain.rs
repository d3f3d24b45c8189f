use gridsleuth::Cell;
use gridsleuth_render::mines::ExplainReport;

use super::question::Boards;
use super::read::show_screenshot;
use crate::console::columns;
use crate::limits::Limits;
use crate::status::Status;

/// Why?
///
/// Shows the steps to every forced cell, the easiest first. A layout with a first click is played
/// through, to see whether it needs a guess.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsleuth mines explain board.txt
  gridsleuth mines explain board.txt --cell r3c5
  gridsleuth mines explain layout.mbf --start r4c4 --json")]
pub(crate) struct Explain {
    /// Only the steps that this cell rests on, or two layouts that differ there
    #[arg(long)]
    cell: Option<Cell>,

    #[command(flatten)]
    boards: Boards,
}

impl Explain {
    pub(crate) fn run(self, limits: &Limits) -> Status {
        self.boards.answer_each(limits, |reading, budget, reply| {
            show_screenshot(reading, reply);
            let answer = ExplainReport::new(reading, self.cell, budget)?;
            reply.answer(|| &answer, || answer.text(reading, columns()));
            answer.error().cloned().map_or(Ok(()), Err)
        })
    }
}

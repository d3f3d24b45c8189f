use gridsleuth_render::mines::options::EffortName;
use gridsleuth_render::mines::{Answer, HintReport, Show};

use super::question::Boards;
use super::read::show_screenshot;
use crate::console::columns;
use crate::limits::Limits;
use crate::status::Status;

/// What next?
///
/// Names the safe cell that is easiest to prove, or else the guess that is most likely to win.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsleuth mines hint board.txt --show whether
  gridsleuth mines hint board.txt --mines 99
  gridsleuth mines hint screenshot.png")]
pub(crate) struct Hint {
    /// How much to give away
    #[arg(long, default_value = "why")]
    show: Show,

    /// How hard to think about a guess
    #[arg(long, default_value = "best")]
    effort: EffortName,

    #[command(flatten)]
    boards: Boards,
}

impl Hint {
    pub(crate) fn run(self, limits: &Limits) -> Status {
        self.boards.answer_each(limits, |reading, budget, reply| {
            let answer = HintReport::new(reading, self.show, self.effort.into(), budget)?;
            // A hint that points at no cell comes without the board.
            if matches!(&answer, Answer::Given(hint) if hint.cell.is_none() && hint.look_at.is_empty()) {
                show_screenshot(reading, reply);
            }
            reply.answer(|| &answer, || answer.text(reading.board.position(), columns()));
            answer.error().cloned().map_or(Ok(()), Err)
        })
    }
}

use gridsleuth_render::words::{Checked, Query, blocklist};

use super::reading::{BlockArguments, PuzzleArguments};
use crate::batch::answer_each;
use crate::console;
use crate::limits::Limits;
use crate::status::Status;

const EXAMPLES: &str = "\
With no word given, the words come from the puzzle file. An unsound puzzle makes the status 1.

Examples:
  gridsleuth words check examples/puzzle.txt
  gridsleuth words check grid.csv --words list.txt --block names.txt";

/// Check a puzzle for missing, repeated and rude words
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArguments,

    #[command(flatten)]
    block: BlockArguments,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: &Arguments, limits: Limits) -> Status {
    let inputs = std::slice::from_ref(&arguments.puzzle.input);
    answer_each(inputs, arguments.json, |input, reply| {
        let puzzle = arguments.puzzle.read()?;
        let query = Query::new(puzzle.words, arguments.puzzle.options())?;
        let blocklist = blocklist(arguments.block.allow_rude, arguments.block.words()?);
        let checked = Checked::new(&puzzle.grid, &query, &blocklist, &limits.budget())?;
        checked.warnings().iter().for_each(|warning| console::warn(Some(&input.source()), warning));
        reply.answer(|| checked.report(), || checked.text());
        reply.raise(if checked.is_ok() { Status::Answered } else { Status::No });
        Ok(())
    })
}

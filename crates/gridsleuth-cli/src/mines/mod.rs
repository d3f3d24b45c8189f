//! `gridsleuth mines …`

mod analyze;
mod convert;
mod explain;
mod generate;
mod hint;
mod question;
mod read;
mod simulate;
mod solve;

use gridsleuth_render::failure::Failure;

use crate::limits::Limits;
use crate::status::Status;

pub(crate) const EXAMPLES: &str = "\
Examples:
  gridsleuth mines solve board.txt
  gridsleuth mines hint screenshot.png
  gridsleuth mines generate --kind no-guess --preset expert";

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Solve(solve::Solve),
    Analyze(analyze::Analyze),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Convert(convert::Convert),
    Generate(generate::Generate),
    Simulate(simulate::Simulate),
}

impl Command {
    pub(crate) fn run(self, limits: &Limits) -> Result<Status, Failure> {
        match self {
            Self::Solve(command) => command.run(limits),
            Self::Analyze(command) => command.run(limits),
            Self::Hint(command) => Ok(command.run(limits)),
            Self::Explain(command) => Ok(command.run(limits)),
            Self::Generate(command) => Ok(command.run(limits)),
            Self::Simulate(command) => Ok(command.run(limits)),
            Self::Convert(command) => command.run(),
        }
    }
}

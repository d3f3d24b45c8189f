//! `gridsleuth words …`

mod check;
mod destination;
mod find;
mod generate;
mod reading;

use gridsleuth_render::failure::Failure;

use crate::limits::Limits;
use crate::status::Status;

pub(crate) const EXAMPLES: &str = "\
Examples:
  gridsleuth words find puzzle.txt
  gridsleuth words check grid.csv --words list.txt
  gridsleuth words generate comet orbit planet -o sheet.pdf";

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Find(find::Arguments),
    Check(check::Arguments),
    Generate(Box<generate::Arguments>),
}

impl Command {
    pub(crate) fn run(self, limits: Limits) -> Result<Status, Failure> {
        match self {
            Self::Find(arguments) => Ok(find::run(&arguments, limits)),
            Self::Check(arguments) => Ok(check::run(&arguments, limits)),
            Self::Generate(arguments) => Ok(generate::run(&arguments, limits)),
        }
    }
}

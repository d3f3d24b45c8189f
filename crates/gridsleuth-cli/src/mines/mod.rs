//! `gridsleuth mines …`

mod convert;
mod read;

use gridsleuth_render::failure::Failure;

use crate::limits::Limits;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Convert(convert::Convert),
}

impl Command {
    pub(crate) fn run(self, limits: &Limits) -> Result<Status, Failure> {
        match self {
            Self::Convert(command) => command.run(),
        }
    }
}

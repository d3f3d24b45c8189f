//! What the commands that ask about a position have in common.

use std::path::PathBuf;

use gridsleuth::Budget;
use gridsleuth::mines::Reading;
use gridsleuth_render::drawing::Page;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::Findings;
use serde::Serialize;

use super::read::ReadArgs;
use crate::batch::{Reply, answer_each};
use crate::input::Input;
use crate::limits::Limits;
use crate::status::Status;
use crate::{output, pictures};

#[derive(clap::Args)]
pub(crate) struct Boards {
    /// Files, screenshots, game IDs or links, or - for standard input
    #[arg(default_value = "-", value_name = "INPUT")]
    inputs: Vec<Input>,

    /// Print one line of JSON for each input
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    read: ReadArgs,
}

impl Boards {
    pub(crate) fn answer_each(
        &self,
        limits: &Limits,
        answer: impl Fn(&Reading, &Budget, &mut Reply) -> Result<(), Failure> + Sync,
    ) -> Status {
        answer_each(&self.inputs, self.json, |input, reply| {
            let reading = self.read.read(input, reply)?;
            answer(&reading, &limits.budget(), reply)
        })
    }
}

#[derive(clap::Args)]
pub(crate) struct Saving {
    /// Also write the answer to this .svg, .pdf or .json file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Saving {
    pub(crate) fn check(&self, boards: &Boards) -> Result<(), Failure> {
        match &self.output {
            Some(_) if boards.inputs.len() > 1 => {
                Err(Failure::usage("-o holds the answer for one input, and there are several"))
            }
            Some(path) if output::extension(path) != "json" => pictures::check_extension(path)
                .map(drop)
                .map_err(|_| pictures::unknown_extension(path, &["json"])),
            _ => Ok(()),
        }
    }

    pub(crate) fn save(
        &self,
        reply: &Reply,
        report: impl Serialize,
        picture: impl FnOnce() -> Page,
    ) -> Result<(), Failure> {
        match &self.output {
            Some(path) if output::extension(path) == "json" => {
                output::write_file(path, |file| file.write_all(reply.json_line(report).as_bytes()))
            }
            Some(path) => pictures::write(path, &[picture()], &[]),
            None => Ok(()),
        }
    }
}

/// Gives the reply the status of these findings.
pub(crate) fn conclude(findings: &Findings, reply: &mut Reply) -> Result<(), Failure> {
    if findings.conflict.is_some() {
        reply.raise(Status::No);
    }
    findings.error.clone().map_or(Ok(()), Err)
}

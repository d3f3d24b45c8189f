//! What the commands that ask about a position have in common.

use std::path::PathBuf;

use gridsleuth::mines::{MAX_INPUT_BYTES, Notation, Reading};
use gridsleuth::{Budget, Input};
use gridsleuth_app::mines::{Outcome, Question};
use gridsleuth_app::{Failure, Limits};
use gridsleuth_render::mines::{Report, as_read};

use crate::batch::{Reply, answer_each};
use crate::console::columns;
use crate::flags::Flags;
use crate::source::Source;
use crate::spelling::FLAGS;
use crate::status::Status;
use crate::{limits, output, pictures};

#[derive(clap::Args)]
#[command(mut_arg("wrap", |wrap| wrap.conflicts_with("cropped")))]
pub(crate) struct Boards<Q: Question> {
    /// Files, screenshots, game IDs or links, or - for standard input
    #[arg(default_value = "-", value_name = "INPUT")]
    inputs: Vec<Source>,
    /// Print one line of JSON for each input
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: Flags<Q>,
}

impl<Q: Question + Sync> Boards<Q> {
    /// Answers the question for each input. `add` gives the reply what only this command says.
    pub(crate) fn answer_each(
        &self,
        saving: &Saving,
        limits: Limits,
        add: impl Fn(&Reading, &Q::Report, &mut Reply) + Sync,
    ) -> Result<Status, Failure> {
        saving.check(self.inputs.len())?;
        let question = self.flags.request()?;
        Ok(answer_each(&self.inputs, self.json, |input, reply| {
            let bytes = input.read(MAX_INPUT_BYTES)?;
            let is_alone = self.inputs.len() == 1;
            let budget =
                if is_alone { limits::budget_for(1, limits) } else { limits::budget(limits) };
            let (reading, outcome) =
                question.run(Input::file(&bytes), &budget, &mut reply.notes)?;
            let Outcome { report, failure } = outcome.spelt(FLAGS);
            // Work that ran out of time is still saved as far as it got.
            let budget = if failure.is_some() { limits::budget(limits) } else { budget };
            saving.save(&reading, &report, reply, &budget)?;
            reply.answer(|| &report, || report.text(&reading, columns()));
            add(&reading, &report, reply);
            failure.map_or(Ok(()), Err)
        }))
    }
}

#[derive(clap::Args, Default)]
pub(crate) struct Saving {
    /// Also write the answer to this .svg, .pdf or .json file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Saving {
    fn check(&self, inputs: usize) -> Result<(), Failure> {
        match &self.output {
            Some(_) if inputs > 1 => {
                Err(Failure::usage("-o holds the answer for one input, and there are several"))
            }
            Some(path) if output::extension(path) != "json" => pictures::check_extension(path)
                .map(drop)
                .map_err(|_| pictures::unknown_extension(path, &["json"])),
            _ => Ok(()),
        }
    }

    fn save(
        &self,
        reading: &Reading,
        report: &impl Report,
        reply: &Reply,
        budget: &Budget,
    ) -> Result<(), Failure> {
        match &self.output {
            Some(path) if output::extension(path) == "json" => {
                output::write_file(path, |file| file.write_all(reply.json_line(report).as_bytes()))
            }
            Some(path) => {
                pictures::write(path, &[report.picture(reading.board.position())], &[], budget)
            }
            None => Ok(()),
        }
    }
}

/// Shows what was read from a picture, for the commands whose answer does not.
pub(crate) fn show_screenshot(reading: &Reading, reply: &mut Reply) {
    if reading.notation == Notation::Screenshot {
        reply.show(as_read(reading, columns()));
    }
}

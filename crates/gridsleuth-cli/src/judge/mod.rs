//! `gridsleuth judge …`

mod check;
mod files;
mod processes;
mod solution;
mod stress;

use std::path::PathBuf;

use gridsleuth::judge::Problem;
use gridsleuth_app::judge::{Generating, most_bytes, source};
use gridsleuth_app::{Failure, Limits};

use crate::batch::answer_each;
use crate::console;
use crate::flags::{Flags, choice};
use crate::limits::budget;
use crate::source::Source;
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  gridsleuth judge deik examples/board.txt
  echo '3 4 1 ..1? ..11 ....' | gridsleuth judge codingame
  echo '0 2' | gridsleuth judge deik examples/board.txt --check -
  gridsleuth judge atcoder --stress 'gridsleuth judge atcoder' --count 20
  gridsleuth judge codingame --generate --kind pair --seed 7
  gridsleuth judge deik --validate examples/board.txt
  gridsleuth judge deik --package minesweeper";

/// Answer, check, stress and set three contest problems
///
/// With no option it prints exactly what the problem's judge expects. An input that does not
/// determine one answer prints nothing, says why on standard error, and exits with status 1.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, after_long_help = format!("{}\n{EXAMPLES}", families()))]
#[command(group = clap::ArgGroup::new("job").args(["validate", "check", "stress", "generate", "package", "source"]))]
pub(crate) struct Judge {
    /// The problem
    #[arg(value_parser = choice::<Problem>())]
    problem: Problem,

    /// A file, or - for standard input. --validate takes any number, and so does --package, as
    /// cases of your own [default: -]
    #[arg(value_name = "INPUT")]
    inputs: Vec<Source>,

    #[command(flatten)]
    flags: Flags<gridsleuth_app::judge::Judge>,

    /// Judge this output for the input, and say how it is wrong
    #[arg(long, value_name = "OUTPUT")]
    check: Option<Source>,

    /// Run a solution on generated inputs, and print the smallest that it is found to fail on
    #[arg(long, value_name = "COMMAND", conflicts_with = "inputs")]
    stress: Option<String>,

    /// Print a fresh valid input, or write many with their answers
    #[arg(long, conflicts_with = "inputs")]
    generate: bool,

    /// Write a problem package in the Kattis format into a new or empty folder
    #[arg(long, value_name = "DIR")]
    package: Option<PathBuf>,

    /// Print a complete solution in one Rust file
    #[arg(long, conflicts_with = "inputs")]
    source: bool,

    /// Write the generated inputs and their answers into this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,

    #[command(flatten)]
    generating: Flags<Generating>,
}

fn families() -> String {
    let list = |title: &str, problem: Problem| {
        let lines =
            problem.families().iter().map(|it| format!("  {:<11} {}\n", it.name(), it.summary()));
        format!("Families of {title}:\n{}", String::from_iter(lines))
    };
    list("deik and codingame", Problem::Deik) + "\n" + &list("atcoder", Problem::Atcoder)
}

impl Judge {
    pub(crate) fn run(self, limits: Limits) -> Result<Status, Failure> {
        let (problem, generating) = (self.problem, self.generating.request()?);
        self.refuse_idle_options(&generating)?;
        let request = self.flags.request()?;
        let inputs = if self.inputs.is_empty() { &[Source::Stdin][..] } else { &self.inputs };
        if let Some(command) = self.stress {
            return stress::run(problem, command, &generating, limits);
        } else if let Some(folder) = &self.package {
            files::package(problem, &request, &self.inputs, folder, generating.seed, limits)?;
        } else if self.generate {
            files::generate(problem, &generating, self.output.as_deref(), limits)?;
        } else if self.source {
            console::print_bytes(source(problem).as_bytes());
        } else if inputs.len() > 1 && !request.validate {
            let message = "a judge expects the answer to one input, and there are several";
            return Err(Failure::usage(message));
        } else if let Some(output) = &self.check {
            return check::run(problem, &request, [&inputs[0], output], limits);
        } else {
            return Ok(answer_each(inputs, false, |input, reply| {
                let file = input.read(most_bytes(problem))?;
                if let Some(answer) = request.run(problem, &file, &budget(limits))? {
                    let name = input.name();
                    answer.warnings.iter().for_each(|warning| console::warn(Some(&name), warning));
                    reply.answer_bytes(answer.output.into());
                }
                Ok(())
            }));
        }
        Ok(Status::Answered)
    }

    fn refuse_idle_options(&self, generating: &Generating) -> Result<(), Failure> {
        let Generating { seed, kind, count, run_limit } = generating;
        let (is_stress, is_package) = (self.stress.is_some(), self.package.is_some());
        let is_run = self.generate || is_stress;
        let message = match () {
            _ if seed.is_some() && !is_run && !is_package => {
                "--seed is for --generate, --stress and --package"
            }
            _ if kind.is_some() && !is_run => "--kind is for --generate and --stress",
            _ if count.is_some() && !is_run => "--count is for --generate and --stress",
            _ if run_limit.is_some() && !is_stress => "--run-limit is for --stress",
            _ if self.output.is_some() && !self.generate => "--output is for --generate",
            _ => return Ok(()),
        };
        Err(Failure::usage(message))
    }
}

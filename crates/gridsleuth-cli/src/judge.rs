//! `gridsleuth judge …`

use gridsleuth::judge::Problem;
use gridsleuth::mines::MAX_INPUT_BYTES;
use gridsleuth::words::MAX_PUZZLE_BYTES;
use gridsleuth_app::{Failure, Limits};

use crate::batch::answer_each;
use crate::console;
use crate::flags::{Flags, choice};
use crate::limits::budget;
use crate::series::seed_or_drawn;
use crate::source::Source;
use crate::status::Status;

/// Answer a contest problem exactly as its judge expects
///
/// An input that does not determine one answer prints nothing, says why on standard error, and
/// exits with status 1.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsleuth judge deik examples/board.txt
  echo '3 4 1 ..1? ..11 ....' | gridsleuth judge codingame
  gridsleuth judge codingame --generate --seed 7
  gridsleuth judge deik --validate examples/board.txt")]
pub(crate) struct Judge {
    /// The problem
    #[arg(value_parser = choice::<Problem>())]
    problem: Problem,

    /// A file, or - for standard input. --validate takes any number
    #[arg(default_value = "-", value_name = "INPUT")]
    inputs: Vec<Source>,

    #[command(flatten)]
    flags: Flags<gridsleuth_app::Judge>,
    /// Print a fresh valid input, from a mix that breaks weak solutions
    #[arg(long, conflicts_with_all = ["validate", "inputs"])]
    generate: bool,

    /// Makes the generated input repeatable [default: drawn and reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl Judge {
    pub(crate) fn run(self, limits: Limits) -> Result<Status, Failure> {
        let Self { problem, inputs, .. } = self;
        if self.generate {
            let input = problem.generate(seed_or_drawn(self.seed), &budget(limits))?;
            console::print_bytes(input.as_bytes());
            return Ok(Status::Answered);
        }
        if self.seed.is_some() {
            return Err(Failure::usage("--seed is for --generate"));
        }
        let request = self.flags.request()?;
        if inputs.len() > 1 && !request.validate {
            return Err(Failure::usage(
                "a judge expects the answer to one input, and there are several",
            ));
        }
        let limit = if problem == Problem::Atcoder { MAX_PUZZLE_BYTES } else { MAX_INPUT_BYTES };
        Ok(answer_each(&inputs, false, |input, reply| {
            if let Some(answer) = request.run(problem, &input.read(limit)?, &budget(limits))? {
                let name = input.name();
                answer.warnings.iter().for_each(|warning| console::warn(Some(&name), warning));
                reply.answer_bytes(answer.output.into());
            }
            Ok(())
        }))
    }
}

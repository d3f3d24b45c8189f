//! `gridsleuth judge …`

use gridsleuth::judge::Problem;
use gridsleuth::mines::MAX_INPUT_BYTES;
use gridsleuth::words::MAX_PUZZLE_BYTES;
use gridsleuth_render::failure::Failure;

use crate::batch::{Reply, answer_each};
use crate::console;
use crate::input::Input;
use crate::limits::Limits;
use crate::series::seed_or_drawn;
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
    problem: ProblemName,

    /// A file, or - for standard input. --validate takes any number
    #[arg(default_value = "-", value_name = "INPUT")]
    inputs: Vec<Input>,

    /// Print no answer: check the statement's exact layout, limits and promises
    #[arg(long)]
    validate: bool,

    /// Print a fresh valid input, from a mix that breaks weak solutions
    #[arg(long, conflicts_with_all = ["validate", "inputs"])]
    generate: bool,

    /// Makes the generated input repeatable [default: drawn and reported]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ProblemName {
    /// Minesweeper: the mines as `row column`, from 0
    Deik,
    /// Minesweeper: the mines as `column row`, from 0
    Codingame,
    /// Find snuke: the cells of its letters as `row column`, from 1
    Atcoder,
}

impl From<ProblemName> for Problem {
    fn from(name: ProblemName) -> Self {
        match name {
            ProblemName::Deik => Self::Deik,
            ProblemName::Codingame => Self::Codingame,
            ProblemName::Atcoder => Self::Atcoder,
        }
    }
}

impl Judge {
    pub(crate) fn run(self, limits: &Limits) -> Result<Status, Failure> {
        if self.generate {
            let input =
                Problem::from(self.problem).generate(seed_or_drawn(self.seed), &limits.budget())?;
            console::print_bytes(input.as_bytes());
            return Ok(Status::Answered);
        }
        if self.seed.is_some() {
            return Err(Failure::usage("--seed is for --generate"));
        }
        if self.inputs.len() > 1 && !self.validate {
            return Err(Failure::usage(
                "a judge expects the answer to one input, and there are several",
            ));
        }
        Ok(answer_each(&self.inputs, false, |input, reply| self.judge(input, limits, reply)))
    }

    fn judge(&self, input: &Input, limits: &Limits, reply: &mut Reply) -> Result<(), Failure> {
        let problem = Problem::from(self.problem);
        let limit = if problem == Problem::Atcoder { MAX_PUZZLE_BYTES } else { MAX_INPUT_BYTES };
        let bytes = input.read(limit)?;
        if self.validate {
            return Ok(problem.validate(&bytes, &limits.budget())?);
        }
        let answer = problem.answer(&bytes, &limits.budget())?;
        answer.warnings.iter().for_each(|warning| console::warn(Some(&input.source()), warning));
        reply.answer_bytes(answer.output.into());
        Ok(())
    }
}

//! `--stress`: runs a solution until it fails, and then looks for the simplest input that does it.

use std::mem::discriminant;
use std::num::NonZeroU64;
use std::time::Duration;

use gridsleuth::judge::{Checked, Problem};
use gridsleuth_app::judge::{Cases, Generating, shrink};
use gridsleuth_app::{Failure, Item, Limits};
use gridsleuth_render::FailureKind;
use gridsleuth_render::terminal::{counted, printable};

use super::check::reasons;
use super::solution::{Ending, Run, Solution};
use crate::console;
use crate::limits::budget;
use crate::series::{progress_bar, seed_or_drawn};
use crate::status::Status;

const USUAL_COUNT: u64 = 300;
/// No answer has more lines.
const MOST_LINES_SHOWN: usize = 20;
const LONGEST_LINE_SHOWN: usize = 100;

/// An input, and what the solution made of it.
struct Trial {
    input: String,
    run: Run,
    checked: Checked,
}

impl Trial {
    fn new(
        problem: Problem,
        input: &str,
        solution: &Solution,
        limits: Limits,
    ) -> Result<Self, Failure> {
        let run = solution.run(input)?;
        let checked = problem.check(input.as_bytes(), &run.output, &budget(limits))?;
        Ok(Self { input: input.to_owned(), run, checked })
    }

    fn has_failed(&self) -> bool {
        !matches!(self.run.ending, Ending::Finished) || !self.checked.mistakes.is_empty()
    }

    fn size(&self) -> String {
        self.input.lines().next().unwrap_or_default().replace(' ', "×")
    }
}

pub(super) fn run(
    problem: Problem,
    command: String,
    &Generating { seed, ref kind, count, run_limit }: &Generating,
    limits: Limits,
) -> Result<Status, Failure> {
    let cases = Cases::new(problem, kind.as_deref())?;
    let solution = &Solution::new(command, run_limit)?;
    let (seed, count) = (seed_or_drawn(seed), count.map_or(USUAL_COUNT, NonZeroU64::get));
    let (progress, mut slowest) = (progress_bar(count), Duration::ZERO);
    progress.set_draw_target(indicatif::ProgressDrawTarget::stderr());
    // One at a time, or the runs would slow each other down.
    for index in 0..count {
        let case = cases.small_first(Item { seed, index }, &budget(limits))?;
        let trial = Trial::new(problem, &case.input, solution, limits)?;
        if trial.has_failed() {
            progress.finish_and_clear();
            let (number, size) = (index + 1, trial.size());
            console::note(
                None,
                format_args!(
                    "input {number} fails, which is {size} and of the family {}; shrinking it",
                    case.family
                ),
            );
            let trial = shrunk(problem, trial, solution, limits)?;
            console::print_bytes(trial.input.as_bytes());
            console::show(&report(&trial, solution));
            return Ok(Status::No);
        }
        slowest = slowest.max(trial.run.time);
        progress.inc(1);
    }
    progress.finish_and_clear();
    let (inputs, slowest) = (counted(count as usize, "input"), slowest.as_secs_f64());
    console::note(None, format_args!("accepted on {inputs}; the slowest run took {slowest:.2} s"));
    Ok(Status::Answered)
}

fn shrunk(
    problem: Problem,
    mut best: Trial,
    solution: &Solution,
    limits: Limits,
) -> Result<Trial, Failure> {
    let (input, way) = (best.input.clone(), discriminant(&best.run.ending));
    let outcome = shrink(problem, &input, &budget(limits), |input| {
        let trial = Trial::new(problem, input, solution, limits)?;
        let is_alike = trial.has_failed() && discriminant(&trial.run.ending) == way;
        if is_alike {
            best = trial;
        }
        Ok(is_alike)
    });
    match outcome {
        Err(failure) if failure.kind == FailureKind::TimeLimit => {
            console::note(
                None,
                "a simpler input may fail too; a higher --time-limit would look on",
            );
        }
        other => other?,
    }
    Ok(best)
}

fn report(Trial { run, checked, .. }: &Trial, solution: &Solution) -> String {
    let mut text = match run.ending {
        Ending::Finished => "Wrong answer.\n".to_owned(),
        Ending::Crashed(status) => format!("Crash: the solution ended with {status}.\n"),
        Ending::TimedOut => {
            format!("Timeout: the solution was ended after {} s.\n", solution.limit.as_secs_f64())
        }
        Ending::Flooded(stream, bytes) => {
            format!(
                "Too much output: the solution was ended after {} MiB on {stream}.\n",
                bytes >> 20
            )
        }
    };
    let got = String::from_utf8_lossy(&run.output);
    let (mut expected, mut got) = (checked.answer.output.lines(), got.lines().map(escaped));
    text += "  expected  got\n";
    for _ in 0..MOST_LINES_SHOWN {
        let (expected, got) = (expected.next(), got.next());
        if expected.is_some() || got.is_some() {
            text += format!("  {:<8}  {}", expected.unwrap_or_default(), got.unwrap_or_default())
                .trim_end();
            text += "\n";
        }
    }
    text.extend(got.next().map(|_| "            …\n"));
    if matches!(run.ending, Ending::Finished) {
        text += &reasons(checked);
    }
    let errors = String::from_utf8_lossy(&run.errors);
    let last: Vec<String> =
        errors.trim().lines().rev().take(MOST_LINES_SHOWN).map(shortened).collect();
    text.extend((!last.is_empty()).then_some("Its standard error ends:\n"));
    text.extend(last.iter().rev().map(|line| format!("  {line}\n")));
    text
}

/// An answer is ASCII, so anything else in it must show.
fn escaped(line: &str) -> String {
    shortened(&String::from_iter(line.escape_default().take(LONGEST_LINE_SHOWN + 1)))
}

fn shortened(line: &str) -> String {
    let start: String = line.chars().take(LONGEST_LINE_SHOWN).collect();
    format!("{}{}", printable(&start), if start.len() < line.len() { "…" } else { "" })
}

//! `--check`, and the words for a wrong output that `--stress` shares.

use gridsleuth::judge::{Checked, Problem};
use gridsleuth::mines::Difficulty;
use gridsleuth_app::judge::{Judge, most_bytes};
use gridsleuth_app::{Failure, Limits};
use gridsleuth_render::terminal::printable;

use crate::console;
use crate::limits::budget;
use crate::source::Source;
use crate::status::Status;

pub(super) fn run(
    problem: Problem,
    request: &Judge,
    [input, output]: [&Source; 2],
    limits: Limits,
) -> Result<Status, Failure> {
    if matches!((input, output), (Source::Stdin, Source::Stdin)) {
        return Err(Failure::usage("the input and the output cannot both be standard input"));
    }
    let output =
        output.read(most_bytes(problem)).map_err(|failure| failure.in_file(&output.name()))?;
    let file = input.read(most_bytes(problem));
    let checked =
        match file.and_then(|file| request.check(problem, &file, &output, &budget(limits))) {
            Ok(checked) => checked,
            // Status 1 would say that the output is wrong.
            Err(failure) => {
                return Ok(console::fail(Some(&input.name()), &failure).max(Status::BadInput));
            }
        };
    checked.answer.warnings.iter().for_each(|warning| console::warn(Some(&input.name()), warning));
    if checked.mistakes.is_empty() {
        console::print("Accepted.\n");
        return Ok(Status::Answered);
    }
    console::print(&format!("Wrong answer.\n{}", reasons(&checked)));
    Ok(Status::No)
}

/// The mistakes, and the reasoning that would have avoided them.
pub(super) fn reasons(Checked { mistakes, missed, .. }: &Checked) -> String {
    let mut text: String = mistakes.iter().map(|it| format!("- {}\n", printable(it))).collect();
    if let Some(first) = missed.first() {
        let takes = match first.rule {
            Difficulty::Single => "one clue",
            Difficulty::Pair => "two clues at once",
            Difficulty::Group => "three or more clues at once",
            _ => "the number of mines",
        };
        text += &format!(
            "The step that was missed takes {takes} (r1c1 is the top left cell):\n  {first}\n"
        );
    }
    text.extend(missed.iter().skip(1).map(|step| format!("Later on:\n  {step}\n")));
    text
}

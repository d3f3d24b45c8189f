//! The programs in `kit`, each put together into one file that stands alone.

use gridsleuth::judge::Problem;

/// A file's name, and its text.
pub(super) type Named = (&'static str, String);

macro_rules! files {
    ($folder:literal: $($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../kit/", $folder, "/", $name)))),*]
    };
}

type Files = &'static [(&'static str, &'static str)];

/// The files for a problem, or for the two that differ only in their output.
struct Kit {
    /// The solution, the validator, the statement, and the parts that the programs share.
    main: Files,
    wrong: Files,
    slow: Files,
}

const MINESWEEPER: Kit = Kit {
    main: files!("minesweeper": "solution.rs", "validator.rs", "statement.tex", "search.rs", "../strict.rs", "board.py", "backtrack.py"),
    wrong: files!("minesweeper": "single_clues.py", "two_clues.py", "no_total.py", "swapped.py", "row_order.py"),
    slow: files!("minesweeper": "every_layout.py", "backtracking.py"),
};

const SNUKE: Kit = Kit {
    main: files!("snuke": "solution.rs", "validator.rs", "statement.tex", "search.rs", "../strict.rs", "grid.py"),
    wrong: files!("snuke": "no_diagonals.py", "negative_index.py", "flat_array.py", "any_path.py", "four_letters.py"),
    slow: files!("snuke": "every_five.py"),
};

fn kit(problem: Problem) -> &'static Kit {
    if problem == Problem::Atcoder { &SNUKE } else { &MINESWEEPER }
}

/// A complete solution in one Rust file, which needs only the standard library of Rust 1.70.
pub fn source(problem: Problem) -> String {
    whole(problem, "solution.rs")
}

pub(super) fn whole(problem: Problem, name: &str) -> String {
    let (_, text) = kit(problem).main.iter().find(|file| file.0 == name).expect("it is in the kit");
    joined(problem, text)
}

pub(super) fn wrong_solutions(problem: Problem) -> impl Iterator<Item = Named> {
    // Any order is right at DEIK.
    let is_wrong = move |file: &&(&str, _)| problem != Problem::Deik || file.0 != "row_order.py";
    kit(problem)
        .wrong
        .iter()
        .filter(is_wrong)
        .map(move |&(name, text)| (name, joined(problem, text)))
}

pub(super) fn slow_solutions(problem: Problem) -> impl Iterator<Item = Named> {
    kit(problem).slow.iter().map(move |&(name, text)| (name, joined(problem, text)))
}

fn joined(problem: Problem, text: &str) -> String {
    let text = with_parts(text, kit(problem).main, &mut Vec::new());
    match problem {
        Problem::Codingame => text
            .replace("COLUMN_FIRST: bool = false", "COLUMN_FIRST: bool = true")
            .replace("COLUMN_FIRST = False", "COLUMN_FIRST = True"),
        _ => text,
    }
}

/// Puts each part in the place of the first line that includes or imports it, and drops the others.
fn with_parts(text: &str, parts: Files, done: &mut Vec<&'static str>) -> String {
    let mut whole = String::new();
    for line in text.lines() {
        let is_named = |name: &str| match name.strip_suffix(".py") {
            Some(module) => line.starts_with(&format!("from {module} import ")),
            None => line == format!("include!(\"{name}\");"),
        };
        match parts.iter().find(|(name, _)| is_named(name)) {
            Some((name, _)) if done.contains(name) => {}
            Some((name, part)) => {
                done.push(name);
                whole += &with_parts(part, parts, done);
            }
            None => whole.extend([line, "\n"]),
        }
    }
    whole
}

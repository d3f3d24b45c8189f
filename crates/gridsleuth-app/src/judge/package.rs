//! A problem package in the Kattis format. It is the legacy version, which most systems import.

use std::collections::HashSet;

use gridsleuth::Budget;
use gridsleuth::judge::Problem;

use super::programs::{slow_solutions, source, whole, wrong_solutions};
use crate::Failure;

/// A family has a case for each of its variants, and at least so many.
const FEWEST_CASES: usize = 3;

/// What a statement says that the others do not.
struct Particulars {
    title: &'static str,
    origin: &'static str,
    output: &'static str,
    validator_flags: &'static str,
    samples: [&'static str; 2],
}

const BOARDS: [&str; 2] = ["3 5\n2\n?1.1?\n?1.11\n11...\n", "4 4\n4\n??2.\n??2.\n221.\n....\n"];

fn particulars(problem: Problem) -> Particulars {
    match problem {
        Problem::Deik => Particulars {
            title: "Minesweeper",
            origin: "a problem of the DEIK regional team contest of 2023, at the University of Debrecen",
            output: "Print a line for each mine, in any order: its row and its column, with a space between.",
            validator_flags: "any_order",
            samples: BOARDS,
        },
        Problem::Codingame => Particulars {
            title: "Minesweeper",
            origin: "the puzzle Minesweeper on CodinGame",
            output: "Print a line for each mine: its column and its row, with a space between.\n\
                Sort the lines by column, and those of one column by row.",
            validator_flags: "",
            samples: BOARDS,
        },
        _ => Particulars {
            title: "Find snuke",
            origin: "problem B of AtCoder Beginner Contest 302",
            output: "Print five lines, for the letters of the word in their order: the row and the\n\
                column of the letter, with a space between.",
            validator_flags: "",
            samples: [
                "5 6\nabcdef\ngsnuke\nhijlmo\npqrtvw\nxyzabc\n",
                "6 5\nsnuka\nwxyze\nabcks\ndfugn\nhnijk\nslmou\n",
            ],
        },
    }
}

/// The files of a package, by their paths in it.
pub struct Package {
    /// Each path, and the text.
    pub files: Vec<(String, String)>,
    problem: Problem,
    inputs: HashSet<String>,
}

impl Package {
    /// The package whose secret cases come from this seed.
    pub fn new(problem: Problem, seed: u64, budget: &Budget) -> Result<Self, Failure> {
        let mut package = Self { files: Vec::new(), problem, inputs: HashSet::new() };
        let about = particulars(problem);
        for (number, sample) in (1..).zip(about.samples) {
            package.add_case(&format!("sample/{number}"), sample, budget)?;
        }
        let mut families = String::new();
        for (number, family) in (1..).zip(problem.families()) {
            let folder = format!("{number:02}-{}", family.name());
            families += &format!("| `{folder}` | {} |\n", family.summary());
            for index in 0..family.variants().max(FEWEST_CASES) as u64 {
                let input = family.generate(seed, index, budget)?;
                package.add_case(&format!("secret/{folder}/{:02}", index + 1), &input, budget)?;
            }
        }
        let readme = include_str!("../../kit/README.md")
            .replace("{{name}}", problem.name())
            .replace("{{seed}}", &seed.to_string())
            .replace("{{families}}", families.trim_end());
        let statement = whole(problem, "statement.tex")
            .replace("{{output}}", about.output)
            .replace("{{origin}}", about.origin);
        let files = [
            ("README.md", readme),
            ("problem.yaml", package.settings(&about, seed)),
            ("problem_statement/problem.en.tex", statement),
            ("input_validators/validate.rs", whole(problem, "validator.rs")),
            (
                "output_validators/compare_lines.cpp",
                include_str!("../../kit/compare_lines.cpp").into(),
            ),
            ("submissions/accepted/solution.rs", source(problem)),
        ];
        package.add("", files);
        package.add("submissions/wrong_answer/", wrong_solutions(problem));
        package.add("submissions/time_limit_exceeded/", slow_solutions(problem));
        Ok(package)
    }

    /// Adds a valid input with its answer, under this path in `data`. Returns whether it is new.
    pub fn add_case(&mut self, path: &str, input: &str, budget: &Budget) -> Result<bool, Failure> {
        self.problem.validate(input.as_bytes(), budget)?;
        let is_new = self.inputs.insert(input.to_owned());
        if is_new {
            let answer = self.problem.answer(input.as_bytes(), budget)?.output;
            self.add(&format!("data/{path}"), [(".in", input.to_owned()), (".ans", answer)]);
        }
        Ok(is_new)
    }

    /// The number of cases.
    pub fn cases(&self) -> usize {
        self.inputs.len()
    }

    fn add(&mut self, start: &str, files: impl IntoIterator<Item = (&'static str, String)>) {
        self.files.extend(files.into_iter().map(|(end, text)| (format!("{start}{end}"), text)));
    }

    fn settings(&self, about: &Particulars, seed: u64) -> String {
        let Particulars { title, origin, validator_flags, .. } = about;
        let uuid = uuid(&format!("{} {seed}", self.problem.name()));
        format!(
            "name: {title}\nuuid: {uuid}\nsource: After {origin}\n\
             # The statement and the programs are yours to use under the MIT licence.\n\
             license: permission\nrights_owner: The gridsleuth developers\n\
             validation: custom\nvalidator_flags: \"{validator_flags}\"\n"
        )
    }
}

/// A UUID of the version for custom uses, from the 128-bit FNV-1a hash of a name.
fn uuid(name: &str) -> String {
    const OFFSET: u128 = 0x6c62272e07bb014262b821756295c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    let hash =
        name.bytes().fold(OFFSET, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    let hex = format!("{hash:032x}");
    format!("{}-{}-8{}-8{}-{}", &hex[..8], &hex[8..12], &hex[13..16], &hex[17..20], &hex[20..])
}

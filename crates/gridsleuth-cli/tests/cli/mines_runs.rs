//! `mines generate`, `mines simulate` and `judge --generate`.

use serde_json::{Value, json};

use crate::run::{Run, gridsleuth};

fn run(arguments: &str, stdin: &str) -> Run {
    gridsleuth(&arguments.split(' ').collect::<Vec<_>>(), stdin)
}

fn lines(arguments: &str) -> Vec<Value> {
    let run = run(arguments, "");
    assert_eq!(run.status, 0, "{run:?}");
    run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_board_depends_only_on_the_seed_and_its_index() {
    let command = "mines generate --kind no-guess --preset beginner --seed 5 --json";
    let all = lines(&format!("{command} --count 30 --threads 3"));
    assert_eq!(lines(&format!("{command} --first 20 --count 10 --threads 1")), all[20..]);
    assert_ne!(all[0]["mines"], all[1]["mines"]);
    assert_eq!(
        (&all[7]["index"], &all[7]["start"], &all[7]["total"]),
        (&json!(7), &json!([3, 3]), &json!(10))
    );
}

#[test]
fn what_is_generated_reads_back_as_fair() {
    let game = run("mines generate --kind no-guess --difficulty group --seed 1", "").stdout;
    let played = run("mines explain --json", &game).json();
    assert_eq!((&played["needs_guess"], &played["difficulty"]), (&json!(false), &json!("group")));
    for options in ["--seed 1", "--seed 2 --no-total --to puzzlink", "--seed 3 --no-total"] {
        let puzzle =
            run(&format!("mines generate --kind puzzle --preset beginner {options}"), "").stdout;
        assert_eq!(run("mines solve --unique", &puzzle).status, 0, "{puzzle}");
    }
}

#[test]
fn settings_that_cannot_be_met_leave_the_old_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    std::fs::write(&path, "old").unwrap();
    for (settings, status) in
        [("--mines 475", 1), ("--mines 200 --uniform --time-limit 0.05", 3), ("--wrap", 2)]
    {
        let mut arguments =
            vec!["mines", "generate", "--kind", "no-guess", "-o", path.to_str().unwrap()];
        arguments.extend(settings.split(' '));
        assert_eq!(gridsleuth(&arguments, "").status, status, "{settings}");
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_booklet_has_its_solutions_at_the_back() {
    let folder = tempfile::tempdir().unwrap();
    let written = |name: &str| {
        let path = folder.path().join(name);
        let settings = "mines generate --kind puzzle --preset beginner --count 3 --seed 1 -o";
        assert_eq!(
            gridsleuth(&settings.split(' ').chain(path.to_str()).collect::<Vec<_>>(), "").status,
            0
        );
        std::fs::read(path).unwrap()
    };
    assert!(written("book.pdf").starts_with(b"%PDF"));
    let svg = String::from_utf8(written("book.svg")).unwrap();
    assert!(svg.rfind(">10 mines").unwrap() < svg.find(">Solutions<").unwrap());
}

#[test]
fn slices_of_a_simulation_add_up() {
    let command = "mines simulate --preset intermediate --seed 4 --each --json";
    let whole = lines(&format!("{command} --count 40"));
    let (head, tail) = (
        lines(&format!("{command} --count 15 --threads 1")),
        lines(&format!("{command} --first 15 --count 25")),
    );
    assert_eq!([&head[..15], &tail[..25]].concat(), whole[..40]);
    let wins = whole[..40].iter().filter(|game| game["won"] == true).count();
    assert_eq!((&whole[40]["games"], &whole[40]["wins"]), (&json!(40), &json!(wins)));
    for game in &whole[..40] {
        let last = game["clicks"].as_array().unwrap().last().unwrap();
        assert_eq!(game["mines"].as_array().unwrap().contains(last), game["won"] == false);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_simulation_reports_the_games_so_far() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let arguments =
        "mines simulate --preset beginner --count 100000000 --seed 1 --each --json".split(' ');
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridsleuth"))
        .args(arguments)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    lines.next().unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap()
            .success()
    );
    let rest: Vec<String> = lines.collect();
    assert_eq!(serde_json::from_str::<Value>(rest.last().unwrap()).unwrap()["games"], rest.len());
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn generated_contest_inputs_are_valid_and_repeatable() {
    for problem in ["deik", "codingame", "atcoder"] {
        let input = run(&format!("judge {problem} --generate --seed 8"), "").stdout;
        assert_eq!(run(&format!("judge {problem} --generate --seed 8"), "").stdout, input);
        assert_eq!(run(&format!("judge {problem} --validate"), &input).status, 0, "{input}");
    }
}

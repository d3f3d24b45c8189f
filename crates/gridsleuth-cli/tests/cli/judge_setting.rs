use std::fs;
use std::path::Path;

use crate::run::gridsleuth;

fn names(folder: impl AsRef<Path>) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(folder).unwrap().flatten().map(name).collect();
    names.sort();
    names
}

#[test]
fn many_inputs_come_from_each_family_in_turn_with_their_answers() {
    for (problem, families) in [("codingame", 15), ("atcoder", 11)] {
        let folder = tempfile::tempdir().unwrap();
        let (cases, count) = (folder.path().join("new"), families.to_string());
        let generate = ["judge", problem, "--generate", "--seed", "4"];
        let many = ["--count", &count, "-o", cases.to_str().unwrap()];
        assert_eq!(gridsleuth(&[&generate[..], &many].concat(), "").status, 0);
        let names = names(&cases);
        assert_eq!(names.len(), 2 * families);
        assert_eq!(names[..3], ["0001-mix.in", "0001-mix.out", "0002-small.in"]);
        let read = |name: &str| fs::read_to_string(cases.join(name)).unwrap();
        assert_eq!(read(&names[0]), gridsleuth(&generate, "").stdout);
        for pair in names.chunks(2) {
            let alone = gridsleuth(
                &[&generate[..], &["--kind", &pair[0][5..pair[0].len() - 3]]].concat(),
                "",
            );
            assert_eq!(read(&pair[0]), alone.stdout);
            assert_eq!(read(&pair[1]), gridsleuth(&["judge", problem], alone.stdout).stdout);
        }
    }
}

#[test]
fn a_name_with_a_number_is_that_of_each_input() {
    let folder = tempfile::tempdir().unwrap();
    let pattern = folder.path().join("easy-{n}.in");
    let generate = ["judge", "deik", "--generate", "--kind=single", "--count=2", "-o"];
    assert_eq!(gridsleuth(&[&generate[..], &[pattern.to_str().unwrap()]].concat(), "").status, 0);
    assert_eq!(names(&folder), ["easy-1.in", "easy-1.out", "easy-2.in", "easy-2.out"]);
    for (name, count) in [("hard.{n}", "--count=2"), ("one.in", "--count=1")] {
        let path = folder.path().join(name);
        gridsleuth(&["judge", "deik", "--generate", count, "-o", path.to_str().unwrap()], "");
    }
    assert_eq!(
        names(&folder)[4..],
        ["hard.1", "hard.1.out", "hard.2", "hard.2.out", "one.in", "one.out"]
    );
}

#[test]
fn options_that_do_not_go_together_are_refused() {
    for (options, status, reason) in [
        ("--generate --kind corner", 2, "small, no-clue"),
        ("--generate --count 2", 2, "-o DIR"),
        ("--generate --count 2001 -o unused", 3, "at most 2000"),
        ("--generate --run-limit 1", 2, "--run-limit is for --stress"),
        ("--source --kind small", 2, "--kind is for"),
        ("--source --generate", 2, "cannot be used with"),
        ("--stress true --run-limit 0", 2, "expected"),
    ] {
        let run = gridsleuth(&[vec!["judge", "deik"], options.split(' ').collect()].concat(), "");
        assert_eq!((run.status, run.stdout.as_str()), (status, ""), "{run:?}");
        assert!(run.stderr.contains(reason), "{run:?}");
    }
}

#[test]
fn a_package_takes_valid_cases_of_ones_own_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let (package, board) = (folder.path().join("mines"), "../../examples/board.txt");
    let write = |own: &str| {
        gridsleuth(&["judge", "codingame", own, "--package", package.to_str().unwrap()], "")
    };
    let refused = write("Cargo.toml");
    assert!(refused.status == 1 && refused.stderr.contains("Cargo.toml"), "{refused:?}");
    assert!(!package.exists());

    assert_eq!(write(board).status, 0);
    let read = |path: &str| fs::read_to_string(package.join(path)).unwrap();
    assert_eq!(read("data/secret/own/001.ans"), "0 3\n0 4\n2 0\n4 0\n");
    assert_eq!(
        read("submissions/accepted/solution.rs"),
        gridsleuth(&["judge", "codingame", "--source"], "").stdout
    );
    assert!(read("problem_statement/problem.en.tex").contains("CodinGame"));

    let (before, again) = (read("README.md"), write(board));
    assert!(again.status == 2 && again.stderr.contains("has files in it"), "{again:?}");
    assert_eq!(read("README.md"), before);
}

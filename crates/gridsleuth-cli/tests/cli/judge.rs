use std::fs;

use crate::run::gridsleuth;

const EXAMPLE: &str = "6 6\n4\n.1???1\n.11211\n11....\n?2....\n?2....\n11....\n";

#[test]
fn every_case_gets_its_answer_and_is_valid() {
    for (folder, problem, count) in
        [("deik", "deik", 1), ("codingame", "codingame", 10), ("sparse", "deik", 6)]
    {
        let files =
            fs::read_dir(format!("tests/cases/{folder}")).unwrap().map(|f| f.unwrap().path());
        let inputs: Vec<_> = files.filter(|path| path.extension().unwrap() == "in").collect();
        assert_eq!(inputs.len(), count);
        for input in inputs {
            let path = input.to_str().unwrap();
            let run = gridsleuth(&["judge", problem, path], "");
            assert_eq!(
                run.stdout,
                fs::read_to_string(input.with_extension("out")).unwrap(),
                "{path}"
            );
            assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{path}");

            let run = gridsleuth(&["judge", problem, path, "--validate"], "");
            assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{run:?}");
        }
    }
}

#[test]
fn pasted_inputs_are_solved_but_not_valid() {
    let numbered = (1..).zip(EXAMPLE.lines()).map(|(number, line)| format!("  {number}. {line}\n"));
    for input in [
        EXAMPLE.replace('\n', " "),
        numbered.collect(),
        EXAMPLE.replace('\n', "\r\n"),
        EXAMPLE.replace("....", "…."),
        EXAMPLE.trim_end().to_owned(),
        format!("{EXAMPLE}\n"),
        format!("\u{feff}{EXAMPLE}"),
    ] {
        assert_eq!(
            gridsleuth(&["judge", "deik"], &input).stdout,
            "0 2\n0 4\n3 0\n4 0\n",
            "{input}"
        );
        assert_eq!(gridsleuth(&["judge", "deik", "--validate"], &input).status, 1, "{input}");
    }
}

#[test]
fn a_board_past_the_statement_is_solved_but_not_valid() {
    let input = format!("21 3\n1\n?1.\n11.\n{}", "...\n".repeat(19));
    assert_eq!(gridsleuth(&["judge", "deik"], &input).stdout, "0 0\n");
    let run = gridsleuth(&["judge", "deik", "--validate"], &input);
    assert!(run.status == 1 && run.stderr.contains("rows must be from 3 to 20"), "{run:?}");
}

#[test]
fn a_board_without_exactly_one_layout_gets_no_answer() {
    for (input, reason) in [
        ("3 3\n1\n???\n?1?\n???\n", "ambiguous"),
        ("3 3\n8\n???\n?9?\n???\n", "no layout fits the clue at r2c2"),
        ("3 3\n10\n???\n???\n???\n", "no layout fits the number of mines"),
    ] {
        for arguments in [&["judge", "deik"][..], &["judge", "deik", "--validate"]] {
            let run = gridsleuth(arguments, input);
            assert_eq!((run.status, run.stdout.as_str()), (1, ""));
            assert!(run.stderr.contains(reason), "{run:?}");
        }
    }
}

#[test]
fn bad_input_is_told_where_and_what_was_expected() {
    for (input, place) in [
        (String::new(), "line 1, column 1"),
        (EXAMPLE[..20].to_owned(), "line 4, column 7"),
        (EXAMPLE.replace(".11211", ".1121"), "line 4, column 6"),
        (EXAMPLE.replace(".11211", ".11*11"), "line 4, column 4"),
        (EXAMPLE.replace("6 6", "6 7"), "line 1, column 1"),
        (EXAMPLE.replace("6 6", "6 18446744073709551616"), "line 1, column 3"),
        (EXAMPLE.replace("6 6\n4", "6 6"), "line 1, column 4"),
        (EXAMPLE.replace("\n4\n", "\n-4\n"), "line 2, column 1"),
        (EXAMPLE.replace("\n4\n", "\nfour\n"), "line 2, column 1"),
    ] {
        let run = gridsleuth(&["judge", "codingame"], &input);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{input}");
        assert!(run.stderr.contains(place) && run.stderr.contains("expected"), "{input}{run:?}");
    }
    let run = gridsleuth(&["judge", "deik", "no-such-file"], "");
    assert!(run.status == 2 && run.stderr.contains("no-such-file"), "{run:?}");
}

#[test]
fn several_inputs_can_be_validated_but_not_answered() {
    let good = "../../examples/board.txt";
    assert_eq!(gridsleuth(&["judge", "deik", "--validate", good, good], "").status, 0);
    let run = gridsleuth(&["judge", "deik", "--validate", "Cargo.toml", good, "src/lib.rs"], "");
    let errors: Vec<_> = run.stderr.lines().filter(|line| line.starts_with("error")).collect();
    assert!(run.status == 1 && errors.len() == 2 && errors[1].contains("src/lib.rs"), "{run:?}");
    for arguments in [[good, good], [good, "--seed=1"]] {
        let run = gridsleuth(&[&["judge", "deik"], &arguments[..]].concat(), "");
        assert_eq!((run.status, run.stdout.as_str()), (2, ""));
    }
}

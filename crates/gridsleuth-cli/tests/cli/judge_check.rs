use std::fs;

use crate::run::{Run, gridsleuth};

/// Mines at r1c3, r1c5, r4c1 and r5c1.
const BOARD: &str = "../../examples/board.txt";
/// The word runs from r2c2 to r2c6. It also bends from there, and goes round from r4c5.
const LETTERS: &str = "5 7\nxxxxxxx\nxsnukex\nxxxxxex\nkexxsnu\nxxxxxxx\n";

fn check(problem: &str, output: impl AsRef<[u8]>) -> Run {
    let letters = tempfile::NamedTempFile::new().unwrap();
    fs::write(&letters, LETTERS).unwrap();
    let input = if problem == "atcoder" { letters.path().to_str().unwrap() } else { BOARD };
    gridsleuth(&["judge", problem, input, "--check", "-"], output)
}

#[track_caller]
fn assert_wrong(problem: &str, output: &str, mistakes: &[&str]) {
    let run = check(problem, output.replace(',', "\n"));
    let given: Vec<&str> = run.stdout.lines().filter(|line| line.starts_with("- ")).collect();
    assert_eq!((run.status, given.len()), (1, mistakes.len()), "{run:?}");
    assert!(given.iter().zip(mistakes).all(|(line, part)| line.contains(part)), "{run:?}");
}

#[test]
fn a_right_output_passes_however_its_lines_end() {
    for (problem, answer) in [
        ("deik", "0 2\n0 4\n3 0\n4 0\n"),
        ("deik", "4 0\n0 2\n3 0\n0 4\n"),
        ("codingame", "0 3\n0 4\n2 0\n4 0\n"),
        ("atcoder", "2 2\n2 3\n2 4\n2 5\n2 6\n"),
    ] {
        let utf16 = format!("\u{feff}{answer}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let texts =
            ["\n", "\r\n", "\r", " \t\n", "\n\n"].map(|end| answer.replace('\n', end).into_bytes());
        for output in texts.into_iter().chain([answer.trim_end().into(), utf16]) {
            let run = check(problem, &output);
            assert_eq!((run.status, run.stdout.as_str()), (0, "Accepted.\n"), "{output:?}");
        }
    }
}

#[test]
fn wrong_mines_are_named() {
    assert_wrong("deik", "0 2,0 4,3 0", &["1 missing mine: `4 0` (r5c1)"]);
    assert_wrong("deik", "", &["4 missing mines"]);
    assert_wrong(
        "deik",
        "0 2,0 3,0 4,3 0,4 0,9 -1",
        &["2 extra mines: `0 3` (r1c4) and `9 -1` (off"],
    );
    assert_wrong("deik", "0 2,0 4,3 0,4 0,0 2", &["1 repeated mine: `0 2`"]);
    assert_wrong("codingame", "2 0,4 0,0 3,0 4", &["the order is wrong"]);
    let run = check("deik", "0 2\n0 3\n3 0\n4 0\n");
    assert!(run.stdout.contains("The step that was missed takes one clue"), "{run:?}");
    assert!(!check("deik", "3 2\n3 4\n6 0\n7 0\n").stdout.contains("step"));
}

#[test]
fn a_slip_in_every_line_is_named_once() {
    assert_wrong("deik", "0 3,0 4,2 0,4 0", &["swapped"]);
    assert_wrong("codingame", "0 2,0 4,3 0,4 0", &["swapped"]);
    assert_wrong("deik", "1 3,1 5,4 1,5 1", &["counted from 1"]);
    assert_wrong("deik", "5 2,5 4,2 0,1 0", &["from the bottom"]);
    assert_wrong("deik", "0 3,0 1,3 5,4 5", &["from the right"]);
    assert_wrong("deik", "3 1,5 1,1 4,1 5", &["swapped", "counted from 1"]);
    assert_wrong("atcoder", "1 1,1 2,1 3,1 4,1 5", &["counted from 0"]);
    assert_wrong("atcoder", "2 2,3 2,4 2,5 2,6 2", &["swapped"]);
    assert_wrong("atcoder", "4 2,4 3,4 4,4 5,4 6", &["from the bottom"]);
    assert_wrong("atcoder", "2 6,2 5,2 4,2 3,2 2", &["the order is wrong"]);
}

#[test]
fn a_wrong_place_of_the_word_is_explained() {
    for (output, flaw) in [
        ("2 2,2 3,2 4,2 5,3 6", "bends at `2 5`"),
        ("4 5,4 6,4 7,4 1,4 2", "jumps from `4 7` to `4 1`"),
        ("2 2,2 3,2 4,2 5,1 6", "spell `snukx`"),
        ("2 2,2 3,2 4,2 5,2 0", "`2 0` is off the grid"),
        ("2 2,2 3,2 4,2 5", "4 lines in place of 5"),
        ("2 2,2 3,2 4,2 5,2 6,2 2", "`2 2` is repeated"),
    ] {
        assert_wrong("atcoder", output, &[flaw, "runs E from `2 2` to `2 6`"]);
    }
}

#[test]
fn a_line_that_is_no_pair_is_wrong() {
    for line in
        ["4", "0  2", "(0; 2)", "0 2 0", "00 2", "+0 2", "0 99999999999999999999", "\x1b[2J"]
    {
        assert_wrong("deik", &format!("0 4,{line}"), &["line 2 is"]);
        assert!(!check("deik", line).stdout.contains('\x1b'));
    }
    for (line, shown) in [("0\t2", r"0\t2"), ("0\u{a0}2", r"0\u{a0}2"), ("0 2\0", r"0 2\u{0}")] {
        assert_wrong("deik", line, &[shown]);
    }
}

#[test]
fn what_cannot_be_judged_is_not_called_wrong() {
    let ambiguous = gridsleuth(&["judge", "deik", "--check", BOARD], "3 3\n1\n???\n???\n???\n");
    let unread = gridsleuth(&["judge", "deik", BOARD, "--check", "no-such-file"], "");
    let both = gridsleuth(&["judge", "deik", "--check", "-"], "");
    let twice = gridsleuth(&["judge", "atcoder", "--check", BOARD], "2 5\nsnuke\nsnuke\n");
    for run in [ambiguous, twice, unread, both] {
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{run:?}");
    }
}

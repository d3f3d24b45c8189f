use serde_json::json;

use crate::run::{Run, gridsleuth};

const PUZZLE: &str = "Pets\n\nC A T H\nI O ! G\nE É W O\nX Y Z D\n\nWords: cow, cat\n";

fn find(arguments: &[&str]) -> Run {
    gridsleuth(&[&["words", "find", "-"], arguments].concat(), PUZZLE)
}

#[test]
fn the_words_come_from_the_puzzle_unless_some_are_given() {
    let run = find(&["--json"]);
    let expected = json!({
        "source": "-", "height": 4, "width": 4,
        "matches": [
            {"word": "cat", "start": [0, 0], "end": [0, 2], "direction": "E"},
            {"word": "cow", "start": [0, 0], "end": [2, 2], "direction": "SE"},
        ],
        "missing": [], "hints": [], "unused": "HI!GEÉOXYZD",
    });
    assert_eq!((run.json(), run.status, &*run.stderr), (expected, 0, ""));
    assert_eq!(find(&["Dog", "--json"]).json()["matches"][0]["word"], "Dog");
}

#[test]
fn people_see_the_matches_on_the_grid() {
    let expected = "   1  2  3  4
1 [C][A][T] H
2  I  O  !  G
3  E  É  W  O
4  X  Y  Z  D

cat  r1c1 to r1c3, E

Missing \"dig\": the nearest is DOG (r4c4 to r2c4, N), with one wrong letter at r3c4
Found 1 of 2 words.
Unused letters: HIO!GEÉWOXYZD
";
    let run = find(&["cat", "dig"]);
    assert_eq!((&*run.stdout, run.status), (expected, 1));
}

#[test]
fn a_word_that_needs_an_option_names_it() {
    for (word, option) in [("wee", "--ignore-accents"), ("hcat", "--wrap")] {
        let run = find(&[word]);
        assert!(run.status == 1 && run.stdout.contains(option), "{run:?}");
        assert_eq!(find(&[word, option]).status, 0);
    }
    let run = find(&["dog", "--directions", "e,S"]);
    assert!(run.status == 1 && run.stdout.contains("--directions"), "{run:?}");
}

#[test]
fn turkish_and_hebrew_words_are_found_as_they_are_typed() {
    for (grid, word, end) in [
        (include_str!("../cases/words/turkish.txt"), "bilgi", [0, 4]),
        (include_str!("../cases/words/hebrew.txt"), "שלום", [0, 0]),
    ] {
        let run = gridsleuth(&["words", "find", "-", word, "--json"], grid);
        assert_eq!((&run.json()["matches"][0]["end"], run.status), (&json!(end), 0), "{run:?}");
    }
}

#[test]
fn a_dropped_letter_beats_a_wrong_one_that_is_there_by_chance() {
    let puzzle = include_str!("../../../../examples/puzzle.txt");
    let run = gridsleuth(&["words", "find", "-", "orit"], puzzle);
    assert!(run.stdout.contains("the nearest is ORBIT"), "{run:?}");
}

#[test]
fn dictionary_words_need_not_be_there() {
    let dictionary = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&dictionary, "at\ndog\nemu\ncat\n").unwrap();
    let path = dictionary.path().to_str().unwrap();
    let run = find(&["--dictionary", path, "--min-length", "3", "--count", "--json"]);
    assert_eq!((&run.json()["counts"], run.status), (&json!({"cow": 1, "dog": 1, "cat": 1}), 0));
    let run = find(&["emu", "--dictionary", path, "--count", "--json"]);
    assert_eq!(run.json()["counts"], json!({"at": 1, "dog": 1, "cat": 1, "emu": 0}));
    assert_eq!((&run.json()["missing"], run.status), (&json!(["emu"]), 1));
}

#[test]
fn threads_do_not_change_the_answer() {
    let row = |row: usize| {
        (0..800).map(|at| b"snuke"[(at * at + row * at / 7 + row) % 5] as char).collect()
    };
    let grid = (0..800).map(row).collect::<Vec<String>>().join("\n");
    let on = |threads| {
        gridsleuth(&["words", "find", "-", "sun", "keen", "--json", "--threads", threads], &grid)
    };
    let (one, three) = (on("1"), on("3"));
    assert!(one.stdout.matches("direction").count() > 1000);
    assert!(one.stdout == three.stdout);
}

#[test]
fn a_time_limit_leaves_sound_json() {
    let run = find(&["--json", "--time-limit", "1e-9"]);
    assert_eq!((&run.json()["error"]["kind"], run.status), (&json!("time_limit"), 3));
}

#[test]
fn bad_input_is_located() {
    let run = gridsleuth(&["words", "find", "-", "cat", "--json"], "abcd\nefgh\nijk\nmnop\n");
    let error = &run.json()["error"];
    assert_eq!((&error["line"], &error["column"], run.status), (&json!(3), &json!(4), 2));
    let run = gridsleuth(&["words", "find"], "abcd\nefgh\n");
    assert!(run.status == 2 && run.stderr.contains("no words"), "{run:?}");
    let run = find(&["--words", "no-such-list.txt"]);
    assert!(run.status == 2 && run.stderr.contains("no-such-list.txt"), "{run:?}");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let run = find(&["\u{1b}[2Jcat\u{7}"]);
    assert!(run.stdout.contains("␛[2Jcat␇"), "{run:?}");
}

#[test]
fn check_says_what_is_wrong_and_where() {
    let grid = "RAINBOW\nXCATACX\nTIHSXXX\n";
    let run = gridsleuth(&["words", "check", "-", "rain", "rainbow", "cat", "emu", "--json"], grid);
    let report = run.json();
    assert_eq!(
        (&report["ok"], &report["missing"], run.status),
        (&json!(false), &json!(["emu"]), 1)
    );
    assert_eq!(
        report["repeated"][1],
        json!({"word": "cat", "start": [1, 5], "end": [1, 3], "direction": "W"})
    );
    assert_eq!(report["blocked"][0]["start"], json!([2, 3]));
    assert!(run.stderr.contains("\"rain\" lies inside \"rainbow\""), "{run:?}");
    assert_eq!(gridsleuth(&["words", "check", "-", "rain", "--allow-rude"], grid).status, 0);
}

#[test]
fn the_examples_of_the_format_reference_are_one_puzzle() {
    let manual = include_str!("../../../../docs/formats.md");
    let section =
        manual.split("\n## ").find(|section| section.starts_with("Word searches")).unwrap();
    let examples: Vec<&str> =
        section.split("```text\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert_eq!(examples.len(), 4);
    for example in examples {
        let report = gridsleuth(&["words", "find", "--count", "--json"], example).json();
        assert_eq!(report["counts"], json!({"cat": 1, "cow": 1, "ewe": 1}), "{example}");
        assert_eq!((&report["height"], &report["width"]), (&json!(3), &json!(4)));
    }
}

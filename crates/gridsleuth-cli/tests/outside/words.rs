use std::fs::read_to_string;

use serde_json::{Value, json};

use crate::outside;
use crate::run::gridsleuth;

fn published(name: &str) -> String {
    read_to_string(outside(&format!("words/{name}"))).unwrap()
}

fn find(name: &str, arguments: &[&str]) -> Value {
    let path = outside(&format!("words/{name}"));
    gridsleuth(&[&["words", "find", "--json", path.to_str().unwrap()], arguments].concat(), "")
        .json()
}

/// The first match of each word on the last lines of the input, a line for each.
fn first_matches(name: &str, words: usize, line: impl Fn([u64; 2], &str) -> String) -> String {
    let (input, report) = (published(name), find(name, &[]));
    let lines: Vec<&str> = input.lines().collect();
    let answer = |word: &&str| {
        let found =
            report["matches"].as_array().unwrap().iter().find(|found| found["word"] == *word);
        let found = found.unwrap_or_else(|| panic!("{word} is missing: {report}"));
        let start = [0, 1].map(|axis| found["start"][axis].as_u64().unwrap());
        line(start, found["direction"].as_str().unwrap())
    };
    lines[lines.len() - words..].iter().map(answer).collect()
}

#[test]
fn uva_where_is_waldorf() {
    let line = |[row, column]: [u64; 2], _: &str| format!("{} {}\n", row + 1, column + 1);
    assert_eq!(first_matches("uva10010.in", 4, line), published("uva10010.out"));
}

#[test]
fn poj_word_puzzles() {
    let line = |[row, column]: [u64; 2], direction: &str| {
        let compass = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
        let (letter, _) = ('A'..).zip(compass).find(|&(_, name)| name == direction).unwrap();
        format!("{row} {column} {letter}\n")
    };
    assert_eq!(first_matches("poj1204.in", 10, line), published("poj1204.out"));
}

#[test]
fn advent_of_code_xmas() {
    let count = &find("aoc-2024-4.in", &["XMAS", "--count"])["counts"]["XMAS"];
    assert_eq!(format!("{count}\n"), published("aoc-2024-4.out"));
}

#[test]
fn exercism_word_search() {
    let cases: Value = serde_json::from_str(&published("exercism-word-search.json")).unwrap();
    let cases = cases["cases"].as_array().unwrap();
    assert!(cases.len() > 20);
    for case in cases {
        let strings = |name: &str| {
            case["input"][name].as_array().unwrap().iter().map(|text| text.as_str().unwrap())
        };
        let arguments: Vec<&str> = ["words", "find", "--json", "-"]
            .into_iter()
            .chain(strings("wordsToSearchFor"))
            .collect();
        let report = gridsleuth(&arguments, strings("grid").collect::<Vec<_>>().join("\n")).json();
        let from_one = |cell: &Value| json!({"row": cell[0].as_u64().unwrap() + 1, "column": cell[1].as_u64().unwrap() + 1});
        for word in strings("wordsToSearchFor") {
            let found =
                report["matches"].as_array().unwrap().iter().find(|found| found["word"] == word);
            let found = found.map(
                |found| json!({"start": from_one(&found["start"]), "end": from_one(&found["end"])}),
            );
            assert_eq!(json!(found), case["expected"][word], "{}", case["description"]);
        }
    }
}

#[test]
fn typed_layouts() {
    for (name, given, size, words) in [
        ("kata_commas.txt", None, [15, 15], 7),
        ("trailing_comma.csv", Some("computer"), [8, 12], 1),
        ("words_above_crlf.txt", None, [10, 10], 4),
        ("words_to_find.txt", None, [20, 20], 26),
    ] {
        let report = find(&format!("typed/{name}"), &[&["--count"], given.as_slice()].concat());
        assert_eq!(json!([report["height"], report["width"]]), json!(size), "{name}");
        assert_eq!(report["counts"].as_object().unwrap().len(), words, "{name}");
        assert_eq!(report["missing"], json!([]), "{name}");
    }
}

#[test]
fn atcoder_samples() {
    for sample in 1..=3 {
        let input = published(&format!("abc302b-{sample}.in"));
        assert_eq!(
            gridsleuth(&["judge", "atcoder"], &input).stdout,
            published(&format!("abc302b-{sample}.out"))
        );
        assert_eq!(gridsleuth(&["judge", "atcoder", "--validate"], &input).status, 0);
    }
}

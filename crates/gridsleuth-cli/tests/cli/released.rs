//! Files that the release wrote, each beside the JSON that the release made of it.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::run::gridsleuth;

/// Holds each sample to every field of its JSON, and returns how many there were.
fn check_samples(folder: &str, command: &[&str]) -> usize {
    let folder = Path::new("tests/cases/released").join(folder);
    let files = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let samples: Vec<_> = files.filter(|file| file.extension().unwrap() != "json").collect();
    for sample in &samples {
        let now = gridsleuth(command, fs::read(sample).unwrap()).json();
        let then: Value =
            serde_json::from_slice(&fs::read(sample.with_extension("json")).unwrap()).unwrap();
        for (field, value) in then.as_object().unwrap() {
            assert_eq!(now.get(field), Some(value), "{field} of {}", sample.display());
        }
    }
    samples.len()
}

#[test]
fn a_board_in_each_notation_that_the_release_wrote_reads_the_same() {
    assert_eq!(check_samples("mines", &["mines", "convert", "--json"]), 11);
}

#[test]
fn a_word_search_in_each_format_that_the_release_wrote_reads_the_same() {
    assert_eq!(check_samples("words", &["words", "find", "--json"]), 3);
}

//! A remedy that is pasted into the command does what it says.

use crate::run::{Run, gridsleuth};

/// Runs the command, and then again with the flags that end the line of this remedy.
#[track_caller]
fn before_and_after(arguments: &str, input: &[u8], remedy: &str) -> (Run, Run) {
    let mut arguments: Vec<&str> = arguments.split(' ').collect();
    let before = gridsleuth(&arguments, input);
    let output = format!("{}{}", before.stderr, before.stdout);
    let flags = output.lines().find_map(|line| Some(line.split_once(remedy)?.1)).expect(&output);
    arguments.extend(flags.split(' '));
    (before, gridsleuth(&arguments, input))
}

#[test]
fn a_name_a_switch_and_two_numbers() {
    let (before, after) = before_and_after("mines solve", b"1.\n11", "as a zero with ");
    assert_eq!((before.status, after.status), (0, 1), "{after:?}");
    let (before, after) = before_and_after("words find - cat", b"ATXC", "find it with ");
    assert_eq!((before.status, after.status), (1, 0), "{after:?}");
    let small = ["words", "generate", "elephant", "--seed=1", "--width=3", "--height=3"];
    let refusal = gridsleuth(&small, "").stderr;
    let size = refusal.trim_end().split_once("use that size with ").expect(&refusal).1;
    let fitting = [&small[..4], &Vec::from_iter(size.split(' '))].concat();
    assert_eq!((size, gridsleuth(&fitting, "").status), ("--width 8 --height 8", 0));
}

#[test]
fn a_text_from_a_file_is_quoted_for_the_shell() {
    let run = gridsleuth(&["words", "generate", "--words", "-"], "Ana's $(pets)\ncat\ndog\nowl\n");
    assert!(run.stderr.contains(r"--column 'Ana'\''s $(pets)'"), "{run:?}");
}

#[test]
fn a_guessed_encoding_is_named_and_can_be_overruled() {
    let generate = |more: &[&str]| {
        let arguments = [&["words", "generate", "--words", "-", "--seed", "1", "--json"], more];
        gridsleuth(&arguments.concat(), b"north\x96south\n")
    };
    let guessed = generate(&[]);
    assert_eq!(guessed.json()["placements"][0]["word"], "northñsouth");
    assert!(guessed.stderr.contains("macintosh") && guessed.stderr.contains("--encoding"));
    let told = generate(&["--encoding", "windows-1252"]);
    assert_eq!(told.json()["placements"][0]["word"], "north–south");
    assert_eq!((told.status, &*told.stderr), (0, ""));
    assert_eq!(generate(&["--encoding", "klingon"]).status, 2);
}

#[test]
fn every_command_that_reads_text_takes_an_encoding() {
    for (command, text) in [
        ("mines solve", "1?"),
        ("mines convert", "1?"),
        ("words find", "CAT\nOWL\n\nWords: owl"),
        ("words check", "CAT\nOWL\n\nWords: owl"),
        ("judge deik", "3 4 1 ..1? ..11 ...."),
    ] {
        let arguments = Vec::from_iter(command.split(' '));
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let as_told = |name| gridsleuth(&[&arguments[..], &["--encoding", name]].concat(), &wide);
        assert_eq!(as_told("utf-16be").stdout, gridsleuth(&arguments, text).stdout, "{command}");
        assert_ne!(as_told("utf-16le").status, 0, "{command}");
    }
}

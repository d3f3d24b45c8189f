//! No run loses a file: not its input, not another of its outputs, and not one that is protected.

#![cfg(target_os = "linux")]

use std::fs;

use crate::hardships::{names, shell};

const SETUP: &str =
    "printf 'cat\\ndog\\nowl\\n' > l.txt; printf '1?\\n' > b.txt; mkdir d; ln -s . here";
const SHEET: &str = "$G words generate --seed 1 --words l.txt";

#[test]
fn one_file_under_two_names_is_refused() {
    for key in ["a.txt", "./a.txt", "d/../a.txt", "here/a.txt", "$PWD/a.txt", "link.txt"] {
        let folder = tempfile::tempdir().unwrap();
        let script = format!("{SETUP}; ln -s a.txt link.txt; {SHEET} -o a.txt --key {key}");
        let (status, stderr) = shell(folder.path(), &script);
        assert!(status == Some(2) && stderr.contains("same file"), "{key}: {stderr}");
        assert!(!folder.path().join("a.txt").exists());
    }
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{SETUP}; {SHEET} --count 2 -o 's-{{n}}.txt' --key s.txt");
    assert_eq!(shell(folder.path(), &script).0, Some(2));
}

#[test]
fn an_input_is_never_written_over() {
    let picture = fs::canonicalize("../../examples/screenshot.png").unwrap();
    for (input, run) in [
        ("l.txt", "$G words generate --words l.txt -o l.txt"),
        ("l.txt", "$G words generate --words l.txt --key here/l.txt"),
        ("l.txt", "ln l.txt hard.txt; $G words generate --words l.txt -o hard.txt"),
        ("l.txt", "$G words generate --words - -o l.txt < l.txt"),
        ("l.txt", "$G words generate otter --block l.txt -o l.txt"),
        ("l-2.txt", "$G words generate --words l-2.txt --count 2 -o l.txt"),
        ("l.txt", "printf 'CAT\\nDOG\\nOWL\\n' | $G words convert - --words l.txt -o l.txt"),
        ("b.json", "$G mines solve b.json -o b.json"),
        ("b.json", "$G mines convert b.json -o b.json"),
        ("s.png", "$G mines convert s.png --to plain -o s.png"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        fs::copy(&picture, folder.path().join("s.png")).unwrap();
        shell(folder.path(), &format!("{SETUP}; cp l.txt l-2.txt; cp b.txt b.json"));
        let before = fs::read(folder.path().join(input)).unwrap();
        let (status, stderr) = shell(folder.path(), run);
        assert!(status == Some(2) && stderr.contains("would be lost"), "{run}: {stderr}");
        assert_eq!(fs::read(folder.path().join(input)).unwrap(), before, "{run}");
    }
}

#[test]
fn convert_rewrites_text_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{SETUP}; $G mines convert b.txt --mines 1 --to contest -o b.txt");
    assert_eq!(shell(folder.path(), &script).0, Some(0));
    assert_eq!(fs::read_to_string(folder.path().join("b.txt")).unwrap(), "1 2\n1\n1?\n");
    let script = "echo 'cat, dog, owl' > l.txt; $G words convert --words l.txt -o l.txt";
    assert_eq!(shell(folder.path(), script).0, Some(0));
    assert_eq!(fs::read_to_string(folder.path().join("l.txt")).unwrap(), "cat\ndog\nowl\n");
}

#[test]
fn slices_of_a_run_keep_apart_with_their_numbers() {
    let folder = tempfile::tempdir().unwrap();
    let (sheets, boards) =
        ("$G words generate cat dog --seed 1", "$G mines generate --kind random");
    for (run, name) in
        [(sheets, "s{n}.txt"), (sheets, "s{n}.pdf"), (boards, "b{n}.mbf"), (boards, "b{n}.svg")]
    {
        let script = format!("{run} --count 2 -o '{name}' && {run} --first 2 -o '{name}'");
        let (status, stderr) = shell(folder.path(), &script);
        assert!(status == Some(0) && !stderr.contains("replaces"), "{stderr}");
        let all = names(folder.path());
        assert!(["1", "2", "3"].iter().all(|n| all.contains(&name.replace("{n}", n))), "{all:?}");
    }
    let script = format!("{sheets} --first 2 | cmp - s3.txt");
    assert_eq!(shell(folder.path(), &script).0, Some(0));
}

#[test]
fn replacing_numbered_files_gets_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let run = "$G words generate cat dog --seed 1 --count 2 -o s.txt";
    assert!(!shell(folder.path(), run).1.contains("replaces"));
    let (status, stderr) = shell(folder.path(), &format!("{run} --first 2"));
    assert!(stderr.contains("replaces 2 older files") && stderr.contains("{n}"), "{stderr}");
    assert_eq!((status, names(folder.path())), (Some(0), vec!["s-1.txt".into(), "s-2.txt".into()]));
}

#[test]
fn a_read_only_file_is_refused_and_a_dangling_link_is_followed() {
    let folder = tempfile::tempdir().unwrap();
    let script = format!("{SETUP}; echo old > a.txt; chmod a-w a.txt; {SHEET} -o a.txt");
    let (status, stderr) = shell(folder.path(), &script);
    assert!(status == Some(2) && stderr.contains("read-only"), "{stderr}");
    assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), "old\n");

    let script = format!("ln -s new.txt d/far.txt; ln -s d/far.txt near.txt; {SHEET} -o near.txt");
    assert_eq!(shell(folder.path(), &script).0, Some(0));
    assert!(
        folder.path().join("near.txt").is_symlink() && folder.path().join("d/new.txt").is_file()
    );

    let script = format!("ln -s loop.txt loop.txt; {SHEET} -o loop.txt");
    assert_eq!(shell(folder.path(), &script).0, Some(2));
}

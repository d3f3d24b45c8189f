//! What the machine may do to a run: fill its disk, close its pipe, interrupt it, cap its memory.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, ExitStatus, Output, Stdio};

use crate::run::gridsleuth;

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridsleuth");

/// Runs a script in a folder, with the program as `$G`.
pub(crate) fn shell(folder: &Path, script: &str) -> (Option<i32>, String) {
    let mut command = Command::new("bash");
    let command = command.args(["-c", script]).env("G", PROGRAM).current_dir(folder);
    let Output { status, stderr, .. } = command.output().unwrap();
    (status.code(), String::from_utf8(stderr).unwrap())
}

pub(crate) fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names =
        Vec::from_iter(entries.map(|it| it.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

#[test]
fn a_full_disk_is_an_error_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out.txt"), "old").unwrap();
    let run = "$G mines generate --kind random --count 500";
    let (status, stderr) = shell(folder.path(), &format!("{run} > /dev/full"));
    assert!(status == Some(2) && stderr.contains("No space left"), "{stderr}");
    let (status, stderr) =
        shell(folder.path(), &format!("trap '' XFSZ; ulimit -f 8; {run} -o out.txt"));
    assert!(status == Some(2) && stderr.contains("cannot write out.txt"), "{stderr}");
    assert_eq!(names(folder.path()), ["out.txt"]);
    assert_eq!(fs::read_to_string(folder.path().join("out.txt")).unwrap(), "old");
}

#[test]
fn a_sheet_is_not_written_without_its_key() {
    let folder = tempfile::tempdir().unwrap();
    let script = "$G words generate cat dog -o sheet.txt --key no/such/key.txt";
    assert_eq!(shell(folder.path(), script).0, Some(2));
    assert_eq!(names(folder.path()), [""; 0]);
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    for run in ["mines generate --kind random", "mines simulate --each", "words generate cat"] {
        let script = format!("set -o pipefail; $G {run} --seed 1 --count 999999999 | head -c 1");
        assert_eq!(shell(Path::new("."), &script), (Some(0), String::new()), "{run}");
    }
}

/// Starts an endless run after this much of a script, and sends it signals once it has a draft.
fn signalled(before: &str, signals: &[&str]) -> ExitStatus {
    let folder = tempfile::tempdir().unwrap();
    let run = "exec $G mines generate --kind no-guess --count 999999999 -o out.txt";
    let mut child = Command::new("env")
        .args(["--default-signal", "bash", "-c", &format!("{before} {run}")])
        .env("G", PROGRAM)
        .current_dir(&folder)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while names(folder.path()).is_empty() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    for signal in signals {
        shell(folder.path(), &format!("kill -{signal} {}", child.id()));
    }
    let status = child.wait().unwrap();
    assert_eq!(names(folder.path()), [""; 0]);
    status
}

#[test]
fn a_signal_leaves_no_file() {
    assert_eq!(signalled("", &["INT"]).code(), Some(130));
    assert_eq!(signalled("", &["TERM"]).signal(), Some(15));
    assert_eq!(signalled("", &["HUP"]).signal(), Some(1));
    assert_eq!(signalled("trap '' HUP;", &["HUP", "TERM"]).signal(), Some(15));
}

#[test]
fn drawing_stops_at_the_time_limit() {
    let folder = tempfile::tempdir().unwrap();
    for picture in ["a.svg", "a.pdf"] {
        let script = format!("echo '1?' | $G mines solve --time-limit 1e-9 -o {picture}");
        let (status, stderr) = shell(folder.path(), &script);
        assert!(status == Some(3) && stderr.contains("time limit"), "{stderr}");
    }
    assert_eq!(names(folder.path()), [""; 0]);
}

#[test]
fn a_cap_on_memory_is_a_limit_and_no_crash() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("grid.txt"), ("A".repeat(2000) + "\n").repeat(2000)).unwrap();
    let script = "ulimit -v 250000; $G words check grid.txt aaa --threads 1";
    let (status, stderr) = shell(folder.path(), script);
    assert!(status == Some(3) && stderr.contains("no more memory"), "{status:?} {stderr}");
}

#[test]
fn bad_inputs_among_many_cost_only_their_own_answers() {
    let folder = tempfile::tempdir().unwrap();
    let contents: [&[u8]; 4] = [b"???\n121\n", b"\xff\x00\x01", b"?1\n1?\n", b"\x89PNG\r\n\x1a\n"];
    let path = |index: usize| folder.path().join(index.to_string()).display().to_string();
    let paths: Vec<String> = (0..2000).map(path).collect();
    paths
        .iter()
        .zip(contents.iter().cycle())
        .for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
    let inputs = paths.iter().map(String::as_str);
    let run =
        gridsleuth(&["mines", "solve", "--json"].into_iter().chain(inputs).collect::<Vec<_>>(), "");
    assert_eq!((run.status, run.stdout.lines().count()), (2, paths.len()));
    for (index, line) in run.stdout.lines().enumerate() {
        let report: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(report["source"], paths[index]);
        assert_eq!(report.get("error").is_some(), index % 2 == 1, "{report}");
    }
}

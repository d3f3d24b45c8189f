//! The solutions here are lines for the shell, most of them built on the command itself.

#![cfg(unix)]

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::run::{Run, gridsleuth};

const PROGRAM: &str = env!("CARGO_BIN_EXE_gridsleuth");

fn stress(problem: &str, solution: &str, options: &[&str]) -> Run {
    let solution = solution.replace("SOLVE", &format!("'{PROGRAM}' judge {problem}"));
    gridsleuth(&[&["judge", problem, "--seed=1", "--stress", &solution], options].concat(), "")
}

/// For solutions that must not be taken for slow, however busy the machine is.
const PATIENT: &str = "--run-limit=60";

#[track_caller]
fn assert_fails(problem: &str, run: &Run, start: &str, reason: &str) {
    assert!(
        run.status == 1 && run.stdout.starts_with(start) && run.stderr.contains(reason),
        "{run:?}"
    );
    assert_eq!(gridsleuth(&["judge", problem, "--validate"], &run.stdout).status, 0, "{run:?}");
}

#[test]
fn a_right_solution_passes() {
    for (problem, solution) in
        [("deik", "SOLVE | sort -r"), ("codingame", "SOLVE"), ("atcoder", "SOLVE")]
    {
        let run = stress(problem, solution, &["--count=31", PATIENT]);
        assert_eq!((run.status, run.stdout.as_str()), (0, ""), "{run:?}");
        assert!(run.stderr.contains("accepted on 31 inputs"), "{run:?}");
    }
}

#[test]
fn a_wrong_answer_is_shrunk_and_explained() {
    let run = stress("deik", "SOLVE | head -n 5", &["--kind=sparse", PATIENT]);
    assert_fails("deik", &run, "3 4\n6\n", "1 missing mine");
    assert!(run.stderr.contains("expected  got") && run.stderr.contains("step that was missed"));
    let run = stress("atcoder", "SOLVE | sort -n -k1 -k2", &["--kind=crowded", PATIENT]);
    assert_fails("atcoder", &run, "5 5\n", "the order is wrong");
    assert_eq!(run.stdout.matches('x').count(), 20);
}

#[test]
fn an_input_is_shrunk_only_while_it_fails_in_the_same_way() {
    let solution = "read rows columns; [ $rows -lt 7 ] || { echo too tall >&2; exit 3; }";
    let run = stress("deik", solution, &["--kind=sparse", PATIENT]);
    assert_fails("deik", &run, "7 3\n1\n", "Crash");
    assert!(run.stderr.contains("too tall"), "{run:?}");
    assert_fails("deik", &stress("deik", "SOLVE; kill -SEGV $$", &[PATIENT]), "3 3\n", "SIGSEGV");
}

#[test]
fn a_flood_is_ended_and_shown_as_text() {
    let run = stress("deik", "yes \"$(printf '\\033[2J')\"", &[PATIENT]);
    assert_fails("deik", &run, "3 3\n", "Too much output");
    assert!(run.stderr.len() < 2000 && !run.stderr.contains('\x1b'), "{run:?}");
}

#[test]
fn the_bytes_of_a_run_count_as_they_are() {
    let run = stress("deik", r"printf '\357\273\277'; SOLVE", &[PATIENT]);
    assert_fails("deik", &run, "3 3\n", r"\u{feff}");
}

#[test]
fn a_script_is_run_by_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("my solution");
    // Written by another process, so that no test that forks meanwhile holds it open.
    let write = "echo \"'$1' judge deik\" >\"$0\"; chmod +x \"$0\"";
    Command::new("sh").args(["-c", write]).arg(&script).arg(PROGRAM).status().unwrap();
    assert_eq!(stress("deik", script.to_str().unwrap(), &["--count=2", PATIENT]).status, 0);
}

fn is_running(pid: &str) -> bool {
    Command::new("sh").args(["-c", "kill -0 $0 2>&-", pid]).status().unwrap().success()
}

#[test]
#[cfg(target_os = "linux")]
fn a_hang_is_ended_with_all_that_it_started() {
    let pids = tempfile::NamedTempFile::new().unwrap();
    let path = pids.path().display();
    let solution =
        format!("sleep 600 & echo $! >>{path}; setsid sleep 600 & echo $! >>{path}; wait");
    assert_fails("deik", &stress("deik", &solution, &["--run-limit=0.2"]), "3 3\n", "Timeout");
    let pids = fs::read_to_string(&pids).unwrap();
    assert!(pids.lines().count() >= 2 && !pids.lines().any(is_running), "{pids}");
}

#[test]
fn an_interrupt_ends_the_solution_too() {
    let pid = tempfile::NamedTempFile::new().unwrap();
    let solution = format!("echo $$ >{}; exec sleep 600", pid.path().display());
    let mut child = Command::new(PROGRAM)
        .args(["judge", "deik", PATIENT, "--stress", &solution])
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    while !fs::read_to_string(&pid).unwrap().ends_with('\n') {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", "kill $0", &child.id().to_string()]).status().unwrap();
    assert!(!child.wait().unwrap().success());
    assert!(!is_running(fs::read_to_string(&pid).unwrap().trim()));
}

#[test]
fn a_command_that_cannot_be_run_is_wrong_usage() {
    for solution in ["no-such-solution", "Cargo.toml", " "] {
        let run = stress("deik", solution, &[PATIENT]);
        assert_eq!((run.status, run.stdout.as_str()), (2, ""), "{run:?}");
    }
}

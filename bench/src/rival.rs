//! Rivals that run in a process of their own, and speak JSON.

use std::fs::File;
use std::io::{BufReader, Seek, Write};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// The rival's answer, or `None` if it takes longer than `patience`.
pub(crate) fn ask<T: DeserializeOwned>(
    rival: &mut Command,
    question: &impl Serialize,
    patience: Duration,
) -> Option<T> {
    let file = || tempfile::tempfile().expect("a temporary file");
    let (mut input, mut output): (File, File) = (file(), file());
    input
        .write_all(&serde_json::to_vec(question).expect("JSON"))
        .and_then(|()| input.rewind())
        .expect("room");
    let mut child = rival
        .stdin(input)
        .stdout(output.try_clone().expect("a handle"))
        .spawn()
        .expect("the rival starts");
    let started = Instant::now();
    while child.try_wait().expect("a child").is_none() {
        if started.elapsed() > patience {
            child.kill().and_then(|()| child.wait()).expect("the rival ends");
            return None;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    assert!(child.wait().expect("a child").success(), "{rival:?} failed");
    output.rewind().expect("a file");
    Some(serde_json::from_reader(BufReader::new(output)).expect("the rival answers in JSON"))
}

/// Asks a script of `rivals/`, which needs the packages of `rivals/requirements.txt`.
pub(crate) fn ask_python<T: DeserializeOwned>(script: &str, question: &impl Serialize) -> T {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("rivals").join(script);
    ask(Command::new("python3").arg(script), question, Duration::from_secs(300))
        .expect("an answer in five minutes")
}

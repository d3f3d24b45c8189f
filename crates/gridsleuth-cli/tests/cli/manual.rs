//! Runs the examples of the README and the manual, in a folder that has a copy of `examples`.

#![cfg(unix)]

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const ROOT: &str = "../..";

/// Whether the shell's line succeeds, and what it prints on both streams.
fn run(line: &str) -> (bool, String) {
    let folder = tempfile::tempdir().unwrap();
    let program = Path::new(env!("CARGO_BIN_EXE_gridsleuth"));
    let path = format!("{}:{}", program.parent().unwrap().display(), env::var("PATH").unwrap());
    let output = Command::new("sh")
        .args(["-c", &format!("cp -R \"$0\" . && {{ {line}\n}} 2>&1")])
        .arg(Path::new(ROOT).join("examples").canonicalize().unwrap())
        .env("PATH", path)
        .env("NO_COLOR", "1")
        .current_dir(&folder)
        .output()
        .unwrap();
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let docs = docs.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    docs.chain([Path::new(ROOT).join("README.md")]).collect()
}

/// A `console` block is one command and its output, of which a last line of `…` leaves the rest out.
#[test]
fn the_output_that_is_shown_is_what_is_printed() {
    let mut examples = 0;
    for page in pages() {
        for block in fs::read_to_string(&page).unwrap().split("```console\n$ ").skip(1) {
            let (line, shown) = block.split_once("```").unwrap().0.split_once('\n').unwrap();
            let (_, printed) = run(line);
            match shown.strip_suffix("…\n") {
                Some(start) => assert!(printed.starts_with(start), "{line}\n{printed}"),
                None => assert_eq!(printed, shown, "{line} in {}", page.display()),
            }
            examples += 1;
        }
    }
    assert!(examples >= 8, "{examples}");
}

#[test]
fn every_command_of_the_readme_succeeds() {
    let readme = fs::read_to_string(Path::new(ROOT).join("README.md")).unwrap();
    let readme = readme.replace("cargo run --release --", "gridsleuth");
    let lines: Vec<&str> = (readme.split(['`', '\n']))
        .filter(|text| {
            ["mines", "words", "judge"]
                .iter()
                .any(|group| text.starts_with(&format!("gridsleuth {group} ")))
        })
        .collect();
    assert!(lines.len() >= 8, "{lines:?}");
    for line in lines {
        let (succeeds, printed) = run(line);
        assert!(succeeds, "{line}\n{printed}");
    }
}

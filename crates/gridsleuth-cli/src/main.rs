//! The `gridsleuth` command.

// An allocator is the program's choice, so the Python package's copy of the command goes without.
#[cfg(target_os = "linux")]
mod allocator;

use std::process::ExitCode;

fn main() -> ExitCode {
    gridsleuth_cli::run(std::env::args_os()).into()
}

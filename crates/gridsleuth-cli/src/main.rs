//! The `gridsleuth` command. It reads files, keeps the clock and prints; the puzzles are the
//! library's business.

mod batch;
mod console;
#[cfg(target_os = "linux")]
mod huge_pages;
mod input;
mod interrupt;
mod judge;
mod limits;
mod mines;
mod output;
mod pictures;
mod series;
mod status;
mod words;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::limits::Limits;

/// Finds what is hidden in a grid of characters: the mines of a Minesweeper position, and the
/// words of a word search.
#[derive(Parser)]
#[command(name = "gridsleuth", version, after_help = status::HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Subcommand)]
enum Command {
    Judge(judge::Judge),
    /// Solve, explain, convert and generate Minesweeper boards
    #[command(subcommand)]
    Mines(mines::Command),
    /// Solve, check and generate word searches
    #[command(subcommand)]
    Words(words::Command),
}

fn main() -> ExitCode {
    let Cli { command, limits } = Cli::parse();
    limits.start_threads();
    let outcome = match command {
        Command::Judge(command) => command.run(&limits),
        Command::Mines(command) => command.run(&limits),
        Command::Words(command) => command.run(limits),
    };
    outcome.unwrap_or_else(|failure| console::fail(None, &failure)).into()
}

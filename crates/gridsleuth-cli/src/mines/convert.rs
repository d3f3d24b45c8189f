use std::io::{self, IsTerminal};
use std::path::PathBuf;

use gridsleuth::mines::{self, Notation};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::BoardReport;

use super::read::{ReadArgs, notations, show_screenshot};
use crate::batch::{Reply, answer_each};
use crate::input::Input;
use crate::output;
use crate::status::Status;

/// Write the same board in another notation
///
/// It says what the notation cannot hold, and refuses where that would change the puzzle.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsleuth mines convert board.txt --to puzzlink
  gridsleuth mines convert 9x9:4,4,u0040200c0001000180310 --to discord
  gridsleuth mines convert screenshot.png --to plain
  gridsleuth mines convert board.txt --mines 99 -o board.mine")]
pub(crate) struct Convert {
    /// A file, a game ID, a link, or - for standard input
    #[arg(default_value = "-")]
    input: Input,

    /// The notation to write [default: as the extension of -o says, or else plain]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = notations(Notation::is_writable))]
    to: Option<Notation>,

    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    read: ReadArgs,
}

impl Convert {
    pub(crate) fn run(self) -> Result<Status, Failure> {
        let extension = self.output.as_deref().map(output::extension).unwrap_or_default();
        let notation = match (self.to, extension.as_str()) {
            (Some(notation), _) => notation,
            (None, "" | "txt" | "json") => Notation::Plain,
            (None, extension) => notation_of(extension)?,
        };
        if notation == Notation::Mbf
            && !self.json
            && self.output.is_none()
            && io::stdout().is_terminal()
        {
            return Err(binary_on_terminal());
        }
        // A matrix is JSON in its own right.
        let saves_report = extension == "json" && self.to != Some(Notation::Matrix);
        let inputs = std::slice::from_ref(&self.input);
        Ok(answer_each(inputs, self.json, |_, reply| self.convert(notation, saves_report, reply)))
    }

    fn convert(
        &self,
        notation: Notation,
        saves_report: bool,
        reply: &mut Reply,
    ) -> Result<(), Failure> {
        let reading = self.read.read(&self.input, reply)?;
        if notation != Notation::Plain || self.output.is_some() {
            show_screenshot(&reading, reply);
        }
        let written = mines::write(&reading.board, notation)?;
        let report = || BoardReport::new(&reading, &written);
        if self.to.is_some() || !(self.json || saves_report) {
            written.notes.iter().for_each(|note| reply.note(note));
        }
        match &self.output {
            Some(path) => {
                let json = saves_report.then(|| reply.json_line(report()));
                let bytes = json.as_ref().map_or(&written.bytes[..], String::as_bytes);
                output::write_file(path, |file| file.write_all(bytes))?;
                reply.answer(report, String::new);
            }
            None if self.json => reply.answer(report, String::new),
            None => reply.answer_bytes(written.bytes),
        }
        Ok(())
    }
}

/// An extension is the name of a notation, as in `board.mine`.
pub(super) fn notation_of(extension: &str) -> Result<Notation, Failure> {
    Notation::from_name(extension).ok_or_else(|| {
        Failure::usage(format!("no notation has the extension .{extension}"))
            .with_help("name one with --to")
    })
}

pub(super) fn binary_on_terminal() -> Failure {
    Failure::usage("mbf is binary").with_help("write it to a file with -o board.mbf")
}

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use gridsleuth::words::WordList;
use gridsleuth_render::drawing::Paper;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::words::{Query, Search};

use super::reading::{PuzzleArguments, read_list};
use crate::batch::{Reply, answer_each};
use crate::limits::Limits;
use crate::status::Status;
use crate::{console, pictures};

const EXAMPLES: &str = "\
With no word given, the words come from the puzzle file. A missing word makes the status 1.

Examples:
  gridsleuth words find examples/puzzle.txt
  gridsleuth words find examples/puzzle.txt comet \"black hole\"
  gridsleuth words find examples/puzzle.txt -o solved.pdf
  gridsleuth words find grid.csv --dictionary /usr/share/dict/words --min-length 5
  gridsleuth words find - xmas --count < input.txt";

/// Find words in a grid of letters
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleArguments,

    /// A file of words, one a line, that need not be there
    #[arg(long, value_name = "FILE")]
    dictionary: Option<OsString>,

    /// Leave out dictionary words with fewer letters
    #[arg(long, value_name = "N", default_value = "1", requires = "dictionary")]
    min_length: usize,

    /// Count the matches of each word, and do not list them
    #[arg(long)]
    count: bool,

    /// Print one line of JSON
    #[arg(long)]
    json: bool,

    /// Also draw the solved grid, as a .svg or .pdf file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// a4 or letter
    #[arg(long, default_value = "a4", requires = "output")]
    paper: Paper,

    /// A TrueType or OpenType font for the PDF, before the built-in and installed ones
    #[arg(long, value_name = "FILE", requires = "output")]
    font: Vec<PathBuf>,
}

pub(super) fn run(arguments: &Arguments, limits: Limits) -> Status {
    let inputs = std::slice::from_ref(&arguments.puzzle.input);
    answer_each(inputs, arguments.json, |input, reply| {
        arguments.output.as_deref().map(pictures::check_extension).transpose()?;
        let puzzle = arguments.puzzle.read()?;
        let options = arguments.puzzle.options();
        let query = match &arguments.dictionary {
            Some(file) => {
                let dictionary = read_list(file, |bytes| WordList::read_dictionary(bytes))?;
                Query::with_dictionary(puzzle.words, dictionary, arguments.min_length, options)
            }
            None => Query::new(puzzle.words, options)?,
        };
        let search = Search::new(&puzzle.grid, &query, limits.budget());
        if let Some(path) = &arguments.output {
            pictures::write(
                path,
                &search.picture(puzzle.title.as_deref(), arguments.paper)?,
                &arguments.font,
            )?;
        }
        let is_complete = if arguments.count {
            let report = search.count()?;
            reply.answer(|| &report, || report.text());
            report.missing.is_empty()
        } else {
            stream(&search, &input.source(), arguments.json, reply)?
        };
        reply.raise(if is_complete { Status::Answered } else { Status::No });
        Ok(())
    })
}

/// Prints the matches as they are found. Returns whether every listed word is there.
fn stream(search: &Search, source: &str, json: bool, reply: &mut Reply) -> Result<bool, Failure> {
    const BUFFER: usize = 64 << 10;
    reply.answered_already();
    let written = if json {
        let mut out = BufWriter::with_capacity(BUFFER, io::stdout().lock());
        search.write_json(source, &mut out).and_then(|outcome| out.flush().map(|()| outcome))
    } else {
        let mut out = BufWriter::with_capacity(BUFFER, console::Styled);
        search.write_text(&mut out).and_then(|outcome| out.flush().map(|()| outcome))
    };
    written.unwrap_or_else(|error| {
        console::end_on_error(Err(error));
        Ok(false)
    })
}

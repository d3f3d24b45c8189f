use std::path::PathBuf;

use gridsleuth_app::words::{Generate, SheetSizes};
use gridsleuth_app::{Failure, Limits, Notes, Series, SheetPrinting};

use super::destination::{Destination, Format, Part, Sheets};
use super::typed::WordArguments;
use crate::console;
use crate::flags::Flags;
use crate::limits::budget;
use crate::output::{check_apart, write_files};
use crate::series::{make_each, seed_or_drawn};
use crate::spelling::FLAGS;
use crate::status::Status;

const EXAMPLES: &str = "\
Every word is placed exactly once, or the status is 1 and the message names a size that would do.

Examples:
  gridsleuth words generate otter badger \"red fox\" heron
  gridsleuth words generate --words examples/words.txt --title Space -o space.pdf
  gridsleuth words generate --words list.txt --level easy --lower-case --large-print -o easy.pdf
  gridsleuth words generate --words list.xlsx --column B --language es --keep-letters ñ -o sopa.pdf
  gridsleuth words generate --words list.txt --pick 10 --fill 50 --count 30 -o class.pdf
  gridsleuth words generate --words list.txt --shape star --message \"Look up\" -o star.svg";

/// Make a word search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("mask", |mask| mask.conflicts_with("shape")))]
#[command(mut_arg("lower_case", |lower_case| lower_case.alias("lowercase")))]
#[command(mut_arg("message", |message| message.allow_hyphen_values(true)))]
#[command(mut_arg("title", |title| title.allow_hyphen_values(true)))]
// The request refuses wrong directions, so that `--json` has a line for that failure.
#[command(mut_arg("directions", |directions| directions.value_parser(clap::value_parser!(String))))]
pub(crate) struct Arguments {
    #[command(flatten)]
    flags: Flags<Generate>,
    #[command(flatten)]
    words: WordArguments,
    #[command(flatten, next_help_heading = "Run")]
    series: Flags<Series>,
    #[command(flatten)]
    output: OutputOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputOptions {
    /// A .pdf, .svg, .txt, .csv, .ipuz or .json file. Several sheets share a PDF or JSON file, and
    /// otherwise get numbered files
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format for standard output
    #[arg(long, value_name = "FORMAT", default_value = "text", value_parser = Format::parser(), conflicts_with = "output")]
    to: Format,

    /// Print a line of JSON for each sheet
    #[arg(long, conflicts_with = "to")]
    json: bool,

    /// Write the answer key to its own .pdf, .svg or .txt file [default: the last pages of a PDF]
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,

    /// Leave the answer key out of the PDF
    #[arg(long, conflicts_with = "key")]
    no_key: bool,

    #[command(flatten)]
    printing: Flags<SheetPrinting>,
    /// A TrueType or OpenType font for the PDF, before the built-in and installed ones
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

impl Arguments {
    pub(super) fn run(&self, limits: Limits) -> Status {
        self.generate(limits)
            .unwrap_or_else(|failure| console::fail_run(self.output.json, &failure))
    }

    fn generate(&self, limits: Limits) -> Result<Status, Failure> {
        let (series, print) = (self.series.request()?, self.output.printing.request()?.into());
        let sheets = Sheets { series, limits, print, fonts: &self.output.font };
        let mut destinations = self.output.destinations(sheets)?;
        let (mut request, mut notes) = (self.flags.request()?, Notes::default());
        self.words.add_to(&mut request.list)?;
        let worksheets = request.run(&budget(limits), &mut notes);
        console::notes(None, &notes);
        let worksheets = worksheets?;

        let is_printed = destinations.iter().any(Destination::is_picture);
        let mut warned = std::collections::HashSet::new();
        let mut sizes = SheetSizes::default();
        let make = |item| worksheets.sheet(item, &budget(limits));
        make_each(series, seed_or_drawn(series.seed), make, |round| {
            for sheet in &round {
                sizes.add(sheet);
                let small = is_printed.then(|| sheet.print_warning(print)).flatten();
                let warnings = sheet.warnings().into_iter().chain(small);
                warnings
                    .filter(|warning| warned.insert(warning.clone()))
                    .for_each(|warning| console::warn(None, warning));
                destinations.iter_mut().try_for_each(|destination| destination.add(sheet))?;
            }
            Ok(())
        })?;
        if let Some(note) = sizes.note() {
            console::note(None, FLAGS.note(&note));
        }
        let files: Vec<_> =
            destinations.into_iter().map(Destination::finish).collect::<Result<_, _>>()?;
        write_files(&Vec::from_iter(files.into_iter().flatten())).map(|()| Status::Answered)
    }
}

impl OutputOptions {
    fn destinations<'a>(&'a self, sheets: Sheets<'a>) -> Result<Vec<Destination<'a>>, Failure> {
        let Self { output, key, json, .. } = self;
        let part = if key.is_some() || self.no_key { Part::Puzzle } else { Part::PuzzleThenKey };
        check_apart([output, key].into_iter().flatten().map(PathBuf::as_path))?;
        let mut destinations = Vec::new();
        for (path, part) in [(output, part), (key, Part::Key)] {
            destinations.extend(path.as_ref().map(|path| Destination::file(path, part, sheets)));
        }
        if output.is_none() || *json {
            let format = if *json { Format::Json } else { self.to };
            destinations.push(Destination::stdout(format, part, sheets));
        }
        destinations.into_iter().collect()
    }
}

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use gridsleuth_render::drawing::Paper;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::words::{LEVELS, SHAPES, WorksheetOptions, Worksheets, languages};

use super::destination::{Destination, Format, Part};
use super::reading::{BlockArguments, WordArguments, read_other};
use crate::console;
use crate::limits::Limits;
use crate::series::Series;
use crate::status::Status;

const EXAMPLES: &str = "\
Every word is placed exactly once, or the status is 1 and the message names a size that would do.

Examples:
  gridsleuth words generate otter badger \"red fox\" heron
  gridsleuth words generate --words examples/words.txt --title Space -o space.pdf
  gridsleuth words generate --words list.txt --level easy --lower-case --large-print -o easy.pdf
  gridsleuth words generate --words list.xlsx --column B --language es --keep-letters ñ -o sopa.pdf
  gridsleuth words generate --words list.txt --pick 10 --count 30 -o class.pdf
  gridsleuth words generate --words list.txt --shape star --message \"Look up\" -o star.svg";

/// Make a word search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(flatten)]
    words: WordArguments,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    block: BlockArguments,
    #[command(flatten)]
    run: Series,
    #[command(flatten)]
    output: OutputOptions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Puzzle")]
struct PuzzleOptions {
    /// Columns [default: as few as will do]
    #[arg(long, value_name = "N")]
    width: Option<usize>,

    /// Rows [default: as few as will do]
    #[arg(long, value_name = "N")]
    height: Option<usize>,

    /// easy: across and down, no crossing; medium: diagonals too; hard: all eight directions;
    /// expert: decoys too
    #[arg(long, default_value = "hard", value_parser = PossibleValuesParser::new(LEVELS.iter().map(|&(name, _)| name)), hide_possible_values = true)]
    level: String,

    /// The directions, such as E,S,SE, in place of the level's
    #[arg(long, value_name = "LIST")]
    directions: Option<String>,

    /// The outline of the letters
    #[arg(long, value_parser = PossibleValuesParser::new(SHAPES.iter().map(|&(name, _)| name)))]
    shape: Option<String>,

    /// A shape drawn as text, with # for a letter and . for none
    #[arg(long, value_name = "FILE", conflicts_with = "shape")]
    mask: Option<OsString>,

    /// A message for the first unused letters to spell
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    message: Option<String>,

    /// A word to hide that the list does not show; give it again for more
    #[arg(long, value_name = "WORD")]
    secret: Vec<String>,

    /// Use only this many of the words, drawn anew for each sheet
    #[arg(long, value_name = "N")]
    pick: Option<usize>,

    /// Write the grid in small letters
    #[arg(long, alias = "lowercase")]
    lower_case: bool,

    /// Write the grid without accents
    #[arg(long)]
    ignore_accents: bool,

    /// Write the grid without accents, except on these letters, such as ñ
    #[arg(long, value_name = "LETTERS")]
    keep_letters: Option<String>,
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

    /// The heading
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,

    /// The line under the heading, in place of the one that says which ways the words run
    #[arg(long, value_name = "TEXT")]
    instructions: Option<String>,

    /// The language of the labels and instructions
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = PossibleValuesParser::new(languages()))]
    language: String,

    /// a4 or letter
    #[arg(long, default_value = "a4")]
    paper: Paper,

    /// Larger, bolder letters
    #[arg(long)]
    large_print: bool,

    /// A TrueType or OpenType font for the PDF, before the built-in and installed ones
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,
}

impl Arguments {
    fn options(&self) -> Result<WorksheetOptions, Failure> {
        /// Far more than the largest grid takes.
        const MOST_MASK_BYTES: usize = 4 << 20;
        let Self { puzzle, output, .. } = self;
        let mask = puzzle
            .mask
            .as_ref()
            .map(|file| read_other(file, MOST_MASK_BYTES, |bytes| Ok(bytes.to_vec())));
        Ok(WorksheetOptions {
            width: puzzle.width,
            height: puzzle.height,
            level: Some(puzzle.level.clone()),
            directions: puzzle.directions.clone(),
            shape: puzzle.shape.clone(),
            mask: mask.transpose()?,
            message: puzzle.message.clone(),
            secret: puzzle.secret.clone(),
            pick: puzzle.pick,
            lower_case: puzzle.lower_case,
            ignore_accents: puzzle.ignore_accents,
            keep_letters: puzzle.keep_letters.clone(),
            block: self.block.words()?,
            allow_rude: self.block.allow_rude,
            title: output.title.clone(),
            instructions: output.instructions.clone(),
            language: Some(output.language.clone()),
            paper: output.paper,
            large_print: output.large_print,
        })
    }

    fn destinations(&self) -> Result<Vec<Destination<'_>>, Failure> {
        let OutputOptions { output, key, json, font, .. } = &self.output;
        let part =
            if key.is_some() || self.output.no_key { Part::Puzzle } else { Part::PuzzleThenKey };
        let count = self.run.count.get();
        if key.is_some() && key == output {
            return Err(Failure::usage("the key and the puzzle cannot go to the same file"));
        }
        let mut destinations = Vec::new();
        for (path, part) in [(output, part), (key, Part::Key)] {
            destinations.extend(
                path.as_ref().map(|path| Destination::file(path, part, count, font)).transpose()?,
            );
        }
        if output.is_none() || *json {
            destinations.push(Destination::stdout(
                if *json { Format::Json } else { self.output.to },
                part,
                count,
                font,
            )?);
        }
        Ok(destinations)
    }
}

pub(super) fn run(arguments: &Arguments, limits: Limits) -> Status {
    generate(arguments, limits).map_or_else(
        |failure| console::fail_run(arguments.output.json, &failure),
        |()| Status::Answered,
    )
}

fn generate(arguments: &Arguments, limits: Limits) -> Result<(), Failure> {
    let mut destinations = arguments.destinations()?;
    let worksheets = Worksheets::new(&arguments.words.read(None)?, arguments.options()?)?;
    worksheets.notes().iter().for_each(|note| console::note(None, note));
    let seed = arguments.run.seed();
    let make = |index| worksheets.make(seed, index, &limits.budget());
    let mut warned = std::collections::HashSet::new();
    arguments.run.run(make, |sheets| {
        for sheet in &sheets {
            let is_printed = destinations.iter().any(Destination::is_picture);
            let warnings =
                sheet.warnings().into_iter().chain(sheet.print_warning().filter(|_| is_printed));
            warnings
                .filter(|warning| warned.insert(warning.clone()))
                .for_each(|warning| console::warn(None, warning));
            destinations.iter_mut().try_for_each(|destination| destination.add(sheet))?;
        }
        Ok(())
    })?;
    let files: Vec<_> =
        destinations.into_iter().map(Destination::finish).collect::<Result<_, _>>()?;
    crate::output::write_files(&files.into_iter().flatten().collect::<Vec<_>>())
}

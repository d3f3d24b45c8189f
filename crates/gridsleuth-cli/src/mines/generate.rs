use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridsleuth::Cell;
use gridsleuth::mines::{self, Difficulty, Generated, Generator, Notation};
use gridsleuth_render::drawing::Paper;
use gridsleuth_render::failure::{Failure, FailureKind};
use gridsleuth_render::mines::options::{KindName, RulesName, SizeOptions};
use gridsleuth_render::mines::{GenerateReport, booklet, first_view};

use super::convert::{binary_on_terminal, notation_of};
use super::read::notations;
use crate::limits::Limits;
use crate::series::Series;
use crate::status::Status;
use crate::{console, output, pictures};

/// A booklet is held in memory until it is whole.
const MOST_CELLS_IN_BOOKLET: u64 = 1_000_000;

/// Make new boards
///
/// A no-guess game or a puzzle is handed over only once it is proven fair. Settings that cannot be
/// met are refused, and never yield a weaker board.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridsleuth mines generate --kind no-guess --preset expert
  gridsleuth mines generate --kind no-guess --difficulty group --count 1000 --json
  gridsleuth mines generate --kind puzzle --width 10 --height 10 --mines 25 --count 12 -o book.pdf")]
pub(crate) struct Generate {
    /// The sort of board
    #[arg(long)]
    kind: KindName,

    /// The reasoning that it needs, no more and no less
    #[arg(long, value_name = "LEVEL", value_parser = difficulties())]
    difficulty: Option<Difficulty>,

    /// The first click of a game [default: r4c4, or the nearest cell]
    #[arg(long, value_name = "CELL")]
    start: Option<Cell>,

    /// Draw evenly from all no-guess boards, which is slow when they are dense
    #[arg(long)]
    uniform: bool,

    /// The rules of a puzzle
    #[arg(long, default_value = "classic")]
    rules: RulesName,

    /// Each edge of the board touches the opposite one
    #[arg(long)]
    wrap: bool,

    /// A puzzle does not state its number of mines
    #[arg(long)]
    no_total: bool,

    #[command(flatten)]
    size: SizeOptions,

    #[command(flatten)]
    series: Series,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
struct OutputArgs {
    /// The notation [default: tatham for a game, contest or plain for a puzzle]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = notations(Notation::is_writable))]
    to: Option<Notation>,

    /// Print one line of JSON for each board
    #[arg(long)]
    json: bool,

    /// Write to this file. A .pdf or .svg is a booklet with the solutions at the back
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    file: Option<PathBuf>,

    /// The paper of a booklet: a4 or letter
    #[arg(long, default_value = "a4")]
    paper: Paper,
}

fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.iter().map(|level| level.name())).try_map(|name| {
        Difficulty::ALL.iter().copied().find(|level| level.name() == name).ok_or("no such level")
    })
}

impl Generate {
    pub(crate) fn run(self, limits: &Limits) -> Status {
        self.generate(limits)
            .unwrap_or_else(|failure| console::fail_run(self.output.json, &failure))
    }

    fn generate(&self, limits: &Limits) -> Result<Status, Failure> {
        let (generator, seed) = (self.generator()?, self.series.seed());
        let make = |index| Ok(generator.generate(seed, index, &limits.budget())?);
        match self.output.file.as_deref() {
            Some(path) if pictures::check_extension(path).is_ok() => {
                self.write_booklet(path, make)?
            }
            Some(path) => output::stream_file(path, |write| self.stream(seed, make, write))?,
            None if self.output.to == Some(Notation::Mbf) && io::stdout().is_terminal() => {
                return Err(binary_on_terminal());
            }
            None if self.shows_boards() => self.stream(seed, make, &mut |text| {
                console::print(&String::from_utf8_lossy(text));
                Ok(())
            })?,
            None => self.stream(seed, make, &mut |bytes| {
                console::print_bytes(bytes);
                Ok(())
            })?,
        }
        Ok(Status::Answered)
    }

    fn generator(&self) -> Result<Generator, Failure> {
        Ok(Generator::new(self.kind.into(), self.size.size()?)
            .start(self.start)
            .difficulty(self.difficulty)
            .uniform(self.uniform)
            .rules(self.rules.into())
            .wrap(self.wrap)
            .no_total(self.no_total))
    }

    /// A game's ID tells a person nothing, so a terminal also gets the first view.
    fn shows_boards(&self) -> bool {
        let OutputArgs { to, json, file, .. } = &self.output;
        self.kind != KindName::Puzzle
            && to.is_none()
            && !json
            && file.is_none()
            && io::stdout().is_terminal()
    }

    fn write_booklet(
        &self,
        path: &Path,
        make: impl Fn(u64) -> Result<Generated, Failure> + Sync,
    ) -> Result<(), Failure> {
        let size = self.size.size()?;
        if self.series.count.get().saturating_mul((size.height() * size.width()) as u64)
            > MOST_CELLS_IN_BOOKLET
        {
            let message = format!("a booklet holds at most {MOST_CELLS_IN_BOOKLET} cells in all");
            return Err(Failure::new(FailureKind::TooLarge, message)
                .with_help("make several, with --first and --count"));
        }
        let mut boards = Vec::new();
        self.series.run(make, |round| {
            boards.extend(round);
            Ok(())
        })?;
        pictures::write(path, &booklet(&boards, self.series.first, self.output.paper), &[])
    }

    fn stream(
        &self,
        seed: u64,
        make: impl Fn(u64) -> Result<Generated, Failure> + Sync,
        write: &mut dyn FnMut(&[u8]) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (notation, is_json) = self.format()?;
        let shows_boards = self.shows_boards();
        let render = |index| {
            let generated = make(index)?;
            let written =
                notation.map(|notation| mines::write(&generated.board, notation)).transpose()?;
            let (mut bytes, notes) =
                written.map(|written| (written.bytes, written.notes)).unwrap_or_default();
            if is_json {
                let text = String::from_utf8(bytes)
                    .ok()
                    .filter(|_| notation.is_some_and(|it| it != Notation::Mbf));
                bytes = console::json_line(GenerateReport {
                    text,
                    ..GenerateReport::new(&generated, seed, index)
                })
                .into();
            } else if shows_boards {
                bytes.splice(..0, first_view(&generated.board, console::columns()).into_bytes());
            }
            let has_several_lines = bytes.trim_ascii_end().contains(&b'\n');
            bytes.splice(..0, (has_several_lines && index > self.series.first).then_some(b'\n'));
            Ok((bytes, notes))
        };
        let mut noted = HashSet::new();
        self.series.run(render, |round| {
            let (texts, notes): (Vec<_>, Vec<_>) = round.into_iter().unzip();
            notes
                .concat()
                .into_iter()
                .filter(|note| noted.insert(note.clone()))
                .for_each(|note| console::note(None, note));
            write(&texts.concat())
        })
    }

    /// The notation to write, and whether it goes into JSON.
    fn format(&self) -> Result<(Option<Notation>, bool), Failure> {
        let extension = self.output.file.as_deref().map(output::extension).unwrap_or_default();
        let is_json = self.output.json || matches!(&*extension, "json" | "jsonl");
        let notation = match (self.output.to, &*extension) {
            (notation, _) if is_json => return Ok((notation, true)),
            (Some(notation), _) => notation,
            (None, "" | "txt") if self.no_total => Notation::Plain,
            (None, "" | "txt") if self.kind == KindName::Puzzle || self.wrap => Notation::Contest,
            (None, "" | "txt") => Notation::Tatham,
            (None, extension) => notation_of(extension)?,
        };
        if notation == Notation::Mbf && self.series.count.get() > 1 {
            return Err(Failure::usage("an mbf file holds one board")
                .with_help("write each by itself, with --first I"));
        }
        Ok((Some(notation), false))
    }
}

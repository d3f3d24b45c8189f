//! The options that every command has for reading a board.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridsleuth::Cell;
use gridsleuth::mines::{self, Notation, ReadOptions, Reading, Region, Rules};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::options::{RulesName, Side, edges, region};

use crate::batch::Reply;
use crate::input::Input;

#[derive(clap::Args)]
#[command(next_help_heading = "Reading the board")]
pub(crate) struct ReadArgs {
    /// The number of mines, flagged ones included [default: the input's]
    #[arg(long, value_name = "N")]
    mines: Option<usize>,

    /// The notation [default: recognised from the content]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = notations(|_| true))]
    format: Option<Notation>,

    /// Take flags for known mines, and do not check them
    #[arg(long)]
    trust_flags: bool,

    /// Which cells a clue counts [default: as the notation implies]
    #[arg(long)]
    rules: Option<RulesName>,

    /// Each edge of the board touches the opposite one
    #[arg(long, conflicts_with = "cropped")]
    wrap: bool,

    /// Unknown cells lie beyond these edges [default: all four]
    #[arg(long, value_name = "EDGES", num_args = 0..=1, require_equals = true, value_delimiter = ',')]
    cropped: Option<Vec<Side>>,

    /// The first click on a layout, such as r4c4
    #[arg(long, value_name = "CELL")]
    start: Option<Cell>,

    /// The part of a screenshot to look in, in pixels from its top left corner
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = crop)]
    crop: Option<Region>,
}

impl ReadArgs {
    /// Reads one input and passes on its notes. [`Reading::position`] gives what to reason about.
    pub(crate) fn read(&self, input: &Input, reply: &mut Reply) -> Result<Reading, Failure> {
        let reading = mines::read(&input.read(mines::MAX_INPUT_BYTES)?, &self.options()?)?;
        gridsleuth_render::mines::notes(&reading).into_iter().for_each(|note| reply.note(note));
        Ok(reading)
    }

    fn options(&self) -> Result<ReadOptions, Failure> {
        let mut options = ReadOptions::default();
        options.notation = self.format;
        options.total = self.mines;
        options.trust_flags = self.trust_flags;
        options.start = self.start;
        options.crop = self.crop;
        options.rules = self.rules.map(Rules::from);
        options.edges = edges(self.wrap, self.cropped.as_deref())?;
        Ok(options)
    }
}

/// Shows what was read from a picture, for the commands whose answer does not.
pub(crate) fn show_screenshot(reading: &Reading, reply: &mut Reply) {
    if reading.notation == Notation::Screenshot {
        reply.show(gridsleuth_render::mines::as_read(reading, crate::console::columns()));
    }
}

fn crop(text: &str) -> Result<Region, &'static str> {
    region(text).ok_or("expected four numbers of pixels, such as 100,50,480,256")
}

/// Parses the name of a notation that `is_offered`, and lists those in the help.
pub(crate) fn notations(
    is_offered: fn(Notation) -> bool,
) -> impl TypedValueParser<Value = Notation> {
    let offered = Notation::ALL.iter().filter(|&&notation| is_offered(notation));
    PossibleValuesParser::new(offered.map(|n| PossibleValue::new(n.name()).help(n.summary())))
        .try_map(|name| Notation::from_name(&name).ok_or("no such notation"))
}

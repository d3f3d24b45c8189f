//! Makes a file or a screenshot into the text of a board.

use gridsleuth::mines::{Notation, Region, TotalSource};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::json_cell;
use gridsleuth_render::mines::options::region;
use gridsleuth_render::mines::total_note;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board::{self, Board, Origin};
use crate::field;

/// A file that is to replace a board.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Opening {
    board: Board,
    /// The part of a screenshot to look in.
    crop: String,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Opened {
    board: Board,
    /// Where the cells lie in a screenshot: `[x, y, width, height]` in pixels.
    region: Option<[u32; 4]>,
}

impl Opening {
    /// A text file stays as it is, even if it is faulty, so that it can be mended in the box.
    pub(crate) fn open(self, file: &[u8]) -> Result<Opened, Failure> {
        let [mines, format, start] = Default::default();
        let board = Board { mines, format, start, origin: None, game: None, ..self.board };
        if let Some(text) = field::as_text(file) {
            return Ok(Opened { board: Board { text: text.to_owned(), ..board }, region: None });
        }
        let mut options = board.text_options()?;
        options.crop = field::text(&self.crop).map(|text| crop(&text)).transpose()?;
        let reading = board::read(file, &options)?;
        if reading.board.needs_start() {
            let layout = gridsleuth::mines::write(&reading.board, Notation::Layout)?.bytes;
            let text = String::from_utf8_lossy(&layout).into_owned();
            return Ok(Opened { board: Board { text, ..board }, region: None });
        }
        let position = reading.board.position();
        let is_assumed = reading.total_source.is_some_and(TotalSource::is_assumed);
        let origin = Origin {
            rules: String::new(),
            cropped: board::cropped_sides(position.edges()),
            assumed_total: position.total().filter(|_| is_assumed),
            doubtful: reading.doubtful.iter().copied().map(json_cell).collect(),
            total_note: total_note(&reading),
            notes: reading.notes,
        };
        let written = position.clone().with_total(position.total().filter(|_| !is_assumed));
        Ok(Opened {
            board: Board { origin: Some(origin), ..board }.showing(&written)?,
            region: reading.region.map(|at| [at.x, at.y, at.width, at.height]),
        })
    }
}

fn crop(text: &str) -> Result<Region, Failure> {
    region(text).ok_or_else(|| {
        Failure::usage("--crop takes four numbers of pixels, such as 100,50,480,256")
    })
}

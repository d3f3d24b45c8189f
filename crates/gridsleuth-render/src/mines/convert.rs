use gridsleuth::mines::{Reading, TotalSource, Written};
use schemars::JsonSchema;
use serde::Serialize;

use super::board_text::BoardText;
use crate::{JsonCell, json_cell, json_cells};

/// A board as it was read: the answer of `mines convert`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct BoardReport {
    /// The number of rows.
    pub height: usize,
    /// The number of columns.
    pub width: usize,
    /// The number of mines, if it is known.
    pub total: Option<usize>,
    /// Where the total came from: `options`, `input`, or for a screenshot `counter` or
    /// `standard_size`.
    pub total_source: Option<&'static str>,
    /// `classic` or `mosaic`.
    pub rules: &'static str,
    /// The rows in the `plain` notation. A layout with no first click has its numbers filled in.
    pub board: Vec<String>,
    /// The mines, if the input is a layout.
    pub mines: Option<Vec<JsonCell>>,
    /// The first click, if the input is a layout that has one.
    pub start: Option<JsonCell>,
    /// The cells of a screenshot that could not be read for sure. `board` has them as hidden.
    pub doubtful: Vec<JsonCell>,
    /// Where the cells lie in a screenshot: `[x, y, width, height]` in pixels.
    pub region: Option<[u32; 4]>,
    /// The notation that was read.
    pub format: &'static str,
    /// The board in the notation that was asked for, unless that is binary.
    pub text: Option<String>,
}

impl BoardReport {
    /// The report on a board that was read and then written.
    pub fn new(reading: &Reading, written: &Written) -> Self {
        let (board, position) = (&reading.board, reading.board.position());
        let text = str::from_utf8(&written.bytes).ok();
        let is_binary = |text: &&str| text.contains(|c: char| c.is_control() && c != '\n');
        Self {
            height: position.tiles().height(),
            width: position.tiles().width(),
            total: position.total(),
            total_source: reading.total_source.map(TotalSource::name),
            rules: position.rules().name(),
            board: board.plain_rows(),
            mines: board.layout().map(|layout| layout.mines().map(json_cell).collect()),
            start: board.start().map(json_cell),
            doubtful: json_cells(&reading.doubtful),
            region: reading.region.map(|at| [at.x, at.y, at.width, at.height]),
            format: reading.notation.name(),
            text: text.filter(|text| !is_binary(text)).map(str::to_owned),
        }
    }
}

/// The board as it was read, with brackets around the cells in doubt.
pub fn as_read(reading: &Reading, columns: usize) -> String {
    BoardText::new(reading.board.position()).whole(&json_cells(&reading.doubtful), columns)
}

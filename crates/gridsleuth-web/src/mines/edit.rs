//! The ways to get a board, and to change one.

use gridsleuth::Grid;
use gridsleuth::mines::{Notation, Position, Region, Size, Tile, TotalSource};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::check_on_board;
use gridsleuth_render::{JsonCell, json_cell};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::board::{self, Board, Origin};
use super::cell;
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
        options.crop = field::text(&self.crop).map(|crop| region(&crop)).transpose()?;
        let reading = board::read(file, &options)?;
        if reading.board.needs_start() {
            let layout = gridsleuth::mines::write(&reading.board, Notation::Layout)?.bytes;
            let text = String::from_utf8_lossy(&layout).into_owned();
            return Ok(Opened { board: Board { text, ..board }, region: None });
        }
        let position = reading.board.position();
        let is_assumed = reading.total_source.is_some_and(TotalSource::is_assumed);
        let origin = Origin {
            mosaic: false,
            cropped: board::cropped_sides(position.edges()),
            assumed_total: position.total().filter(|_| is_assumed),
            doubtful: reading.doubtful.iter().copied().map(json_cell).collect(),
            // The view names the cells that are still in doubt.
            notes: reading.notes.into_iter().filter(|note| !note.starts_with("in doubt")).collect(),
        };
        let written = position.clone().with_total(position.total().filter(|_| !is_assumed));
        Ok(Opened {
            board: Board { origin: Some(origin), ..board }.showing(&written)?,
            region: reading.region.map(|at| [at.x, at.y, at.width, at.height]),
        })
    }
}

fn region(text: &str) -> Result<Region, Failure> {
    let numbers: Result<Vec<u32>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[x, y, width, height]) if width > 0 && height > 0 => Ok(Region { x, y, width, height }),
        _ => Err(Failure::usage("--crop takes four numbers of pixels, such as 100,50,480,256")),
    }
}

/// The size of a new board.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Measures {
    width: String,
    height: String,
    mines: String,
}

impl Measures {
    pub(super) fn size(&self) -> Result<Size, Failure> {
        self.size_with(field::required(&self.mines, "the mines field")?)
    }

    fn size_with(&self, mines: usize) -> Result<Size, Failure> {
        let width = field::required(&self.width, "the width")?;
        let height = field::required(&self.height, "the height")?;
        board::check_size(height, width)?;
        Ok(Size::new(height, width, mines)?)
    }

    /// A board of hidden cells, which may do without a total.
    pub(crate) fn blank(&self) -> Result<Board, Failure> {
        let total = field::number(&self.mines, "the mines field")?;
        let size = self.size_with(total.unwrap_or(0))?;
        let tiles = Grid::filled(size.height(), size.width(), Tile::Hidden);
        Board::default().showing(&Position::new(tiles).with_total(total))
    }
}

/// A change of one cell.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct Edit {
    board: Board,
    cell: JsonCell,
    to: Content,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Content {
    Hidden,
    /// On a flag, this takes it away.
    Flag,
    Mine,
    Safe,
    Clue(u8),
}

impl Edit {
    pub(crate) fn apply(mut self) -> Result<Board, Failure> {
        let mut position = self.board.read_text()?.position()?.clone();
        let at = cell(self.cell);
        check_on_board(&position, at)?;
        let tile = match self.to {
            Content::Flag if position.tiles()[at] != Tile::Flag => Tile::Flag,
            Content::Flag | Content::Hidden => Tile::Hidden,
            Content::Mine => Tile::Mine,
            Content::Safe => Tile::Safe,
            Content::Clue(number) => Tile::Clue(number),
        };
        position.set(at, tile);
        if let Some(origin) = &mut self.board.origin {
            origin.doubtful.retain(|&doubtful| doubtful != self.cell);
        }
        self.board.showing(&position)
    }
}

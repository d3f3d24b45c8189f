//! A board as the page holds it: text that the user can change, and how to read it.

use gridsleuth::Cell;
use gridsleuth::mines::{
    self, Edges, Notation, Position, ReadOptions, Reading, Rules, Sides, Tile, TotalSource,
};
use gridsleuth_render::JsonCell;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::options::{Side, edges};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::cell;
use super::game::Game;
use crate::field;

const MOST_CELLS: usize = 250_000;
const SIDES: [(&str, Side); 4] =
    [("top", Side::Top), ("bottom", Side::Bottom), ("left", Side::Left), ("right", Side::Right)];

/// The text of a board, and the command's options for reading it.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Board {
    pub(super) text: String,
    pub(super) mines: String,
    pub(super) format: String,
    pub(super) rules: String,
    pub(super) wrap: bool,
    pub(super) cropped: String,
    pub(super) trust_flags: bool,
    pub(super) start: String,
    pub(super) origin: Option<Origin>,
    pub(super) game: Option<Game>,
}

/// What a screenshot or another notation said, and the text that was made of it cannot.
/// Links and saved state hold it, so a field that is added must do without a value.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Origin {
    pub(super) rules: String,
    pub(super) cropped: String,
    pub(super) assumed_total: Option<usize>,
    pub(super) doubtful: Vec<JsonCell>,
    pub(super) notes: Vec<String>,
    /// It is shown until a total is given.
    pub(super) total_note: Option<String>,
}

impl Origin {
    fn inform(self, reading: &mut Reading, is_total_given: bool) {
        if !is_total_given {
            reading.total_source = reading.total_source.and(Some(TotalSource::Counter));
        }
        let tiles = reading.board.position().tiles();
        let is_hidden = |&cell: &Cell| tiles.contains(cell) && tiles[cell] == Tile::Hidden;
        reading.doubtful = self.doubtful.into_iter().map(cell).filter(is_hidden).collect();
        reading.notes.extend(self.notes);
        reading.notes.extend(self.total_note.filter(|_| !is_total_given));
    }
}

impl Board {
    /// The board with every option applied.
    pub(super) fn read(&self) -> Result<Reading, Failure> {
        let origin = self.origin.clone().unwrap_or_default();
        let typed = field::number(&self.mines, "--mines")?;
        let written = self.read_text()?.board.position().total();
        let is_total_given = typed.or(written).is_some();

        let mut options = self.text_options()?;
        options.total = typed.or(written).or(origin.assumed_total);
        options.trust_flags = self.trust_flags;
        let cropped = sides(&[&*self.cropped, &origin.cropped].join(","));
        options.edges = edges(self.wrap, (!cropped.is_empty()).then_some(&cropped))?;
        let mut reading = read(self.text.as_bytes(), &options)?;

        origin.inform(&mut reading, is_total_given);
        if let Some((typed, written)) = typed.zip(written).filter(|(one, other)| one != other) {
            reading
                .notes
                .push(format!("the text gives a total of {written}, but --mines says {typed}"));
        }
        Ok(reading)
    }

    /// The board as its text has it, without the options that the user may yet take back.
    pub(super) fn read_text(&self) -> Result<Reading, Failure> {
        read(self.text.as_bytes(), &self.text_options()?)
    }

    pub(super) fn text_options(&self) -> Result<ReadOptions, Failure> {
        let mut options = ReadOptions::default();
        options.notation = field::choice(&self.format, "--format", Notation::ALL, Notation::name)?;
        options.start = field::parsed(&self.start)?;
        options.edges = edges(self.wrap, None)?;
        let origin = self.origin.as_ref().filter(|_| self.rules.is_empty());
        let rules = origin.map_or(&self.rules, |origin| &origin.rules);
        options.rules = field::choice(rules, "--rules", Rules::ALL, Rules::name)?;
        Ok(options)
    }

    /// Replaces the text with this position, so that it reads back the same.
    pub(super) fn showing(mut self, position: &Position) -> Result<Self, Failure> {
        if position.rules() != Rules::default() && self.rules.is_empty() {
            self.origin.get_or_insert_default().rules = position.rules().name().to_owned();
        }
        let (text, notation) = written(position)?;
        (self.text, self.format, self.start) = (text, String::new(), String::new());
        let is_same =
            |back: Reading| back.position().is_ok_and(|back| back.tiles() == position.tiles());
        if !self.read_text().is_ok_and(is_same) {
            self.format = notation.name().to_owned();
        }
        Ok(self)
    }

    /// The position as text, with its total unless that is only assumed.
    pub(crate) fn full_text(&self) -> Result<String, Failure> {
        let reading = self.read()?;
        let is_assumed = reading.total_source.is_some_and(TotalSource::is_assumed);
        let position = reading.position()?;
        let total = position.total().filter(|_| !is_assumed);
        Ok(written(&position.clone().with_total(total))?.0)
    }
}

pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Reading, Failure> {
    let reading = mines::read(bytes, options)?;
    let tiles = reading.board.position().tiles();
    check_size(tiles.height(), tiles.width())?;
    Ok(reading)
}

pub(super) fn check_size(height: usize, width: usize) -> Result<(), Failure> {
    if height.saturating_mul(width) > MOST_CELLS {
        return Err(field::too_large(format!("{MOST_CELLS} cells")));
    }
    Ok(())
}

fn written(position: &Position) -> Result<(String, Notation), Failure> {
    let notation = if position.total().is_some() { Notation::Contest } else { Notation::Plain };
    let bytes = mines::write(&position.clone().into(), notation)?.bytes;
    Ok((String::from_utf8_lossy(&bytes).into_owned(), notation))
}

/// The sides in a list such as `top,left`.
fn sides(names: &str) -> Vec<Side> {
    SIDES.into_iter().filter_map(|(name, side)| names.contains(name).then_some(side)).collect()
}

pub(super) fn cropped_sides(edges: Edges) -> String {
    let Edges::Cropped(Sides { top, bottom, left, right }) = edges else { return String::new() };
    let sides = SIDES.into_iter().zip([top, bottom, left, right]);
    sides.filter_map(|((name, _), is_cut)| is_cut.then_some(name)).collect::<Vec<_>>().join(",")
}

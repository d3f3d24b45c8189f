//! Minesweeper answers. Each question has a module with its report, which is the JSON, and with
//! the text that people get, which is made from the report.

mod analyze;
mod board_text;
mod booklet;
mod convert;
mod explain;
mod findings;
mod findings_text;
mod generate;
mod hint;
mod notes;
pub mod options;
mod picture;
mod sight;
mod simulate;
mod solve;

pub use analyze::AnalyzeReport;
pub use booklet::booklet;
pub use convert::BoardReport;
pub use explain::{ExplainReport, StepReport};
pub use findings::{Answer, Findings, Status};
pub use generate::{GenerateReport, first_view};
pub use hint::{HintReport, Show};
pub use notes::{notes, total_note};
pub use sight::Sight;
pub use simulate::{GameReport, SimulateReport, Simulation};
pub use solve::SolveReport;

use gridsleuth::Cell;
use gridsleuth::mines::{Position, Reading};

use self::board_text::BoardText;
use crate::failure::Failure;
use crate::terminal::some_of;
use crate::{JsonCell, json_cell};

/// The board as it was read, with brackets around the cells in doubt.
pub fn as_read(reading: &Reading, columns: usize) -> String {
    BoardText::new(reading.board.position()).whole(&json_cells(&reading.doubtful), columns)
}

fn json_cells(cells: &[Cell]) -> Vec<JsonCell> {
    cells.iter().copied().map(json_cell).collect()
}

fn cell([row, column]: JsonCell) -> Cell {
    Cell::new(row, column)
}

/// Fails with a message for the user if the cell is off the board.
pub fn check_on_board(position: &Position, cell: Cell) -> Result<(), Failure> {
    let tiles = position.tiles();
    if tiles.contains(cell) {
        return Ok(());
    }
    let (height, width) = (tiles.height(), tiles.width());
    Err(Failure::usage(format!("{cell} is off the board, which ends at r{height}c{width}")))
}

/// The cells by name, or the first few of a long list.
fn named(cells: &[JsonCell]) -> String {
    some_of(cells.iter().map(|&at| cell(at).to_string()))
}

/// A chance in whole percent. Only a certainty is 0 or 100.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() as u8 {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// A chance to a tenth of a percent. Only a certainty is 0 or 100.
fn fine_percent(chance: f64) -> String {
    let is_certain = chance == 0.0 || chance == 1.0;
    format!("{:.1}%", if is_certain { 100.0 * chance } else { (100.0 * chance).clamp(0.1, 99.9) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_shows_as_one() {
        let chances = [0.0, 1e-300, 0.004, 0.23, 0.996, 1f64.next_down(), 1.0];
        assert_eq!(chances.map(percent), ["0%", "<1%", "<1%", "23%", ">99%", ">99%", "100%"]);
        assert_eq!([1e-9, 0.99999].map(fine_percent), ["0.1%", "99.9%"]);
    }
}

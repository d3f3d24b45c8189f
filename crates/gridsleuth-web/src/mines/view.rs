//! A board with its analysis, ready to draw.

use std::collections::HashMap;

use gridsleuth::Grid;
use gridsleuth::mines::{Edges, Layout, Position, Reading, Tile};
use gridsleuth_render::JsonCell;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::mines::{AnalyzeReport, Findings, SolveReport, Status};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::game::{Progress, progress};
use super::look::{Alert, Face, Look, Verdict};
use super::{Board, cell};
use crate::budget;

const MOST_MENDINGS: usize = 6;

#[derive(Deserialize, JsonSchema)]
pub(crate) struct Viewing {
    board: Board,
    depth: Depth,
}

/// How much to work out and give away. Each takes longer than the one before.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Depth {
    Tiles,
    Conflicts,
    Verdicts,
    Chances,
}

#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct View {
    height: usize,
    width: usize,
    total: Option<usize>,
    flags: usize,
    /// The largest number that the rules can put in a cell.
    highest_clue: u8,
    /// Whether the text holds the mines and a first click.
    is_playable: bool,
    /// How a game stands.
    progress: Option<Progress>,
    /// For each cell in row order, its place in `looks`. A large board has few different ones.
    cells: Vec<usize>,
    looks: Vec<NamedLook>,
    /// What was assumed or skipped in reading the board.
    notes: Vec<String>,
    summary: Option<Summary>,
}

#[derive(Serialize, JsonSchema)]
struct NamedLook {
    #[serde(flatten)]
    look: Look,
    name: String,
}

/// The analysis in words.
#[derive(Serialize, JsonSchema)]
struct Summary {
    status: Status,
    verdict: String,
    remarks: Vec<String>,
    /// Changes of one cell that make an impossible board possible.
    mendings: Vec<Mending>,
    /// Why the work stopped early.
    failure: Option<Failure>,
}

#[derive(Serialize, JsonSchema)]
struct Mending {
    cell: JsonCell,
    /// `null` if the cell is to be hidden.
    number: Option<u8>,
}

impl Viewing {
    pub(crate) fn view(&self) -> Result<View, Failure> {
        let reading = self.board.read()?;
        let position = reading.position()?;
        let tiles = position.tiles();
        let mut looks = Grid::from_fn(tiles.height(), tiles.width(), |cell| {
            Look::of(tiles[cell], position.is_open(cell))
        });
        let layout = self.board.game.as_ref().map(|game| game.layout(position)).transpose()?;
        let progress = layout.as_ref().map(|layout| progress(position, layout));
        let summary = match layout.zip(progress) {
            Some((layout, end @ (Progress::Won | Progress::Lost))) => {
                reveal(&mut looks, &layout, end);
                None
            }
            _ => analyse(&reading, self.depth, &mut looks)?,
        };
        reading.doubtful.iter().for_each(|&cell| looks[cell].alert = Some(Alert::Doubtful));
        let mut view = View {
            height: tiles.height(),
            width: tiles.width(),
            total: position.total(),
            flags: looks.values().iter().filter(|look| look.face == Face::Flag).count(),
            highest_clue: if position.rules().counts_own_cell() { 9 } else { 8 },
            is_playable: reading.board.start().is_some() && position.edges() == Edges::Closed,
            progress,
            notes: reading.notes.clone(),
            summary,
            ..View::default()
        };
        view.set_looks(&looks);
        Ok(view)
    }
}

impl View {
    fn set_looks(&mut self, looks: &Grid<Look>) {
        let mut places = HashMap::new();
        for look in looks.values() {
            self.cells.push(*places.entry(look).or_insert_with(|| {
                self.looks.push(NamedLook { name: look.name(), look: look.clone() });
                self.looks.len() - 1
            }));
        }
    }
}

fn analyse(
    reading: &Reading,
    depth: Depth,
    looks: &mut Grid<Look>,
) -> Result<Option<Summary>, Failure> {
    let (findings, remarks) = match depth {
        Depth::Tiles => return Ok(None),
        Depth::Conflicts | Depth::Verdicts => {
            (SolveReport::new(reading, &budget())?.findings, Vec::new())
        }
        Depth::Chances => {
            let report = AnalyzeReport::new(reading, false, &budget())?;
            for &[row, column] in &report.findings.undecided {
                if let Some(chance) = report.probabilities.as_ref().and_then(|all| all[row][column])
                {
                    looks[cell([row, column])].set_chance(chance);
                }
            }
            let remarks = report.remarks();
            (report.findings, remarks)
        }
    };
    if matches!(depth, Depth::Conflicts) && findings.conflict.is_none() {
        return Ok(None);
    }
    mark(looks, &findings);
    Ok(Some(summarise(findings, remarks, reading.board.position())))
}

fn mark(looks: &mut Grid<Look>, findings: &Findings) {
    for (cells, verdict) in [(&findings.mines, Verdict::Mine), (&findings.safe, Verdict::Safe)] {
        cells.iter().for_each(|&at| looks[cell(at)].verdict = Some(verdict));
    }
    let clashing = findings.conflict.as_ref().map_or(&[][..], |conflict| &conflict.clues);
    for (cells, alert) in [
        (&findings.conditional[..], Alert::Conditional),
        (&findings.wrong_flags, Alert::WrongFlag),
        (clashing, Alert::Conflict),
    ] {
        cells.iter().for_each(|&at| looks[cell(at)].alert = Some(alert));
    }
}

fn summarise(findings: Findings, remarks: Vec<String>, position: &Position) -> Summary {
    let corrections = findings.corrections.iter().flatten().take(MOST_MENDINGS);
    Summary {
        status: findings.status,
        verdict: findings.verdict(position),
        remarks: [findings.remarks(position), remarks].concat(),
        mendings: corrections.map(|it| Mending { cell: it.cell, number: it.number }).collect(),
        failure: findings.error,
    }
}

/// Shows the mines of a game that is over.
fn reveal(looks: &mut Grid<Look>, layout: &Layout, end: Progress) {
    for (cell, &is_mine) in layout.grid().iter() {
        let look = &mut looks[cell];
        match (look.face, is_mine) {
            (Face::Mine, _) => look.alert = Some(Alert::Hit),
            (Face::Flag, false) => look.alert = Some(Alert::WrongFlag),
            (Face::Hidden, true) if end == Progress::Won => *look = Look::of(Tile::Flag, false),
            (Face::Hidden, true) => look.verdict = Some(Verdict::Mine),
            _ => {}
        }
    }
}

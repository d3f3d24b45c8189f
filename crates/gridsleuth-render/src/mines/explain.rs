use gridsleuth::Cell;
use gridsleuth::mines::{Explanation, Layout, Position, Reading, Rules, Step, Tile};
use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::board_text::{BoardText, FAINT, MINE, SAFE, STRONG, wrapped};
use super::phrases::difference;
use super::picture::{Marks, draw};
use crate::drawing::Page;
use crate::terminal::{counted, styled};
use crate::{ErrorReport, JsonCell, Spelling, cell, json_cell, json_cells};

/// Why: the answer of `mines explain`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct ExplainReport {
    /// The steps, each the easiest that was to be had.
    pub steps: Vec<StepReport>,
    /// The rule of the hardest step, or `null` if there is no step.
    pub difficulty: Option<&'static str>,
    /// For a layout with a first click, whether logic runs out before the game is won.
    pub needs_guess: Option<bool>,
    /// The one cell that was asked about.
    pub cell: Option<JsonCell>,
    /// If that cell is undecided, the mines of a layout with a mine there and of one without.
    pub examples: Option<[Vec<JsonCell>; 2]>,
    /// The outcome, in English.
    pub summary: String,
}

/// A conclusion that follows from some clues and the cells that earlier steps settled.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct StepReport {
    /// `single`, `pair`, `group` or `count`.
    pub rule: &'static str,
    /// The clues. The conclusion needs every one of them.
    pub clues: Vec<JsonCell>,
    /// Whether it also needs the total.
    pub total: bool,
    /// The cells that it shows to be mines.
    pub mines: Vec<JsonCell>,
    /// The cells that it shows to be safe.
    pub safe: Vec<JsonCell>,
    /// The argument, in English.
    pub text: String,
}

impl From<Step> for StepReport {
    fn from(step: Step) -> Self {
        Self {
            rule: step.rule.name(),
            clues: json_cells(&step.clues),
            total: step.total,
            mines: json_cells(&step.mines),
            safe: json_cells(&step.safe),
            text: step.text,
        }
    }
}

/// The layout to play through, if the board is one with a first click.
pub fn played_layout(reading: &Reading) -> Option<&Layout> {
    reading.board.start().and(reading.board.layout())
}

impl ExplainReport {
    /// The report on the explanation of a board, or of only one cell of it.
    pub fn new(explanation: Explanation, reading: &Reading, only: Option<Cell>) -> Self {
        let is_game = only.is_none() && played_layout(reading).is_some();
        Self {
            summary: summary(reading.board.position(), &explanation, only, is_game),
            difficulty: explanation.difficulty().map(|level| level.name()),
            needs_guess: is_game.then_some(explanation.needs_guess),
            cell: only.map(json_cell),
            examples: explanation.examples.map(|pair| pair.map(|mines| json_cells(&mines))),
            steps: explanation.steps.into_iter().map(StepReport::from).collect(),
        }
    }
}

impl Report for ExplainReport {
    fn text(&self, reading: &Reading, columns: usize) -> String {
        let position = reading.board.position();
        let mut text = BoardText::new(position).whole(self.cell.as_slice(), columns) + "\n";
        text += &steps_text(
            position,
            played_layout(reading).filter(|_| self.cell.is_none()),
            &self.steps,
            columns,
        );
        for mines in self.examples.iter().flatten() {
            let mut board = BoardText::new(position);
            board.mark_all(mines, "*", MINE);
            text += &(board.whole(self.cell.as_slice(), columns) + "\n");
        }
        let difference = self.examples.as_ref().map(|pair| wrapped(&difference(pair), 0, columns));
        text + &styled(STRONG, &self.summary) + "\n" + &difference.unwrap_or_default()
    }

    /// The board with every cell that the steps settle.
    fn picture(&self, position: &Position) -> Page {
        let marks = Marks {
            mines: self.steps.iter().flat_map(|step| &step.mines).copied().collect(),
            safe: self.steps.iter().flat_map(|step| &step.safe).copied().collect(),
            ringed: Vec::from_iter(self.cell),
            caption: self.summary.clone(),
            has_key: true,
        };
        draw(position, marks, |_| None)
    }

    fn spell(&mut self, _: Option<ErrorReport>, _: Spelling) {}
}

fn summary(
    position: &Position,
    explanation: &Explanation,
    only: Option<Cell>,
    is_game: bool,
) -> String {
    let steps = counted(explanation.steps.len(), "step");
    let level =
        explanation.difficulty().map_or(String::new(), |level| format!(" Difficulty: {level}."));
    match (only, explanation.steps.last(), explanation.needs_guess) {
        (Some(cell), _, true) => {
            format!("{cell} is undecided: it is a mine in one layout and safe in another.")
        }
        (Some(cell), Some(last), _) if last.mines.contains(&cell) => {
            format!("{cell} is a mine, in {steps}.{level}")
        }
        (Some(cell), Some(_), _) => format!("{cell} is safe, in {steps}.{level}"),
        (Some(cell), None, _) if position.is_open(cell) => format!("{cell} is already open."),
        (Some(cell), None, _) => format!("{cell} is given by the board itself."),
        (None, None, true) => "No cell is forced: the next move is a guess.".to_owned(),
        (None, None, false) => "There is nothing left to work out.".to_owned(),
        (None, _, true) if is_game => format!("After {steps}, this game needs a guess.{level}"),
        (None, _, false) if is_game => {
            format!("This game is won without a guess, in {steps}.{level}")
        }
        (None, _, true) => {
            format!("Every forced cell is settled in {steps}, and others stay undecided.{level}")
        }
        (None, _, false) => format!("Every cell is settled in {steps}.{level}"),
    }
}

/// Each step, above the part of the board that it speaks of.
pub(super) fn steps_text(
    position: &Position,
    game: Option<&Layout>,
    steps: &[StepReport],
    columns: usize,
) -> String {
    let mut board = BoardText::new(position);
    let mut is_open = position.tiles().map(|tile| matches!(tile, Tile::Clue(_)));
    let indent = steps.len().to_string().len() + 2;
    let mut text = String::new();
    for (number, step) in (1..).zip(steps) {
        board.mark_all(&step.mines, "*", MINE.underline());
        board.mark_all(&step.safe, "o", SAFE.underline());
        let cells = [&step.clues[..], &step.mines, &step.safe].concat();
        text += &styled(STRONG, format_args!("{:<indent$}", format!("{number}.")));
        text += &wrapped(&step.text, indent, columns);
        for line in board.around(&cells, &step.clues, columns.saturating_sub(indent)).lines() {
            text += &format!("{:indent$}{line}\n", "");
        }
        text.push('\n');
        board.mark_all(&step.mines, "*", FAINT);
        board.mark_all(&step.safe, "#", FAINT);
        let Some(layout) = game else { continue };
        let mut opening: Vec<Cell> = step.safe.iter().copied().map(cell).collect();
        while let Some(next) = opening.pop() {
            if !std::mem::replace(&mut is_open[next], true) {
                let clue = layout.clue_at(next, Rules::Classic, position.edges());
                board.set_tile(next, Tile::Clue(clue));
                opening.extend(position.counted_by(next).filter(|_| clue == 0));
            }
        }
    }
    if !steps.is_empty() {
        let (mine, safe) = (styled(MINE, "*"), styled(SAFE, "o"));
        text += &format!(
            "[n] clue used   {mine} mine   {safe} safe by this step   # safe by an earlier one\n\n"
        );
    }
    text
}

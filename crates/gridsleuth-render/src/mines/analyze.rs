use anstyle::{Ansi256Color, Style};
use gridsleuth::Cell;
use gridsleuth::mines::{Position, Reading};
use schemars::JsonSchema;
use serde::Serialize;

use super::board_text::{BoardText, MINE, SAFE, wrapped};
use super::phrases::{fine_percent, named, percent};
use super::picture::draw;
use super::{Findings, Report};
use crate::drawing::Page;
use crate::terminal::styled;
use crate::{ErrorReport, Spelling, cell};

/// How likely each cell is: the answer of `mines analyze`.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct AnalyzeReport {
    /// The forced cells, or the conflict.
    #[serde(flatten)]
    pub findings: Findings,
    /// Rows of the chance of a mine, within 1e-9, with `null` on open cells. It is exactly 0 or 1
    /// only where that is proven. The whole is `null` if the position is impossible or the work was
    /// stopped.
    pub probabilities: Option<Vec<Vec<Option<f64>>>>,
    /// The decimal logarithm of the number of layouts.
    pub log10_layouts: Option<f64>,
    /// If fractions were asked for, the number of layouts in decimal digits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layouts: Option<String>,
    /// If fractions were asked for, rows of the number of layouts with a mine in each cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mine_layouts: Option<Vec<Vec<Option<String>>>>,
}

impl Report for AnalyzeReport {
    fn findings(&self) -> Option<&Findings> {
        Some(&self.findings)
    }

    /// A heat map.
    fn text(&self, reading: &Reading, columns: usize) -> String {
        let position = reading.board.position();
        let findings = &self.findings;
        if self.probabilities.is_none() {
            return findings.text(reading, columns);
        }
        let mut board = BoardText::new(position);
        board.mark_all(&findings.mines, "*", MINE);
        board.mark_all(&findings.safe, "0%", SAFE.invert());
        for &at in &findings.undecided {
            let chance = self.chance_at(cell(at)).unwrap_or_default();
            board.mark(at, percent(chance).replace(">99%", ">99").as_str(), heat(chance));
        }
        let key = format!(
            "{} proven mine   {} proven safe",
            styled(MINE, "*"),
            styled(SAFE.invert(), "0%")
        );
        let remarks: String = self
            .remarks(|exponent| format!("^{exponent}"))
            .iter()
            .map(|remark| wrapped(remark, 0, columns))
            .collect();
        let summary = findings.summary(position, columns);
        format!("{}\n{key}\n\n{summary}{remarks}{}", board.whole(&[], columns), self.fractions())
    }

    fn picture(&self, position: &Position) -> Page {
        draw(position, self.findings.marks(position), |cell| self.chance_at(cell))
    }

    fn spell(&mut self, error: Option<ErrorReport>, _: Spelling) {
        self.findings.error = error;
    }
}

impl AnalyzeReport {
    /// The chance of a mine in a cell that is not open.
    pub fn chance_at(&self, cell: Cell) -> Option<f64> {
        self.probabilities.as_ref()?[cell.row][cell.column]
    }

    /// The number of layouts, and the safest cells if none is safe, as sentences. `raised` writes
    /// an exponent.
    pub fn remarks(&self, raised: fn(u64) -> String) -> Vec<String> {
        let (Some(log10), false) = (self.log10_layouts, self.findings.undecided.is_empty()) else {
            return Vec::new();
        };
        let mut remarks = vec![match &self.layouts {
            Some(exact) => format!("{exact} layouts fit."),
            // Here the rounding error is far below one layout.
            None if log10 < 9.0 => format!("{:.0} layouts fit.", 10f64.powf(log10)),
            None => format!(
                "About {:.2} × 10{} layouts fit.",
                10f64.powf(log10.fract()),
                raised(log10 as u64)
            ),
        }];
        if self.findings.total.is_none() {
            remarks.push("The chances in a real game depend on its total: here, a cell that touches no clue gets 50%.".to_owned());
        }
        if self.findings.safe.is_empty() {
            let chance = |&at: &_| self.chance_at(cell(at)).unwrap_or(1.0);
            let least = self.findings.undecided.iter().map(chance).fold(1.0, f64::min);
            let safest: Vec<_> = self
                .findings
                .undecided
                .iter()
                .copied()
                .filter(|at| chance(at) < least + 1e-12)
                .collect();
            remarks.push(format!(
                "The least chance of a mine is {}, at {}.",
                fine_percent(least),
                named(&safest)
            ));
        }
        remarks
    }

    fn fractions(&self) -> String {
        let (Some(layouts), Some(mined)) = (&self.layouts, &self.mine_layouts) else {
            return String::new();
        };
        let line = |&[row, column]: &[usize; 2]| {
            Some(format!(
                "{:<8} {} / {layouts}\n",
                cell([row, column]).to_string(),
                mined[row][column].as_ref()?
            ))
        };
        "\n".to_owned() + &self.findings.undecided.iter().filter_map(line).collect::<String>()
    }
}

/// From green through yellow to red, in shades that read on light and dark terminals.
fn heat(chance: f64) -> Style {
    const SHADES: [(f64, u8); 5] = [(0.1, 35), (0.18, 106), (0.3, 136), (0.55, 166), (1.0, 160)];
    let shade = SHADES.iter().find(|&&(limit, _)| chance <= limit).map_or(160, |&(_, shade)| shade);
    Ansi256Color(shade).on_default()
}

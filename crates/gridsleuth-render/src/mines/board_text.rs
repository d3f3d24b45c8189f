//! A board with rulers, for a terminal.

use std::fmt::Write;
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use gridsleuth::mines::{Position, Tile};
use gridsleuth::{Cell, Grid};

use crate::JsonCell;

pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const MINE: Style = AnsiColor::Red.on_default().bold();
pub(super) const SAFE: Style = AnsiColor::Green.on_default().bold();
pub(super) const MARKED: Style = AnsiColor::Yellow.on_default().bold().invert();

/// What one cell shows: a few ASCII characters in one style.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    text: [u8; 5],
    length: u8,
    style: Style,
    is_bracketed: bool,
}

impl Mark {
    pub(super) fn new(text: &str, style: Style) -> Self {
        let mut mark = Self { text: [0; 5], length: text.len() as u8, style, is_bracketed: false };
        mark.text[..text.len()].copy_from_slice(text.as_bytes());
        mark
    }

    fn of(tile: Tile) -> Self {
        match tile {
            Tile::Clue(0) => Self::new(".", FAINT),
            Tile::Clue(number) => Self::new(&number.to_string(), Style::new()),
            Tile::Flag => Self::new("F", Style::new()),
            Tile::Mine => Self::new("*", Style::new()),
            Tile::Safe => Self::new("#", FAINT),
            _ => Self::new("?", AnsiColor::Blue.on_default()),
        }
    }

    fn text(&self) -> &str {
        str::from_utf8(&self.text[..self.length.into()]).expect("it was a str")
    }
}

/// Marks over a position.
#[derive(Clone)]
pub(super) struct BoardText<'a> {
    position: &'a Position,
    marks: Grid<Mark>,
}

impl<'a> BoardText<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, marks: position.tiles().map(|&tile| Mark::of(tile)) }
    }

    /// Shows what is known of a cell. In Mosaic its clue stays in front.
    pub(super) fn mark(&mut self, at: JsonCell, text: &str, style: Style) {
        let cell = crate::cell(at);
        self.marks[cell] = match self.position.tiles()[cell] {
            Tile::Clue(number) if self.position.rules().counts_own_cell() && text.len() == 1 => {
                Mark::new(&format!("{number}{text}"), style)
            }
            _ => Mark::new(text, style),
        };
    }

    pub(super) fn mark_all(&mut self, cells: &[JsonCell], text: &str, style: Style) {
        cells.iter().for_each(|&at| self.mark(at, text, style));
    }

    /// Shows a cell as a game has since opened it.
    pub(super) fn set_tile(&mut self, cell: Cell, tile: Tile) {
        self.marks[cell] = Mark::of(tile);
    }

    /// The whole board, with brackets around some cells, in bands no wider than `columns`.
    pub(super) fn whole(&self, bracketed: &[JsonCell], columns: usize) -> String {
        self.window(0..self.marks.height(), 0..self.marks.width(), bracketed, columns)
    }

    /// The part of the board that holds these cells and their neighbours.
    pub(super) fn around(
        &self,
        cells: &[JsonCell],
        bracketed: &[JsonCell],
        columns: usize,
    ) -> String {
        let span = |axis: usize, length: usize| {
            let ends = cells.iter().map(|cell| cell[axis]);
            ends.clone().min().unwrap_or(0).saturating_sub(1)
                ..length.min(ends.max().unwrap_or(0) + 2)
        };
        self.window(span(0, self.marks.height()), span(1, self.marks.width()), bracketed, columns)
    }

    fn window(
        &self,
        rows: Range<usize>,
        all: Range<usize>,
        bracketed: &[JsonCell],
        columns: usize,
    ) -> String {
        let mut marks = Grid::from_fn(rows.len(), all.len(), |cell| {
            self.marks[Cell::new(rows.start + cell.row, all.start + cell.column)]
        });
        for &[row, column] in bracketed {
            let mark = &mut marks[Cell::new(row - rows.start, column - all.start)];
            let text = if mark.text() == "." { "0" } else { mark.text() };
            *mark = Mark { is_bracketed: true, ..Mark::new(text, MARKED) };
        }
        let longest = marks.values().iter().map(|mark| usize::from(mark.length)).max().unwrap_or(1);
        let window = Window {
            marks,
            corner: Cell::new(rows.start, all.start),
            margin: rows.end.to_string().len(),
            cell_width: longest + 1 + usize::from(!bracketed.is_empty()),
        };
        let band = (columns.saturating_sub(window.margin + 2) / window.cell_width).max(8);
        let band = all.len().div_ceil(all.len().div_ceil(band).max(1)).max(1);
        let bands = (0..all.len())
            .step_by(band)
            .map(|start| window.band(start..all.len().min(start + band)));
        bands.collect::<Vec<_>>().join("\n")
    }
}

struct Window {
    marks: Grid<Mark>,
    corner: Cell,
    margin: usize,
    cell_width: usize,
}

impl Window {
    fn band(&self, columns: Range<usize>) -> String {
        let Self { margin, cell_width, .. } = *self;
        let mut text = String::new();
        for line in
            self.ruler(columns.start + self.corner.column + 1..columns.end + self.corner.column + 1)
        {
            let _ = writeln!(text, "{:margin$} {FAINT}{}{FAINT:#}", "", line.trim_end());
        }
        for (row, marks) in self.marks.rows().enumerate() {
            let _ = write!(text, "{FAINT}{:>margin$}{FAINT:#} ", self.corner.row + row + 1);
            // A closing bracket takes the place of the next cell's first blank.
            let mut overhang = 0;
            for mark in &marks[columns.clone()] {
                let (style, brackets) = (mark.style, usize::from(mark.is_bracketed));
                let blanks = cell_width - mark.text().len() - brackets - overhang;
                let (open, close) = if mark.is_bracketed { ("[", "]") } else { ("", "") };
                let _ = write!(text, "{:blanks$}{style}{open}{}{close}{style:#}", "", mark.text());
                overhang = brackets;
            }
            text.push('\n');
        }
        text
    }

    /// The column numbers on one line if they fit, or else written downwards.
    fn ruler(&self, numbers: Range<usize>) -> Vec<String> {
        let (width, digits) = (self.cell_width, (numbers.end - 1).to_string().len());
        if digits < width {
            return vec![numbers.map(|number| format!("{number:>width$}")).collect()];
        }
        let digit = |number: usize, place: usize| {
            format!("{:>width$}", &format!("{number:>digits$}")[place..=place])
        };
        (0..digits)
            .map(|place| numbers.clone().map(|number| digit(number, place)).collect())
            .collect()
    }
}

/// Prose broken into lines that start with `indent`.
pub(super) fn wrapped(text: &str, indent: usize, columns: usize) -> String {
    const WIDEST: usize = 100;
    let (mut lines, mut length) = (String::new(), indent);
    for word in text.split(' ') {
        if length > indent && length + 1 + word.len() > columns.min(WIDEST) {
            let _ = write!(lines, "\n{:indent$}", "");
            length = indent;
        } else if length > indent {
            lines.push(' ');
            length += 1;
        }
        lines.push_str(word);
        length += word.len();
    }
    lines + "\n"
}

//! A worksheet as text, CSV and ipuz, all of which `Puzzle::read` reads back.

use gridsleuth::Cell;
use serde_json::json;

use super::Worksheet;
use super::coverage::Coverage;
use super::place::span;
use super::terminal::{letter_width, padded};
use crate::terminal::printable;

/// Stands for a cell outside the shape.
const GAP: &str = ".";

impl Worksheet {
    /// The title, the grid and the list.
    pub fn text(&self) -> String {
        let title = self.wording.title.iter().map(|title| format!("{}\n\n", printable(title)));
        let mut text: String = title.chain([self.grid_text(|_| true)]).collect();
        text += &format!("\n{}\n", self.wording.language.list);
        for word in self.listed().iter().map(|word| printable(word)) {
            text += &(if is_plain(&word) { word.into_owned() } else { in_quotes(&word) } + "\n");
        }
        text.extend(self.extras().map(|extra| format!("\n# {extra}\n")));
        text
    }

    /// The grid without its filler, and the place of each word.
    pub fn key_text(&self) -> String {
        let (sheet, mut coverage) = (&self.sheet, Coverage::new(&self.sheet.grid));
        sheet.placements.iter().for_each(|&place| coverage.add(place));
        let mut places = sheet.placements.clone();
        places.sort_by_key(|place| place.word);
        let lines = places
            .into_iter()
            .map(|place| format!("{}: {}\n", printable(&sheet.words[place.word]), span(place)));
        let message = self.wording.message.iter().map(|message| {
            format!("\n{}: {}\n", self.wording.language.message, printable(message))
        });
        [self.grid_text(|cell| coverage.covers(cell)), "\n".to_owned()]
            .into_iter()
            .chain(lines)
            .chain(message)
            .collect()
    }

    fn grid_text(&self, is_shown: impl Fn(Cell) -> bool) -> String {
        let (grid, mut text) = (&self.sheet.grid, String::new());
        let columns = letter_width(grid);
        for (row, letters) in grid.rows().enumerate() {
            let shown = (0..)
                .zip(letters)
                .map(|(column, letter)| letter.filter(|_| is_shown(Cell::new(row, column))));
            let cells: Vec<String> =
                shown.map(|letter| padded(letter.unwrap_or(GAP), columns)).collect();
            text += cells.join(" ").trim_end();
            text.push('\n');
        }
        text
    }

    /// The title, the grid with one cell per cell, and the list.
    pub fn csv(&self) -> String {
        let mut lines: Vec<String> =
            self.wording.title.iter().flat_map(|title| [field(title), String::new()]).collect();
        let row = |letters: &mut dyn Iterator<Item = Option<&str>>| {
            letters.map(|letter| letter.map_or(GAP.to_owned(), field)).collect::<Vec<_>>().join(",")
        };
        lines.extend(self.sheet.grid.rows().map(|mut letters| row(&mut letters)));
        lines.extend([String::new(), self.wording.language.list.to_owned()]);
        lines.extend(self.listed().iter().map(|word| field(word)));
        let csv = lines.join("\r\n") + "\r\n";
        // Without the mark, Excel takes UTF-8 for a Windows code page.
        if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
    }

    /// The puzzle in the ipuz format.
    pub fn ipuz(&self) -> String {
        let grid = &self.sheet.grid;
        let listed = self.sheet.placements.iter().filter(|place| place.word < self.sheet.listed);
        // The format also allows a plain list of words, but the `ipuz` package rejects that.
        let solution = listed.map(|place| {
            let cells: Vec<_> =
                place.cells(grid).map(|cell| [cell.column + 1, cell.row + 1]).collect();
            (self.sheet.words[place.word].clone(), json!({"cells": cells}))
        });
        let mut document = json!({
            "version": "http://ipuz.org/v2",
            "kind": ["http://ipuz.org/wordsearch#1"],
            "origin": "gridsleuth",
            "dimensions": {"width": grid.width(), "height": grid.height()},
            "puzzle": grid.rows().map(Vec::from_iter).collect::<Vec<_>>(),
            "solution": serde_json::Map::from_iter(solution),
        });
        if let Some(title) = &self.wording.title {
            document["title"] = json!(title);
        }
        // By default `#` is a blocked cell, and here it is a letter.
        if grid.rows().flatten().any(|letter| letter == Some("#")) {
            document["block"] = json!(GAP);
        }
        format!("{document}\n")
    }
}

/// Whether an entry reads back as itself without quotes.
fn is_plain(entry: &str) -> bool {
    let is_spelling =
        |c: char| c.is_alphabetic() || " -'’".contains(c) || !c.is_ascii() && !"、،•☐□".contains(c);
    entry.starts_with(char::is_alphabetic)
        && entry.chars().all(is_spelling)
        && !entry.contains("  ")
}

fn in_quotes(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// A CSV field that no spreadsheet takes for a formula.
fn field(text: &str) -> String {
    let text = printable(text);
    let text = text.trim();
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    let is_one_letter = text.chars().all(char::is_alphanumeric) && text.chars().nth(1).is_none();
    if is_plain(text) || is_one_letter {
        text.to_owned()
    } else {
        in_quotes(&format!("{guard}{text}"))
    }
}

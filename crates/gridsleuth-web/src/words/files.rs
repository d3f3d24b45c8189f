//! Files that go into the text boxes, and those that come of them.

use gridsleuth::words::{Puzzle, WordList};
use gridsleuth_render::drawing::{Page, to_svg};
use gridsleuth_render::failure::Failure;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{field, json};

/// What a file is taken to hold.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Contents {
    Puzzle,
    List,
}

#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Texts {
    puzzle: String,
    words: String,
}

impl Contents {
    /// A text file stays as it is. A spreadsheet or another encoding is read, and written as text.
    pub(crate) fn open(&self, file: &[u8]) -> Result<Texts, Failure> {
        let (puzzle, words) = match (self, field::as_text(file)) {
            (Self::Puzzle, Some(text)) => (text.to_owned(), String::new()),
            (Self::List, Some(text)) => (String::new(), text.to_owned()),
            (Self::Puzzle, None) => {
                let puzzle = Puzzle::read(file)?;
                (titled_grid(&puzzle), lines(&puzzle.words))
            }
            (Self::List, None) => (String::new(), lines(&WordList::read(file, None)?.words)),
        };
        Ok(Texts { puzzle: field::fitting(puzzle)?, words: field::fitting(words)? })
    }
}

fn titled_grid(puzzle: &Puzzle) -> String {
    let title = puzzle.title.iter().map(|title| format!("{title}\n\n"));
    let rows = puzzle.grid.rows().map(|letters| {
        let cells: Vec<&str> = letters.map(|letter| letter.unwrap_or(".")).collect();
        let has_pairs = cells.iter().any(|cell| cell.chars().count() > 1);
        cells.join(if has_pairs { "," } else { " " }) + "\n"
    });
    title.chain(rows).collect()
}

/// An entry a line, in quotes if it could be taken for several.
fn lines(words: &[String]) -> String {
    let line = |word: &String| match word.chars().all(char::is_alphabetic) {
        true => format!("{word}\n"),
        false => format!("\"{}\"\n", word.replace('"', "\"\"")),
    };
    words.iter().map(line).collect()
}

/// A form that can be set on paper.
pub(crate) trait Printable {
    fn pages(&self) -> Result<Vec<Page>, Failure>;
}

#[derive(Deserialize, JsonSchema)]
#[schemars(rename = "Saving{Form}")]
pub(crate) struct Saving<Form> {
    form: Form,
    format: PictureFormat,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum PictureFormat {
    Svg,
    /// The pages as JSON, for the PDF module.
    Pdf,
}

impl<Form: Printable> Saving<Form> {
    pub(crate) fn text(&self) -> Result<String, Failure> {
        let pages = self.form.pages()?;
        Ok(match self.format {
            PictureFormat::Svg => to_svg(&pages),
            PictureFormat::Pdf => json(pages),
        })
    }
}

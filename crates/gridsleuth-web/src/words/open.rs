//! Makes a file into the text of the boxes.

use std::slice;

use gridsleuth::words::{Puzzle, WordList};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::words::word_list;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::field;

/// What a file is taken to hold.
#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Contents {
    Puzzle,
    /// Of a table, this column, or the likeliest if that is empty.
    List {
        column: String,
    },
}

#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Texts {
    puzzle: String,
    words: String,
    /// Whether the text was made from the file, and so lacks its other columns.
    is_rewritten: bool,
    /// What was assumed or left out in reading the file, which the text no longer shows.
    notes: Vec<String>,
}

impl Contents {
    /// A text file stays as it is. A spreadsheet or another encoding is read, and written as text.
    pub(crate) fn open(&self, file: &[u8]) -> Result<Texts, Failure> {
        Ok(match (self, field::as_text(file)) {
            (Self::Puzzle, Some(text)) => Texts { puzzle: text.to_owned(), ..Texts::default() },
            (Self::List { .. }, Some(text)) => Texts { words: text.to_owned(), ..Texts::default() },
            (Self::Puzzle, None) => {
                let read = Puzzle::read(file)?;
                let puzzle = field::fitting(titled_grid(&read))?;
                Texts { puzzle, words: lines(&read.words)?, is_rewritten: true, notes: read.notes }
            }
            (Self::List { column }, None) => {
                let WordList { words, notes, .. } = list(file, column)?;
                Texts { puzzle: String::new(), words: lines(&words)?, is_rewritten: true, notes }
            }
        })
    }
}

pub(super) fn list(input: &[u8], column: &str) -> Result<WordList, Failure> {
    Ok(word_list(input, field::text(column).as_deref(), None)?)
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

/// An entry a line, with no more quotes than it takes to read back the same.
fn lines(words: &[String]) -> Result<String, Failure> {
    let reads_as = |text: &str, words: &[String]| {
        WordList::read(text, None).is_ok_and(|list| list.words == words)
    };
    let written = |needs_quotes: &dyn Fn(&String) -> bool| {
        let line = |word: &String| match needs_quotes(word) {
            true => format!("\"{}\"\n", word.replace('"', "\"\"")),
            false => format!("{word}\n"),
        };
        field::fitting(words.iter().map(line).collect())
    };
    let plain = written(&|_| false)?;
    if reads_as(&plain, words) {
        return Ok(plain);
    }
    let quoted = written(&|word| !reads_as(word, slice::from_ref(word)))?;
    // Otherwise the first entry passes for a heading or a count.
    Ok(if reads_as(&quoted, words) { quoted } else { format!("Words:\n{}", written(&|_| true)?) })
}

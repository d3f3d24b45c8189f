//! Makes a file into the text of the boxes.

use gridsleuth::Input;
use gridsleuth::words::Puzzle;
use gridsleuth_app::words::WordFiles;
use gridsleuth_app::{Document, Failure, Notes, request};
use schemars::JsonSchema;
use serde::Serialize;

use crate::message::Note;
use crate::{budget, text_box};

request! {
    /// What a file is taken to hold.
    pub(crate) struct Opening {
        /// It is a whole puzzle, and not only a list
        is_puzzle: bool,
        /// How it is read
        list: WordFiles,
    }
}

#[derive(Default, Serialize, JsonSchema)]
pub(crate) struct Texts {
    puzzle: String,
    words: String,
    /// If the words were read from the file, and not copied: the entries, which are their lines.
    entries: Vec<String>,
    /// Whether the text was made from the file, and so lacks its other columns.
    is_rewritten: bool,
    /// What was assumed or left out in reading the file, which the text no longer shows.
    notes: Vec<Note>,
}

impl Opening {
    /// A text file stays as it is. A spreadsheet or another encoding is read, and shown as text.
    pub(crate) fn open(mut self, file: &[u8]) -> Result<Texts, Failure> {
        let mut notes = Notes::default();
        let (puzzle, entries) = match (text_box::as_text(file), self.is_puzzle) {
            (Some(text), true) => return Ok(Texts { puzzle: text.to_owned(), ..Texts::default() }),
            (Some(text), false) => return Ok(Texts { words: text.to_owned(), ..Texts::default() }),
            (None, true) => {
                let puzzle = self.list.read_puzzle(Input::file(file), &budget())?;
                let text = text_box::fitting(titled_grid(&puzzle))?;
                notes.add(puzzle.remarks);
                (text, puzzle.words)
            }
            (None, false) => {
                self.list.words = vec![Document::File(file.to_vec(), None)];
                (String::new(), self.list.read(None, &budget(), &mut notes)?)
            }
        };
        let words = text_box::fitting(entries.iter().map(|entry| format!("{entry}\n")).collect())?;
        Ok(Texts { puzzle, words, entries, is_rewritten: true, notes: Note::all(&notes) })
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

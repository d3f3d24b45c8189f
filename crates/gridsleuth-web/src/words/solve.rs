//! Finds the words of a puzzle.

use std::collections::HashSet;

use gridsleuth::Cell;
use gridsleuth::words::{FindOptions, Finder, LetterGrid, Match, Puzzle, WordList};
use gridsleuth_render::drawing::Page;
use gridsleuth_render::failure::Failure;
use gridsleuth_render::terminal::counted;
use gridsleuth_render::words::{Query, Search};
use gridsleuth_render::{JsonCell, json_cell};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::save::Printable;
use crate::{budget, field};

const MOST_DRAWN_CELLS: usize = 10_000;
const MOST_WORDS: usize = 2_000;
const MOST_MATCHES: usize = 5_000;

/// The input and the options of `words find`.
#[derive(Deserialize, JsonSchema)]
pub(crate) struct PuzzleForm {
    puzzle: String,
    /// In place of the puzzle's own list.
    words: String,
    directions: String,
    wrap: bool,
    ignore_accents: bool,
    paper: String,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Solved {
    title: Option<String>,
    height: usize,
    width: usize,
    /// The rows of letters, with `null` outside a shape. A grid too large to draw has no rows.
    rows: Vec<Vec<Option<String>>>,
    entries: Vec<Entry>,
    verdict: String,
    /// The letters that no word covers, if the grid is drawn and a word is found.
    unused: Option<String>,
    notes: Vec<String>,
}

/// A word of the list.
#[derive(Serialize, JsonSchema)]
struct Entry {
    word: String,
    /// The ends of its rings. A match that wraps round an edge has several.
    rings: Vec<[JsonCell; 2]>,
    /// Where it is, or why it may be missing.
    text: String,
    /// If it is missing and nearly there, the cells at fault.
    typos: Vec<JsonCell>,
}

impl PuzzleForm {
    fn read(&self) -> Result<(Puzzle, FindOptions), Failure> {
        let mut puzzle = Puzzle::read(&self.puzzle)?;
        if let Some(words) = field::text(&self.words) {
            let list = WordList::read(words, Some(&puzzle.grid))?;
            puzzle.words = list.words;
            puzzle.notes.extend(list.notes);
        }
        let mut seen = HashSet::new();
        puzzle.words.retain(|word| seen.insert(word.clone()));
        if puzzle.words.len() > MOST_WORDS {
            return Err(field::too_large(counted(MOST_WORDS, "word")));
        }
        let mut options = FindOptions::default();
        options.directions = field::parsed(&self.directions)?.unwrap_or_default();
        (options.wrap, options.ignore_accents) = (self.wrap, self.ignore_accents);
        Ok((puzzle, options))
    }

    pub(crate) fn solve(&self) -> Result<Solved, Failure> {
        let (Puzzle { title, grid, words, mut notes, .. }, options) = self.read()?;
        let finder = Finder::new(&grid, &words, options);
        let matches: Vec<Match> =
            finder.matches(&budget()).take(MOST_MATCHES + 1).collect::<Result<_, _>>()?;
        if matches.len() > MOST_MATCHES {
            return Err(field::too_large(format!("{MOST_MATCHES} matches")));
        }
        let query = Query::with_dictionary(words.clone(), Vec::new(), 0, options);
        let report = Search::new(&grid, &query, budget()).report()?;
        let entry = |(index, word): (usize, &String)| {
            let own: Vec<Match> = matches.iter().copied().filter(|it| it.word == index).collect();
            let hint = report.hints.iter().find(|hint| hint.place.word == **word);
            Entry {
                word: word.clone(),
                rings: own.iter().flat_map(|&found| rings(found, &grid)).collect(),
                text: hint.map_or_else(|| places(&own), |hint| format!("missing: {}", hint.text)),
                typos: hint.map(|hint| hint.cells.clone()).unwrap_or_default(),
            }
        };
        let is_drawn = grid.height() * grid.width() <= MOST_DRAWN_CELLS;
        if !is_drawn {
            notes.push(format!("a grid of over {MOST_DRAWN_CELLS} letters is not drawn here"));
        }
        let rows = grid.rows().filter(|_| is_drawn);
        Ok(Solved {
            title,
            height: grid.height(),
            width: grid.width(),
            rows: rows.map(|row| row.map(|letter| letter.map(str::to_owned)).collect()).collect(),
            entries: words.iter().enumerate().map(entry).collect(),
            verdict: match (words.len(), report.missing.len()) {
                (0, _) => "There are no words to look for yet.".to_owned(),
                (all @ 2.., 0) => format!("Found all {all} words."),
                (all, missing) => format!("Found {} of {}.", all - missing, counted(all, "word")),
            },
            unused: (is_drawn && !matches.is_empty()).then(|| report.unused.clone()),
            notes,
        })
    }
}

impl Printable for PuzzleForm {
    fn pages(&self) -> Result<Vec<Page>, Failure> {
        let (puzzle, options) = self.read()?;
        let query = Query::with_dictionary(puzzle.words, Vec::new(), 0, options);
        let paper = field::parsed(&self.paper)?.unwrap_or_default();
        Search::new(&puzzle.grid, &query, budget()).picture(puzzle.title.as_deref(), paper)
    }
}

fn places(matches: &[Match]) -> String {
    let [first, others @ ..] = matches else { return "missing".to_owned() };
    let place = format!("{} to {}, {}", first.start, first.end, first.direction);
    match others.len() {
        0 => place,
        more => format!("{place}, and {}", counted(more, "other place")),
    }
}

fn rings(found: Match, grid: &LetterGrid) -> Vec<[JsonCell; 2]> {
    let (down, right) = found.direction.step();
    let follows = |cell: &Cell, next: &Cell| {
        cell.row.checked_add_signed(down) == Some(next.row)
            && cell.column.checked_add_signed(right) == Some(next.column)
    };
    let cells: Vec<Cell> = found.cells(grid).collect();
    cells.chunk_by(follows).map(|run| [run[0], run[run.len() - 1]].map(json_cell)).collect()
}

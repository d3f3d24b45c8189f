//! From the lines of a text or a table to a board, in whichever notation claims them.

use super::formats::{matrix, symbol_readers, text_readers};
use super::legend::in_words;
use super::marks::{Proposals, Respelt, marks_in};
use super::symbols::Symbols;
use crate::mines::{Board, Layout, Legend, Notation, ReadOptions, Tile};
use crate::text::Document;
use crate::{Budget, Input, Note, ReadError, ReadErrorKind};

/// A board before the options are applied to it.
pub(super) struct Typed {
    pub(super) notation: Notation,
    pub(super) board: Board,
    /// What each symbol that occurs was taken for.
    pub(super) meanings: Vec<(u8, Tile)>,
}

/// Reads the board. A refusal tells what to declare, if its marks are all that is wrong.
pub(super) fn read(
    document: &Document,
    options: &ReadOptions,
    budget: &Budget,
    notes: &mut Vec<Note>,
) -> Result<Typed, ReadError> {
    read_as_declared(document, options, notes).map_err(|error| {
        if error.kind() != ReadErrorKind::Syntax || !has_marks(document, options) {
            return error;
        }
        let proposals = Proposals {
            marks: &marks_in(document, &options.symbols),
            declared: &options.symbols,
            as_read: &options.symbols,
            size: document.text().len(),
            read: &|legend| with_legend(document, options, legend),
        };
        proposals.readable(budget).into_iter().fold(error, ReadError::with)
    })
}

/// The board under other declarations, with the options applied.
pub(super) fn with_legend(
    document: &Document,
    options: &ReadOptions,
    legend: &Legend,
) -> Option<Board> {
    let (options, notes) = (options.clone().symbols(legend.clone()), &mut Vec::new());
    options.apply(read_as_declared(document, &options, notes).ok()?.board, notes).ok()
}

/// Game IDs, links and spoilers have a syntax in which nobody chooses the marks.
pub(super) fn has_marks(document: &Document, options: &ReadOptions) -> bool {
    !text_readers().into_iter().any(|(notation, recognises, _)| {
        let is_fixed = notation != Notation::Discord || document.text().contains("||");
        options.picks(notation, || is_fixed && recognises(document))
    })
}

pub(super) fn read_as_declared(
    document: &Document,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Typed, ReadError> {
    if options.symbols.marks.is_empty() || !has_marks(document, options) {
        return read_usual_symbols(document, options, notes);
    }
    let (respelt, budget) = (Respelt::new(document, &options.symbols), Budget::unlimited());
    let mut typed = Document::new(Input::text(&respelt.text), &budget)
        .and_then(|usual| read_usual_symbols(&usual, options, notes))
        .map_err(|error| respelt.trace(error))?;
    let position = typed.board.position();
    let tiles = position.tiles();
    if let Some(tile) = options.symbols.gap() {
        let size = format!("{} rows of {} cells", tiles.height(), tiles.width());
        notes.push(Note::new(format!("with a blank as {}, there are {size}", in_words(tile))));
    }
    if options.symbols.declares(Tile::Safe)
        && tiles.values().iter().all(|tile| matches!(tile, Tile::Mine | Tile::Safe))
        && let layout = Layout::new(tiles.map(|&tile| tile == Tile::Mine))
        && position.total().is_none_or(|total| total == layout.total())
    {
        typed.board = layout.into();
    }
    Ok(typed)
}

/// Asks the notations in turn, and stops at the first that is named or claims the input.
fn read_usual_symbols(
    document: &Document,
    options: &ReadOptions,
    notes: &mut Vec<Note>,
) -> Result<Typed, ReadError> {
    let typed = |notation, board| Typed { notation, board, meanings: Vec::new() };
    if options.picks(Notation::Matrix, || matrix::recognises(document)) {
        return Ok(typed(Notation::Matrix, matrix::read(document, &options.symbols)?));
    }
    for (notation, recognises, read) in text_readers() {
        if options.picks(notation, || recognises(document)) {
            return Ok(typed(notation, read(document)?));
        }
    }
    let read = |symbols: &Symbols, notes: &mut Vec<Note>| {
        let (notation, _, read) = symbol_readers()
            .into_iter()
            .find(|&(notation, recognises, _)| options.picks(notation, || recognises(symbols)))
            .expect("every other notation has been asked, and `plain` claims any board");
        let board = read(symbols, notes)?;
        Ok(Typed { notation, meanings: symbols.meanings(board.position()), board })
    };
    // The notes of a strict reading that fails are not wanted.
    let mut strict_notes = Vec::new();
    if options.notation.is_some()
        && let Some(symbols) = Symbols::as_they_stand(document, options)
        && let Ok(board) = read(&symbols, &mut strict_notes)
    {
        notes.extend(strict_notes);
        return Ok(board);
    }
    read(&Symbols::cleaned_up(document, options, notes)?, notes)
}

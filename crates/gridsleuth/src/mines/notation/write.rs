use std::fmt;

use super::codec::{Holds, Notes, RulesHeld, Total, Writer};
use super::formats::{contest, plain};
use super::options::side_names;
use super::{Board, Notation, ReadOptions, read};
use crate::mines::{Edges, Layout, Position, Rules, Sides, Tile};
use crate::note::{help, sentences};
use crate::{Grid, Note, Remedy, Setting};

/// A board in some notation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The content of the file: UTF-8 text, except in `mbf`.
    pub bytes: Vec<u8>,
    /// What the notation could not hold.
    pub remarks: Vec<Note>,
    /// The [remarks](Self::remarks) as sentences for the user.
    pub notes: Vec<String>,
}

/// A notation cannot hold a board without changing the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct WriteError {
    message: String,
    remedies: Vec<Remedy>,
    /// The remedies as one sentence.
    help: Option<String>,
}

impl WriteError {
    pub(super) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), remedies: Vec::new(), help: None }
    }

    fn with(mut self, remedy: Remedy) -> Self {
        self.remedies.push(remedy);
        self.help = help(&self.remedies);
        self
    }

    /// The ways out, the likeliest first.
    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }

    /// The [remedies](Self::remedies) as one sentence.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }
}

/// Writes a board in a notation.
///
/// What an option of [`read`](super::read()) can put back, such as the total, may be left out, and
/// so may flags. Each such loss gets a note.
///
/// ```
/// use gridsleuth::mines::{self, Board, Notation, Position};
///
/// let position: Position = "..1?\n..11\n....".parse()?;
/// let link = mines::write(&Board::from(position), Notation::Puzzlink)?;
/// assert_eq!(link.bytes, b"https://puzz.link/p?mines/4/3/001g00110000\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If the notation is one that is only read, or if any other loss would change the puzzle.
pub fn write(board: &Board, notation: Notation) -> Result<Written, WriteError> {
    let mut notes = Notes::new();
    let bytes = match &notation.codec().writer {
        None => return Err(WriteError::new(format!("{notation} can be read, but not written"))),
        Some(Writer::Position(holds, write)) => {
            write(&position_for(board, notation, *holds, &mut notes)?).into_bytes()
        }
        Some(Writer::Layout { holds_start, write }) => {
            let layout = layout_for(board, notation)?;
            match board.start {
                Some(start) if !holds_start => {
                    notes.push(loss(notation, "the first click", "start", Setting::Cell(start)))
                }
                None if board.layout.is_some() && !board.needs_start() => {
                    notes.push(Note::new(format!(
                        "{notation} holds the mines, but not which cells are open"
                    )));
                }
                _ => {}
            }
            write(&layout, board.start)?
        }
        Some(Writer::Board(write)) => write(board, &mut notes)?.into_bytes(),
    };
    notes.extend(check_reading_back(board, notation, &bytes)?);
    Ok(Written { bytes, notes: sentences(&notes), remarks: notes })
}

/// The tiles in the notation `plain`, or with the total in `contest`.
///
/// ```
/// let position: gridsleuth::mines::Position = "001?\n0011".parse()?;
/// assert_eq!(position.with_total(1).to_string(), "2 4\n1\n..1?\n..11");
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = if self.total().is_some() { contest::write(self) } else { plain::write(self) };
        f.write_str(text.trim_end())
    }
}

/// Fails if the bytes would be read back in another size, and gives a note if it takes the
/// notation's name to read them rightly. Only rows short enough to pass for a header, or a layout
/// without a mine, can be misread.
fn check_reading_back(
    board: &Board,
    notation: Notation,
    bytes: &[u8],
) -> Result<Option<Note>, WriteError> {
    let size = |board: &Board| (board.position.tiles().height(), board.position.tiles().width());
    let (height, width) = size(board);
    let is_narrow = height.min(width) <= 3;
    let is_bare_layout = notation == Notation::Layout && !bytes.contains(&b'*');
    if !is_narrow && !is_bare_layout {
        return Ok(None);
    }
    let read_as = |notation| {
        let options = ReadOptions { notation, ..ReadOptions::default() };
        read(bytes, &options).map(|reading| reading.board)
    };
    let named = read_as(Some(notation));
    if is_narrow && named.as_ref().is_ok_and(|back| size(back) != (height, width)) {
        let message =
            format!("in {notation}, this board would start with what looks like a header");
        return Err(WriteError::new(message)
            .with(Remedy::set("give it a total", "mines", Setting::Any))
            .with(Remedy::advice("use plain")));
    }
    Ok((read_as(None) != named)
        .then(|| Note::new("this looks like another notation").with(notation.remedy(READ_BACK))))
}

/// The layout, for a notation that holds nothing without one.
pub(super) fn layout_for(board: &Board, notation: Notation) -> Result<Layout, WriteError> {
    require_game(&board.position, notation, Rules::Classic)?;
    board.known_layout().ok_or_else(|| {
        WriteError::new(format!("{notation} holds every mine, and this board does not show them"))
            .with(Remedy::advice("choose a notation for positions, such as plain, contest or mine"))
    })
}

/// The position, cut down to what the notation holds.
pub(super) fn position_for(
    board: &Board,
    notation: Notation,
    holds: Holds,
    notes: &mut Notes,
) -> Result<Position, WriteError> {
    let position = &board.position;
    let filled = board.filled_in();
    if board.layout.is_some() && filled.is_none() {
        notes.push(Note::new(format!(
            "{notation} holds what the player sees, but not where the mines are"
        )));
    }
    let mut lose = |what, option, setting| notes.push(loss(notation, what, option, setting));
    match holds.rules {
        RulesHeld::Only(rules) => require_game(position, notation, rules)?,
        RulesHeld::ByTotal if position.total().is_none() && position.rules() == Rules::Mosaic => {}
        _ if position.rules() == Rules::Classic => {}
        _ => lose("the rules", "rules", Setting::Text(position.rules().name().to_owned())),
    }
    match position.edges() {
        Edges::Closed => {}
        Edges::Wrap => lose("wrapped edges", "wrap", Setting::On),
        Edges::Cropped(Sides::ALL) => lose("cropped edges", "cropped", Setting::On),
        Edges::Cropped(sides) => lose(
            "cropped edges",
            "cropped",
            Setting::List(side_names(sides).map(Setting::Text).collect()),
        ),
    }
    match (position.total(), holds.total) {
        // The mines of a filled-in layout can be counted.
        (Some(total), Total::Never) if filled.is_none() => {
            lose("the total", "mines", Setting::Number(total));
        }
        (None, Total::Required) => {
            return Err(WriteError::new(format!("{notation} needs the number of mines"))
                .with(Remedy::set("give the number", "mines", Setting::Any)));
        }
        _ => {}
    }
    let tiles = tiles_for(filled.as_ref().unwrap_or(position.tiles()), notation, holds, notes)?;
    Ok(Position::new(tiles).with_total(position.total()).with_rules(position.rules()))
}

const READ_BACK: &str = "read it back";

/// The note on something that is left out, and that an option can put back.
fn loss(notation: Notation, what: &str, option: &'static str, setting: Setting) -> Note {
    Note::new(format!("{notation} cannot hold {what}"))
        .with(Remedy::set(READ_BACK, option, setting))
}

fn tiles_for(
    tiles: &Grid<Tile>,
    notation: Notation,
    holds: Holds,
    notes: &mut Notes,
) -> Result<Grid<Tile>, WriteError> {
    let first = |wanted: Tile| tiles.iter().find_map(|(cell, &t)| (t == wanted).then_some(cell));
    let refuse = |what: &str, cell| {
        Err(WriteError::new(format!("{notation} has no symbol for {what}, as at {cell}"))
            .with(Remedy::advice("use plain, which holds every kind of cell")))
    };
    let swap = |from: Tile, to: Tile| tiles.map(|&tile| if tile == from { to } else { tile });

    if let Some(cell) = first(Tile::Safe).filter(|_| !holds.safe_cells) {
        return refuse("a safe cell without a number", cell);
    }
    let has_flags = tiles.values().contains(&Tile::Flag);
    if let Some(cell) = first(Tile::Mine).filter(|_| !holds.known_mines) {
        if has_flags || !holds.flags {
            return refuse("a known mine", cell);
        }
        let remedy = Remedy::set(READ_BACK, "trust_flags", Setting::On);
        notes.push(Note::new(format!("{notation} has known mines as flags")).with(remedy));
        return Ok(swap(Tile::Mine, Tile::Flag));
    }
    if has_flags && !holds.flags {
        notes.push(Note::new(format!(
            "{notation} cannot hold flags: those cells are written as hidden"
        )));
        return Ok(swap(Tile::Flag, Tile::Hidden));
    }
    Ok(tiles.clone())
}

fn require_game(position: &Position, notation: Notation, rules: Rules) -> Result<(), WriteError> {
    let (held, own) = (rules.name(), position.rules().name());
    let message = match position.edges() {
        _ if held != own => {
            format!("holds only the {held} rules, and this board has the {own} rules")
        }
        Edges::Closed => return Ok(()),
        _ => "cannot hold wrapped or cropped edges".to_owned(),
    };
    Err(WriteError::new(format!("{notation} {message}")))
}

/// The grid as lines of symbols, with `between` between those of a row.
pub(super) fn lines<T: Copy>(grid: &Grid<T>, between: &str, symbol: impl Fn(T) -> char) -> String {
    let mut text = String::with_capacity((grid.width() * (1 + between.len()) + 1) * grid.height());
    for row in grid.rows() {
        for (column, &value) in row.iter().enumerate() {
            text.push_str(if column == 0 { "" } else { between });
            text.push(symbol(value));
        }
        text.push('\n');
    }
    text
}

//! Cuts a board down to what a notation can hold. Each loss gets a note, or is refused.

use super::options::side_names;
use crate::mines::{Board, Edges, Layout, Notation, Position, Rules, Sides, Tile};
use crate::note::help;
use crate::{Grid, Note, Remedy, Setting};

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

    pub(super) fn with(mut self, remedy: Remedy) -> Self {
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

/// What a notation for positions has room for, besides numbers and hidden cells.
#[derive(Clone, Copy)]
pub(super) struct Holds {
    pub(super) flags: bool,
    pub(super) known_mines: bool,
    pub(super) safe_cells: bool,
    pub(super) total: Total,
    pub(super) rules: RulesHeld,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Total {
    Never,
    Optional,
    Required,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RulesHeld {
    /// It is read as classic unless an option says otherwise.
    Unstated,
    /// It belongs to a game that plays these rules on a board with closed edges.
    Only(Rules),
    /// A board without a total is Mosaic, and one with a total is classic.
    ByTotal,
}

impl Holds {
    /// Numbers and hidden cells alone.
    pub(super) const BARE: Self = Self {
        flags: false,
        known_mines: false,
        safe_cells: false,
        total: Total::Never,
        rules: RulesHeld::Unstated,
    };

    /// Every tile.
    pub(super) const TILES: Self =
        Self { flags: true, known_mines: true, safe_cells: true, ..Self::BARE };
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
    notes: &mut Vec<Note>,
) -> Result<Position, WriteError> {
    let position = &board.position;
    let filled = board.filled_in();
    if board.layout.is_some() && filled.is_none() {
        let text = format!("{notation} holds what the player sees, but not where the mines are");
        notes.push(Note::new(text));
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
        Edges::Cropped(sides) => {
            let sides = side_names(sides).map(Setting::Text).collect();
            lose("cropped edges", "cropped", Setting::List(sides));
        }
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

pub(super) const READ_BACK: &str = "read it back";

/// The note on something that is left out, and that an option can put back.
pub(super) fn loss(notation: Notation, what: &str, option: &'static str, setting: Setting) -> Note {
    Note::new(format!("{notation} cannot hold {what}"))
        .with(Remedy::set(READ_BACK, option, setting))
}

fn tiles_for(
    tiles: &Grid<Tile>,
    notation: Notation,
    holds: Holds,
    notes: &mut Vec<Note>,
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
        let text = format!("{notation} cannot hold flags: those cells are written as hidden");
        notes.push(Note::new(text));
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

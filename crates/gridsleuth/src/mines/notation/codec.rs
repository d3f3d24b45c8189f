//! What a notation has to provide.

use super::table::Table;
use super::{Board, ReadOptions, Reading, WriteError};
use crate::mines::{Layout, Position, Rules};
use crate::text::Source;
use crate::{Cell, Note, ReadError};

/// Remarks for the user on what was assumed or left out.
pub(super) type Notes = Vec<Note>;

pub(super) struct Codec {
    pub(super) name: &'static str,
    pub(super) reader: Reader,
    pub(super) writer: Option<Writer>,
}

/// A test for the notation and its parser, at the earliest stage of reading that suits it.
pub(super) enum Reader {
    /// It applies the options itself, since they bear on what can be seen.
    Picture(fn(&[u8]) -> bool, fn(&[u8], &ReadOptions) -> Result<Reading, ReadError>),
    Bytes(fn(&[u8]) -> bool, fn(&[u8]) -> Result<Board, ReadError>),
    Text(fn(&Source) -> bool, fn(&Source, &mut Notes) -> Result<Board, ReadError>),
    Table(fn(&Table) -> bool, fn(&Table, &mut Notes) -> Result<Board, ReadError>),
}

pub(super) enum Writer {
    /// Writes what the player sees. It is handed only what it [`Holds`].
    Position(Holds, fn(&Position) -> String),
    /// Writes where the mines are.
    Layout { holds_start: bool, write: fn(&Layout, Option<Cell>) -> Result<Vec<u8>, WriteError> },
    /// Writes some of both, and decides for itself.
    Board(fn(&Board, &mut Notes) -> Result<String, WriteError>),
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

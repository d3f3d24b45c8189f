//! A board that is typed as rows of symbols, taken apart before any symbol is given a meaning.
//!
//! Symbols clash between notations, so a notation is chosen by looking at the whole [`Table`]: its
//! header, and which symbols occur.

mod header;
mod margins;
mod rows;

use self::header::Header;
pub(super) use self::header::HeaderStyle;
use self::rows::Rows;
use super::ReadOptions;
use super::codec::Notes;
use crate::mines::{Position, Tile};
use crate::text::{Source, quoted};
use crate::{Grid, Note, ReadError, ReadErrorKind, Remedy, Setting};

/// The symbol of a space in a packed row, and of an empty cell.
pub(super) const GAP: u8 = b' ';

/// Any of these shows that `.` and `-` are zeros.
pub(super) const COVERED: &[u8] = b"?HXF*";

pub(super) const DIGITS: &[u8] = b"0123456789";

pub(super) struct Table<'s> {
    source: &'s Source<'s>,
    pub(super) options: &'s ReadOptions,
    header: Option<Header<'s>>,
    rows: Rows<'s>,
    pub(super) had_rulers: bool,
}

impl<'s> Table<'s> {
    pub(super) fn parse(
        source: &'s Source<'s>,
        options: &'s ReadOptions,
        notes: &mut Notes,
    ) -> Result<Self, ReadError> {
        let lines = margins::fenced_lines(source, notes)?;
        if let Some(rows) = Rows::with_spaces_as_cells(&lines, options)? {
            return Ok(Self { source, options, header: None, rows, had_rulers: false });
        }
        let mut lines = margins::board_lines(source, lines, notes)?;
        let (header, had_rulers) = Header::take(source, &mut lines, options.notation)?;
        if had_rulers {
            notes.push(Note::new("the rulers that number the rows or columns are skipped"));
        }
        if let Some(header) = &header {
            header.check_end(source, &lines)?;
        }
        let rows = Rows::parse(source, lines, header.as_ref())?;
        match &header {
            Some(header) => header.check(source, &rows, notes)?,
            None => margins::check_one_board(source, &rows.lines, notes)?,
        }
        Ok(Self { source, options, header, rows, had_rulers })
    }

    pub(super) fn header(&self) -> Option<HeaderStyle> {
        self.header.as_ref().map(|header| header.style)
    }

    pub(super) fn total(&self) -> Option<usize> {
        self.header.as_ref()?.total
    }

    /// Whether any of these symbols occurs. Letters are in upper case.
    pub(super) fn has(&self, symbols: &[u8]) -> bool {
        self.rows.symbols.has(symbols)
    }

    /// Whether no other symbols than these occur.
    pub(super) fn has_only(&self, symbols: &[u8]) -> bool {
        self.rows.symbols.has_only(symbols)
    }

    pub(super) fn count(&self, symbol: u8) -> usize {
        self.grid().values().iter().filter(|&&other| other == symbol).count()
    }

    pub(super) fn grid(&self) -> &Grid<u8> {
        &self.rows.grid
    }

    /// The position that the table shows if digits are clues and `legend` gives the other symbols.
    pub(super) fn position(
        &self,
        legend: &[(&[u8], Tile)],
        notes: &mut Notes,
    ) -> Result<Position, ReadError> {
        let mut tile_of = [None; 128];
        for &digit in DIGITS {
            tile_of[usize::from(digit)] = Some(Tile::Clue(digit - b'0'));
        }
        for &(symbols, tile) in legend {
            symbols.iter().for_each(|&symbol| tile_of[usize::from(symbol)] = Some(tile));
        }
        let is_unknown = |symbol: u8| symbol != GAP && tile_of[usize::from(symbol)].is_none();
        if self.rows.symbols.iter().any(is_unknown) {
            let known = legend.iter().flat_map(|&(symbols, _)| symbols);
            let known: Vec<_> = known.map(|&symbol| char::from(symbol).to_string()).collect();
            let expected = format!("a digit or one of {}", known.join(" "));
            return Err(self.unexpected(is_unknown, &expected));
        }
        if self.has(&[GAP]) {
            let is_marked =
                |tile| self.rows.symbols.iter().any(|s| tile_of[usize::from(s)] == Some(tile));
            let tile = self.gap(is_marked(Tile::Clue(0)), is_marked(Tile::Hidden), notes)?;
            tile_of[usize::from(GAP)] = Some(tile);
        }
        let tile_of = tile_of.map(|tile| tile.unwrap_or(Tile::Hidden));
        let tiles = self.grid().map(|&symbol| tile_of[usize::from(symbol & 127)]);
        Ok(Position::new(tiles).with_total(self.total()))
    }

    /// A space is a hidden cell. An empty cell is whichever of zero and hidden has no other mark.
    fn gap(&self, has_zeros: bool, has_hidden: bool, notes: &mut Notes) -> Result<Tile, ReadError> {
        let (tile, reading) = match (self.rows.is_packed(), has_zeros, has_hidden) {
            (true, ..) => (Tile::Hidden, "spaces are read as hidden cells"),
            (false, _, false) => (Tile::Hidden, "empty cells are read as hidden"),
            (false, false, true) => (Tile::Clue(0), "empty cells are read as zeros"),
            (false, true, true) => {
                let message = "an empty cell, on a board that marks both zeros and hidden cells";
                let error = self.source.error_at(self.first(|symbol| symbol == GAP), message);
                return Err(error.with_help("fill it in"));
            }
        };
        let (height, width) = (self.grid().height(), self.grid().width());
        notes.push(Note::new(format!("{reading}, which makes {height} rows of {width} cells")));
        Ok(tile)
    }

    /// The error for the first symbol that `is_wrong`.
    pub(super) fn unexpected(&self, is_wrong: impl Fn(u8) -> bool, expected: &str) -> ReadError {
        let cell = self.first(is_wrong);
        let error =
            self.source.error_at(cell, format!("expected {expected}, found {}", quoted(cell)));
        match cell {
            "O" | "o" => error
                .with_help("that is a letter: a zero is 0, and a cell that is not open yet is ?"),
            "l" | "I" => error.with_help("that is a letter: a one is 1"),
            _ if self.options.notation.is_some() => error.with_help("correct the cell"),
            _ => error.with_help("correct the cell").with(Remedy::set(
                "name the notation",
                "format",
                Setting::Any,
            )),
        }
    }

    /// The error for a table that has two readings because of one of these symbols.
    pub(super) fn ambiguous(&self, symbols: &[u8], message: &str) -> ReadError {
        let error = ReadError::new(ReadErrorKind::Ambiguous, message);
        self.source.place(error, self.first(|symbol| symbols.contains(&symbol)))
    }

    /// An error about the header, or about the place where it is missing.
    pub(super) fn header_error(&self, message: impl Into<String>) -> ReadError {
        match &self.header {
            Some(header) => self.source.error_after(header.last_number, message),
            None => self.source.error_at(self.rows.lines[0], message),
        }
    }

    /// The text of the first cell whose symbol is `wanted`.
    fn first(&self, wanted: impl Fn(u8) -> bool) -> &'s str {
        let offset = self.grid().values().iter().position(|&symbol| wanted(symbol));
        self.rows.text_of(self.grid().cell_at(offset.unwrap_or(0)))
    }
}

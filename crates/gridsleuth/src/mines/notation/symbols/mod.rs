//! A board that is typed as rows of symbols, taken apart before any symbol is given a meaning.
//!
//! Symbols clash between notations, so a notation is chosen by looking at all the [`Symbols`] of a
//! board, and at its header.

mod bare_rows;
mod boxes;
mod clean_ups;
mod doubts;
mod header;
mod rows;
mod stated_total;
mod symbol;

pub(super) use self::bare_rows::bare_rows;
use self::clean_ups::is_cell;
use self::header::Header;
pub(super) use self::header::HeaderStyle;
use self::rows::Rows;
use self::stated_total::StatedTotal;
pub(super) use self::symbol::{COVERED, GAP, cell_symbol};
use self::symbol::{DIGITS, weight};
use super::legend::stand_in;
use super::limits::{MAX_CELLS, MAX_LINES, past_limit};
use crate::mines::{Notation, Position, ReadOptions, Tile};
use crate::text::{
    Document, Separator, is_blank, is_separator, quoted, strip_line_numbers, strip_rulers,
};
use crate::{Grid, Note, ReadError};

/// A rectangle of ASCII symbols under any header.
///
/// `2x1x1` over `1,h` has a [`HeaderStyle::Crossed`] header and the grid `1H`. Only the legend that
/// a notation hands to [`Self::position`] makes the `H` a hidden cell.
pub(super) struct Symbols<'s> {
    document: &'s Document<'s>,
    pub(super) options: &'s ReadOptions,
    header: Option<Header<'s>>,
    rows: Rows<'s>,
    pub(super) had_rulers: bool,
    /// The total that a line beside the board gives.
    stated_total: Option<usize>,
}

impl<'s> Symbols<'s> {
    /// The strict reading: any header, and then nothing but equally long rows. Those are packed,
    /// or under a header may have a space between cells.
    pub(super) fn as_they_stand(
        document: &'s Document<'s>,
        options: &'s ReadOptions,
    ) -> Option<Self> {
        let mut lines = lines_within_limits(document).ok()?;
        let is_padded = lines.iter().any(|line| line.trim_matches(is_separator) != *line);
        let header = Header::take(document, &mut lines, options.notation).ok()?;
        let length = lines.first()?.len();
        let all = |is_row: fn(&str) -> bool| {
            lines.iter().all(|line| line.len() == length && is_row(line))
        };
        let are_packed = all(|line| Separator::of(line) == Separator::Packed);
        let are_spaced = || all(|line| line.split(' ').all(|cell| cell.len() == 1));
        if is_padded || !(are_packed || header.is_some() && are_spaced()) {
            return None;
        }
        let mut notes = Vec::new();
        Self::parse(document, options, header, lines, &mut notes).ok().filter(|_| notes.is_empty())
    }

    /// The lenient reading: the clean-ups in their order, and then the same parser.
    pub(super) fn cleaned_up(
        document: &'s Document<'s>,
        options: &'s ReadOptions,
        notes: &mut Vec<Note>,
    ) -> Result<Self, ReadError> {
        let mut lines = lines_within_limits(document)?;
        notes.extend(clean_ups::keep_fenced(document, &mut lines)?);
        // Every later step takes spaces for padding.
        if let Some(rows) = Rows::with_spaces_as_cells(&lines, options)? {
            return Ok(Self {
                document,
                options,
                header: None,
                rows,
                had_rulers: false,
                stated_total: None,
            });
        }

        // A title may be numbered along with the rows, or stand above the first number.
        let mut numbers = strip_line_numbers(&mut lines);
        // A contest has its total in the header, and nothing else.
        let is_contest = options.notation == Some(Notation::Contest);
        let stated = if is_contest { None } else { StatedTotal::take(&mut lines) };
        if stated.is_some() && numbers.is_none() {
            numbers = strip_line_numbers(&mut lines);
        }
        clean_ups::drop_frame(&mut lines);
        let with_prose = lines.len();
        notes.extend(clean_ups::drop_prose(document, &mut lines)?);
        if numbers.is_none() && lines.len() < with_prose {
            numbers = strip_line_numbers(&mut lines);
            lines.retain(|line| numbers.is_none() || !is_blank(line));
        }
        notes.extend(numbers);
        clean_ups::unfold(document, &mut lines)?;
        if lines.is_empty() {
            return Err(clean_ups::no_board(document, &lines));
        }

        // Rulers may enclose the header too, or only the rows. Where a header fits, there are none.
        let is_block = is_packed_block(&lines);
        let has_no_rulers = Header::find(&lines).is_some_and(|header| header.fits)
            || is_block && options.notation.is_some();
        let mut rulers = if has_no_rulers { None } else { strip_rulers(&mut lines) };
        if is_block {
            rulers = rulers.map(|note| note.with(Notation::Plain.remedy("read them as clues")));
        }
        let header = Header::take(document, &mut lines, options.notation)?;
        if header.as_ref().is_some_and(|header| !header.fits) {
            // UVa ends its input with a size of zero.
            lines.pop_if(|line| line.trim_ascii() == "0 0");
            rulers = strip_rulers(&mut lines).or(rulers);
        }
        let had_rulers = rulers.is_some();
        notes.extend(rulers);
        let mut symbols = Self::parse(document, options, header, lines, notes)?;
        notes.extend(stated.map(|stated| symbols.take_total(&stated)));
        Ok(Self { had_rulers, ..symbols })
    }

    /// Takes the total from a line, unless something else gives it or it may leave flags out.
    fn take_total(&mut self, stated: &StatedTotal) -> Note {
        let is_layout = !self.has(DIGITS) && !self.has(b"?H") && self.has(b"*X");
        if self.total().or(self.options.total).is_some() || is_layout {
            return stated.note(self.document, false);
        }
        if stated.may_be_a_counter && self.has(b"F*") {
            return stated.note(self.document, false).with(stated.remedy());
        }
        self.stated_total = Some(stated.total);
        stated.note(self.document, true)
    }

    fn parse(
        document: &'s Document<'s>,
        options: &'s ReadOptions,
        header: Option<Header<'s>>,
        lines: Vec<&'s str>,
        notes: &mut Vec<Note>,
    ) -> Result<Self, ReadError> {
        header.iter().try_for_each(|header| header.check_lines(document, &lines))?;
        let rows = Rows::parse(document, lines, header.as_ref())?;
        notes.extend(match &header {
            Some(header) => header.check_size(document, &rows.grid, &rows.lines)?,
            None => clean_ups::check_one_board(document, &rows.lines)?,
        });
        Ok(Self { document, options, header, rows, had_rulers: false, stated_total: None })
    }

    pub(super) fn header(&self) -> Option<HeaderStyle> {
        self.header.as_ref().map(|header| header.style)
    }

    pub(super) fn total(&self) -> Option<usize> {
        self.header.as_ref()?.total
    }

    /// Whether any of these symbols occurs. Letters are in upper case.
    pub(super) fn has(&self, symbols: &[u8]) -> bool {
        self.rows.occurring.has(symbols)
    }

    /// Whether the user has named the notation or the marks, and so left nothing to ask about.
    pub(super) fn is_settled(&self) -> bool {
        self.options.notation.is_some() || !self.options.symbols.marks.is_empty()
    }

    /// Whether a symbol occurs that no notation has.
    pub(super) fn has_foreign(&self) -> bool {
        self.rows.occurring.iter().any(|symbol| symbol != GAP && !is_cell(symbol.into()))
    }

    pub(super) fn is_boxed_in_bars(&self) -> bool {
        self.rows.is_boxed && self.rows.lines[0].contains("||")
    }

    /// Each symbol but the digits, with the tile that it has become in the position.
    pub(super) fn meanings(&self, position: &Position) -> Vec<(u8, Tile)> {
        let cells = || self.grid().values().iter().zip(position.tiles().values());
        let first = |symbol| cells().find(|&(&other, _)| other == symbol);
        let marks = self.rows.occurring.iter().filter(|symbol| !symbol.is_ascii_digit());
        marks.filter_map(first).map(|(&symbol, &tile)| (symbol, tile)).collect()
    }

    pub(super) fn grid(&self) -> &Grid<u8> {
        &self.rows.grid
    }

    /// The position that these show if digits are clues and `legend` gives the other symbols.
    pub(super) fn position(
        &self,
        legend: &[(&[u8], Tile)],
        notes: &mut Vec<Note>,
    ) -> Result<Position, ReadError> {
        let mut tile_of = [None; 128];
        for &digit in DIGITS {
            tile_of[usize::from(digit)] = Some(Tile::Clue(digit - b'0'));
        }
        for &(symbols, tile) in legend {
            symbols.iter().for_each(|&symbol| tile_of[usize::from(symbol)] = Some(tile));
        }
        for (mark, tile) in &self.options.symbols.marks {
            tile_of[usize::from(stand_in(*tile))] = Some(*tile);
            if mark.is_empty() {
                tile_of[usize::from(GAP)] = Some(*tile);
            }
        }
        let is_unknown = |symbol: u8| symbol != GAP && tile_of[usize::from(symbol)].is_none();
        self.refuse(is_unknown, || {
            let known = legend.iter().flat_map(|&(symbols, _)| symbols);
            let known: String = known.flat_map(|&symbol| [' ', symbol.into()]).collect();
            format!("a digit or one of{known}")
        })?;
        if self.has(&[GAP]) && tile_of[usize::from(GAP)].is_none() {
            let is_marked =
                |tile| self.rows.occurring.iter().any(|s| tile_of[usize::from(s)] == Some(tile));
            let tile = self.gap(is_marked(Tile::Clue(0)), is_marked(Tile::Hidden), notes)?;
            tile_of[usize::from(GAP)] = Some(tile);
        }
        let tile_of = tile_of.map(|tile| tile.unwrap_or(Tile::Hidden));
        let tiles = self.grid().map(|&symbol| tile_of[usize::from(symbol & 127)]);
        let position = Position::new(tiles).with_total(self.total().or(self.stated_total));
        notes.extend(self.doubt(&position));
        Ok(position)
    }

    /// A space is a hidden cell, unless those have a declared mark. An empty cell is whichever of
    /// zero and hidden has no other mark.
    fn gap(
        &self,
        has_zeros: bool,
        has_hidden: bool,
        notes: &mut Vec<Note>,
    ) -> Result<Tile, ReadError> {
        let (tile, reading) = match (self.rows.is_packed(), has_zeros, has_hidden) {
            (true, false, true) if self.options.symbols.declares(Tile::Hidden) => {
                (Tile::Clue(0), "spaces are read as zeros")
            }
            (true, ..) => (Tile::Hidden, "spaces are read as hidden cells"),
            (false, _, false) => (Tile::Hidden, "empty cells are read as hidden"),
            (false, false, true) => (Tile::Clue(0), "empty cells are read as zeros"),
            (false, true, true) => {
                let message = "an empty cell, on a board that marks both zeros and hidden cells";
                let error = self.document.error_at(self.first(|symbol| symbol == GAP), message);
                return Err(error.with_help("fill it in"));
            }
        };
        let (height, width) = (self.grid().height(), self.grid().width());
        notes.push(Note::new(format!("{reading}, which makes {height} rows of {width} cells")));
        Ok(tile)
    }

    /// Fails at the first symbol that `is_wrong`, if one occurs.
    pub(super) fn refuse(
        &self,
        is_wrong: impl Fn(u8) -> bool,
        expected: impl FnOnce() -> String,
    ) -> Result<(), ReadError> {
        if !self.rows.occurring.iter().any(&is_wrong) {
            return Ok(());
        }
        let cell = self.first(is_wrong);
        let message = format!("expected {}, found {}", expected(), quoted(cell));
        let error = self.document.error_at(cell, message);
        Err(match cell {
            "O" | "o" => error
                .with_help("that is a letter: a zero is 0, and a cell that is not open yet is ?"),
            "l" | "I" => error.with_help("that is a letter: a one is 1"),
            _ => error.with_help("correct the cell"),
        })
    }

    /// The error for a board that has two readings because of one of these symbols.
    pub(super) fn ambiguous(&self, symbols: &[u8], message: &str) -> ReadError {
        self.document.place(ReadError::ambiguous(message), self.first(|s| symbols.contains(&s)))
    }

    /// An error about the header, or about the place where it is missing.
    pub(super) fn header_error(&self, message: impl Into<String>) -> ReadError {
        match &self.header {
            Some(header) => self.document.error_after(header.last_number(), message),
            None => self.document.error_at(self.rows.lines[0], message),
        }
    }

    /// The text of the first cell whose symbol is `wanted`.
    fn first(&self, wanted: impl Fn(u8) -> bool) -> &'s str {
        let offset = self.grid().values().iter().position(|&symbol| wanted(symbol));
        self.rows.text_of(self.grid().cell_at(offset.unwrap_or(0)))
    }
}

/// Whether the lines are equally long packed rows, so that nothing sets a ruler apart from them.
fn is_packed_block(lines: &[&str]) -> bool {
    let cells = |line: &&str| {
        let row = line.trim_matches(is_separator);
        (Separator::of(row) == Separator::Packed).then(|| row.chars().count())
    };
    let is_framed = |line: &&str| line.contains('|');
    let mut rows = lines.iter().filter(|line| weight(line) > 0);
    let first = rows.next().filter(|line| !is_framed(line));
    first
        .and_then(cells)
        .is_some_and(|width| rows.all(|row| cells(row) == Some(width) && !is_framed(row)))
}

fn lines_within_limits<'s>(document: &'s Document) -> Result<Vec<&'s str>, ReadError> {
    // Refusing here spares a huge input the many passes that find its size.
    if document.text().len() > 2 * MAX_CELLS && weight(document.text()) > 2 * MAX_CELLS {
        return Err(past_limit(MAX_CELLS, "cells"));
    }
    let mut lines = Vec::with_capacity(32);
    lines.extend(document.lines().take(MAX_LINES + 1));
    if lines.len() > MAX_LINES {
        return Err(past_limit(MAX_LINES, "lines"));
    }
    Ok(lines)
}

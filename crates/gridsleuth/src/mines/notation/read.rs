use std::str::FromStr;

use super::codec::{Notes, Reader};
use super::limits::{MAX_INPUT_BYTES, too_large};
use super::options::unsuitable;
use super::table::Table;
use super::{Board, Notation, ReadOptions, Region};
use crate::mines::Position;
use crate::note::sentences;
use crate::text::Source;
use crate::{Cell, Note, ReadError, Remedy, Setting};

/// A board, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board, with the options applied.
    pub board: Board,
    /// The notation that it was in.
    pub notation: Notation,
    /// Where the number of mines came from, if the position has one.
    pub total_source: Option<TotalSource>,
    /// The cells of a screenshot that could not be read for sure. The position has them as hidden,
    /// so that no conclusion rests on them.
    pub doubtful: Vec<Cell>,
    /// Where the cells lie, if the input is a screenshot.
    pub region: Option<Region>,
    /// What else was assumed or skipped.
    pub remarks: Vec<Note>,
    /// The [remarks](Self::remarks) as sentences for the user. They may quote the input.
    pub notes: Vec<String>,
}

/// Where the number of mines came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TotalSource {
    /// [`ReadOptions::total`].
    Options,
    /// The input's header, or its layout.
    Input,
    /// The counter in a screenshot, plus the flags.
    Counter,
    /// The board in a screenshot has a standard size.
    StandardSize,
}

impl TotalSource {
    /// `options`, `input`, `counter` or `standard_size`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Options => "options",
            Self::Input => "input",
            Self::Counter => "counter",
            Self::StandardSize => "standard_size",
        }
    }

    /// Whether the number could be wrong, which makes whatever depends on it conditional.
    pub fn is_assumed(self) -> bool {
        matches!(self, Self::Counter | Self::StandardSize)
    }
}

impl Reading {
    /// The position to reason about.
    ///
    /// # Errors
    ///
    /// If the input is a layout with no first click.
    pub fn position(&self) -> Result<&Position, ReadError> {
        if self.board.needs_start() {
            return Err(unsuitable("this is a layout with no first click, so no cell is open yet")
                .with(Remedy::set("name the first click", "start", Setting::Any)));
        }
        Ok(self.board.position())
    }
}

/// Reads a board in any [`Notation`], which is recognised from the content.
///
/// ```
/// use gridsleuth::mines::{self, Notation, ReadOptions};
///
/// let reading = mines::read(b"4x3x1\n001H\n0011\n0000", &ReadOptions::default())?;
/// assert_eq!(reading.notation, Notation::Mine);
/// assert_eq!(reading.position()?.total(), Some(1));
/// assert_eq!(reading.board.plain_rows(), ["..1?", "..11", "...."]);
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
///
/// # Errors
///
/// If the input is no board, can be read in two ways that differ, is past a size limit, or does not
/// suit the options. A board that no layout fits is not an error here.
pub fn read(input: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if input.len() > MAX_INPUT_BYTES {
        let limit = MAX_INPUT_BYTES >> 20;
        return Err(too_large(format!("the input is larger than the limit of {limit} MiB")));
    }
    for (_, reader) in readers(options) {
        if let Reader::Picture(recognises, read) = reader
            && (options.notation.is_some() || recognises(input))
        {
            return read(input, options);
        }
    }
    if options.crop.is_some() {
        return Err(unsuitable("a crop is for a picture, and this input is none")
            .with(Remedy::set("read all of it", "crop", Setting::Unset))
            .with(Remedy::set(
                "read a board that is cut off at its edges",
                "cropped",
                Setting::On,
            )));
    }
    let mut notes = Notes::new();
    let (notation, board) = parse(input, options, &mut notes)?;
    if options.notation.is_none() && !matches!(notation, Notation::Plain | Notation::Contest) {
        notes.insert(0, Note::new(format!("read as {notation}")));
    }
    let board = options.apply(board, &mut notes)?;
    let source = if options.total.is_some() { TotalSource::Options } else { TotalSource::Input };
    let total_source = board.position().total().map(|_| source);
    Ok(Reading {
        board,
        notation,
        total_source,
        doubtful: Vec::new(),
        region: None,
        notes: sentences(&notes),
        remarks: notes,
    })
}

/// The reader that the options force, or else all of them.
fn readers(options: &ReadOptions) -> impl DoubleEndedIterator<Item = (Notation, &'static Reader)> {
    let notations =
        if options.notation.is_some() { options.notation.as_slice() } else { Notation::ALL };
    notations.iter().map(|&notation| (notation, &notation.codec().reader))
}

/// Takes the input from bytes to text to a table, and stops at the first notation that claims it.
fn parse(
    input: &[u8],
    options: &ReadOptions,
    notes: &mut Notes,
) -> Result<(Notation, Board), ReadError> {
    let forced = options.notation;
    for (notation, reader) in readers(options) {
        if let Reader::Bytes(recognises, read) = reader
            && (forced.is_some() || recognises(input))
        {
            return Ok((notation, read(input)?));
        }
    }
    let source = Source::new(input)?;
    for (notation, reader) in readers(options) {
        if let Reader::Text(recognises, read) = reader
            && (forced.is_some() || recognises(&source))
        {
            return Ok((notation, read(&source, notes)?));
        }
    }
    let table = Table::parse(&source, options, notes)?;
    // `plain` is listed first and claims every table, so it is asked last.
    for (notation, reader) in readers(options).rev() {
        if let Reader::Table(recognises, read) = reader
            && (forced.is_some() || recognises(&table))
        {
            return Ok((notation, read(&table, notes)?));
        }
    }
    unreachable!("a forced notation is always taken, and otherwise `plain` is")
}

/// Reads a position in any notation, as [`read`] does with no options.
///
/// ```
/// let position: gridsleuth::mines::Position = "..1?\n..11\n....".parse()?;
/// assert_eq!(position.tiles().width(), 4);
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read(text.as_bytes(), &ReadOptions::default())?.position().cloned()
    }
}

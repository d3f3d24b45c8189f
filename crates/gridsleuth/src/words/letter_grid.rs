use std::collections::HashMap;
use std::fmt;
use std::ops::{Range, RangeInclusive};

use unicode_segmentation::UnicodeSegmentation;

use super::Direction;
use super::letter::has_no_clusters;
use super::limits::{MAX_CELLS, MAX_ON_A_SIDE};
use crate::{Cell, Grid, Location, ReadError};

/// Names a letter as it was written. An ASCII letter is its own id, and the others are numbered
/// from 128 as they turn up.
pub(super) type LetterId = u16;

/// The id of a cell that lies outside the puzzle's shape.
const GAP: LetterId = 0;
const FIRST_OTHER: LetterId = 128;

/// How text marks a cell that lies outside the puzzle's shape.
const GAP_MARK: &str = ".";

/// The letters of a word search: one grapheme cluster in each cell, kept as it was written.
///
/// ```
/// use gridsleuth::{Cell, words::LetterGrid};
///
/// let grid = LetterGrid::from_rows(["café", "το.."])?;
/// assert_eq!(grid.letter(Cell::new(0, 3)), Some("é"));
/// assert_eq!(grid.letter(Cell::new(1, 3)), None);
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct LetterGrid {
    height: usize,
    width: usize,
    ids: Ids,
    /// Every id in the grid lies in this range.
    id_range: RangeInclusive<LetterId>,
    others: Vec<String>,
}

/// Letter ids in row order, at a byte each for as long as they fit.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Ids {
    Narrow(Vec<u8>),
    Wide(Vec<LetterId>),
}

impl LetterGrid {
    /// A grid with a cell for each grapheme cluster of each row. A dot or a space is a gap.
    ///
    /// For text with separators, a title or a word list, use [`Puzzle::read`](super::Puzzle::read).
    ///
    /// # Errors
    ///
    /// If there are no letters, the rows differ in length, or the grid is past the size limits.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, ReadError> {
        let mut builder = GridBuilder::default();
        for (index, row) in rows.into_iter().enumerate() {
            let at = |column| Location { line: index + 1, column };
            let row = row.as_ref();
            builder.push_packed(row).map_err(|error| error.at(at(1)))?;
            builder.end_row().map_err(|error| error.at(at(row.chars().count() + 1)))?;
        }
        builder.finish()
    }

    /// A grid of these cells, each of which may hold more than one letter, such as `Qu`. An empty
    /// cell or a dot is a gap.
    ///
    /// # Errors
    ///
    /// If there are no cells, or the grid is past the size limits.
    pub fn from_cells(cells: &Grid<impl AsRef<str>>) -> Result<Self, ReadError> {
        let mut builder = GridBuilder::default();
        for row in cells.rows() {
            row.iter().try_for_each(|cell| builder.push(cell.as_ref()))?;
            builder.end_row()?;
        }
        builder.finish()
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The letter in a cell, or `None` in a gap of the puzzle's shape.
    ///
    /// # Panics
    ///
    /// If the cell is off the grid.
    #[inline]
    pub fn letter(&self, cell: Cell) -> Option<&str> {
        self.letter_of(self.id(cell))
    }

    /// The rows from the top, each as its cells from the left.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<&str>>> {
        (0..self.height)
            .map(move |row| (0..self.width).map(move |column| self.letter(Cell::new(row, column))))
    }

    #[inline]
    pub(super) fn id(&self, cell: Cell) -> LetterId {
        assert!(cell.row < self.height && cell.column < self.width, "{cell} is off the grid");
        let offset = cell.row * self.width + cell.column;
        match &self.ids {
            Ids::Narrow(ids) => ids[offset].into(),
            Ids::Wide(ids) => ids[offset],
        }
    }

    pub(super) fn ids(&self) -> &Ids {
        &self.ids
    }

    pub(super) fn id_range(&self) -> RangeInclusive<LetterId> {
        self.id_range.clone()
    }

    /// The different letters of the grid that are not ASCII.
    pub(super) fn other_letters(&self) -> impl Iterator<Item = &str> {
        self.others.iter().map(String::as_str)
    }

    /// Where a row lies in [`Self::ids`].
    pub(super) fn row_range(&self, row: usize) -> Range<usize> {
        row * self.width..(row + 1) * self.width
    }

    #[inline]
    pub(super) fn letter_of(&self, id: LetterId) -> Option<&str> {
        const ASCII_BYTES: [u8; 128] = {
            let (mut bytes, mut byte) = ([0; 128], 0);
            while byte < 128 {
                bytes[byte] = byte as u8;
                byte += 1;
            }
            bytes
        };
        const ASCII: &str = match str::from_utf8(&ASCII_BYTES) {
            Ok(text) => text,
            Err(_) => unreachable!(),
        };
        match id {
            GAP => None,
            1..FIRST_OTHER => Some(&ASCII[usize::from(id)..][..1]),
            _ => Some(&self.others[usize::from(id - FIRST_OTHER)]),
        }
    }

    /// The cell this many steps away, if there is one.
    #[inline]
    pub(super) fn walk(
        &self,
        from: Cell,
        way: Direction,
        steps: usize,
        wrap: bool,
    ) -> Option<Cell> {
        let along = |from: usize, step: isize, length: usize| {
            let to = from as isize + step * steps as isize;
            if (0..length as isize).contains(&to) {
                Some(to as usize)
            } else {
                wrap.then(|| to.rem_euclid(length as isize) as usize)
            }
        };
        let (down, right) = way.step();
        Some(Cell::new(along(from.row, down, self.height)?, along(from.column, right, self.width)?))
    }
}

/// A line for each row, with a space between cells and a dot in each gap.
impl fmt::Display for LetterGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            let cells: Vec<&str> = row.map(|letter| letter.unwrap_or(GAP_MARK)).collect();
            writeln!(f, "{}", cells.join(" "))
        })
    }
}

impl fmt::Debug for LetterGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "LetterGrid {}×{}\n{self}", self.height, self.width)
    }
}

/// Builds a [`LetterGrid`] cell by cell. Its errors have no location: the caller knows that.
pub(crate) struct GridBuilder {
    ids: Ids,
    height: usize,
    width: usize,
    /// The lowest and the highest id, taken a row at a time while that is in the cache.
    id_range: (LetterId, LetterId),
    others: Vec<String>,
    other_ids: HashMap<String, LetterId>,
    /// The last single character seen in each slot, which spares most cells the hash map.
    recent: Box<[(char, LetterId); Self::RECENT]>,
}

impl Default for GridBuilder {
    fn default() -> Self {
        Self::with_capacity(0)
    }
}

impl GridBuilder {
    const RECENT: usize = 256;

    pub(crate) fn with_capacity(cells: usize) -> Self {
        Self {
            ids: Ids::Narrow(Vec::with_capacity(cells.min(MAX_CELLS))),
            height: 0,
            width: 0,
            id_range: (LetterId::MAX, 0),
            others: Vec::new(),
            other_ids: HashMap::new(),
            recent: Box::new([('\0', GAP); Self::RECENT]),
        }
    }

    /// Adds a cell for each grapheme cluster.
    pub(crate) fn push_packed(&mut self, text: &str) -> Result<(), ReadError> {
        if let (Ids::Narrow(ids), true) = (&mut self.ids, is_ascii_letters(text)) {
            ids.extend_from_slice(text.as_bytes());
            return Ok(());
        }
        if has_no_clusters(text) {
            return text.split_inclusive(|_| true).try_for_each(|letter| self.push(letter));
        }
        text.graphemes(true).try_for_each(|letter| self.push(letter))
    }

    /// Adds one cell.
    #[inline]
    pub(crate) fn push(&mut self, letter: &str) -> Result<(), ReadError> {
        let id = match letter.as_bytes() {
            [] | b"." | b" " => GAP,
            &[ascii] => ascii.into(),
            _ => self.other_id(letter)?,
        };
        match (&mut self.ids, u8::try_from(id)) {
            (Ids::Narrow(ids), Ok(id)) => ids.push(id),
            (Ids::Wide(ids), _) => ids.push(id),
            (Ids::Narrow(ids), Err(_)) => {
                self.ids = Ids::Wide(ids.iter().map(|&id| id.into()).chain([id]).collect());
            }
        }
        Ok(())
    }

    fn other_id(&mut self, letter: &str) -> Result<LetterId, ReadError> {
        let single = letter.chars().next().filter(|c| c.len_utf8() == letter.len());
        let slot = single.map(|c| (c, &mut self.recent[c as usize % Self::RECENT]));
        if let Some((c, (recent, id))) = &slot
            && c == recent
        {
            return Ok(*id);
        }
        let id = match self.other_ids.get(letter) {
            Some(&id) => id,
            None => {
                let id = LetterId::try_from(usize::from(FIRST_OTHER) + self.others.len())
                    .map_err(|_| past_limit("more than 65,000 different letters"))?;
                self.others.push(letter.to_owned());
                self.other_ids.insert(letter.to_owned(), id);
                id
            }
        };
        if let Some((c, slot)) = slot {
            *slot = (c, id);
        }
        Ok(id)
    }

    /// Fails if the row is not as long as the first.
    pub(crate) fn end_row(&mut self) -> Result<(), ReadError> {
        let start = self.height * self.width;
        let cells;
        (cells, self.id_range) = match &self.ids {
            Ids::Narrow(ids) => (ids.len(), widened(self.id_range, &ids[start..])),
            Ids::Wide(ids) => (ids.len(), widened(self.id_range, &ids[start..])),
        };
        let length = cells - start;
        if self.height > 0 && length != self.width {
            return Err(ragged(self.height, length, self.width));
        }
        (self.height, self.width) = (self.height + 1, length);
        if self.height.max(self.width) > MAX_ON_A_SIDE {
            return Err(past_limit(format_args!("more than {MAX_ON_A_SIDE} letters on a side")));
        }
        if cells > MAX_CELLS {
            return Err(past_limit(format_args!("more than {MAX_CELLS} letters")));
        }
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<LetterGrid, ReadError> {
        let Self { ids, height, width, id_range: (lowest, highest), others, .. } = self;
        if width == 0 {
            return Err(ReadError::syntax("expected a grid of letters, and found none"));
        }
        Ok(LetterGrid { height, width, ids, id_range: lowest..=highest, others })
    }
}

/// The lowest and the highest of these two ids and some more.
fn widened<T: Copy + Ord + Into<LetterId>>(
    range: (LetterId, LetterId),
    ids: &[T],
) -> (LetterId, LetterId) {
    let Some(&first) = ids.first() else { return range };
    let (low, high) =
        ids.iter().fold((first, first), |(low, high), &id| (low.min(id), high.max(id)));
    (range.0.min(low.into()), range.1.max(high.into()))
}

/// Written without an early exit, so that it compiles to vector code.
pub(crate) fn is_ascii_letters(text: &str) -> bool {
    text.bytes().fold(0, |worst, byte| worst.max((byte | 0x20).wrapping_sub(b'a'))) < 26
}

/// The error for a row, counted from 0, that is not as long as the others.
pub(crate) fn ragged(row: usize, length: usize, width: usize) -> ReadError {
    let letters = if length == 1 { "letter" } else { "letters" };
    ReadError::syntax(format!("row {} has {length} {letters}; expected {width}", row + 1))
}

fn past_limit(excess: impl fmt::Display) -> ReadError {
    ReadError::too_large(format!("the grid has {excess}, which is the limit"))
}

//! The size and the total above the rows.

use memchr::memchr2;

use super::symbol::{marks_zeros_and_hidden, weight};
use crate::mines::Notation;
use crate::text::{Document, Separator, is_separator, quoted, tokens};
use crate::{Grid, Note, ReadError};

const SURPLUS: &str = "correct the header, or give one board per input and nothing after it";
const CUT_OFF: &str = "the input seems cut off: copy the whole board again";

/// How a header is laid out, which hints at the notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mines::notation) enum HeaderStyle {
    /// `3 4`, with any total on the same line.
    OneLine,
    /// `3 4`, with the total on the next line.
    Contest,
    /// One number a line.
    Stacked,
    /// `4x3` or `4x3x1`, with the width first.
    Crossed,
}

/// Two or three numbers at the top. Whether they are a header depends on the lines below: `2 3 2`
/// is one over `???` and `???`, a row over three lines of `? ? ?`, and either over two such lines.
pub(super) struct Header<'s> {
    pub(super) style: HeaderStyle,
    /// As the style orders them. The grid may show that they are the other way round.
    height: usize,
    width: usize,
    pub(super) total: Option<usize>,
    numbers: Vec<&'s str>,
    /// The lines that it takes up.
    pub(super) lines: usize,
    /// Those look like the rows below them.
    could_be_rows: bool,
    /// The rest of the lines are as many and as long as it says.
    pub(super) fits: bool,
}

impl<'s> Header<'s> {
    /// The numbers that a header would have, before it is settled that they are one.
    pub(super) fn find(lines: &[&'s str]) -> Option<Self> {
        // A spreadsheet's empty rows may stand above and within the header.
        let mut filled = lines.iter().enumerate().filter(|(_, line)| tokens(line).next().is_some());
        let (at, first_line) = filled.next()?;
        let (mut numbers, is_crossed) = numbers_on(first_line)?;
        let model = RowModel::of(lines);
        let mut length = at + 1;
        let mut could_be_rows = model.matches(first_line) && (!is_crossed || model.has_crosses);
        let fits = |numbers: &[&str], length: usize| model.fits(numbers, &lines[length..]);
        let mut lone_number = || {
            let (at, line) = filled.next()?;
            let number = numbers_on(line).filter(|(numbers, _)| numbers.len() == 1)?.0[0];
            Some((number, at + 1, model.matches(line)))
        };

        let mut style = if is_crossed { HeaderStyle::Crossed } else { HeaderStyle::OneLine };
        if numbers.len() == 1 {
            let (columns, end, is_like_row) = lone_number()?;
            numbers.push(columns);
            (style, length) = (HeaderStyle::Stacked, end);
            could_be_rows |= is_like_row;
        }
        // A third number that looks like a row is the total only if the size then fits.
        if numbers.len() == 2
            && let Some((total, end, is_like_row)) = lone_number()
            && (!is_like_row
                || (end == lines.len() || fits(&numbers, end)) && !fits(&numbers, length))
        {
            numbers.push(total);
            length = end;
            could_be_rows &= is_like_row;
            if style == HeaderStyle::OneLine {
                style = HeaderStyle::Contest;
            }
        }
        let fits = fits(&numbers, length);
        let value = |index: usize| Some(numbers.get(index)?.parse().unwrap_or(usize::MAX));
        let (first, second, total) = (value(0)?, value(1)?, value(2));
        let (height, width) =
            if style == HeaderStyle::Crossed { (second, first) } else { (first, second) };
        Some(Self { style, height, width, total, numbers, lines: length, could_be_rows, fits })
    }

    /// Removes the header from the lines, if they start with one.
    pub(super) fn take(
        document: &Document,
        lines: &mut Vec<&'s str>,
        named: Option<Notation>,
    ) -> Result<Option<Self>, ReadError> {
        let Some(header) = Self::find(lines) else { return Ok(None) };
        if header.could_be_rows && !(header.fits && header.outranks_clues(document, named)?) {
            return Ok(None);
        }
        if let Some(large) = header.numbers.iter().find(|digits| digits.parse::<u32>().is_err()) {
            let message = format!("{} is too large: expected at most {}", quoted(large), u32::MAX);
            return Err(document.error_at(large, message));
        }
        lines.drain(..header.lines);
        Ok(Some(header))
    }

    /// Settles numbers that would do both as a header and as clues.
    fn outranks_clues(
        &self,
        document: &Document,
        named: Option<Notation>,
    ) -> Result<bool, ReadError> {
        use Notation::{Contest, Dots, Janko, Layout, Mine, Plain};
        // A corner cell beside another clue has at most two mines around it.
        let corners = [self.numbers[0], self.last_number()];
        match named {
            Some(Dots) => Ok(self.style == HeaderStyle::Stacked),
            Some(notation) => Ok(matches!(notation, Contest | Janko | Layout | Mine)),
            None if corners.iter().any(|corner| !matches!(*corner, "0" | "1" | "2")) => Ok(true),
            None => {
                let message = "these numbers could be the size of the board, or its first clues";
                let error = ReadError::ambiguous(message)
                    .with(Contest.remedy("read them as a header"))
                    .with(Janko.remedy("read them as the header of a paper puzzle"))
                    .with(Plain.remedy("read them as clues"))
                    .with(Dots.remedy("read them as clues among unknown dots"));
                Err(document.place(error, self.numbers[0]))
            }
        }
    }

    pub(super) fn last_number(&self) -> &'s str {
        self.numbers[self.numbers.len() - 1]
    }

    /// The length of a row, if the header agrees that there are this many.
    pub(super) fn width_given(&self, rows: usize) -> Option<usize> {
        (rows == self.height).then_some(self.width).or((rows == self.width).then_some(self.height))
    }

    /// The error for a header with nothing below it.
    pub(super) fn without_rows(&self, document: &Document) -> ReadError {
        let message = format!("expected {} rows of {} cells, found none", self.height, self.width);
        document.error_after(self.last_number(), message).with_help(CUT_OFF)
    }

    /// Fails if the rows are all there and a line is spare: a misspelt total above them, or
    /// something like a contest's expected output below.
    pub(super) fn check_lines(&self, document: &Document, lines: &[&str]) -> Result<(), ReadError> {
        if let (None, [first, rest @ ..]) = (self.total, lines)
            && let Some(model) = (!rest.is_empty()).then(|| RowModel::of(rest))
            && model.fits(&self.numbers, rest)
            && !model.matches(first)
        {
            let found = first.trim_ascii();
            let message = format!("expected the number of mines, found {}", quoted(found));
            return Err(document.error_at(found, message));
        }
        let Some((rows, rest)) = lines.split_at_checked(self.height) else { return Ok(()) };
        match rest.iter().find(|line| weight(line) > 0) {
            Some(extra) if rows.iter().all(|row| weight(row) == self.width) => {
                let message = format!("expected the end of the input after {} rows", self.height);
                Err(document.error_at(extra, message).with_help(SURPLUS))
            }
            _ => Ok(()),
        }
    }

    /// Fails if the `grid`, read from these `lines`, has another size. One that is turned gets a note.
    pub(super) fn check_size(
        &self,
        document: &Document,
        grid: &Grid<u8>,
        lines: &[&str],
    ) -> Result<Option<Note>, ReadError> {
        let Self { height, width, .. } = *self;
        let (rows, columns) = (grid.height(), grid.width());
        if [(height, width), (width, height)].contains(&(rows, columns)) {
            let size = format!("{rows} rows of {columns} cells");
            let turned = || Note::new(format!("the header is read the other way round: {size}"));
            return Ok((rows != height).then(turned));
        }
        let expected = format!("{height} rows of {width} cells as the header says");
        let message = format!("expected {expected}, found {rows} of {columns}");
        Err(match lines.get(height) {
            _ if columns != width => document
                .error_at(self.numbers[0], message)
                .with_help("correct the header, or copy the whole board again"),
            Some(extra) => document.error_at(extra, message).with_help(SURPLUS),
            None => document.error_after(lines[rows - 1], message).with_help(CUT_OFF),
        })
    }
}

/// The numbers on a line that holds one to three and nothing else, and whether `x` joins them.
fn numbers_on(line: &str) -> Option<(Vec<&str>, bool)> {
    let is_cross = |c: char| matches!(c, 'x' | 'X' | '×');
    if !line.chars().all(|c| c.is_ascii_digit() || is_separator(c) || is_cross(c)) {
        return None;
    }
    let numbers: Vec<_> =
        line.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).take(4).collect();
    let crosses = line.matches(is_cross).count();
    let is_joined = || line.split(is_cross).all(|part| tokens(part).count() == 1);
    (matches!(numbers.len(), 1..=3) && (crosses == 0 || is_joined()))
        .then_some((numbers, crosses > 0))
}

/// What the rows of the board look like.
struct RowModel {
    is_packed: bool,
    cells: usize,
    /// The cells of a row with the empty ones, if those can be meant as cells.
    with_gaps: Option<usize>,
    /// `x` is a cell on this board, so a line such as `1x1` can be a row.
    has_crosses: bool,
}

impl RowModel {
    fn of(lines: &[&str]) -> Self {
        let is_row = |line: &&&str| weight(line) > 0 && numbers_on(line).is_none();
        let rows = || lines.iter().filter(is_row).copied();
        let row = rows().next().or(lines.last().copied()).unwrap_or_default();
        let separator = Separator::of(row);
        let with_gaps = (matches!(separator, Separator::Mark(_))
            && !marks_zeros_and_hidden(rows()))
        .then(|| separator.split(row).count());
        let has = |lines: &[&str], [upper, lower]: [u8; 2]| {
            lines.iter().any(|line| memchr2(upper, lower, line.as_bytes()).is_some())
        };
        // `H` is the hidden cell of JSMinesweeper, which has no `x` but in its header.
        let has_crosses = has(&lines[1..], *b"Xx") || !has(lines, *b"Hh");
        Self { is_packed: tokens(row).count() == 1, cells: weight(row), with_gaps, has_crosses }
    }

    fn matches(&self, line: &str) -> bool {
        let pieces = tokens(line).count();
        if self.with_gaps == Some(Separator::of(line).split(line).count()) {
            // A spreadsheet pads its header with empty cells, but no corner can show more than 3.
            return pieces == weight(line) && !line.starts_with(|c| ('4'..='9').contains(&c));
        }
        weight(line) == self.cells && pieces == if self.is_packed { 1 } else { self.cells }
    }

    fn fits(&self, numbers: &[&str], rows: &[&str]) -> bool {
        let size = [numbers[0].parse().ok(), numbers[1].parse().ok()];
        let is_size =
            |width| size == [Some(rows.len()), width] || size == [width, Some(rows.len())];
        is_size(Some(self.cells)) || self.with_gaps.is_some() && is_size(self.with_gaps)
    }
}

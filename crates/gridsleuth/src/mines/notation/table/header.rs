//! The size and the total above the rows.

use super::super::Notation;
use super::super::codec::Notes;
use super::rows::{Rows, marks_zeros_and_hidden, weight};
use crate::text::{Separator, Source, is_separator, quoted, strip_rulers, tokens};
use crate::{Note, ReadError, ReadErrorKind};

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

pub(super) struct Header<'s> {
    pub(super) style: HeaderStyle,
    /// As the style orders them. The grid may show that they are the other way round.
    height: usize,
    width: usize,
    pub(super) total: Option<usize>,
    first_line: &'s str,
    pub(super) last_number: &'s str,
}

/// The numbers that a header would have, before it is settled that they are one.
struct Candidate<'s> {
    style: HeaderStyle,
    numbers: Vec<&'s str>,
    lines: usize,
    /// Its lines have the shape of the rows below them.
    could_be_rows: bool,
    /// The rest of the lines are as many and as long as it says.
    fits: bool,
}

impl<'s> Header<'s> {
    /// Removes the header and any rulers, which leaves the rows. Also tells whether there were rulers.
    pub(super) fn take(
        source: &'s Source,
        lines: &mut Vec<&'s str>,
        forced: Option<Notation>,
    ) -> Result<(Option<Self>, bool), ReadError> {
        let mut candidate = Candidate::find(lines);
        let mut had_rulers = false;
        if !candidate.as_ref().is_some_and(|candidate| candidate.fits) && strip_rulers(lines) {
            had_rulers = true;
            candidate = Candidate::find(lines);
        }
        let mut header = None;
        if let Some(candidate) = candidate
            && candidate.is_header(source, forced)?
        {
            header = Some(Self::new(source, &candidate, lines[0])?);
            lines.drain(..candidate.lines);
            // UVa ends its input with a size of zero.
            if !candidate.fits && lines.last().is_some_and(|line| line.trim_ascii() == "0 0") {
                lines.pop();
            }
            had_rulers |= !candidate.fits && strip_rulers(lines);
            if let Some(line) = candidate.misspelt_total(lines) {
                let found = quoted(line);
                return Err(
                    source.error_at(line, format!("expected the number of mines, found {found}"))
                );
            }
        }
        Ok((header, had_rulers))
    }

    fn new(source: &Source, candidate: &Candidate<'s>, line: &'s str) -> Result<Self, ReadError> {
        let Candidate { style, ref numbers, .. } = *candidate;
        let value = |digits: &str| {
            digits.parse::<u32>().map(|value| value as usize).map_err(|_| {
                let message =
                    format!("{} is too large: expected at most {}", quoted(digits), u32::MAX);
                source.error_at(digits, message)
            })
        };
        let (first, second) = (value(numbers[0])?, value(numbers[1])?);
        let (height, width) =
            if style == HeaderStyle::Crossed { (second, first) } else { (first, second) };
        let total = numbers.get(2).copied().map(value).transpose()?;
        let last_number = numbers[numbers.len() - 1];
        Ok(Self { style, height, width, total, first_line: line, last_number })
    }

    /// The length of a row, if the header agrees that there are this many.
    pub(super) fn width_given(&self, rows: usize) -> Option<usize> {
        (rows == self.height).then_some(self.width).or((rows == self.width).then_some(self.height))
    }

    /// The error for a header with nothing below it.
    pub(super) fn without_rows(&self, source: &Source) -> ReadError {
        let message = format!("expected {} rows of {} cells, found none", self.height, self.width);
        source.error_after(self.last_number, message).with_help(CUT_OFF)
    }

    /// Fails if the rows are all there and more follows, such as a contest's expected output.
    pub(super) fn check_end(&self, source: &Source, lines: &[&str]) -> Result<(), ReadError> {
        let Some((rows, rest)) = lines.split_at_checked(self.height) else { return Ok(()) };
        match rest.iter().find(|line| weight(line) > 0) {
            Some(extra) if rows.iter().all(|row| weight(row) == self.width) => {
                let message = format!("expected the end of the input after {} rows", self.height);
                Err(source.error_at(extra, message).with_help(SURPLUS))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn check(
        &self,
        source: &Source,
        rows: &Rows,
        notes: &mut Notes,
    ) -> Result<(), ReadError> {
        let Self { height, width, .. } = *self;
        let found = (rows.grid.height(), rows.grid.width());
        if found == (height, width) {
            return Ok(());
        }
        if found == (width, height) {
            notes.push(Note::new(format!(
                "the header is read the other way round: {width} rows of {height} cells"
            )));
            return Ok(());
        }
        let message = format!(
            "expected {height} rows of {width} cells as the header says, found {} of {}",
            found.0, found.1
        );
        Err(match rows.lines.get(height) {
            _ if found.1 != width => source
                .error_at(self.first_line.trim_ascii_start(), message)
                .with_help("correct the header, or copy the whole board again"),
            Some(extra) => source.error_at(extra, message).with_help(SURPLUS),
            None => source.error_after(rows.lines[found.0 - 1], message).with_help(CUT_OFF),
        })
    }
}

const SURPLUS: &str = "correct the header, or give one board per input and nothing after it";
const CUT_OFF: &str = "the input seems cut off: copy the whole board again";

impl<'s> Candidate<'s> {
    fn find(lines: &[&'s str]) -> Option<Self> {
        // A spreadsheet's empty rows may stand above and within the header.
        let mut filled = lines.iter().enumerate().filter(|(_, line)| tokens(line).next().is_some());
        let (at, first_line) = filled.next()?;
        let (mut numbers, is_crossed) = numbers_on(first_line)?;
        let shape = Shape::of(lines);
        let mut length = at + 1;
        let mut could_be_rows = shape.matches(first_line) && (!is_crossed || shape.has_crosses);
        let fits = |numbers: &[&str], length: usize| shape.fits(numbers, &lines[length..]);
        let mut lone_number = || {
            let (at, line) = filled.next()?;
            let number = numbers_on(line).filter(|(numbers, _)| numbers.len() == 1)?.0[0];
            Some((number, at + 1, shape.matches(line)))
        };

        let mut style = if is_crossed { HeaderStyle::Crossed } else { HeaderStyle::OneLine };
        if numbers.len() == 1 {
            let (columns, end, is_like_row) = lone_number()?;
            numbers.push(columns);
            (style, length) = (HeaderStyle::Stacked, end);
            could_be_rows |= is_like_row;
        }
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
        Some(Self { style, numbers, lines: length, could_be_rows, fits })
    }

    /// The first of the `rows`, if the header has no total and only that line is in the way.
    fn misspelt_total(&self, rows: &[&'s str]) -> Option<&'s str> {
        let (first, rest) = rows.split_first().filter(|(_, rest)| !rest.is_empty())?;
        let shape = Shape::of(rest);
        (self.numbers.len() == 2 && shape.fits(&self.numbers, rest) && !shape.matches(first))
            .then(|| first.trim_ascii())
    }

    fn is_header(&self, source: &Source, forced: Option<Notation>) -> Result<bool, ReadError> {
        if !self.could_be_rows || !self.fits {
            return Ok(!self.could_be_rows);
        }
        // A corner cell beside another clue has at most two mines around it.
        let corners = [self.numbers[0], self.numbers[self.numbers.len() - 1]];
        match forced {
            Some(Notation::Contest | Notation::Janko | Notation::Layout | Notation::Mine) => {
                Ok(true)
            }
            Some(Notation::Dots) => Ok(self.style == HeaderStyle::Stacked),
            Some(_) => Ok(false),
            None if corners.iter().any(|corner| !matches!(*corner, "0" | "1" | "2")) => Ok(true),
            None => {
                let message = "these numbers could be the size of the board, or its first clues";
                let error = ReadError::new(ReadErrorKind::Ambiguous, message)
                    .with(Notation::Contest.remedy("read them as a header"))
                    .with(Notation::Janko.remedy("read them as the header of a paper puzzle"))
                    .with(Notation::Plain.remedy("read them as clues"))
                    .with(Notation::Dots.remedy("read them as clues among unknown dots"));
                Err(source.place(error, self.numbers[0]))
            }
        }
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
struct Shape {
    is_packed: bool,
    cells: usize,
    /// The cells of a row with the empty ones, if those can be meant as cells.
    with_gaps: Option<usize>,
    /// `x` is a cell on this board, so a line such as `1x1` can be a row.
    has_crosses: bool,
}

impl Shape {
    fn of(lines: &[&str]) -> Self {
        let is_row = |line: &&&str| weight(line) > 0 && numbers_on(line).is_none();
        let rows = || lines.iter().filter(is_row).copied();
        let row = rows().next().or(lines.last().copied()).unwrap_or_default();
        let separator = Separator::of(row);
        let with_gaps = (matches!(separator, Separator::Mark(_))
            && !marks_zeros_and_hidden(rows()))
        .then(|| separator.split(row).count());
        let has_crosses = lines[1..].iter().any(|line| line.contains(['x', 'X']))
            || !lines.iter().any(|line| line.contains(['H', 'h']));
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

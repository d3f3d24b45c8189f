//! Tells the grid from the title, the size header and the word list.

mod packed;
mod surroundings;

use std::ops::Range;

use super::line::{Line, Look, bare, is_numbers, size_header};
use super::{headings, rows};
use crate::text::{Document, is_number, quoted, strip_rulers, tokens};
use crate::words::LetterGrid;
use crate::{Note, ReadError};

/// A grid, and the text on three sides of it.
pub(super) struct Located<'t> {
    pub(super) grid: LetterGrid,
    pub(super) above: Vec<&'t str>,
    pub(super) beside: Vec<&'t str>,
    pub(super) below: Vec<&'t str>,
}

pub(super) fn grid<'t>(
    document: &'t Document<'t>,
    lines: &[Line<'t>],
    notes: &mut Vec<Note>,
) -> Result<Located<'t>, ReadError> {
    let Some(run) = likeliest_run(lines) else {
        let at = lines.iter().find(|line| !line.is_blank());
        let found = at.map_or("nothing".to_owned(), |line| quoted(line.text.trim()));
        let message = format!("expected a grid of letters, and found {found}");
        return Err(document.error_at(at.map_or(document.text(), |line| line.text), message));
    };
    let mut locator = Locator { document, lines, grid: run, header: None, opening: None, notes };
    locator.find_header();
    locator.find_opening();
    let (grid, beside) = match lines[locator.grid.start].look {
        Look::Packed(width) => (locator.read_packed(width)?, Vec::new()),
        _ => locator.read_spaced()?,
    };
    locator.check_surroundings(&grid)?;
    locator.check_header(&grid)?;
    debug_assert!(locator.header.is_none_or(|header| header < locator.grid.start));
    let texts = |lines: &[Line<'t>]| lines.iter().map(|line| line.text).collect();
    let opening = locator.opening.filter(|opening| fits(opening.size, &grid));
    let top = opening.map_or(0, |opening| opening.lines.min(locator.grid.start));
    let above = texts(&lines[top..locator.header.unwrap_or(locator.grid.start)]);
    Ok(Located { grid, above, beside, below: texts(&lines[locator.grid.end..]) })
}

/// The neighbouring lines of one look that are most like a grid.
fn likeliest_run(lines: &[Line]) -> Option<Range<usize>> {
    let mut best: Option<((bool, bool, usize), Range<usize>)> = None;
    let (mut start, mut is_in_list) = (0, false);
    while let Some(line) = lines.get(start) {
        let alike = |index: &usize| lines[*index].look == line.look;
        let mut run =
            start..(start..lines.len()).find(|index| !alike(index)).unwrap_or(lines.len());
        let mut rows = run.len();
        // A blank line after every row.
        while rows == run.len().div_ceil(2)
            && run.end + 1 < lines.len()
            && lines[run.end].is_blank()
            && alike(&(run.end + 1))
            && (run.end + 2 == lines.len() || !alike(&(run.end + 2)))
        {
            (run.end, rows) = (run.end + 2, rows + 1);
        }
        start = run.end;
        let is_heading = headings::is_heading(line.text);
        let rank = match line.look {
            Look::Spaced if rows == 1 && size_header(line.text).is_some() => None,
            // Even one spaced row is more like a grid than a word of its length is.
            Look::Spaced => Some((rows > 1, true, 4 * rows * tokens(line.text).count())),
            // A long list of words of one length should not outweigh the grid.
            Look::Packed(width) => Some((false, !is_in_list, width * rows.min(3 * width))),
            Look::Blank | Look::Prose => None,
        };
        // Under a heading, the list runs to the first blank line after its entries.
        is_in_list = match line.look {
            Look::Blank => run.start > 0 && headings::is_heading(lines[run.start - 1].text),
            _ => is_in_list || is_heading || headings::is_heading(lines[run.end - 1].text),
        };
        if let Some(rank) = rank.filter(|rank| best.as_ref().is_none_or(|(best, _)| rank > best)) {
            best = Some((rank, run));
        }
    }
    best.map(|(_, run)| run)
}

/// Whether the grid has these sides, in either order.
fn fits(size: [usize; 2], grid: &LetterGrid) -> bool {
    size == [grid.height(), grid.width()] || size == [grid.width(), grid.height()]
}

/// The two or three numbers that an input begins with, on however many lines. They are its size and
/// its count of words if the grid bears that out.
#[derive(Clone, Copy)]
struct Opening {
    size: [usize; 2],
    lines: usize,
}

/// Starts from the likeliest run of lines, and moves its edges as the evidence asks.
struct Locator<'l, 't> {
    document: &'t Document<'t>,
    lines: &'l [Line<'t>],
    /// The lines of the grid, rulers included.
    grid: Range<usize>,
    header: Option<usize>,
    /// Only where there is no header.
    opening: Option<Opening>,
    notes: &'l mut Vec<Note>,
}

impl<'t> Locator<'_, 't> {
    fn find_header(&mut self) {
        let (lines, first) = (self.lines, self.grid.start);
        let cells = |index: usize| tokens(lines[index].text).count();
        let is_size = |index: usize| size_header(lines[index].text).is_some();
        // `3 4` looks like a row of two digits, and `1 2 3` like a ruler.
        let is_row = || {
            let next = lines[first + 1].text;
            let counts_up = ["1 2 3", "0 1 2"]
                .contains(&&*tokens(lines[first].text).collect::<Vec<_>>().join(" "));
            counts_up || is_numbers(next) && cells(first) == cells(first + 1)
        };
        if self.grid.len() > 1 && lines[first].look == Look::Spaced && is_size(first) && !is_row() {
            self.header = Some(first);
            self.grid.start += 1 + usize::from(lines[first + 1].is_blank());
        } else {
            let before = (0..first).rev().find(|&index| !lines[index].is_blank());
            self.header = before.filter(|&index| is_size(index));
        }
    }

    fn find_opening(&mut self) {
        let above = self.lines[..self.grid.start].iter();
        let opening = above.take_while(|line| line.is_blank() || is_numbers(line.text));
        let numbers = opening.clone().flat_map(|line| tokens(line.text)).take(4);
        let numbers: Vec<usize> =
            numbers.map(|number| number.parse().unwrap_or(usize::MAX)).collect();
        if let ([one, other] | [one, other, _], None) = (&numbers[..], self.header) {
            self.opening = Some(Opening { size: [*one, *other], lines: opening.count() });
        }
    }

    /// The sides in the header. One too large to count is as wrong as any other.
    fn size(&self) -> Option<[usize; 2]> {
        let (one, other) = size_header(self.lines[self.header?].text)?;
        Some([one, other].map(|side| side.parse().unwrap_or(usize::MAX)))
    }

    fn check_header(&self, grid: &LetterGrid) -> Result<(), ReadError> {
        let (Some(header), Some(size)) = (self.header, self.size()) else { return Ok(()) };
        let (height, width) = (grid.height(), grid.width());
        if fits(size, grid) {
            return Ok(());
        }
        let header = bare(self.lines[header].text);
        let says = quoted(header);
        let message = format!("the header says {says}, but the grid has {height} rows of {width}");
        Err(self.document.error_at(header, message).with_help("check that all of it was copied"))
    }

    /// The lines in this range that are not blank.
    fn rows(&self, range: Range<usize>) -> impl Iterator<Item = &Line<'t>> {
        self.lines[range].iter().filter(|line| !line.is_blank())
    }

    /// The lines next to the grid, up to a blank line or one that `belongs` turns down.
    fn block(&self, from: usize, upwards: bool, belongs: impl Fn(&Line) -> bool) -> Range<usize> {
        if upwards {
            let floor = self.header.map_or(0, |header| header + 1).min(from);
            from - self.lines[floor..from].iter().rev().take_while(|line| belongs(line)).count()
                ..from
        } else {
            from..from + self.lines[from..].iter().take_while(|line| belongs(line)).count()
        }
    }

    /// Takes in the blocks beyond blank lines that `are_rows` accepts.
    fn join_blocks(&mut self, are_rows: impl Fn(&[Line]) -> bool) {
        let alone = self.grid.clone();
        for upwards in [true, false] {
            loop {
                let edge = if upwards { self.grid.start } else { self.grid.end };
                let gap = self.block(edge, upwards, |line| line.is_blank());
                let edge = if upwards { gap.start } else { gap.end };
                let block = self.block(edge, upwards, |line| !line.is_blank());
                if gap.is_empty() || block.is_empty() || !are_rows(&self.lines[block.clone()]) {
                    break;
                }
                self.grid = self.grid.start.min(block.start)..self.grid.end.max(block.end);
            }
        }
        if self.grid != alone {
            self.note_extent("the blank lines in it are skipped");
        }
    }

    fn note_extent(&mut self, remark: &str) {
        let [first, last] = [self.grid.start, self.grid.end - 1]
            .map(|index| self.document.line_of(self.lines[index].text));
        let text = format!("the grid is read from lines {first} to {last}; {remark}");
        self.notes.push(Note::new(text));
    }

    fn read_spaced(&mut self) -> Result<(LetterGrid, Vec<&'t str>), ReadError> {
        let width = |line: &Line| tokens(line.text).count();
        let cells = width(&self.lines[self.grid.end - 1]);
        self.join_blocks(|block| {
            block.iter().all(|line| line.look == Look::Spaced && width(line) == cells)
        });
        // A row that lost its separators, or all but its first letter, is still a row.
        let is_stray = |line: &Line| match line.look {
            Look::Packed(1) => !is_number(line.packed()),
            _ => line.look == Look::Spaced,
        };
        self.grid.end = self.block(self.grid.end, false, is_stray).end;
        let mut rows = self.rows(self.grid.clone()).map(|line| line.text).collect();
        self.notes.extend(strip_rulers(&mut rows));
        rows::spaced(self.document, &rows, self.notes)
    }
}

//! Tells the grid from the title, the size header and the word list.

use std::ops::Range;

use super::line::{Line, Shape, bare, is_number, is_numbers, size_header};
use super::rows::{self, Rows};
use super::{Evidence, Puzzle, list};
use crate::text::{Source, quoted, strip_rulers, tokens};
use crate::words::LetterGrid;
use crate::words::letter_grid::ragged;
use crate::{ReadError, ReadErrorKind};

pub(super) fn read(source: &Source, lines: &[Line]) -> Result<Puzzle, ReadError> {
    let Some(run) = likeliest_run(lines) else {
        let at = lines.iter().find(|line| line.shape != Shape::Blank);
        let found = at.map_or("nothing".to_owned(), |line| quoted(line.text.trim()));
        let message = format!("expected a grid of letters, and found {found}");
        return Err(source.error_at(at.map_or(source.text(), |line| line.text), message));
    };
    let mut layout = Layout { source, lines, grid: run, header: None, notes: Vec::new() };
    layout.find_header();
    let Rows { grid, beside, notes } = match lines[layout.grid.start].shape {
        Shape::Packed(width) => layout.read_packed(width)?,
        _ => layout.read_spaced()?,
    };
    layout.notes.extend(notes);
    layout.check_header(&grid)?;

    let Layout { header, mut notes, .. } = layout;
    let above = &lines[..header.unwrap_or(layout.grid.start)];
    let below: Vec<&str> = lines[layout.grid.end..].iter().map(|line| line.text).collect();
    refuse_second_grid(source, above.iter().chain(&lines[layout.grid.end..]))?;
    let mut words = list::read(&beside, Some(&grid), &mut notes)?;
    words.extend(list::read(&below, Some(&grid), &mut notes)?);
    let (title, above) = split_title(above, &grid, !words.is_empty(), &mut notes);
    words.splice(..0, list::read(&above, Some(&grid), &mut notes)?);
    Ok(Puzzle { title, grid, words, notes })
}

/// The neighbouring lines of one shape that are most like a grid.
fn likeliest_run(lines: &[Line]) -> Option<Range<usize>> {
    let mut best: Option<((bool, bool, usize), Range<usize>)> = None;
    let (mut start, mut is_in_list) = (0, false);
    while let Some(line) = lines.get(start) {
        let alike = |index: &usize| lines[*index].shape == line.shape;
        let mut run =
            start..(start..lines.len()).find(|index| !alike(index)).unwrap_or(lines.len());
        let mut rows = run.len();
        // A blank line after every row.
        while rows == run.len().div_ceil(2)
            && run.end + 1 < lines.len()
            && lines[run.end].shape == Shape::Blank
            && alike(&(run.end + 1))
            && (run.end + 2 == lines.len() || !alike(&(run.end + 2)))
        {
            (run.end, rows) = (run.end + 2, rows + 1);
        }
        start = run.end;
        let is_heading = list::is_heading(line.text);
        let rank = match line.shape {
            Shape::Spaced if rows == 1 && size_header(line.text).is_some() => None,
            // Even one spaced row is more like a grid than a word of its length is.
            Shape::Spaced => Some((rows > 1, true, 4 * rows * tokens(line.text).count())),
            // A long list of words of one length should not outweigh the grid.
            Shape::Packed(width) => Some((false, !is_in_list, width * rows.min(3 * width))),
            Shape::Blank | Shape::Prose => None,
        };
        // Under a heading, the list runs to the first blank line after its entries.
        is_in_list = match line.shape {
            Shape::Blank => run.start > 0 && list::is_heading(lines[run.start - 1].text),
            _ => is_in_list || is_heading || list::is_heading(lines[run.end - 1].text),
        };
        if let Some(rank) = rank.filter(|rank| best.as_ref().is_none_or(|(best, _)| rank > best)) {
            best = Some((rank, run));
        }
    }
    best.map(|(_, run)| run)
}

struct Layout<'l, 't> {
    source: &'t Source<'t>,
    lines: &'l [Line<'t>],
    /// The lines of the grid, rulers included.
    grid: Range<usize>,
    header: Option<usize>,
    notes: Vec<String>,
}

impl<'t> Layout<'_, 't> {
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
        if self.grid.len() > 1 && lines[first].shape == Shape::Spaced && is_size(first) && !is_row()
        {
            self.header = Some(first);
            self.grid.start += 1 + usize::from(lines[first + 1].shape == Shape::Blank);
        } else {
            let before = (0..first).rev().find(|&index| lines[index].shape != Shape::Blank);
            self.header = before.filter(|&index| is_size(index));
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
        if size == [height, width] || size == [width, height] {
            return Ok(());
        }
        let header = bare(self.lines[header].text);
        let message = format!(
            "the header says {}, but the grid has {height} rows of {width}",
            quoted(header)
        );
        Err(self.source.error_at(header, message).with_help("check that all of it was copied"))
    }

    fn rows(&self) -> Vec<&'t str> {
        let rows = self.lines[self.grid.clone()].iter().filter(|line| line.shape != Shape::Blank);
        rows.map(|line| line.text).collect()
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
                let gap = self.block(edge, upwards, |line| line.shape == Shape::Blank);
                let edge = if upwards { gap.start } else { gap.end };
                let block = self.block(edge, upwards, |line| line.shape != Shape::Blank);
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
            .map(|index| self.source.line_of(self.lines[index].text));
        self.notes.push(format!("the grid is read from lines {first} to {last}; {remark}"));
    }

    fn read_spaced(&mut self) -> Result<Rows<'t>, ReadError> {
        let width = |line: &Line| tokens(line.text).count();
        let cells = width(&self.lines[self.grid.end - 1]);
        self.join_blocks(|block| {
            block.iter().all(|line| line.shape == Shape::Spaced && width(line) == cells)
        });
        // A row that lost its separators, or all but its first letter, is still a row.
        let is_stray = |line: &Line| match line.shape {
            Shape::Packed(1) => !is_number(line.packed()),
            _ => line.shape == Shape::Spaced,
        };
        self.grid.end = self.block(self.grid.end, false, is_stray).end;
        let mut rows = self.rows();
        strip_rulers(&mut rows);
        rows::spaced(self.source, &rows)
    }

    fn read_packed(&mut self, width: usize) -> Result<Rows<'t>, ReadError> {
        let stated = self.size().and_then(|[one, other]| {
            [(one, other), (other, one)].into_iter().find(|size| size.1 == width).map(|size| size.0)
        });
        if let (Some(height), true) = (stated, self.grid.len() == self.rows().len()) {
            // Past the stated height, lines of the same length are words.
            let spare = self.grid.len().saturating_sub(height);
            let grid = self.packed_grid(self.grid.start..self.grid.end - spare)?;
            let rest =
                self.lines[self.grid.end - spare..self.grid.end].iter().map(|line| line.packed());
            if Evidence::gather(&grid, rest).most() {
                self.grid.end -= spare;
            }
        }
        let mut grid = self.packed_grid(self.grid.clone())?;
        let alone = self.grid.clone();
        let case = Case::of(self.lines[self.grid.start].packed());
        if stated.is_none_or(|height| height > grid.height()) {
            self.join_blocks(|block| {
                let is_row = |line: &Line| {
                    line.shape == Shape::Packed(width) && Case::of(line.packed()) == case
                };
                block.iter().all(is_row)
                    && !Evidence::gather(&grid, block.iter().map(|line| line.packed())).most()
            });
            for upwards in [true, false] {
                self.settle_edge(&grid, upwards, case)?;
            }
        }
        if self.grid != alone {
            grid = self.packed_grid(self.grid.clone())?;
        }
        // Rulers over and under packed rows.
        if !is_number(self.lines[self.grid.start].packed()) {
            let is_ruler = |line: &Line| is_numbers(line.text) && line.text.len() >= width;
            self.grid.start = self.block(self.grid.start, true, is_ruler).start;
            self.grid.end = self.block(self.grid.end, false, is_ruler).end;
        }
        Ok(Rows { grid, beside: Vec::new(), notes: Vec::new() })
    }

    fn packed_grid(&self, range: Range<usize>) -> Result<LetterGrid, ReadError> {
        let rows = self.lines[range].iter().filter(|line| line.shape != Shape::Blank);
        let mut rows: Vec<&str> = rows.map(|line| line.packed()).collect();
        // A ruler is as long as the rows under it.
        if rows.len() > 2 && !is_number(rows[rows.len() / 2]) {
            rows.retain(|row| !is_number(row) || !is_ruler_digits(row));
        }
        rows::packed(self.source, &rows)
    }

    /// Decides what the packed lines that touch the grid are: words, a title, or rows with a typo.
    fn settle_edge(
        &mut self,
        grid: &LetterGrid,
        upwards: bool,
        case: Case,
    ) -> Result<(), ReadError> {
        const TOUCHING: &str = "the lines that touch it are read as words";
        let edge = if upwards { self.grid.start } else { self.grid.end };
        let is_packed =
            |line: &Line| matches!(line.shape, Shape::Packed(_)) && !is_number(line.packed());
        let touching = &self.lines[self.block(edge, upwards, is_packed)];
        let Some(nearest) = (if upwards { touching.last() } else { touching.first() }) else {
            self.refuse_broken_row(grid, upwards)?;
            let is_prose = |line: &Line| line.shape == Shape::Prose;
            if !self.block(edge, upwards, is_prose).is_empty() && self.give_up_words(upwards)? {
                self.note_extent(TOUCHING);
            }
            return Ok(());
        };
        let Shape::Packed(length) = nearest.shape else { return Ok(()) };
        let is_in_list = upwards
            && edge > touching.len()
            && list::is_heading(self.lines[edge - touching.len() - 1].text);
        let is_title = upwards && touching.len() == 1 && length.abs_diff(grid.width()) > 2;
        let differs = Case::of(nearest.packed()) != case || list::is_heading(nearest.text);
        if Evidence::gather(grid, touching.iter().map(|line| line.packed())).most() {
            self.give_up_words(upwards)?;
            self.note_extent(TOUCHING);
        } else if !(is_title || is_in_list || differs) {
            let row = if upwards { touching.len() - 1 } else { grid.height() };
            let error = ragged(row, length, grid.width());
            return Err(self
                .source
                .place(error, past_letters(nearest.packed(), grid.width()))
                .with_help(
                    "if this line is a word or a title, leave a blank line between it and the grid",
                ));
        }
        Ok(())
    }

    /// Moves out of the grid the rows at one edge that are words as long as the grid is wide.
    /// Returns whether there were any.
    fn give_up_words(&mut self, upwards: bool) -> Result<bool, ReadError> {
        const MOST_TRIES: usize = 8;
        /// Shorter rows turn up elsewhere by chance.
        const SHORTEST: usize = 4;
        let rows = self.grid.len();
        for _ in 0..MOST_TRIES.min(rows.saturating_sub(2)) {
            let Range { start, end } = self.grid;
            let (row, rest) =
                if upwards { (start, start + 1..end) } else { (end - 1, start..end - 1) };
            let row = self.lines[row];
            if !matches!(row.shape, Shape::Packed(SHORTEST..64))
                || !Evidence::gather(&self.packed_grid(rest.clone())?, [row.packed()]).most()
            {
                break;
            }
            self.grid = rest;
        }
        Ok(self.grid.len() < rows)
    }

    /// Fails if the line next to the grid would be a row, but for a space or a comma in it.
    fn refuse_broken_row(&self, grid: &LetterGrid, upwards: bool) -> Result<(), ReadError> {
        let [next, beyond] = [1, 2].map(|distance| match upwards {
            true => self.grid.start.checked_sub(distance).map(|index| &self.lines[index]),
            false => self.lines.get(self.grid.end + distance - 1),
        });
        let Some(next) = next.filter(|line| line.shape == Shape::Prose) else { return Ok(()) };
        let letters: usize = tokens(next.text).map(super::line::length).sum();
        let rows_go_on = beyond.is_some_and(|line| line.shape == Shape::Packed(grid.width()));
        let is_row = tokens(next.text).count() == 2
            && letters.abs_diff(grid.width()) <= 1
            && !list::is_heading(next.text)
            && (rows_go_on || !upwards && beyond.is_none_or(|line| line.shape == Shape::Blank))
            && Evidence::gather(grid, tokens(next.text).chain([next.text])).found < 2
            && Evidence::gather(grid, [next.text]).found == 0;
        match tokens(next.text).next() {
            Some(start) if is_row => {
                Err(self.source.error_after(start, "expected a letter, and found a gap in the row"))
            }
            _ => Ok(()),
        }
    }
}

/// `1234567890123`, or the line of tens above it.
fn is_ruler_digits(row: &str) -> bool {
    let digits = row.as_bytes();
    digits.is_sorted() || digits.windows(2).all(|pair| (pair[0] - b'0' + 1) % 10 == pair[1] - b'0')
}

/// The rest of a row after this many letters.
pub(crate) fn past_letters(row: &str, letters: usize) -> &str {
    use unicode_segmentation::UnicodeSegmentation;
    &row[row.grapheme_indices(true).nth(letters).map_or(row.len(), |(at, _)| at)..]
}

/// Which letter cases a text uses.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Case {
    upper: bool,
    lower: bool,
}

impl Case {
    fn of(text: &str) -> Self {
        let mut sample = text.chars().take(64);
        Self {
            upper: sample.clone().any(char::is_uppercase),
            lower: sample.any(char::is_lowercase),
        }
    }
}

/// Rows of letters outside the grid would otherwise be taken for one-letter words.
fn refuse_second_grid<'l>(
    source: &Source,
    lines: impl Iterator<Item = &'l Line<'l>>,
) -> Result<(), ReadError> {
    let mut rows = lines.filter(|line| line.shape == Shape::Spaced && !is_numbers(line.text));
    let (Some(first), Some(_)) = (rows.next(), rows.next()) else { return Ok(()) };
    let error = ReadError::new(
        ReadErrorKind::Ambiguous,
        "these rows stand apart from the rest of the grid",
    );
    Err(source
        .place(error, first.text)
        .with_help("keep one grid in a file, with nothing between its rows"))
}

/// Splits what stands above the grid into its title and the lines of its word list.
fn split_title<'t>(
    above: &[Line<'t>],
    grid: &LetterGrid,
    has_list_elsewhere: bool,
    notes: &mut Vec<String>,
) -> (Option<String>, Vec<&'t str>) {
    let lines: Vec<&str> = above.iter().map(|line| line.text).collect();
    let heading = lines.iter().position(|line| list::is_heading(line)).unwrap_or(lines.len());
    let (mut prose, mut words) = (Vec::new(), Vec::new());
    for (index, paragraph) in
        lines[..heading].split(|line| line.is_empty()).filter(|lines| !lines.is_empty()).enumerate()
    {
        let entries = paragraph.iter().flat_map(|line| list::entries(line));
        let is_lone = entries.clone().nth(1).is_none();
        let has_list = has_list_elsewhere || heading < lines.len();
        // A long paragraph is a list even if the grid has none of it, unless there is another.
        let is_prose = (paragraph.len() <= 2 || has_list) && index < 8 && {
            let evidence = Evidence::gather(grid, entries);
            let in_pieces =
                || Evidence::gather(grid, paragraph.iter().flat_map(|line| tokens(line)));
            has_list && (is_lone || !evidence.most()) || evidence.found == 0 && !in_pieces().most()
        };
        if is_prose { &mut prose } else { &mut words }.extend(paragraph);
    }
    words.extend(&lines[heading..]);
    let mut prose = prose.into_iter().map(list::plain).filter(|line| !is_number(line));
    let title = prose.next();
    if let Some(skipped) = prose.next() {
        notes
            .push(format!("{} is not read as a word; list words under `Words:`", quoted(&skipped)));
    }
    (title, words)
}

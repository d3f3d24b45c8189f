//! From the lines of the rows to a rectangle of symbols.

use super::boxes::boxed_cells;
use super::header::Header;
use super::symbol::{DIGITS, GAP, SymbolSet, cell_symbol, marks_zeros_and_hidden, symbol, weight};
use crate::mines::notation::limits::area;
use crate::mines::{Notation, ReadOptions};
use crate::text::{
    Document, Separator, commonest, is_blank, is_separator, quoted, tokens, unframe,
};
use crate::{Cell, Grid, ReadError};

const EVEN_ROWS: &str = "make all rows equally long, and give one board per input";

/// The rows of a board, with the lines that they came from.
pub(super) struct Rows<'s> {
    pub(super) lines: Vec<&'s str>,
    separator: Separator,
    /// The empty cells that were dropped from the start of every line.
    margin: usize,
    /// Each cell has a box of its own, in place of a separator.
    pub(super) is_boxed: bool,
    pub(super) grid: Grid<u8>,
    pub(super) occurring: SymbolSet,
}

impl<'s> Rows<'s> {
    /// The rows of a text in which every space is a cell, even at the end of a line or alone on it.
    pub(super) fn with_spaces_as_cells(
        lines: &[&'s str],
        options: &ReadOptions,
    ) -> Result<Option<Self>, ReadError> {
        let start = lines.iter().position(|line| !line.is_empty());
        let end = lines.iter().rposition(|line| !line.is_empty());
        let (Some(start), Some(end)) = (start, end) else { return Ok(None) };
        let lines = &lines[start..=end];
        if !is_bare_layout(lines, options) && !is_block_of_clues(lines, options) {
            return Ok(None);
        }
        let width = lines.iter().map(|line| line.len()).max().unwrap_or(0);
        Self::new(lines.to_vec(), Separator::Packed, 0, width).map(Some)
    }

    pub(super) fn parse(
        document: &Document,
        mut lines: Vec<&'s str>,
        header: Option<&Header>,
    ) -> Result<Self, ReadError> {
        if let Some(rows) = Self::boxed(document, &lines)? {
            return Ok(rows);
        }
        let separator = common_separator(&lines);
        // Whether an empty cell is one of the board's, or only what a spreadsheet put around it.
        let has_gaps = matches!(separator, Separator::Mark(_))
            && !marks_zeros_and_hidden(lines.iter().copied())
            && !is_only_padded(&lines, separator);
        if !has_gaps || header.is_some_and(|header| header.width_given(lines.len()).is_none()) {
            lines.retain(|line| !line.chars().all(is_separator));
        }
        if lines.is_empty() {
            let error = header.map(|header| header.without_rows(document));
            return Err(error.unwrap_or_else(|| ReadError::syntax("the board has no cells")));
        }
        let expected = header.and_then(|header| header.width_given(lines.len()));
        let margins = lines.iter().map(|line| leading_empties(line, separator));
        let margin =
            if has_gaps || separator == Separator::Packed { 0 } else { margins.min().unwrap_or(0) };
        let lengths = match separator {
            Separator::Packed => packed_lengths(&mut lines, expected),
            _ => separated_lengths(document, &lines, separator, margin, has_gaps, expected)?,
        };
        let width =
            expected.filter(|width| lengths.contains(width)).unwrap_or_else(|| commonest(&lengths));
        area(lines.len(), width)?;
        if let Some((line, length)) = lines.iter().zip(lengths).find(|&(_, length)| length != width)
        {
            let message = format!("expected {width} cells in this row, found {length}");
            let error = match cells(line, separator).nth(margin + width) {
                Some(extra) => document.error_at(extra, message),
                None => document.error_after(line.trim_ascii_end(), message),
            };
            return Err(error.with_help(EVEN_ROWS));
        }
        Self::new(lines, separator, margin, width)
    }

    fn boxed(document: &Document, lines: &[&'s str]) -> Result<Option<Self>, ReadError> {
        let (mut symbols, mut width) = (Vec::new(), 0);
        for (row, line) in lines.iter().enumerate() {
            let Some(cells) = boxed_cells(line) else { return Ok(None) };
            if row > 0 && cells.len() != width {
                let message = format!("expected {width} cells in this row, found {}", cells.len());
                return Err(document
                    .error_after(line.trim_ascii_end(), message)
                    .with_help(EVEN_ROWS));
            }
            width = cells.len();
            area(row + 1, width)?;
            symbols.extend(cells.into_iter().filter_map(cell_symbol));
        }
        Ok((width > 0).then(|| Self {
            lines: lines.to_vec(),
            separator: Separator::Blanks,
            margin: 0,
            is_boxed: true,
            occurring: SymbolSet::of(symbols.iter().copied()),
            grid: Grid::from_vec(lines.len(), width, symbols),
        }))
    }

    /// Takes `width` cells from each line, and fills up with gaps where it has fewer.
    fn new(
        lines: Vec<&'s str>,
        separator: Separator,
        margin: usize,
        width: usize,
    ) -> Result<Self, ReadError> {
        let mut symbols = Vec::with_capacity(area(lines.len(), width)?);
        for (row, line) in lines.iter().enumerate() {
            if separator == Separator::Packed && line.is_ascii() {
                symbols.extend(line.bytes().take(width).map(|byte| byte.to_ascii_uppercase()));
            } else {
                let cells = cells(line, separator).skip(margin).take(width);
                symbols.extend(cells.map(|cell| cell.chars().next().map_or(GAP, symbol)));
            }
            symbols.resize((row + 1) * width, GAP);
        }
        debug_assert!(symbols.is_ascii(), "a symbol indexes a table of 128");
        let grid = Grid::from_vec(lines.len(), width, symbols);
        Ok(Self {
            lines,
            separator,
            margin,
            is_boxed: false,
            occurring: SymbolSet::of(grid.values().iter().copied()),
            grid,
        })
    }

    pub(super) fn is_packed(&self) -> bool {
        self.separator == Separator::Packed
    }

    pub(super) fn text_of(&self, cell: Cell) -> &'s str {
        let line = self.lines[cell.row];
        if let Some(cells) = boxed_cells(line).filter(|_| self.is_boxed) {
            return cells[cell.column];
        }
        cells(line, self.separator).nth(self.margin + cell.column).unwrap_or(&line[line.len()..])
    }
}

/// Whether the lines hold nothing but `*` and spaces, as the layouts of Exercism do.
fn is_bare_layout(lines: &[&str], options: &ReadOptions) -> bool {
    lines.iter().all(|line| line.bytes().all(|byte| b"* ".contains(&byte)))
        && (options.notation == Some(Notation::Layout) || !lines.iter().all(|line| is_blank(line)))
}

/// Whether the lines are a rectangle of packed numbers, flags and spaces. Its numbers need mines,
/// which only the spaces can hide, unless a clue may count its own cell.
fn is_block_of_clues(lines: &[&str], options: &ReadOptions) -> bool {
    let is_row = |line: &&str| {
        line.len() == lines[0].len() && line.bytes().all(|byte| b"0123456789F ".contains(&byte))
    };
    let has = |wanted: fn(char) -> bool| lines.iter().any(|line| line.contains(wanted));
    lines.len() > 1
        && lines.iter().all(is_row)
        && has(|c| c == ' ')
        && has(|c| ('1'..='8').contains(&c))
        && common_separator(lines) == Separator::Packed
        && options.rules.is_none_or(|rules| !rules.counts_own_cell())
}

/// Unlike [`Separator::split`], this keeps the spaces of a packed row.
fn cells(line: &str, separator: Separator) -> impl Iterator<Item = &str> {
    let is_packed = separator == Separator::Packed;
    let packed = is_packed.then(|| line.split_inclusive(|_| true));
    let separated = (!is_packed).then(|| separator.split(line));
    packed.into_iter().flatten().chain(separated.into_iter().flatten())
}

fn leading_empties(line: &str, separator: Separator) -> usize {
    separator.split(line).take_while(|cell| cell.is_empty()).count()
}

/// The separator of most rows, so that one stray character does not change how the rest are read.
fn common_separator(lines: &[&str]) -> Separator {
    let vote = |line: &&str| match Separator::of(line) {
        Separator::Packed if line.trim_ascii().len() > 1 => Some(Separator::Packed),
        // One cell alone shows no separator, unless tabs keep its place.
        Separator::Packed => line.contains('\t').then_some(Separator::Mark('\t')),
        separator => {
            let (pieces, characters) = (tokens(line).count(), weight(line));
            let is_packed = characters > pieces
                && (pieces == 1 || separator == Separator::Blanks && 2 * characters > 3 * pieces);
            Some(if is_packed { Separator::Packed } else { separator })
        }
    };
    let mut votes: Vec<(Separator, usize)> = Vec::new();
    for separator in lines.iter().filter_map(vote) {
        match votes.iter_mut().find(|(other, _)| *other == separator) {
            Some((_, count)) => *count += 1,
            None => votes.push((separator, 1)),
        }
    }
    match votes.iter().rev().max_by_key(|(_, count)| count) {
        Some((Separator::Blanks, _)) if spaces_are_cells(lines) => Separator::Packed,
        Some(&(separator, _)) => separator,
        None => Separator::Packed,
    }
}

/// Whether the rows are a rectangle only with their spaces, and have no other sign for a hidden cell.
fn spaces_are_cells(lines: &[&str]) -> bool {
    let is_sparse = |line: &&str| line.bytes().all(|byte| byte == b' ' || DIGITS.contains(&byte));
    lines.iter().all(is_sparse) && lines.iter().any(|line| weight(line) != weight(lines[0]))
}

/// Whether the empty cells merely surround a full rectangle, as when a board does not start in a
/// sheet's first cell. They cannot be part of it if that puts a zero next to a hidden cell.
fn is_only_padded<'s>(lines: &[&'s str], separator: Separator) -> bool {
    let is_mark = |cell: &str| cell.contains(['?', 'H', 'x', '_', '.', '-']);
    let is_empty = |line: &&&str| weight(line) == 0;
    let above = lines.iter().take_while(is_empty).count();
    let below = lines[above..].iter().rev().take_while(is_empty).count();
    let rows = &lines[above..lines.len() - below];
    let margin = |line| leading_empties(line, separator);
    let filled =
        |line| separator.split(line).skip(margin(line)).take_while(|cell| !cell.is_empty());
    let (Some(&top), Some(&bottom)) = (rows.first(), rows.last()) else { return false };
    let (left, width) = (margin(top), weight(top));
    let is_full = |&line: &&'s str| {
        margin(line) == left && weight(line) == width && filled(line).count() == width
    };
    let has_right = separator.split(top).count() > left + width;
    rows.iter().all(is_full)
        && (above > 0 && is_mark(top)
            || below > 0 && is_mark(bottom)
            || left > 0 && rows.iter().any(|line| filled(line).next().is_some_and(is_mark))
            || has_right && rows.iter().any(|line| filled(line).last().is_some_and(is_mark)))
}

/// Trims each line to its cells, and returns how many each has.
fn packed_lengths(lines: &mut [&str], expected: Option<usize>) -> Vec<usize> {
    let length = |line: &str| if line.is_ascii() { line.len() } else { line.chars().count() };
    let trimmed = |line: &&str| length(line.trim_matches(is_separator));
    let lengths: Vec<usize> = lines.iter().map(trimmed).collect();
    let all_are = |lengths: &[usize], width: usize| lengths.iter().all(|&other| other == width);

    let is_rectangle = all_are(&lengths, expected.unwrap_or(lengths[0]));
    let has_gap = |line: &&&str| line.trim_matches(is_separator).contains(' ');
    let marks_hidden = || lines.iter().any(|line| line.contains(['?', 'H', 'x', 'X', '_']));
    if !is_rectangle && !marks_hidden() {
        let whole: Vec<usize> = lines.iter().map(|line| length(unframe(line))).collect();
        let widest = expected.or(whole.iter().copied().max()).unwrap_or(0);
        // An editor may have cut the spaces off the ends of the lines.
        let was_cut =
            lines.iter().filter(has_gap).count() > 1 && whole.iter().all(|&n| n <= widest);
        if all_are(&whole, widest) || was_cut {
            lines.iter_mut().for_each(|line| *line = unframe(line));
            return vec![widest; lines.len()];
        }
    }
    lines.iter_mut().for_each(|line| *line = line.trim_matches(is_separator));
    lengths
}

/// How many cells each line has, without the empty ones at its end that only pad it.
fn separated_lengths(
    document: &Document,
    lines: &[&str],
    separator: Separator,
    margin: usize,
    has_gaps: bool,
    expected: Option<usize>,
) -> Result<Vec<usize>, ReadError> {
    let (mut whole, mut filled, mut has_inner_gap) = (Vec::new(), Vec::new(), false);
    for line in lines {
        let (mut cells, mut to_last_filled) = (0, 0);
        for cell in separator.split(line).skip(margin) {
            if cell_symbol(cell).is_none() {
                let message = format!("expected one symbol in a cell, found {}", quoted(cell));
                let error = document.error_at(cell, message);
                return Err(error.with_help("correct the cell, or add a separator"));
            }
            cells += 1;
            if !cell.is_empty() {
                has_inner_gap |= cells > to_last_filled + 1;
                to_last_filled = cells;
            }
        }
        whole.push(cells);
        filled.push(to_last_filled);
    }
    let widest = filled.iter().copied().max().unwrap_or(0);
    let is_all_digits =
        || lines.iter().all(|line| line.chars().all(|c| c.is_ascii_digit() || is_separator(c)));
    let is_full = !has_inner_gap && filled.iter().all(|&length| length == widest);
    let width = match expected {
        Some(width) if width >= widest => width,
        _ if !has_gaps || is_full && !is_all_digits() => widest,
        _ => return Ok(whole),
    };
    Ok(whole.into_iter().map(|length| length.min(width)).collect())
}

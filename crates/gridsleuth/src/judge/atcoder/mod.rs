//! AtCoder's "Find snuke" (ABC302 B).

mod check;
mod families;
mod mix;

use std::ops::RangeInclusive;

pub(super) use self::families::FAMILIES;
use super::exact::Exact;
use super::output::{Spelling, written};
use super::{Answer, Checked, Rejected, broken_promise};
use crate::text::{Document, is_blank, is_separator, quoted, strip_line_numbers, tokens, unfence};
use crate::words::letter_grid::{GridBuilder, is_ascii_letters, ragged};
use crate::words::limits::MAX_ON_A_SIDE;
use crate::words::{Direction, FindOptions, Finder, LetterGrid, Match};
use crate::{Budget, Input, ReadError, Stopped};

const WORD: &str = "snuke";
const SIDES: RangeInclusive<usize> = 5..=100;
const SPELLING: Spelling = Spelling { is_column_first: false, first: 1 };

pub(super) fn answer(input: &[u8], budget: &Budget) -> Result<Answer, Rejected> {
    let (grid, mut warnings) = read(input, budget)?;
    let (first, other) = first_two(&grid, budget)?;
    warnings.extend(other.map(|other| format!("{}; the first is printed", twice(first, other))));
    Ok(Answer { output: output_for(first, &grid), warnings })
}

pub(super) fn check(input: &[u8], output: &[u8], budget: &Budget) -> Result<Checked, Rejected> {
    let (grid, warnings) = read(input, budget)?;
    let found = only_place(&grid, budget)?;
    let mistakes = match SPELLING.read(output) {
        Ok(pairs) => check::mistakes(&grid, found, &pairs),
        Err(mistake) => vec![mistake],
    };
    let answer = Answer { output: output_for(found, &grid), warnings };
    Ok(Checked { answer, mistakes, missed: Vec::new() })
}

fn output_for(found: Match, grid: &LetterGrid) -> String {
    written(found.cells(grid).map(|cell| SPELLING.pair(cell)))
}

pub(super) fn validate(input: &[u8], budget: &Budget) -> Result<(), Rejected> {
    let mut exact = Exact::new(input);
    let height = exact.number("the number of rows", SIDES, b' ')?;
    let width = exact.number("the number of columns", SIDES, b'\n')?;
    exact.rows((height, width), "a letter from a to z", |cell| cell.is_ascii_lowercase())?;
    only_place(&read(input, budget)?.0, budget).map(drop)
}

fn only_place(grid: &LetterGrid, budget: &Budget) -> Result<Match, Rejected> {
    match first_two(grid, budget)? {
        (first, Some(other)) => Err(broken_promise(twice(first, other))),
        (only, None) => Ok(only),
    }
}

/// The place that the editorial's loops reach first, and the next if there is one.
fn first_two(grid: &LetterGrid, budget: &Budget) -> Result<(Match, Option<Match>), Rejected> {
    let finder = Finder::new(grid, &[WORD], FindOptions::default());
    // The first two are among those of the first two cells.
    let found: Result<Vec<Match>, Stopped> =
        finder.matches(budget).take(2 * Direction::ALL.len()).collect();
    let mut found = found?;
    found.sort_by_key(|found| (found.start, found.direction.step()));
    let first =
        found.first().ok_or_else(|| broken_promise(format!("`{WORD}` is not in the grid")))?;
    Ok((*first, found.get(1).copied()))
}

fn twice(first: Match, other: Match) -> String {
    let [first, other] =
        [first, other].map(|found| format!("from {} to {}", found.start, found.end));
    format!("`{WORD}` is in the grid more than once: {first}, and {other}")
}

/// Reads the sides and the rows, on lines of their own or all on one.
fn read(input: &[u8], budget: &Budget) -> Result<(LetterGrid, Vec<String>), ReadError> {
    let document = Document::new(Input::file(input), budget)?;
    let lines: Vec<&str> =
        document.lines().filter(|line| !is_blank(line)).take(MAX_ON_A_SIDE + 16).collect();
    let mut lines = unfence(&lines).map_or(&lines[..], |[_, inside, _]| inside).to_vec();
    strip_line_numbers(&mut lines);
    lines.retain(|line| tokens(line).next().is_some());
    // A title may stand above the header.
    let has_digit = |line: &&str| {
        tokens(line).next().is_some_and(|token| token.starts_with(|c: char| c.is_ascii_digit()))
    };
    let header = lines.iter().position(has_digit).filter(|&header| header < 4).unwrap_or(0);
    let first_line = lines.get(header).copied().unwrap_or(document.text());
    let mut pieces = tokens(first_line);
    let height = side(&document, pieces.next(), first_line, "rows")?;
    let width = side(&document, pieces.next(), first_line, "columns")?;
    let rows: Vec<&str> =
        pieces.take(MAX_ON_A_SIDE + 1).chain(lines.iter().skip(header + 1).copied()).collect();

    let is_turned = height != width
        && rows.len() == width
        && tokens(rows[0]).map(str::len).sum::<usize>() == height;
    let (height, width) = if is_turned { (width, height) } else { (height, width) };
    let mut builder = GridBuilder::with_capacity(input.len());
    for (index, row) in rows.iter().enumerate().take(height) {
        read_row(&document, row, index, width, &mut builder)?;
    }
    if let Some(spare) = rows.get(height) {
        return Err(
            document.error_at(spare, format!("expected the end of the input after {height} rows"))
        );
    }
    if rows.len() < height {
        let message = format!("expected {height} rows, and the input ends after {}", rows.len());
        return Err(document.error_after(rows.last().unwrap_or(&first_line), message));
    }
    let turned = is_turned.then(|| "the header gives the columns before the rows".to_owned());
    Ok((builder.finish()?, Vec::from_iter(turned)))
}

fn side(
    document: &Document,
    token: Option<&str>,
    line: &str,
    name: &str,
) -> Result<usize, ReadError> {
    let expected = format!("expected the number of {name}");
    let token = token.ok_or_else(|| document.error_after(line, &expected))?;
    match token.parse() {
        Ok(side @ 1..=MAX_ON_A_SIDE) => Ok(side),
        Ok(0) => Err(document.error_at(token, format!("{expected}, which is at least 1"))),
        Ok(_) => {
            let message = format!("{token} {name} are more than the limit of {MAX_ON_A_SIDE}");
            Err(document.place(ReadError::too_large(message), token))
        }
        Err(_) => Err(document.error_at(
            token,
            format!("{expected}, up to {MAX_ON_A_SIDE}, and found {}", quoted(token)),
        )),
    }
}

fn read_row(
    document: &Document,
    row: &str,
    index: usize,
    width: usize,
    builder: &mut GridBuilder,
) -> Result<(), ReadError> {
    let row = row.trim_matches(is_separator);
    if row.len() == width && is_ascii_letters(row) {
        builder.push_packed(row)?;
    } else {
        let mut cells = row.char_indices().filter(|&(_, c)| !is_separator(c));
        if let Some((at, c)) = cells.clone().find(|(_, c)| !c.is_ascii_alphabetic()) {
            let found = quoted(&row[at..at + c.len_utf8()]);
            return Err(document.error_at(
                &row[at..],
                format!("expected a letter from a to z, and found {found}"),
            ));
        }
        let length = cells.clone().count();
        if length != width {
            let at = cells.nth(width).map_or(row.len(), |(at, _)| at);
            return Err(document.place(ragged(index, length, width), &row[at..]));
        }
        tokens(row).try_for_each(|letters| builder.push_packed(letters))?;
    }
    builder.end_row().map_err(|error| document.place(error, row))
}

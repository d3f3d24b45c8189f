//! Splitting a row into its cells.

use crate::input::CELL_END;

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    /// Nothing.
    Packed,
    /// Any amount of white space.
    Blanks,
    /// A comma, semicolon, bar or tab, or the end of a table's cell. Two in a row enclose an empty
    /// cell.
    Mark(char),
}

/// What parts the cells of a table, or of the text that a spreadsheet saves.
pub(crate) const MARKS: [char; 4] = [CELL_END, '\t', ';', ','];

impl Separator {
    /// The separator of one row.
    pub(crate) fn of(row: &str) -> Self {
        let row = unframe(row).trim_ascii();
        // Two searches in vector code settle the rows of a large packed grid.
        let lacks = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, row.as_bytes()).is_none();
        if lacks(*b" \t,") && lacks([b';', b'|', CELL_END as u8]) {
            return Self::Packed;
        }
        // The least likely to be an accident comes first.
        let mark = [CELL_END, ';', ',', '|', '\t'].into_iter().find(|&mark| row.contains(mark));
        mark.map_or(Self::Blanks, Self::Mark)
    }

    /// The cells of a row, without the blanks and quotes around them.
    ///
    /// A trailing mark yields an empty last cell. A packed row yields its characters, so a reader
    /// of grapheme clusters splits those rows itself.
    pub(crate) fn split(self, row: &str) -> impl Iterator<Item = &str> + Clone {
        let mut rest = Some(if self == Self::Mark(CELL_END) { row } else { unframe(row) });
        std::iter::from_fn(move || {
            let (cell, tail) = self.first_cell(rest?)?;
            rest = tail;
            Some(cell)
        })
    }

    fn first_cell(self, row: &str) -> Option<(&str, Option<&str>)> {
        match self {
            Self::Packed => {
                let row = row.trim_ascii();
                let (cell, tail) = row.split_at(row.chars().next()?.len_utf8());
                Some((cell, Some(tail)))
            }
            Self::Blanks => {
                let row = row.trim_ascii_start();
                let end = row.bytes().position(|byte| byte.is_ascii_whitespace());
                let (cell, tail) = row.split_at(end.unwrap_or(row.len()));
                (!cell.is_empty()).then(|| (unquote(cell), Some(tail)))
            }
            Self::Mark(mark) => {
                // No quote holds the cells of a table together.
                let opened =
                    row.trim_start_matches(' ').strip_prefix('"').filter(|_| mark != CELL_END);
                let quoted = opened
                    .and_then(|inside| Some(row.len() - inside.len() + closing_quote(inside)?));
                let from = quoted.unwrap_or(0);
                Some(match row[from..].find(mark) {
                    Some(end) => (unquote(&row[..from + end]), Some(&row[from + end + 1..])),
                    None => (unquote(row), None),
                })
            }
        }
    }
}

/// Whether the character can stand between or around cells.
pub(crate) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '\t' | ',' | ';' | '|' | '"' | CELL_END)
}

/// The pieces of a line between separators of any sort. None is empty.
pub(crate) fn tokens(line: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    line.split(is_separator).filter(|token| !token.is_empty())
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The length that most rows have. Among equals, that of the first row.
pub(crate) fn commonest(lengths: &[usize]) -> usize {
    let mut sorted = lengths.to_vec();
    sorted.sort_unstable();
    let runs = sorted.chunk_by(|a, b| a == b);
    runs.max_by_key(|run| (run.len(), run[0] == lengths[0])).map_or(0, |run| run[0])
}

/// The row without the bars at its ends, or the quotes around the whole of it.
pub(crate) fn unframe(row: &str) -> &str {
    let trimmed = row.trim_ascii();
    match trimmed.as_bytes() {
        [b'|', .., b'|'] => &trimmed[1..trimmed.len() - 1],
        [b'"', inside @ .., b'"'] if !inside.contains(&b'"') => &trimmed[1..trimmed.len() - 1],
        [inside @ .., b'|'] if !inside.contains(&b'|') => &trimmed[..trimmed.len() - 1],
        _ => row,
    }
}

/// Where a text ends that follows an opening quote. `""` is a quote inside it.
pub(crate) fn closing_quote(inside: &str) -> Option<usize> {
    let mut end = inside.find('"')?;
    while inside[end + 1..].starts_with('"') {
        end += 2 + inside[end + 2..].find('"')?;
    }
    Some(end)
}

fn unquote(cell: &str) -> &str {
    let cell = cell.trim_ascii();
    match cell.as_bytes() {
        [b'"', .., b'"'] | [b'\'', .., b'\''] => cell[1..cell.len() - 1].trim_ascii(),
        _ => cell,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(row: &str) -> Vec<&str> {
        Separator::of(row).split(row).collect()
    }

    #[test]
    fn every_separator_gives_the_same_cells() {
        for row in ["\tabc ", " a  b c", "a\tb\tc", "a, b, c", r#""a";"b";"c""#, "| a | b | c |"] {
            assert_eq!(cells(row), ["a", "b", "c"], "{row}");
        }
    }

    #[test]
    fn marks_keep_empty_cells_and_quotes_keep_marks() {
        assert_eq!(cells(r#",a,"b,c","#), ["", "a", "b,c", ""]);
    }
}

//! Numbers in the margins: numbered lines, and row and column rulers.

use super::cells::{MARKS, Separator, is_number, is_separator, tokens};
use crate::Note;

pub(crate) const RULERS_SKIPPED: &str = "the rulers that number the rows or columns are skipped";

/// Bare digits that count up could be cells. From this many on, they are taken for a ruler.
const CONVINCING: usize = 4;

/// Removes the numbers from lines that all begin `1. `, `2. `, … (or `1: `, `1) `, `1 `).
/// Blank lines may go without one. Returns the note, if there were any.
pub(crate) fn strip_line_numbers(lines: &mut [&str]) -> Option<Note> {
    labels(lines).filter(|labels| labels.are_evident_numbers)?;
    cut_labels(lines);
    Some(Note::new("the numbers that begin the lines are skipped"))
}

/// Removes column rulers above and below the rows of a grid, and row labels beside them. Returns
/// the note, if there were any.
pub(crate) fn strip_rulers(rows: &mut Vec<&str>) -> Option<Note> {
    let all = rows.len();
    // Over packed rows, a line of tens may stand above the line of units.
    let top = (0..all.saturating_sub(1).min(2)).find_map(|above| {
        let ruler = column_ruler(rows[above])?;
        (above == 0 || is_tens(rows[0], ruler.length)).then_some((above + 1, ruler))
    });
    let bottom = rows.last().filter(|_| all > 2).and_then(|row| column_ruler(row));
    let inner = top.map_or(0, |(lines, _)| lines)..all - usize::from(bottom.is_some());
    let ruler = top.map(|(_, ruler)| ruler).or(bottom);

    let beside = labels(&rows[inner.clone()]).filter(|labels| {
        // The ruler has no entry above the labels, so it is one shorter than the rows. With letters
        // both ways, it could be the corner of a word search.
        let leaves_room = |ruler: Ruler| {
            !(ruler.is_letters && labels.are_letters)
                && cell_count(rows[inner.start]) == ruler.length + 1
        };
        labels.are_evident_numbers || ruler.is_some_and(leaves_room)
    });
    let stands_alone = |ruler: Ruler| ruler.length >= CONVINCING && !ruler.is_letters;
    if beside.is_some() || ruler.is_some_and(stands_alone) {
        rows.truncate(inner.end);
        rows.drain(..inner.start);
    }
    if beside.is_some() {
        cut_labels(rows);
    }
    (beside.is_some() || rows.len() < all).then(|| Note::new(RULERS_SKIPPED))
}

fn cell_count(row: &str) -> usize {
    Separator::of(row).split(row).filter(|cell| !cell.is_empty()).count()
}

#[derive(Clone, Copy)]
struct Ruler {
    length: usize,
    is_letters: bool,
}

/// Recognises `1 2 3`, `0,1,2`, `c1 c2 c3`, `A B C` and `1234567890123`.
fn column_ruler(line: &str) -> Option<Ruler> {
    let start = line.trim_start_matches(is_separator);
    if !start.starts_with(['0', '1', 'a', 'A', 'c', 'C']) {
        return None;
    }
    let mut entries = Separator::of(start).split(start).filter(|entry| !entry.is_empty());
    let first = Label::parse(entries.next()?)?;
    let mut length = 1;
    for entry in entries {
        let (label, expected) = (Label::parse(entry)?, first.value + length);
        let counts_on = label.value == expected || label.value == expected % 10;
        if !counts_on || label.is_letter != first.is_letter {
            return None;
        }
        length += 1;
    }
    (first.value <= 1 && length > 1).then_some(Ruler { length, is_letters: first.is_letter })
}

fn is_tens(line: &str, columns: usize) -> bool {
    let digits = || line.chars().filter(|&c| !is_separator(c));
    columns >= 10 && digits().all(|c| c.is_ascii_digit()) && digits().is_sorted()
}

#[derive(Clone, Copy)]
struct Label {
    value: usize,
    is_letter: bool,
    /// It has more to it than a cell could: `r3`, `3.`, `03`, `12`.
    is_evident: bool,
}

impl Label {
    fn parse(token: &str) -> Option<Self> {
        let bare = token.strip_suffix(['.', ':', ')']).unwrap_or(token);
        let is_evident = token.len() > 1;
        if let &[letter] = bare.as_bytes()
            && letter.is_ascii_alphabetic()
        {
            let value = usize::from(letter.to_ascii_lowercase() - b'a') + 1;
            return Some(Self { value, is_letter: true, is_evident });
        }
        let digits = bare.strip_prefix(['r', 'R', 'c', 'C']).unwrap_or(bare);
        let value = digits.parse().ok().filter(|_| digits.len() < 9 && is_number(digits))?;
        Some(Self { value, is_letter: false, is_evident })
    }
}

struct Labels {
    are_letters: bool,
    /// They are numbers, and cannot reasonably be the first column of the grid.
    are_evident_numbers: bool,
}

/// Describes the labels, if every line that is not blank begins with the next one.
fn labels(lines: &[&str]) -> Option<Labels> {
    let mut labelled = lines.iter().filter(|line| tokens(line).next().is_some());
    let first = Label::parse(split_label(labelled.clone().next()?).0)?;
    let (mut count, mut are_evident, mut has_content) = (0, false, false);
    labelled.try_for_each(|line| {
        let (token, rest) = split_label(line);
        let label = Label::parse(token)?;
        let is_next = label.value == first.value + count && label.is_letter == first.is_letter;
        count += 1;
        has_content |= tokens(rest).next().is_some();
        let is_set_apart = Separator::of(line) != Separator::of(rest) && cell_count(rest) > 1;
        are_evident |= label.is_evident || is_set_apart;
        is_next.then_some(())
    })?;
    (count > 1 && has_content && (first.value <= 1 || first.is_evident)).then_some(Labels {
        are_letters: first.is_letter,
        are_evident_numbers: !first.is_letter && (are_evident || count >= CONVINCING),
    })
}

/// The first token of a line, and what follows the separator after it.
fn split_label(line: &str) -> (&str, &str) {
    let start = line.trim_start_matches(is_separator);
    let (label, rest) = start.split_at(start.find(is_separator).unwrap_or(start.len()));
    let rest = if line.trim_ascii_start().starts_with('"') {
        rest.strip_prefix('"').unwrap_or(rest)
    } else {
        rest
    };
    let from_mark = rest.trim_start_matches(' ');
    let rest = match from_mark.strip_prefix(|c| c == '|' || MARKS.contains(&c)) {
        // In a table with a frame, the bar after the label becomes the frame.
        Some(inside) if from_mark.starts_with('|') && inside.trim_ascii_end().ends_with('|') => {
            from_mark
        }
        Some(after_mark) => after_mark,
        None => rest.strip_prefix(' ').unwrap_or(rest),
    };
    (label, rest)
}

fn cut_labels(lines: &mut [&str]) {
    let repeats_label = |line: &&str| {
        let (label, rest) = split_label(line);
        tokens(rest).nth(1).is_some() && tokens(rest).next_back() == Some(label)
    };
    let on_both_sides = lines.len() > 2 && lines.iter().all(repeats_label);
    for line in lines {
        let (label, rest) = split_label(line);
        *line = if on_both_sides {
            let rest = rest.trim_end_matches(is_separator);
            rest[..rest.len() - label.len()].trim_end_matches(|c| c == ' ' || MARKS.contains(&c))
        } else {
            rest
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn without_rulers(text: &str) -> String {
        let mut rows: Vec<&str> = text.lines().collect();
        strip_rulers(&mut rows);
        rows.iter().map(|row| tokens(row).collect::<String>()).collect::<Vec<_>>().join("/")
    }

    #[test]
    fn rulers_go() {
        for text in [
            "  1 2 3\n1 x y z\n2 u v w",
            ",0,1,2\n0,x,y,z\n1,u,v,w",
            "   123\n1  xyz\n2  uvw\n   123",
            "  A B C\n1 x y z\n2 u v w",
            "  1 2 3\nA x y z\nB u v w",
            "| | c1 | c2 | c3 |\n| r1 | x | y | z |\n| r2 | u | v | w |",
            "1 | x y z\n2 | u v w",
            " 9. xyz\n10. uvw",
        ] {
            assert_eq!(without_rulers(text), "xyz/uvw", "{text}");
        }
    }

    #[test]
    fn cells_that_happen_to_count_stay() {
        assert_eq!(without_rulers("1 2 ?\n2 ? ?"), "12?/2??");
        assert_eq!(without_rulers("0 1 2\n0 1 ?\n1 2 ?"), "012/01?/12?");
        assert_eq!(without_rulers("1.\n2.\n3.\n4."), "1./2./3./4.");
        assert_eq!(without_rulers("a b c d\nb x y z\nc x y z\nd x y z"), "abcd/bxyz/cxyz/dxyz");
    }
}

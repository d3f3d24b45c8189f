//! The entries on one line of a word list.

use super::line::unguarded;
use crate::text::{CELL_END, Document, closing_quote, is_number};

/// What word processors put before an entry. The last is Word's own, from its Symbol font.
const BULLETS: &str = "-*+>–—·‣⁃◦○●▪▫■◆❖★☆✓✔☑➢➤►→\u{f0b7}";

/// The entries of one line, without their numbers, bullets and quotes.
pub(super) fn entries<'t>(
    document: &Document,
    line: &'t str,
) -> impl Iterator<Item = &'t str> + Clone {
    let (mut rest, is_numbered) = (line, after_bullet(line).is_some());
    std::iter::from_fn(move || {
        loop {
            if rest.is_empty() {
                return None;
            }
            let whole =
                if document.is_table { cell_with_marks(document, rest) } else { in_quotes(rest) };
            let after_mark = rest.strip_prefix(|c| c == ' ' || is_mark(c));
            if let (None, Some(after)) = (whole, after_mark.or_else(|| after_label(rest))) {
                rest = after;
                continue;
            }
            let entry;
            (entry, rest) = whole.unwrap_or_else(|| rest.split_at(entry_length(rest, is_numbered)));
            if !entry.trim().is_empty() {
                let entry = entry.trim();
                let in_bold = entry.strip_prefix("**").and_then(|inside| inside.strip_suffix("**"));
                return Some(unguarded(in_bold.unwrap_or(entry)));
            }
        }
    })
}

pub(super) fn is_mark(c: char) -> bool {
    matches!(c, CELL_END | ',' | ';' | '\t' | '|' | '、' | '،' | '•' | '☐' | '□')
}

/// What follows the bullet or the number of a line, if it has one.
pub(super) fn after_bullet(line: &str) -> Option<&str> {
    let start = line.trim_start_matches([' ', '\t', '"', '|', CELL_END]);
    start.strip_prefix(['•', '☐', '□']).or_else(|| after_label(start))
}

/// What follows a bullet, a tick box or a number such as `12.` at the start of the text.
fn after_label(text: &str) -> Option<&str> {
    let bullet = ["[ ]", "[x]", "___"]
        .iter()
        .find_map(|mark| Some(text.strip_prefix(mark)?.trim_start_matches('_')));
    let symbol = || {
        text.strip_prefix(|c: char| !c.is_alphanumeric() && BULLETS.contains(c))?
            .strip_prefix([' ', '\t'])
    };
    bullet.or_else(symbol).or_else(|| {
        let digits = text.strip_prefix('(').unwrap_or(text);
        let (number, rest) = digits.split_at(digits.find(|c: char| !c.is_ascii_digit())?);
        let rest = rest.strip_prefix(['.', ')', ':']).filter(|_| is_number(number))?;
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest)
    })
}

/// The cell of a table at the start of the text, if it holds what would part the entries of a line.
fn cell_with_marks<'t>(document: &Document, text: &'t str) -> Option<(&'t str, &'t str)> {
    let cell = document.starts_cell(text).then(|| text.split(CELL_END).next())??;
    cell.contains([',', ';', '|']).then(|| text.split_at(cell.len()))
}

/// The quoted entry at the start of the text, and what follows it. `""` is a quote inside it.
fn in_quotes(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let end = closing_quote(inside)?;
    Some((&inside[..end], &inside[end + 1..]))
}

/// An entry runs to a mark, two spaces, or the number of the next one.
fn entry_length(text: &str, is_numbered: bool) -> usize {
    // The numbers of `Week 6: Ponds` and `Catch 22.` start no entry.
    let starts_entry = |rest: &str| {
        let Some(after) = after_label(rest) else { return false };
        is_numbered || !after.is_empty() && !rest[..rest.len() - after.len()].ends_with(':')
    };
    let ends = |&(at, c): &(usize, char)| {
        let next_begins = |rest: &str| {
            rest.starts_with(' ')
                || rest.starts_with(|c: char| c.is_ascii_digit()) && starts_entry(rest)
        };
        is_mark(c) || c == ' ' && next_begins(&text[at + 1..])
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

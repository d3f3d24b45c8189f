//! Marks beside the entries: numbers and letters that count them, stars and full stops.

use super::draft::{Draft, ListLine, keep_all};
use crate::Note;
use crate::text::{is_number, is_separator};
use crate::words::read::entries::entries;
use crate::words::read::line::bare;

/// Bare numbers that count up could be part of the entries. From this many on, they only count.
pub(in crate::words::read) const CONVINCING: usize = 4;

const STARS: [char; 3] = ['*', '†', '★'];

/// The `2` of `2 cat`, `2 - cat`, `#2 cat` or `b) cat`.
struct Count<'t> {
    value: usize,
    is_bare: bool,
    rest: &'t str,
}

impl<'t> Count<'t> {
    fn of(line: &ListLine<'t>) -> Option<Self> {
        let text = line.is_open().then(|| line.text.trim_start_matches(is_separator))?;
        let (label, rest) = text.split_at(text.find(is_separator)?);
        let rest = rest.strip_prefix('"').unwrap_or(rest).trim_start();
        let after_dash = rest.strip_prefix(['-', '–', '—']).filter(|rest| rest.starts_with(' '));
        let value = match label.trim_start_matches('(').as_bytes() {
            [letter, b'.' | b')'] if letter.is_ascii_alphabetic() => {
                usize::from(letter.to_ascii_lowercase() - b'a') + 1
            }
            _ => label
                .trim_start_matches('#')
                .trim_end_matches(['-', '.'])
                .parse()
                .ok()
                .filter(|_| !line.is_item)?,
        };
        let (is_bare, rest) =
            (is_number(label) && after_dash.is_none(), after_dash.unwrap_or(rest));
        rest.contains(char::is_alphabetic).then_some(Self { value, is_bare, rest })
    }
}

/// Cuts what counts the lines up from 1 or from `a`, with any titles between them.
pub(super) fn cut_counting(draft: &mut Draft) {
    let counts: Vec<Count> = draft.lines.iter().filter_map(Count::of).collect();
    let are_bare = counts.iter().any(|count| count.is_bare);
    let counts_on =
        |pair: &[Count]| pair[1].value == 1 || pair[1].value.checked_sub(1) == Some(pair[0].value);
    let fewest = if are_bare { CONVINCING } else { CONVINCING - 1 };
    let starts = counts.len() >= fewest && (counts[0].value, counts[1].value) == (1, 2);
    if !starts || !counts.windows(2).all(counts_on) {
        return;
    }
    for line in &mut draft.lines {
        if let Some(count) = Count::of(line) {
            *line = ListLine { is_item: true, ..line.cut_to(draft.document, count.rest) };
        }
    }
    let note = Note::new("the numbers that begin the lines are skipped").with(keep_all());
    draft.notes.extend(are_bare.then_some(note));
}

/// Cuts the star of `beach*`, and the full stop that ends a row of entries.
pub(super) fn cut_stars_and_stops<'t>(draft: &mut Draft<'_, 't>) {
    let (document, mut starred) = (draft.document, Vec::new());
    for line in draft.lines.iter_mut().filter(|line| line.is_open() && line.entries > 1) {
        // Where other entries have one too, they are abbreviations.
        let stops = entries(document, line.text).map(|entry| entry.matches('.').count());
        if stops.sum::<usize>() == 1 && bare(line.text).ends_with('.') && !line.text.contains('"') {
            let text = line.text.trim_end_matches(is_separator);
            *line = line.cut_to(document, text.strip_suffix('.').unwrap_or(text));
        }
    }
    let unstarred = |entry: &'t str| {
        let word = entry.trim_matches(STARS).trim();
        // `A*` is a name.
        if word.chars().nth(1).is_some() { word } else { entry }
    };
    draft.split_lines(|line| {
        let all =
            (line.is_open() && line.text.contains(STARS)).then(|| entries(document, line.text))?;
        let before = starred.len();
        starred.extend(all.clone().filter(|&entry| unstarred(entry) != entry));
        (starred.len() > before).then(|| all.map(unstarred).collect())
    });
    draft.note_cut(["the star of", "the stars of"], &starred);
}

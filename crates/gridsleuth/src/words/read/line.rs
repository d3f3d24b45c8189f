//! What one line looks like, before its neighbours are considered.

use unicode_segmentation::UnicodeSegmentation;

use crate::ReadError;
use crate::text::{
    Document, MARKS, Separator, is_fence, is_number, is_rule, is_separator, tokens, unframe,
};
use crate::words::letter::has_no_clusters;
use crate::words::limits::{MAX_LIST_BYTES, MAX_ON_A_SIDE, MAX_WORDS};

/// `C A T` is [`Look::Spaced`], `CAT` is [`Look::Packed`], and `a cat` is [`Look::Prose`].
#[derive(Clone, Copy)]
pub(super) struct Line<'t> {
    pub(super) text: &'t str,
    pub(super) look: Look,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// Nothing but separators, or a Markdown fence.
    Blank,
    /// Single letters with something between them.
    Spaced,
    /// This many letters with nothing between them: a row or a word.
    Packed(usize),
    /// Anything else.
    Prose,
}

pub(super) fn lines_within_limits<'t>(document: &'t Document) -> Result<Vec<&'t str>, ReadError> {
    const MOST_LINES: usize = 2 * (MAX_WORDS + MAX_ON_A_SIDE);
    let lines: Vec<&str> = document.lines().take(MOST_LINES + 1).collect();
    if lines.len() > MOST_LINES {
        let message = format!("the input has more than the limit of {MOST_LINES} lines");
        return Err(ReadError::too_large(message));
    }
    if let Some(long) = lines.iter().find(|line| line.len() > MAX_LIST_BYTES) {
        let message = format!("this line is longer than the limit of {} MiB", MAX_LIST_BYTES >> 20);
        return Err(document.place(ReadError::too_large(message), long));
    }
    Ok(lines)
}

/// The lines without drawn rules. A fence, and a line of nothing but separators, becomes empty.
pub(super) fn unframed(lines: Vec<&str>) -> impl Iterator<Item = &str> {
    lines.into_iter().filter(|line| !is_rule(line)).map(|line| {
        let start = line.trim_start_matches(is_separator);
        if start.is_empty() || is_fence(start) { &line[..0] } else { line }
    })
}

impl<'t> Line<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self { text, look: if text.is_empty() { Look::Blank } else { look(text) } }
    }

    pub(super) fn is_blank(&self) -> bool {
        self.look == Look::Blank
    }

    /// Whether a packed line has a number before its letters.
    pub(super) fn is_labelled(&self) -> bool {
        without_labels(self.text).len() < self.text.len()
    }

    /// The letters of a packed line.
    pub(super) fn packed(self) -> &'t str {
        bare(without_labels(self.text))
    }
}

fn look(text: &str) -> Look {
    /// Cells enough to judge a row by.
    const SAMPLE: usize = 40;
    let packed = bare(without_labels(text));
    if Separator::of(packed) == Separator::Packed {
        return match length(packed) {
            _ if packed.ends_with(':') => Look::Prose,
            // The tip of a shape, among empty cells.
            1 if text.matches(MARKS).nth(1).is_some() => Look::Spaced,
            length => Look::Packed(length),
        };
    }
    let (mut letters, mut numbers, mut longer, mut bullets) = (0, 0, 0, 0);
    for cell in Separator::of(text).split(text).filter(|cell| !cell.is_empty()).take(SAMPLE) {
        if is_number(cell) && cell.len() <= 3 {
            numbers += 1;
        } else if ["-", "•"].contains(&cell) {
            bullets += 1;
        } else if is_one_letter(unguarded(cell)) {
            letters += 1;
        } else {
            longer += 1;
        }
    }
    // A list has a bullet for each word, so any more of them are the gaps of a row.
    let are_gaps = bullets > longer + 1 || longer == 0 && letters + numbers > 1;
    *(if are_gaps { &mut letters } else { &mut longer }) += bullets;
    // A numbered list has as many numbers as words, and a row with a typo has far more letters.
    if letters > longer || letters + numbers > longer + 1 { Look::Spaced } else { Look::Prose }
}

/// The text without the quotes, bars and empty cells around it.
pub(super) fn bare(text: &str) -> &str {
    unframe(text).trim_matches(is_separator)
}

/// A packed row without the number before it, and after it.
fn without_labels(text: &str) -> &str {
    let start = text.trim_start_matches(is_separator);
    if !start.trim_start_matches(['r', 'R']).starts_with(|c: char| c.is_ascii_digit()) {
        return text;
    }
    let mut pieces = tokens(text);
    let (Some(label), Some(row)) = (pieces.next(), pieces.next()) else { return text };
    let number = label.trim_start_matches(['r', 'R']).trim_end_matches(['.', ':', ')']);
    let is_labelled = is_number(number) && !is_number(row) && !is_one_letter(row);
    if is_labelled && pieces.all(|after| after == label) { row } else { text }
}

/// A cell without the apostrophe that keeps a spreadsheet from taking it for a formula.
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@'])).unwrap_or(cell)
}

/// The number of grapheme clusters.
pub(super) fn length(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else if has_no_clusters(text) {
        text.chars().count()
    } else {
        text.graphemes(true).count()
    }
}

#[inline]
pub(super) fn is_one_letter(text: &str) -> bool {
    let mut chars = text.chars();
    chars.next().is_some() && (chars.next().is_none() || text.graphemes(true).nth(1).is_none())
}

/// Whether the line holds numbers and nothing else, as a ruler does.
pub(super) fn is_numbers(line: &str) -> bool {
    tokens(line).next().is_some() && tokens(line).all(is_number)
}

/// The two sides of a size header: `8 11`, `20 20 10` with a count of words, or `15x15`.
pub(super) fn size_header(line: &str) -> Option<(&str, &str)> {
    let line = bare(line);
    let mut numbers =
        line.split(|c| is_separator(c) || "xX×".contains(c)).filter(|n| !n.is_empty());
    let sides = (numbers.next()?, numbers.next()?);
    let is_size = is_number(sides.0) && is_number(sides.1) && numbers.next().is_none_or(is_number);
    (is_size && numbers.next().is_none()).then_some(sides)
}

/// Which letter cases a text uses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Case {
    upper: bool,
    lower: bool,
}

impl Case {
    pub(super) fn of(text: &str) -> Self {
        let mut sample = text.chars().take(64);
        Self {
            upper: sample.clone().any(char::is_uppercase),
            lower: sample.any(char::is_lowercase),
        }
    }
}

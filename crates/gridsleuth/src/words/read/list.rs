//! Reads the lines that are known to be a word list.

use super::evidence::Evidence;
use super::line::{bare, unguarded};
use crate::phrases::listed;
use crate::text::{
    CELL_END, Document, MARKS, closing_quote, is_number, quoted, strip_line_numbers, tokens,
};
use crate::words::{LetterGrid, MAX_WORDS};
use crate::{Note, ReadError, Remedy};

/// Headings that need no colon. Any other line that ends in a colon is a heading too.
const HEADINGS: [&str; 18] = [
    "words",
    "word",
    "word list",
    "wordlist",
    "word bank",
    "words to find",
    "hidden words",
    "search words",
    "wörter",
    "mots",
    "palabra",
    "palabras",
    "vocabulario",
    "vocabulaire",
    "vocabulary",
    "parole",
    "palavras",
    "слова",
];
const HEADING_STARTS: [&str; 4] = ["find the ", "find these ", "find all ", "can you find "];

pub(super) fn read(
    document: &Document,
    lines: &[&str],
    grid: Option<&LetterGrid>,
    notes: &mut Vec<Note>,
) -> Result<Vec<String>, ReadError> {
    let mut lines = without_headings(lines, notes);
    // The count that contest inputs put before their words.
    let count = lines.first().and_then(|first| first.trim_end_matches(is_mark).trim().parse().ok());
    if count.is_some_and(|count: usize| count == lines.len() - 1) {
        lines.remove(0);
    }
    notes.extend(strip_numbers(&mut lines));
    let all_entries = lines.iter().flat_map(|line| entries(document, line));
    if spaces_part_entries(document, &lines, grid) {
        let note = Note::new("spaces are read as parting the words");
        notes.push(note.with(Remedy::advice("put commas between phrases")));
        return owned(all_entries.flat_map(str::split_whitespace));
    }
    let mut words = owned(all_entries.map(|entry| entry.replace("\"\"", "\"")))?;
    if let [line] = lines[..]
        && line.contains(", ")
        && !line.contains('"')
        && !document.is_table
        && let Some(last) = words.pop()
    {
        words.extend(end_of_sentence(document, last, grid, notes));
    }
    Ok(words)
}

/// Strips the numbers that begin all lines. Bare ones could be part of the entries, and get a note.
pub(super) fn strip_numbers(lines: &mut [&str]) -> Option<Note> {
    let is_bare = lines.iter().find_map(|line| tokens(line).next()).is_some_and(is_number);
    strip_line_numbers(lines).filter(|_| is_bare)
}

/// The entries in what follows the last comma of `cat, cow and horse` or `cat, cow, and horse`.
fn end_of_sentence(
    document: &Document,
    last: String,
    grid: Option<&LetterGrid>,
    notes: &mut Vec<Note>,
) -> Vec<String> {
    let spaced = format!(" {last}");
    let halves =
        [" and ", " y ", " et ", " und ", " e "].iter().find_map(|and| spaced.split_once(and));
    let is_in_grid = || grid.is_some_and(|grid| Evidence::gather(document, grid, [&*last]).most());
    let Some(halves) = halves.filter(|_| !is_in_grid()) else { return vec![last] };
    let mut words = vec![halves.0.trim().to_owned(), halves.1.to_owned()];
    words.retain(|word| !word.is_empty());
    let read = listed(words.iter().map(|word| quoted(word)));
    let note = Note::new(format!("{} is read as {read}", quoted(&last)));
    notes.push(note.with(Remedy::advice("put it in quotes to keep it whole")));
    words
}

fn without_headings<'t>(lines: &[&'t str], notes: &mut Vec<Note>) -> Vec<&'t str> {
    let (mut kept, mut is_first) = (Vec::with_capacity(lines.len()), true);
    for &line in lines.iter().filter(|line| !line.is_empty()) {
        let is_marked = bare(line).trim_end_matches('*').ends_with(':')
            && !line.trim_end().ends_with(":\"")
            || line.starts_with("# ")
            || line.starts_with("## ");
        match line.split_once(':') {
            _ if is_marked => {}
            _ if line.starts_with('©') || line.contains("://") => {
                notes.push(Note::new(format!("{} is not read as a word", quoted(line))))
            }
            Some((heading, rest)) if names_the_list(heading) => {
                kept.extend((!bare(rest).is_empty()).then_some(rest))
            }
            _ if is_first && names_the_list(line) => {
                if !bare(line).contains(' ') {
                    notes.push(Note::new(format!("{} is read as a heading", quoted(bare(line)))));
                }
            }
            _ => kept.push(line),
        }
        is_first = false;
    }
    kept
}

/// Whether the line announces the word list.
pub(super) fn is_heading(line: &str) -> bool {
    let line = line.trim_start_matches(':');
    names_the_list(line.split_once(':').map_or(line, |(heading, _)| heading))
}

fn names_the_list(text: &str) -> bool {
    let text = text.trim_matches(|c: char| !c.is_alphabetic());
    text.len() < 80 && {
        let text = text.to_lowercase();
        HEADINGS.contains(&&*text) || HEADING_STARTS.iter().any(|start| text.starts_with(start))
    }
}

/// A title without the marks of Markdown or CSV.
pub(super) fn plain(line: &str) -> String {
    let line = line.trim().trim_end_matches(MARKS).trim_start_matches(CELL_END);
    let quoted = line.strip_prefix('"').and_then(|inside| inside.strip_suffix('"'));
    let unmarked = line
        .strip_prefix('#')
        .map(|title| title.trim_start_matches('#'))
        .filter(|title| title.starts_with(' '));
    unguarded(quoted.or(unmarked).unwrap_or(line).trim())
        .replace("\"\"", "\"")
        .replace(CELL_END, ",")
}

/// The entries of one line, without their numbers, bullets and quotes.
pub(super) fn entries<'t>(
    document: &Document,
    line: &'t str,
) -> impl Iterator<Item = &'t str> + Clone {
    let mut rest = line;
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
            (entry, rest) = whole.unwrap_or_else(|| rest.split_at(entry_length(rest)));
            if !entry.trim().is_empty() {
                let entry = entry.trim();
                let in_bold = entry.strip_prefix("**").and_then(|inside| inside.strip_suffix("**"));
                return Some(unguarded(in_bold.unwrap_or(entry)));
            }
        }
    })
}

fn is_mark(c: char) -> bool {
    matches!(c, CELL_END | ',' | ';' | '\t' | '|' | '、' | '،' | '•' | '☐' | '□')
}

/// What follows a bullet, a tick box or a number such as `12.` at the start of the text.
fn after_label(text: &str) -> Option<&str> {
    let bullet = ["- ", "* ", "– ", "· ", "[ ]", "[x]", "___"]
        .iter()
        .find_map(|mark| Some(text.strip_prefix(mark)?.trim_start_matches('_')));
    bullet.or_else(|| {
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
fn entry_length(text: &str) -> usize {
    let ends = |&(at, c): &(usize, char)| {
        let next_begins = |rest: &str| {
            rest.starts_with(' ')
                || rest.starts_with(|c: char| c.is_ascii_digit()) && after_label(rest).is_some()
        };
        is_mark(c) || c == ' ' && next_begins(&text[at + 1..])
    };
    text.char_indices().find(ends).map_or(text.len(), |(at, _)| at)
}

/// Whether `cat dog` is two entries. It is a phrase unless there is reason to think otherwise.
fn spaces_part_entries(document: &Document, lines: &[&str], grid: Option<&LetterGrid>) -> bool {
    /// More words than this are seldom one phrase.
    const LONGEST_PHRASE: usize = 3;
    let phrases =
        lines.iter().flat_map(|line| entries(document, line)).filter(|entry| entry.contains(' '));
    let has_marks =
        lines.iter().any(|line| line.trim_end_matches(is_mark).contains([CELL_END, ',', ';', '"']));
    // One word a line, with a phrase here and there.
    let are_few = 2 * phrases.clone().count() <= lines.len();
    if has_marks || are_few || phrases.clone().next().is_none() {
        return false;
    }
    match grid {
        Some(grid) => {
            let whole = Evidence::gather(document, grid, phrases.clone());
            whole.found == 0
                && Evidence::gather(document, grid, phrases.flat_map(str::split_whitespace)).most()
        }
        None => {
            lines.len() == 1 && phrases.clone().all(|line| line.split(' ').count() > LONGEST_PHRASE)
        }
    }
}

/// The entries, each on one line, unless there are too many.
pub(super) fn owned(
    words: impl IntoIterator<Item = impl Into<String>>,
) -> Result<Vec<String>, ReadError> {
    let on_one_line = |word: String| match word.contains(['\n', '\r']) {
        true => word.split_whitespace().collect::<Vec<_>>().join(" "),
        false => word,
    };
    let words: Vec<String> =
        words.into_iter().take(MAX_WORDS + 1).map(|word| on_one_line(word.into())).collect();
    if words.len() > MAX_WORDS {
        let message = format!("the list has more than the limit of {MAX_WORDS} words");
        return Err(ReadError::too_large(message));
    }
    Ok(words)
}

//! Text for a terminal. It always carries ANSI styles, which the caller strips where they are not
//! wanted, so nothing may depend on colour alone.

use std::borrow::Cow;
use std::fmt::Display;

use anstyle::Style;
use gridsleuth::Excerpt;
use unicode_width::UnicodeWidthStr;

/// The text in this style.
pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// A user's text with every character that could steer a terminal replaced by a visible one.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(steers_terminal) {
        text.chars().map(visible).collect()
    } else {
        Cow::Borrowed(text)
    }
}

fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One character for one, so that columns stay where they were.
fn visible(c: char) -> char {
    const CONTROL_PICTURES: u32 = 0x2400;
    match c {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(CONTROL_PICTURES + u32::from(c)).unwrap_or('\u{fffd}'),
        _ if steers_terminal(c) => '\u{fffd}',
        _ => c,
    }
}

/// The numbered line over a mark, unless it is blank.
pub fn marked_line(number: usize, line: &Excerpt) -> Option<String> {
    let (before, after) = (printable(line.before()), printable(line.after()));
    let (margin, indent) = (" ".repeat(number.to_string().len()), " ".repeat(before.width()));
    let text = format!("{before}{after}");
    (!text.trim().is_empty()).then(|| format!("{number} | {text}\n{margin} | {indent}^"))
}

/// An entry in quotes, cut short, for a message.
pub fn quoted(entry: &str) -> String {
    const LONGEST: usize = 40;
    match entry.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("\"{}…\"", &entry[..cut]),
        None => format!("\"{entry}\""),
    }
}

/// A number with its noun: "1 mine", "2 mines".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A list as a sentence has it: "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    listed_with("and", items)
}

/// As [`listed`], with another word before the last item: "a, b or c".
pub fn listed_with(conjunction: &str, items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} {conjunction} {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// As [`listed`], with only the start of a long list: "a, b and 3 more".
pub fn some_of(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 12;
    let more = (items.len() > MOST).then(|| format!("{} more", items.len() - MOST));
    listed(items.take(MOST).chain(more))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(printable("a\x1b[2J\u{9b}\u{202e}é"), "a␛[2J\u{fffd}\u{fffd}é");
    }

    #[test]
    fn lists_read_as_sentences() {
        assert_eq!(listed(["a"]), "a");
        assert_eq!(listed(["a", "b", "c"]), "a, b and c");
    }
}

//! The lines of a text, and those that frame a grid and are no part of it.

/// The lines of a text, blank ones included, without their ends.
pub(crate) fn split_lines(mut rest: &str) -> impl Iterator<Item = &str> + Clone {
    std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        // Word ends a line with a vertical tab where Shift+Enter was pressed.
        let end = memchr::memchr3(b'\n', b'\r', b'\x0b', rest.as_bytes());
        let (line, tail) = rest.split_at(end.unwrap_or(rest.len()));
        rest = tail.strip_prefix("\r\n").or(tail.get(1..)).unwrap_or(tail);
        Some(line)
    })
}

/// Whether the line holds only white space.
pub(crate) fn is_blank(line: &str) -> bool {
    line.trim_ascii_start().is_empty()
}

pub(crate) fn is_fence(line: &str) -> bool {
    line.starts_with("```") || line.starts_with("~~~")
}

/// Splits the lines at the first Markdown fence into those before, inside and after it. A fence
/// that is never closed runs to the end.
pub(crate) fn unfence<'l, 't>(lines: &'l [&'t str]) -> Option<[&'l [&'t str]; 3]> {
    let is_fence = |line: &&str| is_fence(line.trim_ascii_start());
    let open = lines.iter().position(is_fence)?;
    let rest = &lines[open + 1..];
    let close = rest.iter().position(is_fence).unwrap_or(rest.len());
    Some([&lines[..open], &rest[..close], rest.get(close + 1..).unwrap_or_default()])
}

/// Whether the line is drawn, such as `+---+`, `=====` or the `|---|---|` of a Markdown table.
///
/// Dashes alone do not count, since they can be a row of cells.
pub(crate) fn is_rule(line: &str) -> bool {
    let is_box_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    let line = line.trim_ascii();
    line.chars().all(|c| "-+=|: ".contains(c) || is_box_drawing(c))
        && (line.contains(is_box_drawing)
            || ["+-", "-+", "=="].iter().any(|joint| line.contains(joint))
            || line.contains("--") && line.trim_matches('|').contains('|'))
}

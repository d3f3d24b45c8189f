//! Finds the rows of a board before its marks are known to the clean-ups.

use super::clean_ups::{board_among_prose, frame_test};
use super::header::Header;
use super::stated_total::StatedTotal;
use super::symbol::weight;
use crate::mines::notation::limits::MAX_LINES;
use crate::text::{
    Document, commonest, is_blank, is_fence, is_separator, strip_line_numbers, strip_rulers,
    tokens, unfence,
};

/// The rows without their titles, frame, header and rulers, in which a `9` or an `M` is no mark.
/// `respelt` gives a line in the usual symbols.
pub(in crate::mines::notation) fn bare_rows<'s>(
    document: &'s Document,
    respelt: &dyn Fn(&str) -> String,
) -> Vec<&'s str> {
    let mut lines: Vec<&str> = document.lines().take(MAX_LINES + 1).collect();
    // Tildes are also a mark, but then they come in more rows, or beside numbers.
    let fences = Vec::from_iter(lines.iter().copied().filter(|it| is_fence(it.trim_ascii_start())));
    let is_no_row = |line: &&str| respelt(line) == *line && !line.contains(char::is_numeric);
    let is_fenced = fences.len() <= 2 && fences.iter().all(is_no_row);
    if let Some([before, inside, _]) = unfence(&lines).filter(|_| is_fenced) {
        lines = if inside.iter().all(|line| is_blank(line)) { before } else { inside }.to_vec();
    }
    let lines_of_spaces = lines.iter().filter(|line| !line.is_empty() && is_blank(line)).count();
    StatedTotal::take(&mut lines);
    lines.retain(|line| !is_blank(line));

    // Marks such as `+` and `-` also draw frames, which are told by their other characters or width.
    let is_frame = frame_test(&lines);
    let plain_rows = lines.iter().filter(|line| !is_frame(line));
    let widths = Vec::from_iter(plain_rows.map(|line| weight(&respelt(line))));
    let width = commonest(&widths);
    let is_row = |shown: String| {
        shown.chars().all(|c| " ?0F*#".contains(c)) && (width == 0 || weight(&shown) == width)
    };
    lines.retain(|line| !is_frame(line) || is_row(respelt(line)));

    // A row that starts with `#` is no comment, whatever unknown marks it has.
    let uncommented = |row: String| if weight(&row) == width { row.replace('#', "?") } else { row };
    let shown: Vec<String> = lines.iter().map(|line| uncommented(respelt(line))).collect();
    let board = board_among_prose(&Vec::from_iter(shown.iter().map(String::as_str)));
    let mut lines = lines[board.unwrap_or_default()].to_vec();
    strip_line_numbers(&mut lines);

    let may_have_header = lines.first().is_some_and(|line| {
        line.trim_start_matches(is_separator).starts_with(|c: char| c.is_ascii_digit())
    });
    for length in (1..lines.len().min(4)).filter(|_| may_have_header) {
        let mut rows = lines[length..].to_vec();
        strip_rulers(&mut rows);
        let shown: Vec<String> = rows.iter().map(|row| respelt(row)).collect();
        let all =
            Vec::from_iter(lines[..length].iter().copied().chain(shown.iter().map(|it| &**it)));
        // Marks that are not declared yet, and spaces that are cells, keep a header from fitting.
        let is_plausible = |header: &Header| {
            let widest = shown.iter().map(|row| row.chars().count()).max().unwrap_or(0);
            let is_width = |width: usize| {
                tokens(&shown[0]).count() == width
                    || (1..=4).any(|step| widest.div_ceil(step) == width)
            };
            let mut heights = [rows.len(), rows.len() + lines_of_spaces].into_iter();
            header.fits || heights.any(|height| header.width_given(height).is_some_and(is_width))
        };
        if Header::find(&all).is_some_and(|header| header.lines == length && is_plausible(&header))
        {
            return rows;
        }
    }
    strip_rulers(&mut lines);
    lines
}

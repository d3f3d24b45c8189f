//! Rows in which each cell has a box of its own: `|4|| ||1|` or `[4] [ ] [1]`.

/// The cells of the row, if it has at least two and one of them is in a box.
pub(super) fn boxed_cells(row: &str) -> Option<Vec<&str>> {
    let row = row.trim_matches([' ', '\t', '"']);
    let in_bars = row.starts_with('|') && row.contains("||");
    if !in_bars && !row.contains('[') {
        return None;
    }
    let (open, close) = if in_bars { ('|', '|') } else { ('[', ']') };
    let (mut cells, mut rest) = (Vec::new(), row);
    while let Some(first) = rest.chars().next() {
        let (cell, tail) = match rest.strip_prefix(open) {
            Some(inside) => inside.split_once(close).filter(|(cell, _)| !cell.is_empty())?,
            None if in_bars => return None,
            None => rest.split_at(first.len_utf8()),
        };
        // Two bars in a row may also enclose an empty cell, but then the boxes differ in width.
        if cell.trim_ascii().chars().nth(1).is_some() || in_bars && cell.chars().nth(1).is_some() {
            return None;
        }
        cells.push(cell.trim_ascii());
        rest = tail.trim_ascii_start();
    }
    (cells.len() > 1).then_some(cells)
}

//! Words that were typed among the entries of a file, or among pasted cells.

use std::collections::HashSet;

use gridsleuth::words::WordList;
use gridsleuth_app::Document;
use gridsleuth_app::words::WordFiles;

/// Makes the list read what was typed into its box as a list, and the rest as what it was.
pub(super) fn set_apart(entries: &[String], list: &mut WordFiles) {
    let [Document::Text(text)] = &list.words[..] else { return };
    if let Some(documents) = among_entries(text, entries) {
        list.words = documents;
    } else if let Some(table) = list.column.as_ref().and_then(|_| among_cells(text)) {
        list.words = vec![Document::Text(table)];
    }
}

/// The entries that came from a file stay whole. Once most lines are new, it is another list.
fn among_entries(text: &str, entries: &[String]) -> Option<Vec<Document>> {
    let entries: HashSet<&str> = entries.iter().map(String::as_str).collect();
    let is_entry = |line: &&str| entries.contains(line.trim());
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let document = |run: &[&str]| match is_entry(&run[0]) {
        true => Document::Entries(run.iter().map(|line| line.trim().to_owned()).collect()),
        false => Document::Text(run.join("\n")),
    };
    (2 * lines.iter().copied().filter(is_entry).count() >= lines.len())
        .then(|| lines.chunk_by(|a, b| is_entry(a) == is_entry(b)).map(document).collect())
}

/// The table, with each word that was typed among its rows put in every column.
fn among_cells(text: &str) -> Option<String> {
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let parts_cells = |&mark: &&str| {
        let rows = lines().filter(|line| line.contains(mark)).count();
        rows > 1 && (mark == "\t" || 2 * rows > lines().count())
    };
    let mark = ["\t", ";", ","].into_iter().find(parts_cells)?;
    // A spreadsheet gives every row the same number of cells, even if some are empty.
    let first = lines().find(|line| line.contains(mark))?;
    let width = first.split(mark).count();
    // People put a space after a comma, and spreadsheets do not.
    let is_spaced =
        |line: &str| mark != "\t" && line.split(mark).skip(1).all(|it| it.starts_with(' '));
    let is_row = |line: &str| line.contains(mark) && (is_spaced(first) || !is_spaced(line));
    let (mut rows, mut has_begun, mut is_in_quotes) = (Vec::new(), false, false);
    for line in lines() {
        let is_typed = has_begun && !is_in_quotes && !is_row(line);
        match is_typed.then(|| WordList::read(line, None).ok()).flatten() {
            Some(typed) => {
                rows.extend(typed.words.iter().map(|it| vec![&it[..]; width].join(mark)))
            }
            None => rows.push(line.to_owned()),
        }
        has_begun |= line.contains(mark);
        is_in_quotes ^= line.matches('"').count() % 2 == 1;
    }
    Some(rows.join("\n"))
}

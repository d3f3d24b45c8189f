//! Word lists that are tables with a row of headings, such as words beside their translations.

use super::line::unguarded;
use super::list::in_quotes;
use crate::phrases::listed;
use crate::text::quoted;

/// Headings of a column that may hold the words, without their plural `s`.
const OF_WORDS: &str = "word term vocabulary vocab palabra término vocabulario mot vocabulaire wort \
    wörter vokabel vokabeln parola parole palavra слово слова english spanish french german italian \
    portuguese latin español inglés castellano francés alemán français anglais espagnol allemand \
    deutsch englisch spanisch französisch italiano inglese português inglês";

/// Headings of a column that never does.
const OF_OTHER_THINGS: &str = "# no no. nº n.º nr nr. number número translation meaning definition \
    clue hint example note category traducción significado definición pista ejemplo nota traduction \
    définition übersetzung bedeutung traduzione tradução перевод";

/// A title may stand above the headings.
const MOST_LINES_ABOVE: usize = 2;

/// The entries of the first column of words, if the lines are such a table.
pub(super) fn words(lines: &[&str], notes: &mut Vec<String>) -> Option<Vec<String>> {
    let lines =
        lines.iter().copied().filter(|line| !line.trim_matches(['\t', ';', ',']).is_empty());
    let (above, mark, headings) = (lines.clone().take(MOST_LINES_ABOVE + 1).enumerate())
        .find_map(|(above, line)| headings(line).map(|(mark, cells)| (above, mark, cells)))?;
    let column = headings.iter().position(|heading| is_among(OF_WORDS, heading))?;
    let rows = lines.clone().skip(above + 1).map(|line| cells(line, mark));
    let words: Vec<&str> =
        rows.filter_map(|row| row.get(column).copied()).filter(|word| !word.is_empty()).collect();
    let are_languages = 4 * words.iter().filter(|word| is_heading(word)).count() > words.len();
    if words.is_empty() || are_languages {
        return None;
    }
    let titles = lines.take(above).map(|line| line.trim_matches(mark));
    let others = headings.iter().enumerate().filter(|&(other, _)| other != column);
    let left_out = (titles.chain(others.map(|(_, &heading)| heading)))
        .filter(|text| !text.is_empty())
        .map(quoted);
    notes.push(format!(
        "the column {} is read, without {}",
        quoted(headings[column]),
        listed(left_out)
    ));
    Some(words.into_iter().map(|word| unguarded(word).replace("\"\"", "\"")).collect())
}

/// The mark between the line's cells, and those cells, if most of them, and at least two, are headings.
fn headings(line: &str) -> Option<(char, Vec<&str>)> {
    let mark = ['\t', ';', ','].into_iter().find(|&mark| line.contains(mark))?;
    let cells = cells(line, mark);
    let named = cells.iter().filter(|cell| !cell.is_empty()).count();
    let known = cells.iter().filter(|cell| is_heading(cell)).count();
    (known > 1 && 2 * known > named).then_some((mark, cells))
}

fn is_heading(cell: &str) -> bool {
    is_among(OF_WORDS, cell) || is_among(OF_OTHER_THINGS, cell)
}

fn is_among(headings: &str, cell: &str) -> bool {
    let cell = cell.to_lowercase();
    headings.split(' ').any(|heading| heading == cell || cell.strip_suffix('s') == Some(heading))
}

fn cells(line: &str, mark: char) -> Vec<&str> {
    let (mut cells, mut rest) = (Vec::new(), Some(line));
    while let Some(text) = rest.map(|text| text.trim_start_matches(' ')) {
        let (inside, after) =
            in_quotes(text).map_or((None, text), |(inside, after)| (Some(inside), after));
        let (cell, later) =
            after.split_once(mark).map_or((after, None), |(cell, later)| (cell, Some(later)));
        cells.push(inside.unwrap_or(cell).trim());
        rest = later;
    }
    cells
}

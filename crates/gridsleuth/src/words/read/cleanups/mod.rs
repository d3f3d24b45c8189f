//! Takes out of a word list what is no word of it: headings, titles, labels and definitions.
//!
//! Each clean-up compares a line with the rest of its list, and what it takes out is named in a
//! note. No guess touches a line that is in quotes or whose entries are all in the grid.

mod asides;
mod definitions;
mod draft;
mod marks;
#[cfg(test)]
mod tests;
mod titles;

use self::draft::Draft;
pub(super) use self::draft::keep_all;
pub(super) use self::marks::CONVINCING;
use super::entries::entries;
use super::evidence::are_found;
use crate::text::Document;
use crate::words::LetterGrid;
use crate::{Note, ReadError};

/// In the order in which they run, which is the manual's.
const CLEAN_UPS: [fn(&mut Draft); 10] = [
    asides::drop_headings,
    asides::drop_form_lines,
    asides::drop_footnotes,
    marks::cut_counting,
    titles::drop_titles,
    titles::drop_section_names,
    definitions::cut_definitions,
    definitions::cut_labels,
    asides::drop_sentences,
    marks::cut_stars_and_stops,
];

/// The lines, or the parts of them, that hold entries.
pub(super) fn run<'t>(
    document: &Document,
    lines: &[&'t str],
    grid: Option<&LetterGrid>,
    notes: &mut Vec<Note>,
) -> Result<Vec<&'t str>, ReadError> {
    let clean = |are_in_grid: &[bool]| {
        let mut draft = Draft::new(document, lines, are_in_grid);
        for clean_up in CLEAN_UPS {
            document.watch.poll()?;
            clean_up(&mut draft);
        }
        Ok::<_, ReadError>(draft.finish())
    };
    let (mut kept, mut remarks) = clean(&[])?;
    // A search of a large grid is only worth its time once there is something to doubt.
    if let Some(grid) = grid.filter(|_| !remarks.is_empty()) {
        (kept, remarks) = clean(&are_in_grid(document, lines, grid))?;
    }
    notes.extend(remarks);
    Ok(kept)
}

/// For each of the first lines, whether the grid has all of its entries.
fn are_in_grid(document: &Document, lines: &[&str], grid: &LetterGrid) -> Vec<bool> {
    const MOST_ENTRIES: usize = 4096;
    const LONGEST: usize = 512;
    let numbered = lines.iter().enumerate();
    let all = numbered.flat_map(|(index, line)| entries(document, line).map(move |it| (index, it)));
    let (indices, texts): (Vec<usize>, Vec<&str>) = all.take(MOST_ENTRIES).unzip();
    let mut are_all_found = vec![true; indices.last().map_or(0, |last| last + 1)];
    for (index, is_found) in indices.into_iter().zip(are_found(document, grid, &texts, LONGEST)) {
        are_all_found[index] &= is_found;
    }
    are_all_found
}

//! What a user should hear of how a board was read.

use gridsleuth::Cell;
use gridsleuth::mines::{Edges, Notation, Reading, TotalSource};

/// The reader's own notes, and then the cells in doubt and the [total](total_note) in words.
pub fn notes(reading: &Reading) -> Vec<String> {
    let doubtful: Vec<_> = reading.doubtful.iter().map(Cell::to_string).collect();
    let doubt = (!doubtful.is_empty())
        .then(|| format!("in doubt, and so taken as hidden: {}", doubtful.join(", ")));
    reading.notes.iter().cloned().chain(doubt).chain(total_note(reading)).collect()
}

/// What a screenshot leaves open about the number of mines. Giving that number settles it.
pub fn total_note(reading: &Reading) -> Option<String> {
    let position = reading.board.position();
    let Some(total) = position.total() else {
        let is_whole = !matches!(position.edges(), Edges::Cropped(_));
        return (reading.notation == Notation::Screenshot && is_whole).then(|| {
            "the picture does not tell the number of mines: give it with --mines N".to_owned()
        });
    };
    let reason = match reading.total_source? {
        TotalSource::Counter => "that is the counter plus the flags",
        TotalSource::StandardSize => "that is usual for this size",
        _ => return None,
    };
    Some(format!("{total} mines are assumed, as {reason}; --mines N settles it"))
}

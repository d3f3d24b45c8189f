use super::codec::Notes;
use super::{Board, Notation, Region};
use crate::mines::layout::check_start;
use crate::mines::{Edges, Rules, Sides};
use crate::{Cell, Note, ReadError, ReadErrorKind, Remedy, Setting};

/// What the reader of a board knows beyond its input. The default takes everything from the input.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The notation, in place of the one that the content suggests.
    pub notation: Option<Notation>,
    /// The number of mines, flagged ones included, in place of the input's.
    pub total: Option<usize>,
    /// Whether flags count as known mines.
    pub trust_flags: bool,
    /// The rules, in place of those that the notation implies.
    pub rules: Option<Rules>,
    /// What lies beyond the edges.
    pub edges: Edges,
    /// The first click on a layout, in place of the input's.
    pub start: Option<Cell>,
    /// The part of a screenshot to look in.
    pub crop: Option<Region>,
}

impl ReadOptions {
    pub(super) fn apply(&self, mut board: Board, notes: &mut Notes) -> Result<Board, ReadError> {
        if board.layout.is_some() || self.start.is_some() {
            board = self.apply_to_layout(board)?;
        }
        let mut position = board.position;
        let total = self.total.or(position.total());
        if let (Some(total), Edges::Cropped(_)) = (total, self.edges) {
            notes.push(Note::new(format!(
                "the total of {total} is ignored, because the board is cropped"
            )));
        }
        if self.trust_flags {
            position = position.trusting_flags();
        }
        let rules = self.rules.unwrap_or(position.rules());
        board.position = position.with_total(total).with_rules(rules).with_edges(self.edges);
        Ok(board)
    }

    fn apply_to_layout(&self, mut board: Board) -> Result<Board, ReadError> {
        if board.layout.is_none() {
            board.position = board.position.with_edges(self.edges);
        }
        let Some(layout) = board.known_layout() else {
            return Err(unsuitable("a first click needs a layout, and this input is a position")
                .with(Remedy::set("read the position", "start", Setting::Unset)));
        };
        if self.total.is_some_and(|total| total != layout.total()) {
            let message =
                format!("the layout has {} mines, whatever total is given", layout.total());
            return Err(unsuitable(message).with(Remedy::set(
                "read the layout",
                "mines",
                Setting::Unset,
            )));
        }
        let has_other_rules = self.rules.is_some_and(|rules| rules != Rules::Classic);
        if has_other_rules || matches!(self.edges, Edges::Cropped(_)) {
            let option = if has_other_rules { "rules" } else { "cropped" };
            return Err(unsuitable("a layout is a whole board under the classic rules")
                .with(Remedy::set("read the layout", option, Setting::Unset)));
        }
        let start = self.start.or(board.start);
        start.map_or(Ok(()), |start| check_start(layout.grid(), start)).map_err(unsuitable)?;
        match start {
            Some(start) if board.start == Some(start) && self.edges == Edges::Closed => Ok(board),
            Some(start) => Board::opened(layout, start, self.edges).ok_or_else(|| {
                unsuitable(format!("the first click {start} hits a mine")).with(Remedy::set(
                    "choose a safe cell",
                    "start",
                    Setting::Any,
                ))
            }),
            None if self.edges == Edges::Wrap && !board.needs_start() => {
                Err(unsuitable("the numbers in this input are those of a board that does not wrap")
                    .with(Remedy::set("read the board", "wrap", Setting::Unset))
                    .with(Remedy::set("open the layout anew", "start", Setting::Any)))
            }
            None => Ok(board),
        }
    }
}

/// The sides as the option `cropped` names them.
pub(super) fn side_names(
    Sides { top, bottom, left, right }: Sides,
) -> impl Iterator<Item = String> {
    let names = [(top, "top"), (bottom, "bottom"), (left, "left"), (right, "right")];
    names.into_iter().filter(|&(is_chosen, _)| is_chosen).map(|(_, name)| name.to_owned())
}

pub(super) fn unsuitable(message: impl Into<String>) -> ReadError {
    ReadError::new(ReadErrorKind::Options, message)
}

use crate::mines::layout::check_start;
use crate::mines::{Board, Edges, Legend, Notation, Region, Rules, Sides};
use crate::{Cell, Note, ReadError, Remedy, Setting};

/// What the reader of a board knows beyond its input. The default takes everything from the input.
///
/// ```
/// use gridsleuth::mines::{self, Notation, ReadOptions};
///
/// let options = ReadOptions::default().notation(Notation::Plain).total(1);
/// assert_eq!(mines::read(b"1?", &options)?.position()?.total(), Some(1));
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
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
    /// What the marks of a typed board mean, in place of what its notation makes of them.
    pub symbols: Legend,
}

impl ReadOptions {
    /// Sets [`notation`](field@Self::notation).
    #[must_use]
    pub fn notation(self, notation: impl Into<Option<Notation>>) -> Self {
        Self { notation: notation.into(), ..self }
    }

    /// Sets [`total`](field@Self::total).
    #[must_use]
    pub fn total(self, total: impl Into<Option<usize>>) -> Self {
        Self { total: total.into(), ..self }
    }

    /// Sets [`trust_flags`](field@Self::trust_flags).
    #[must_use]
    pub fn trust_flags(self, trust_flags: bool) -> Self {
        Self { trust_flags, ..self }
    }

    /// Sets [`rules`](field@Self::rules).
    #[must_use]
    pub fn rules(self, rules: impl Into<Option<Rules>>) -> Self {
        Self { rules: rules.into(), ..self }
    }

    /// Sets [`edges`](field@Self::edges).
    #[must_use]
    pub fn edges(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }

    /// Sets [`start`](field@Self::start).
    #[must_use]
    pub fn start(self, start: impl Into<Option<Cell>>) -> Self {
        Self { start: start.into(), ..self }
    }

    /// Sets [`crop`](field@Self::crop).
    #[must_use]
    pub fn crop(self, crop: impl Into<Option<Region>>) -> Self {
        Self { crop: crop.into(), ..self }
    }

    /// Sets [`symbols`](field@Self::symbols).
    #[must_use]
    pub fn symbols(self, symbols: Legend) -> Self {
        Self { symbols, ..self }
    }

    /// Whether the notation is the one named, or none is named and it `recognises` the input.
    pub(super) fn picks(&self, notation: Notation, recognises: impl FnOnce() -> bool) -> bool {
        self.notation.map_or_else(recognises, |named| named == notation)
    }

    pub(super) fn apply(
        &self,
        mut board: Board,
        notes: &mut Vec<Note>,
    ) -> Result<Board, ReadError> {
        if board.layout.is_some() || self.start.is_some() {
            board = self.apply_to_layout(board)?;
        }
        let mut position = board.position;
        let total = self.total.or(position.total());
        if let (Some(total), Edges::Cropped(_)) = (total, self.edges) {
            let text = format!("the total of {total} is ignored, because the board is cropped");
            notes.push(Note::new(text));
        }
        if self.trust_flags {
            position = position.trusting_flags();
        }
        let rules = self.rules.unwrap_or(position.rules());
        board.position = position.with_total(total).with_rules(rules).with_edges(self.edges);
        Ok(board)
    }

    fn apply_to_layout(&self, mut board: Board) -> Result<Board, ReadError> {
        let unsuitable = |message: &str| ReadError::unsuitable(message);
        let without = |option| Remedy::set("read the board", option, Setting::Unset);
        let with_start = |text| Remedy::set(text, "start", Setting::Any);
        if board.layout.is_none() {
            board.position = board.position.with_edges(self.edges);
        }
        let Some(layout) = board.known_layout() else {
            let message = "a first click needs a layout, and this input is a position";
            return Err(unsuitable(message).with(without("start")));
        };
        if self.total.is_some_and(|total| total != layout.total()) {
            let message =
                format!("the layout has {} mines, whatever total is given", layout.total());
            return Err(unsuitable(&message).with(without("mines")));
        }
        if self.rules.is_some_and(|rules| rules != Rules::Classic)
            || matches!(self.edges, Edges::Cropped(_))
        {
            let remedy = without("rules").and("cropped", Setting::Unset);
            return Err(
                unsuitable("a layout is a whole board under the classic rules").with(remedy)
            );
        }
        let start = self.start.or(board.start);
        if let Some(start) = start {
            check_start(layout.grid(), start).map_err(ReadError::unsuitable)?;
        }
        match start {
            Some(start) if board.start == Some(start) && self.edges == Edges::Closed => Ok(board),
            Some(start) => Board::opened(layout, start, self.edges).ok_or_else(|| {
                unsuitable(&format!("the first click {start} hits a mine"))
                    .with(with_start("choose a safe cell"))
            }),
            None if self.edges == Edges::Wrap && !board.needs_start() => {
                Err(unsuitable("the numbers in this input are those of a board that does not wrap")
                    .with(without("wrap"))
                    .with(with_start("open the layout anew")))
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

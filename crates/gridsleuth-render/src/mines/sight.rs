//! A game or a new board, as its player sees it.

use gridsleuth::mines::{Game, Generated, Position, Progress};

use super::board_text::{BoardText, MINE};
use super::picture::{Marks, draw};
use crate::drawing::Page;
use crate::terminal::counted;
use crate::{JsonCell, json_cell};

/// A position about which nothing has been worked out.
pub struct Sight<'a> {
    position: &'a Position,
    /// The mines of a game that is over.
    mines: Vec<JsonCell>,
    last_click: Option<JsonCell>,
    caption: String,
}

impl<'a> From<&'a Game> for Sight<'a> {
    fn from(game: &'a Game) -> Self {
        let progress = match game.progress() {
            Progress::Playing => "Playing",
            Progress::Won => "Won",
            Progress::Lost => "Lost",
        };
        Self {
            position: game.view().position,
            mines: game.layout().iter().flat_map(|layout| layout.mines()).map(json_cell).collect(),
            last_click: game.clicks().last().copied().map(json_cell),
            caption: format!("{progress}, after {}.", counted(game.clicks().len(), "click")),
        }
    }
}

impl<'a> From<&'a Generated> for Sight<'a> {
    fn from(Generated { board, difficulty, .. }: &'a Generated) -> Self {
        let total = board.position().total().map(|total| counted(total, "mine") + ".");
        let level = difficulty.map(|level| format!("Difficulty: {level}."));
        Self {
            position: board.position(),
            mines: Vec::new(),
            last_click: board.start().map(json_cell),
            caption: total.into_iter().chain(level).collect::<Vec<_>>().join(" "),
        }
    }
}

impl Sight<'_> {
    /// The board with the last click in brackets, in lines no wider than `columns`.
    pub fn text(&self, columns: usize) -> String {
        let mut board = BoardText::new(self.position);
        board.mark_all(&self.mines, "*", MINE);
        format!("{}\n{}\n", board.whole(self.last_click.as_slice(), columns), self.caption)
    }

    /// The board with a ring round the last click.
    pub fn picture(self) -> Page {
        let Self { position, mines, last_click, caption } = self;
        let ringed = Vec::from_iter(last_click);
        draw(position, Marks { mines, ringed, caption, ..Marks::default() }, |_| None)
    }
}

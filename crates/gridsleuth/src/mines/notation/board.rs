use crate::mines::{Edges, Layout, Position, Rules, Tile};
use crate::{Cell, Grid};

/// Everything that a file can say about a game: what the player sees, and perhaps where the mines
/// are and which cell is clicked first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) position: Position,
    pub(super) layout: Option<Layout>,
    pub(super) start: Option<Cell>,
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Self { position, layout: None, start: None }
    }
}

impl From<Layout> for Board {
    /// The layout before any click.
    fn from(layout: Layout) -> Self {
        let hidden = Position::new(layout.grid().map(|_| Tile::Hidden));
        Self::puzzle(hidden.with_total(layout.total()), layout)
    }
}

impl Board {
    /// A layout after its first click, or `None` if that hits a mine or misses the board.
    pub fn opened(layout: Layout, start: Cell, edges: Edges) -> Option<Self> {
        let position = layout.after_click(start, edges)?;
        Some(Self { position, layout: Some(layout), start: Some(start) })
    }

    /// A position together with its answer.
    ///
    /// # Panics
    ///
    /// If the two differ in size.
    pub fn puzzle(position: Position, answer: Layout) -> Self {
        let (tiles, mines) = (position.tiles(), answer.grid());
        assert_eq!((tiles.height(), tiles.width()), (mines.height(), mines.width()));
        Self { position, layout: Some(answer), start: None }
    }

    /// What the player sees.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// What the player sees, without the rest.
    pub fn into_position(self) -> Position {
        self.position
    }

    /// Where the mines are, if that is known.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref()
    }

    /// The first click, if the position is the one that follows it.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Whether this is a layout of which nothing shows yet, and so no position to reason about.
    pub fn needs_start(&self) -> bool {
        self.layout.is_some() && self.position.tiles().values().iter().all(|&t| t == Tile::Hidden)
    }

    /// The rows in the `plain` notation. A layout with no first click has its numbers filled in.
    pub fn plain_rows(&self) -> Vec<String> {
        let filled = self.filled_in();
        let tiles = filled.as_ref().unwrap_or(self.position.tiles());
        let symbols = |row: &[Tile]| row.iter().map(|&tile| plain_symbol(tile)).collect();
        tiles.rows().map(symbols).collect()
    }

    /// Every mine and number of a layout that has no first click.
    pub(super) fn filled_in(&self) -> Option<Grid<Tile>> {
        let layout = self.layout.as_ref().filter(|_| self.needs_start())?;
        Some(revealed(layout, self.position.edges()))
    }

    /// The layout, be it given or shown by a position in which nothing is hidden.
    pub(crate) fn known_layout(&self) -> Option<Layout> {
        self.layout.clone().or_else(|| {
            let position = &self.position;
            let layout = Layout::new(position.tiles().map(|&tile| tile == Tile::Mine));
            let is_shown = position.rules() == Rules::Classic
                && position.total().is_none_or(|total| total == layout.total())
                && revealed(&layout, position.edges()) == *position.tiles();
            is_shown.then_some(layout)
        })
    }
}

/// The board with every cell turned over.
pub(super) fn revealed(layout: &Layout, edges: Edges) -> Grid<Tile> {
    let mines = layout.grid();
    Grid::from_fn(mines.height(), mines.width(), |cell| match mines[cell] {
        true => Tile::Mine,
        false => Tile::Clue(layout.clue_at(cell, Rules::Classic, edges)),
    })
}

pub(super) fn plain_symbol(tile: Tile) -> char {
    match tile {
        Tile::Hidden => '?',
        Tile::Flag => 'F',
        Tile::Mine => '*',
        Tile::Safe => '#',
        Tile::Clue(0) => '.',
        Tile::Clue(number) => digit(number),
    }
}

/// No layout satisfies a number above 9, and none satisfies a 9 under the classic rules.
pub(super) fn digit(number: u8) -> char {
    char::from(b'0' + number.min(9))
}

/// The grid as lines of symbols, with `between` between those of a row.
pub(super) fn lines<T: Copy>(grid: &Grid<T>, between: &str, symbol: impl Fn(T) -> char) -> String {
    let mut text = String::with_capacity((grid.width() * (1 + between.len()) + 1) * grid.height());
    for row in grid.rows() {
        for (column, &value) in row.iter().enumerate() {
            text.push_str(if column == 0 { "" } else { between });
            text.push(symbol(value));
        }
        text.push('\n');
    }
    text
}

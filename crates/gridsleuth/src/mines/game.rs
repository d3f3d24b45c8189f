//! Games for bots to play.

use std::fmt;

use super::field::Field;
use super::guess::{Situation, best_guess};
use super::{Difficulty, Edges, Effort, Layout, Position, Size, SizeError, Tile};
use crate::random::Random;
use crate::{Budget, Cell, Stopped};

/// What the first click is spared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FirstClick {
    /// It is no mine.
    #[default]
    Safe,
    /// It is a zero, unless the mines leave no room for that.
    Opening,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Progress {
    /// Safe cells are left.
    Playing,
    /// Every safe cell is open.
    Won,
    /// A mine was hit.
    Lost,
}

/// A classic game. The mines are laid at the first click, evenly over all that its rule allows.
///
/// The same seed, index and first click always give the same layout, so that strategies can be
/// scored on the same games.
///
/// ```
/// use gridsleuth::Budget;
/// use gridsleuth::mines::{Effort, FirstClick, Game, Progress, Size, Solver};
///
/// let mut game = Game::new(Size::BEGINNER, FirstClick::Opening, 7, 0);
/// let outcome = game.play(&mut Solver::new(Effort::Best), &Budget::unlimited())?;
/// assert_eq!(outcome, Progress::Won);
/// # Ok::<(), gridsleuth::Stopped>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    size: Size,
    first_click: FirstClick,
    random: Random,
    layout: Option<Layout>,
    position: Position,
    clicks: Vec<Cell>,
    /// Every open cell, in the order in which they opened.
    opened: Vec<Cell>,
    progress: Progress,
}

/// What a strategy may know. There is no way from here to the mines.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct View<'a> {
    /// What the player sees.
    pub position: &'a Position,
    /// Every open cell, in the order in which they opened. It is empty when a game starts.
    pub opened: &'a [Cell],
    /// What the first click is spared.
    pub first_click: FirstClick,
}

/// A way to play.
///
/// ```
/// use gridsleuth::mines::{FirstClick, Game, Size, Strategy, View};
/// use gridsleuth::{Budget, Cell, Stopped};
///
/// struct InRowOrder;
///
/// impl Strategy for InRowOrder {
///     fn click(&mut self, view: View, _: &Budget) -> Result<Cell, Stopped> {
///         Ok(view.position.tiles().cells().find(|&cell| !view.position.is_open(cell)).unwrap())
///     }
/// }
///
/// Game::new(Size::EXPERT, FirstClick::Safe, 7, 0).play(&mut InRowOrder, &Budget::unlimited())?;
/// # Ok::<(), Stopped>(())
/// ```
pub trait Strategy {
    /// The hidden cell to open next.
    fn click(&mut self, view: View, budget: &Budget) -> Result<Cell, Stopped>;
}

impl Game {
    /// Game `index` of the run with this seed.
    pub fn new(size: Size, first_click: FirstClick, seed: u64, index: u64) -> Self {
        Self {
            size,
            first_click,
            random: Random::new(seed, index),
            layout: None,
            position: Position::new(size.grid(Tile::Hidden)).with_total(size.mines()),
            clicks: Vec::new(),
            opened: Vec::with_capacity(size.cells() - size.mines()),
            progress: Progress::Playing,
        }
    }

    /// A game on mines that are already laid, such as those of a [`Generator`](super::Generator).
    /// Nothing is open yet, and no click is spared.
    pub fn on(layout: Layout) -> Result<Self, SizeError> {
        let size = Size::new(layout.grid().height(), layout.grid().width(), layout.total())?;
        Ok(Self { layout: Some(layout), ..Self::new(size, FirstClick::Safe, 0, 0) })
    }

    /// Opens a cell. Zeros open their neighbours. Nothing happens once the game is over, or if the
    /// cell is already open.
    ///
    /// # Panics
    ///
    /// If the cell is off the board.
    pub fn open(&mut self, cell: Cell) -> Progress {
        if self.position.is_open(cell) || self.progress != Progress::Playing {
            return self.progress;
        }
        let layout = self.layout.get_or_insert_with(|| {
            let opening = self
                .size
                .opening(cell, Edges::Closed)
                .filter(|_| self.first_click == FirstClick::Opening);
            self.size.deal(&opening.unwrap_or(vec![cell]), &mut self.random)
        });
        self.clicks.push(cell);
        if layout.grid()[cell] {
            self.progress = Progress::Lost;
        } else {
            layout.open(&mut self.position, cell, &mut self.opened);
            if self.opened.len() + self.size.mines() == self.size.cells() {
                self.progress = Progress::Won;
            }
        }
        self.progress
    }

    /// Lets a strategy play to the end.
    ///
    /// # Panics
    ///
    /// If it clicks a cell that is open or off the board.
    pub fn play(
        &mut self,
        strategy: &mut impl Strategy,
        budget: &Budget,
    ) -> Result<Progress, Stopped> {
        while self.progress == Progress::Playing {
            let cell = strategy.click(self.view(), budget)?;
            assert!(!self.position.is_open(cell), "the strategy clicked {cell}, which is open");
            self.open(cell);
        }
        Ok(self.progress)
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View { position: &self.position, opened: &self.opened, first_click: self.first_click }
    }

    /// How the game stands.
    pub fn progress(&self) -> Progress {
        self.progress
    }

    /// The clicks so far.
    pub fn clicks(&self) -> &[Cell] {
        &self.clicks
    }

    /// Where the mines were, once the game is over.
    pub fn layout(&self) -> Option<&Layout> {
        self.layout.as_ref().filter(|_| self.progress != Progress::Playing)
    }
}

/// The strategy of [`hint`](super::hint()): open what is proven safe, and else take the best guess.
///
/// It remembers the game that it is playing, so use a new one for each game.
#[derive(Clone)]
pub struct Solver {
    effort: Effort,
    field: Option<Field>,
    /// How many of the open cells the field has been told of.
    seen: usize,
}

impl Solver {
    /// A solver that has seen nothing yet.
    pub fn new(effort: Effort) -> Self {
        Self { effort, field: None, seen: 0 }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("effort", &self.effort).finish_non_exhaustive()
    }
}

impl Strategy for Solver {
    fn click(&mut self, view: View, budget: &Budget) -> Result<Cell, Stopped> {
        let tiles = view.position.tiles();
        let size = Size::new(tiles.height(), tiles.width(), view.position.total().unwrap_or(0))
            .expect("a view is of a game");
        if view.opened.is_empty() {
            *self = Self::new(self.effort);
            return Ok(size.best_start(view.first_click));
        }
        let field = self.field.get_or_insert_with(|| Field::new(size));
        for &cell in &view.opened[self.seen..] {
            if let Tile::Clue(number) = tiles[cell] {
                field.reveal(field.geometry.spot(cell), number);
            }
        }
        self.seen = view.opened.len();
        match field.next_safe(Difficulty::Count, budget)? {
            Some(spot) => Ok(field.geometry.cell(spot)),
            None => best_guess(&Situation::of_field(field), self.effort, budget),
        }
    }
}

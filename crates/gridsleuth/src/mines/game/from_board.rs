//! Starts or resumes a game from what a file says.

use super::Game;
use crate::Cell;
use crate::mines::{Board, Edges, Layout, Position, Rules, SizeError, Tile};

/// Why a [`Board`] cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameError {
    /// The board neither gives its layout nor shows it in full.
    #[error("this board does not show where all its mines are")]
    NoLayout,
    /// The board has these rules, which are not the classic ones.
    #[error("a game has the classic rules, and this board has the {} rules", .0.name())]
    Rules(Rules),
    /// The board has these edges, which are not closed.
    #[error("a game does not wrap, and is not cropped")]
    Edges(Edges),
    /// This is the first cell that shows something else than the layout has there.
    #[error("what {0} shows does not fit the mines of this game")]
    Mismatch(Cell),
    /// The board states another number of mines than its layout has.
    #[error("the board states a total of {stated}, but its layout has {laid}")]
    #[non_exhaustive]
    WrongTotal {
        /// The total of the position.
        stated: usize,
        /// The mines of the layout.
        laid: usize,
    },
    /// The layout is empty, too large or all mines.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Game {
    /// A game on the mines of a board.
    ///
    /// - If the board has a first click, that is the first move.
    /// - If it has a position beside its layout, the game goes on from there, with no move to take
    ///   back. Open cells and flags stay, a [`Tile::Safe`] gets its number, and a mine that shows
    ///   is one that was [hit](Self::hit).
    /// - If it is a position that shows every mine and number, nothing is open.
    ///
    /// ```
    /// use gridsleuth::Cell;
    /// use gridsleuth::mines::{Board, Game, GameError, Position, Progress};
    ///
    /// let shown: Position = "*1.\n11.".parse()?;
    /// assert_eq!(Game::from_board(&shown.into())?.open(Cell::new(0, 0)), Progress::Lost);
    ///
    /// let covered: Position = "?1.\n11.".parse()?;
    /// assert_eq!(Game::from_board(&Board::from(covered)).err(), Some(GameError::NoLayout));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_board(board: &Board) -> Result<Self, GameError> {
        let position = board.position();
        if position.rules() != Rules::Classic {
            return Err(GameError::Rules(position.rules()));
        }
        if position.edges() != Edges::Closed {
            return Err(GameError::Edges(position.edges()));
        }
        let mut game = Self::on(board.known_layout().ok_or(GameError::NoLayout)?)?;
        let laid = game.size.mines();
        if let Some(stated) = position.total().filter(|&stated| stated != laid) {
            return Err(GameError::WrongTotal { stated, laid });
        }
        match (board.start(), board.layout()) {
            (Some(start), _) => _ = game.open(start),
            (None, Some(layout)) => game.resume(position, layout)?,
            (None, None) => {}
        }
        Ok(game)
    }

    fn resume(&mut self, saved: &Position, layout: &Layout) -> Result<(), GameError> {
        for (cell, &tile) in saved.tiles().iter() {
            let number = || Tile::Clue(layout.clue_at(cell, Rules::Classic, Edges::Closed));
            match (tile, layout.grid()[cell]) {
                (Tile::Hidden, _) => {}
                (Tile::Flag, _) => self.set_flag(cell, true),
                (Tile::Mine, true) => self.hit.push(cell),
                (_, false) if tile == Tile::Safe || tile == number() => {
                    self.position.set(cell, number());
                    self.opened.push(cell);
                }
                _ => return Err(GameError::Mismatch(cell)),
            }
        }
        Ok(())
    }
}

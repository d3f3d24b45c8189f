use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::mines::*;
use crate::random::Random;
use crate::{Budget, Cell, Grid, Stopped};

/// The rules at their plainest. It goes back by playing again from the start.
struct Reference {
    mines: Grid<bool>,
    tiles: Grid<Tile>,
    hit: Vec<Cell>,
}

impl Reference {
    fn after(mines: &Grid<bool>, moves: &[Move]) -> Self {
        let tiles = mines.map(|_| Tile::Hidden);
        let mut reference = Self { mines: mines.clone(), tiles, hit: Vec::new() };
        moves.iter().for_each(|&next| assert!(reference.changes_with(next), "{next:?}"));
        reference
    }

    fn around(&self, cell: Cell) -> Vec<Cell> {
        let distance =
            |other: &Cell| other.row.abs_diff(cell.row).max(other.column.abs_diff(cell.column));
        self.tiles.cells().filter(|other| distance(other) == 1).collect()
    }

    fn progress(&self) -> Progress {
        let is_done = |cell| self.mines[cell] || matches!(self.tiles[cell], Tile::Clue(_));
        match (self.hit.is_empty(), self.tiles.cells().all(is_done)) {
            (false, _) => Progress::Lost,
            (true, true) => Progress::Won,
            (true, false) => Progress::Playing,
        }
    }

    fn uncover(&mut self, cell: Cell) {
        if self.mines[cell] {
            self.hit.push(cell);
        } else if !matches!(self.tiles[cell], Tile::Clue(_)) {
            let number = self.around(cell).into_iter().filter(|&other| self.mines[other]).count();
            self.tiles[cell] = Tile::Clue(number as u8);
            if number == 0 {
                self.around(cell).into_iter().for_each(|other| self.uncover(other));
            }
        }
    }

    fn changes_with(&mut self, next: Move) -> bool {
        let before = (self.tiles.clone(), self.hit.clone());
        let showing = |cell, tile| {
            Vec::from_iter(self.around(cell).into_iter().filter(|&at| self.tiles[at] == tile))
        };
        match next {
            _ if self.progress() != Progress::Playing => {}
            Move::Open(cell) if self.tiles[cell] == Tile::Hidden => self.uncover(cell),
            Move::Flag(cell) if self.tiles[cell] == Tile::Hidden => self.tiles[cell] = Tile::Flag,
            Move::Unflag(cell) if self.tiles[cell] == Tile::Flag => self.tiles[cell] = Tile::Hidden,
            Move::Chord(cell)
                if self.tiles[cell] == Tile::Clue(showing(cell, Tile::Flag).len() as u8) =>
            {
                showing(cell, Tile::Hidden).into_iter().for_each(|other| self.uncover(other));
            }
            _ => {}
        }
        before != (self.tiles.clone(), self.hit.clone())
    }
}

fn make(game: &mut Game, next: Move) -> Progress {
    match next {
        Move::Open(cell) => game.open(cell),
        Move::Chord(cell) => game.chord(cell),
        Move::Flag(cell) => game.flag(cell),
        Move::Unflag(cell) => game.unflag(cell),
    }
}

fn any_move(size: Size, random: &mut Random) -> Move {
    let cell = Cell::new(random.below(size.height()), random.below(size.width()));
    let kinds = [Move::Open, Move::Flag, Move::Flag, Move::Unflag, Move::Chord, Move::Chord];
    kinds[random.below(kinds.len())](cell)
}

fn any_size(random: &mut Random) -> Size {
    let (height, width) = (1 + random.below(5), 2 + random.below(5));
    Size::new(height, width, random.below(height * width / 3 + 1)).unwrap()
}

/// The mines that a game with nothing open gets from this first click.
fn mines_after(mut game: Game, start: Option<&Cell>) -> Grid<bool> {
    let cells = game.view().position.tiles().cells();
    start.copied().into_iter().chain(cells).for_each(|cell| _ = game.open(cell));
    game.layout().unwrap().grid().clone()
}

/// The game as a board, with the mines that were hit on show.
fn saved(game: &Game, mines: &Grid<bool>) -> Board {
    let mut position = game.view().position.clone();
    game.hit().iter().for_each(|&cell| position.set(cell, Tile::Mine));
    Board::puzzle(position, Layout::new(mines.clone()))
}

fn check_state(game: &Game, reference: &Reference) {
    let View { position, opened, .. } = game.view();
    assert_eq!(position.tiles(), &reference.tiles);
    assert_eq!((game.progress(), game.hit()), (reference.progress(), &reference.hit[..]));
    let mut opened = opened.to_vec();
    opened.sort_unstable();
    assert_eq!(opened, Vec::from_iter(position.tiles().cells().filter(|&at| position.is_open(at))));
    let is_over = game.progress() != Progress::Playing;
    assert_eq!(game.layout().map(Layout::grid), is_over.then_some(&reference.mines));
}

#[test]
fn moves_undo_and_resuming_agree_with_the_plain_rules() {
    let (mut several_hit, mut flags_swept, mut dealt_again) = (0, 0, 0);
    for index in 0..600 {
        let random = &mut Random::new(3, index);
        let size = any_size(random);
        let fresh = match FirstClick::ALL.get(random.below(3)) {
            Some(&rule) => Game::new(size, rule, 4, index),
            None => Game::on(size.deal(&[], random)).unwrap(),
        };
        let (mut game, mut moves) = (fresh.clone(), Vec::new());
        let flags = |game: &Game| {
            game.view().position.tiles().values().iter().filter(|&&t| t == Tile::Flag).count()
        };
        for _ in 0..80 {
            let is_over = game.progress() != Progress::Playing;
            let next =
                (!random.chance(if is_over { 0.7 } else { 0.1 })).then(|| any_move(size, random));
            let (flags_before, had_clicks) = (flags(&game), !game.clicks().is_empty());
            match next {
                Some(next) => assert_eq!(make(&mut game, next), game.progress()),
                None => assert_eq!(game.undo(), moves.pop()),
            }
            let mines = mines_after(fresh.clone(), game.clicks().first());
            let mut reference = Reference::after(&mines, &moves);
            moves.extend(next.filter(|&next| reference.changes_with(next)));
            assert_eq!(game.moves(), moves);
            check_state(&game, &reference);
            check_state(&Game::from_board(&saved(&game, &mines)).unwrap(), &reference);

            let mut by_clicks = fresh.clone();
            game.clicks().iter().for_each(|&cell| _ = by_clicks.open(cell));
            assert_eq!(by_clicks.view().opened, game.view().opened);
            assert!(game.hit().is_empty() || game.clicks().ends_with(game.hit()));

            several_hit += usize::from(game.hit().len() > 1);
            flags_swept +=
                usize::from(matches!(next, Some(Move::Open(_))) && flags(&game) < flags_before);
            dealt_again += usize::from(had_clicks && game.clicks().is_empty());
        }
    }
    assert!(several_hit > 5 && flags_swept > 50 && dealt_again > 50, "{several_hit}");
}

#[test]
fn the_solver_knows_just_what_is_on_the_board_whatever_was_flagged_or_taken_back() {
    let (budget, size) = (Budget::unlimited(), Size::new(6, 7, 8).unwrap());
    for index in 0..60 {
        let random = &mut Random::new(5, index);
        let mut game = Game::new(size, FirstClick::Opening, 6, index);
        let mut solver = Solver::new(Effort::Fast);
        for _ in 0..40 {
            (0..random.below(4)).for_each(|_| _ = game.undo());
            (0..random.below(6)).for_each(|_| _ = make(&mut game, any_move(size, random)));
            while game.progress() != Progress::Playing {
                game.undo();
            }
            let View { position, opened, .. } = game.view();
            let click = solver.click(game.view(), &budget).unwrap();
            match hint(position, Effort::Fast, &budget).unwrap() {
                _ if opened.is_empty() => {}
                Hint::Guess(advice) => assert_eq!(click, advice.best.cell, "{position}"),
                _ => assert!(solve(position, &budget).unwrap().verdicts.safe.contains(&click)),
            }
            if random.chance(0.7) {
                game.open(click);
            }
        }
        assert_ne!(game.play(&mut solver, &budget).unwrap(), Progress::Playing);
    }
}

#[test]
fn flags_do_not_change_how_the_solver_plays() {
    for index in 0..30 {
        let mut plain = Game::new(Size::BEGINNER, FirstClick::Safe, 7, index);
        let mut flagged = plain.clone();
        Size::BEGINNER.grid(()).cells().for_each(|cell| _ = flagged.flag(cell));
        let outcomes = [&mut plain, &mut flagged]
            .map(|game| game.play(&mut Solver::new(Effort::Fast), &Budget::unlimited()));
        assert_eq!((outcomes[0], plain.clicks()), (outcomes[1], flagged.clicks()));
    }
}

#[test]
fn play_stops_a_strategy_that_never_checks_its_budget_and_goes_on_later() {
    struct AlongTheTop;
    impl Strategy for AlongTheTop {
        fn click(&mut self, view: View, _: &Budget) -> Result<Cell, Stopped> {
            Ok(Cell::new(0, view.opened.len()))
        }
    }
    let mut game = Game::on(Layout::new(Grid::from_fn(2, 100, |cell| cell.row == 1))).unwrap();
    let stop = Budget::unlimited().stop_when(|| true);
    assert_eq!(
        (game.play(&mut AlongTheTop, &stop), game.moves()),
        (Err(Stopped::Cancelled), &[][..])
    );

    let checks = Arc::new(AtomicUsize::new(0));
    let budget = Budget::unlimited().stop_when(move || checks.fetch_add(1, Ordering::Relaxed) == 2);
    assert_eq!(game.play(&mut AlongTheTop, &budget), Err(Stopped::Cancelled));
    assert!((3..50).contains(&game.moves().len()));
    assert_eq!(game.play(&mut AlongTheTop, &budget), Ok(Progress::Won));
}

fn position(rows: &str) -> Position {
    rows.parse().unwrap()
}

fn corner_mine() -> Layout {
    Layout::new(Grid::from_fn(2, 3, |cell| cell == Cell::new(0, 0)))
}

#[test]
fn a_game_starts_from_any_board_that_has_a_layout() {
    let start = Cell::new(1, 2);
    let board = Board::opened(corner_mine(), start, Edges::Closed).unwrap();
    let mut game = Game::from_board(&board).unwrap();
    assert_eq!((game.moves(), game.view().position), (&[Move::Open(start)][..], board.position()));
    game.undo();
    assert_eq!(game.open(Cell::new(0, 0)), Progress::Lost);

    for board in [Board::from(corner_mine()), Board::from(position("*1.\n11."))] {
        let game = Game::from_board(&board).unwrap();
        assert!(game.view().opened.is_empty());
        assert_eq!(&mines_after(game, None), corner_mine().grid());
    }

    let mut game = Game::from_board(&Board::puzzle(position("?#.\n1F?"), corner_mine())).unwrap();
    assert_eq!(game.view().position, &position("?1.\n1F?").with_total(1));
    assert_eq!(game.undo(), None);
    let outcome = game.play(&mut Solver::new(Effort::Best), &Budget::unlimited());
    assert_eq!(outcome, Ok(Progress::Won));
}

#[test]
fn a_board_that_makes_no_game_is_refused_with_its_cause() {
    let refusal = |board| Game::from_board(&board).unwrap_err();
    let beside_layout = |position| refusal(Board::puzzle(position, corner_mine()));
    let hidden = || position("???\n???");
    assert_eq!(refusal(hidden().into()), GameError::NoLayout);
    assert_eq!(beside_layout(hidden().with_rules(Rules::Mosaic)), GameError::Rules(Rules::Mosaic));
    assert_eq!(beside_layout(hidden().with_edges(Edges::Wrap)), GameError::Edges(Edges::Wrap));
    assert_eq!(beside_layout(hidden().with_total(2)), GameError::WrongTotal { stated: 2, laid: 1 });
    for (column, tile) in [(1, Tile::Clue(2)), (0, Tile::Clue(0)), (0, Tile::Safe), (2, Tile::Mine)]
    {
        let (mut position, cell) = (hidden(), Cell::new(0, column));
        position.set(cell, tile);
        assert_eq!(beside_layout(position), GameError::Mismatch(cell));
    }
    let all_mines = Layout::new(Grid::filled(1, 2, true));
    assert_eq!(refusal(all_mines.into()), SizeError::Crowded { mines: 2, cells: 2 }.into());
}

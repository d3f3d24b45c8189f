//! How the time grows with ten times the cells, on one thread.

use std::time::Duration;

use gridsleuth::mines::{self, Effort, Generator, Kind, Position, Size, Tile, Unsolved};
use gridsleuth::{Budget, Grid};

use super::boards;
use crate::measure::{fastest, report};

fn budget() -> Budget {
    Budget::unlimited().one_thread()
}

fn compare(case: &str, [small, large]: [usize; 2], time: impl Fn(usize, usize) -> Duration) {
    report(&format!("{case}, {small}"), time(small, 5), &large.to_string(), time(large, 2));
}

/// A row of 2s between two hidden rows, with the only total that fits.
fn row(width: usize) -> Position {
    let tiles =
        Grid::from_fn(3, width, |at| if at.row == 1 { Tile::Clue(2) } else { Tile::Hidden });
    Position::new(tiles).with_total(2 * width.div_ceil(3))
}

fn scattered(side: usize) -> Position {
    boards::scattered((side, side, side * side / 5), 0.35, 1)
}

fn one_mine_short(position: Position, runs: usize) -> Duration {
    let fewest = *mines::total_range(&position, &budget()).expect("it has layouts").start();
    let position = position.with_total(fewest - 1);
    let (outcome, time) = fastest(runs, || mines::solve(&position, &budget()));
    assert!(matches!(outcome, Err(Unsolved::Impossible(conflict)) if conflict.total));
    time
}

fn questions(name: &str, board: fn(usize) -> Position, sizes: [usize; 2]) {
    let ask = |question: &str, is_answered: fn(&Position) -> bool| {
        compare(&format!("{question}, {name}"), sizes, |size, runs| {
            let position = board(size);
            fastest(runs, || assert!(is_answered(&position))).1
        });
    };
    ask("solve", |position| mines::solve(position, &budget()).is_ok());
    ask("analyze", |position| mines::analyze(position, &budget()).is_ok());
    ask("explain", |position| mines::explain(position, &budget()).is_ok());
    ask("hint", |position| mines::hint(position, Effort::Best, &budget()).is_ok());
}

pub(crate) fn growth() {
    questions("row", row, [1000, 10_000]);
    questions("scattered", scattered, [316, 1000]);
    compare("a mine short, row", [1000, 10_000], |width, runs| one_mine_short(row(width), runs));
    compare("a mine short, scattered", [100, 316], |side, runs| {
        one_mine_short(scattered(side), runs)
    });
    for sides in [[32, 100], [100, 316]] {
        compare("six puzzles", sides, |side, _| {
            let size = Size::new(side, side, side * side / 5).expect("a size");
            let make = |seed| {
                let generator = Generator::new(Kind::Puzzle, size);
                let (puzzle, time) =
                    fastest(1, || generator.generate(seed, 0, &budget()).expect("a puzzle"));
                assert!(
                    mines::solve(puzzle.board.position(), &budget()).is_ok_and(|it| it.is_unique())
                );
                time
            };
            (1..=6).map(make).sum()
        });
    }
}

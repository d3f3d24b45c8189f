//! Each family keeps the statement, and has what its summary says.

use std::collections::HashSet;

use super::Problem;
use crate::mines::{Difficulty, Position, explain, solve};
use crate::words::{FindOptions, Finder, LetterGrid, Match, find};
use crate::{Budget, Cell};

/// Two rounds of a family's variants, each checked to be valid.
fn inputs(problem: Problem, name: &str) -> Vec<String> {
    let family = problem.families().iter().find(|family| family.name() == name).unwrap();
    let input = |index| {
        let input = family.generate(11, index, &Budget::unlimited()).unwrap();
        assert_eq!(problem.validate(input.as_bytes(), &Budget::unlimited()), Ok(()), "{input}");
        input
    };
    (0..2 * family.variants().max(3) as u64).map(input).collect()
}

fn boards(name: &str) -> Vec<Position> {
    inputs(Problem::Deik, name).iter().map(|input| input.parse().unwrap()).collect()
}

fn level(board: &Position) -> Difficulty {
    explain(board, &Budget::unlimited()).unwrap().difficulty().unwrap()
}

fn touches_no_clue(board: &Position, cell: Cell) -> bool {
    !board.is_open(cell) && board.counted_by(cell).all(|other| !board.is_open(other))
}

fn kinds<T: Eq + std::hash::Hash, U>(all: &[U], kind: impl Fn(&U) -> T) -> HashSet<T> {
    all.iter().map(kind).collect()
}

#[test]
fn the_mix_is_the_last_family_and_keeps_its_seeds() {
    for problem in Problem::ALL {
        let (mix, budget) = (problem.families().last().unwrap(), Budget::unlimited());
        assert_eq!(mix.generate(5, 0, &budget), problem.generate(5, &budget));
    }
}

#[test]
fn boards_have_their_difficulty() {
    for &difficulty in Difficulty::ALL {
        assert_eq!(kinds(&boards(difficulty.name()), level), [difficulty].into());
    }
    let small = boards("small");
    assert_eq!(kinds(&small, level).len(), Difficulty::ALL.len());
    assert!(small.iter().all(|board| board.tiles().values().len() <= 16));
    for board in boards("total") {
        assert!(!board.tiles().cells().any(|cell| touches_no_clue(&board, cell)));
        assert!(!solve(&board.with_total(None), &Budget::unlimited()).unwrap().is_unique());
    }
}

#[test]
fn boards_reach_the_extremes() {
    let measures = |it: &Position| (it.tiles().height(), it.tiles().width(), it.total().unwrap());
    let ends = [(3, 3, 8), (3, 20, 20), (20, 3, 20), (20, 20, 20)];
    let expected = ends.into_iter().flat_map(|(h, w, most)| [(h, w, 1), (h, w, most)]).collect();
    assert_eq!(kinds(&boards("limits"), measures), expected);
    assert_eq!(kinds(&boards("one-mine"), Position::total), [Some(1)].into());
    let marks = |input: &String| {
        String::from_iter(std::collections::BTreeSet::from_iter(
            input.lines().skip(2).flat_map(str::chars),
        ))
    };
    for (name, expected) in
        [("no-clue", "?"), ("zeros", ".?"), ("every-clue", ".12345678?"), ("lattice", "1?")]
    {
        assert_eq!(kinds(&inputs(Problem::Deik, name), marks), [expected.to_owned()].into());
    }
    for board in boards("walled-in") {
        let mines = solve(&board, &Budget::unlimited()).unwrap().verdicts.mines;
        assert!(mines.iter().any(|&mine| touches_no_clue(&board, mine)));
    }
    assert!(inputs(Problem::Deik, "sparse").iter().all(|it| it.matches('?').count() > 200));
}

fn grids(name: &str) -> Vec<(LetterGrid, Match)> {
    let read = |input: &String| {
        let grid = LetterGrid::from_rows(input.lines().skip(1)).unwrap();
        let found = find(&grid, &["snuke"])[0];
        (grid, found)
    };
    inputs(Problem::Atcoder, name).iter().map(read).collect()
}

#[test]
fn the_word_lies_in_every_way() {
    /// Whether a cell is at the top, the bottom, the left and the right.
    fn edges(grid: &LetterGrid, at: Cell) -> [bool; 4] {
        [at.row == 0, at.row == grid.height() - 1, at.column == 0, at.column == grid.width() - 1]
    }
    for name in ["small", "direction"] {
        assert_eq!(kinds(&grids(name), |(_, found)| found.direction).len(), 8);
    }
    assert_eq!(kinds(&grids("limits"), |(grid, _)| [grid.height(), grid.width()]).len(), 4);
    let along = kinds(&grids("edge"), |(grid, found)| {
        let [start, end] = [found.start, found.end].map(|cell| edges(grid, cell));
        ((0..4).find(|&edge| start[edge] && end[edge]).unwrap(), found.direction)
    });
    let cornered = kinds(&grids("corner"), |(grid, found)| {
        let ends = [found.start, found.end].map(|cell| edges(grid, cell));
        let end = ends.iter().position(|at| at.iter().filter(|&&it| it).count() == 2).unwrap();
        (end, ends[end], found.direction)
    });
    assert_eq!((along.len(), cornered.len()), (8, 24));
    assert!(grids("crowded").iter().all(|(grid, _)| grid.height() == 100));
}

#[test]
fn decoys_lie_before_and_after_the_word() {
    let surround = |grid: &LetterGrid, found: Match, words: &[&str], wrap: bool| {
        let (finder, budget) =
            (Finder::new(grid, words, FindOptions::default().wrap(wrap)), Budget::unlimited());
        let starts: Vec<Cell> = finder.matches(&budget).map(|it| it.unwrap().start).collect();
        starts.iter().any(|&at| at < found.start) && starts.iter().any(|&at| at > found.start)
    };
    assert!(grids("negative").iter().all(|(grid, found)| surround(grid, *found, &["snuke"], true)));
    assert!(grids("wrap").iter().any(|(grid, found)| surround(grid, *found, &["snuke"], true)));
    let misspelt = ["znuke", "szuke", "snzke", "snuze", "snukz"];
    assert!(
        grids("near-miss").iter().all(|(grid, found)| surround(grid, *found, &misspelt, false))
    );
    assert!(grids("bent").iter().all(|(grid, found)| surround(grid, *found, &["sn"], false)));
}

/// Setters keep a seed in place of their cases.
#[test]
fn a_seed_keeps_its_inputs() {
    let fingerprint = |problem: Problem| {
        let inputs = problem.families().iter().map(|it| it.generate(3, 1, &Budget::unlimited()));
        let bytes = inputs.flat_map(|input| input.unwrap().into_bytes());
        bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    assert_eq!([Problem::Deik, Problem::Atcoder].map(fingerprint), [1208838553, 2723625753]);
}

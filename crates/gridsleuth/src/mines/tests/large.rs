//! Boards beyond brute force, where the rounded paths are held against whole numbers.

use num_bigint::BigUint;

use super::boards::{row_of_clues, scattered};
use crate::mines::instance::Instance;
use crate::mines::*;
use crate::{Budget, Cell, Grid};

pub(super) fn assert_fits(position: &Position, mines: &[Cell]) {
    let mut grid = position.tiles().map(|_| false);
    mines.iter().for_each(|&cell| grid[cell] = true);
    let layout = Layout::new(grid);
    assert_eq!(position.total().unwrap_or(mines.len()), mines.len());
    for (cell, &tile) in position.tiles().iter().filter(|&(cell, _)| position.is_open(cell)) {
        assert_eq!(tile, Tile::Clue(layout.clue_at(cell, Rules::Classic, Edges::Closed)));
        assert!(!layout.grid()[cell]);
    }
}

fn check_against_whole_numbers(position: &Position) {
    let budget = Budget::unlimited();
    let (analysis, exact) =
        (analyze(position, &budget).unwrap(), fractions(position, &budget).unwrap());
    let solution = solve(position, &budget).unwrap();
    assert_eq!(solution.verdicts, analysis.verdicts);
    solution.examples.iter().flatten().for_each(|mines| assert_fits(position, mines));
    assert_eq!(analysis.log10_layouts as usize + 1, exact.layouts.len());
    let layouts: BigUint = exact.layouts.parse().unwrap();
    for (cell, mined) in exact.mine_layouts.iter() {
        let (Some(mined), Some(probability)) = (mined, analysis.probabilities[cell]) else {
            continue;
        };
        assert_eq!(probability == 0.0, mined == "0");
        assert_eq!(probability == 1.0, *mined == exact.layouts);
        let scaled = (mined.parse::<BigUint>().unwrap() << 52) / &layouts;
        let expected = u64::try_from(scaled).unwrap() as f64 / (1u64 << 52) as f64;
        assert!((probability - expected).abs() < 1e-11, "{cell}: {probability} is not {expected}");
    }
}

#[test]
fn rounded_counts_agree_with_whole_numbers() {
    for (seed, side, opened) in [(1, 25, 0.3), (2, 45, 0.35), (3, 60, 0.25)] {
        check_against_whole_numbers(&scattered(seed, side, 0.2, opened).1);
    }
}

/// Pairs of 1s that share cells hold one mine or two, so the total can be pushed to either end.
#[test]
fn a_total_near_its_extremes_is_counted_exactly() {
    const PAIRS: usize = 150;
    let tiles = Grid::from_fn(3, 5 * PAIRS, |cell| match (cell.row, cell.column % 5) {
        (1, 1 | 3) => Tile::Clue(1),
        _ => Tile::Hidden,
    });
    for total in [PAIRS, PAIRS + 1, PAIRS + 70, 2 * PAIRS - 1, 2 * PAIRS] {
        check_against_whole_numbers(&Position::new(tiles.clone()).with_total(total));
    }
}

#[test]
fn a_long_row_is_counted_where_a_search_would_take_long() {
    for width in 300..303 {
        let mines =
            Grid::from_fn(3, width, |cell| cell.row != 1 && cell.column % 3 == (width + 2) % 3 / 2);
        let position = row_of_clues(&Layout::new(mines));
        check_against_whole_numbers(&position);
        check_against_whole_numbers(&position.with_total(None));
    }
}

#[test]
fn a_conflict_with_the_total_has_no_clue_to_spare() {
    let budget = Budget::unlimited();
    for (seed, density) in [(1, 0.15), (2, 0.3), (3, 0.45)] {
        let position = scattered(seed, 18, density, 0.45).1;
        let range = total_range(&position, &budget).unwrap();
        for total in [range.start() - 1, range.start() - 9, range.end() + 1, range.end() + 40] {
            let error = solve(&position.clone().with_total(total), &budget).unwrap_err();
            let Unsolved::Impossible(Conflict { clues, total: true }) = error else {
                panic!("{error}")
            };
            // A clue that is left out still shows that its own cell is safe.
            let is_possible_without = |spare: Option<Cell>| {
                let tiles = Grid::from_fn(18, 18, |cell| match position.tiles()[cell] {
                    Tile::Clue(_) if Some(cell) == spare || !clues.contains(&cell) => Tile::Safe,
                    tile => tile,
                });
                engine::is_possible(Position::new(tiles).with_total(total).system(), &budget)
                    .unwrap()
            };
            assert!(!is_possible_without(None));
            assert!(clues.iter().all(|&clue| is_possible_without(Some(clue))));
        }
    }
}

//! Boards beyond brute force, where the rounded paths are held against whole numbers.

use num_bigint::BigUint;

use super::boards::scattered;
use crate::mines::*;
use crate::{Budget, Cell, Grid, Stopped};

fn assert_fits(position: &Position, mines: &[Cell]) {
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
fn a_board_too_tangled_to_count_is_still_solved() {
    let (layout, position) = scattered(5, 70, 0.45, 0.4);
    let budget = Budget::unlimited().memory_limit(1 << 20);
    let Err(Unsolved::Stopped { reason: Stopped::Memory { .. }, proven, .. }) =
        analyze(&position, &budget)
    else {
        panic!("it should not fit the limit");
    };
    let solution = solve(&position, &Budget::unlimited()).unwrap();
    assert!(!proven.safe.is_empty());
    assert!(proven.safe.iter().all(|cell| solution.verdicts.safe.contains(cell)));
    assert!(solution.verdicts.mines.iter().all(|&cell| layout.grid()[cell]));
    assert!(solution.verdicts.safe.iter().all(|&cell| !layout.grid()[cell]));
    solution.examples.unwrap().iter().for_each(|mines| assert_fits(&position, mines));
}

#[test]
fn cancelled_work_reports_only_true_cells() {
    let (layout, position) = scattered(6, 80, 0.3, 0.5);
    let Err(Unsolved::Stopped { reason, proven, is_impossible: false }) =
        solve(&position, &Budget::unlimited().stop_when(|| true))
    else {
        panic!("it should have stopped");
    };
    assert_eq!(reason, Stopped::Cancelled);
    assert!(!proven.mines.is_empty() && proven.mines.iter().all(|&cell| layout.grid()[cell]));
    assert!(proven.safe.iter().all(|&cell| !layout.grid()[cell]));
}

use std::sync::atomic::{AtomicUsize, Ordering};

use super::boards::{scattered, small_positions};
use super::brute_force::Facts;
use crate::mines::*;
use crate::random::Random;
use crate::{Budget, Cell};

fn verdicts_of(position: &Position, layouts: &[Vec<Cell>]) -> Verdicts {
    let mined_in = |wanted: &dyn Fn(usize) -> bool| {
        let closed = position.tiles().cells().filter(|&cell| !position.is_open(cell));
        closed
            .filter(|cell| wanted(layouts.iter().filter(|mines| mines.contains(cell)).count()))
            .collect()
    };
    Verdicts {
        mines: mined_in(&|count| count == layouts.len()),
        safe: mined_in(&|count| count == 0),
        undecided: mined_in(&|count| 0 < count && count < layouts.len()),
    }
}

pub(super) fn check_against_brute_force(position: &Position, layouts: &[Vec<Cell>]) {
    let budget = Budget::unlimited();
    let solution =
        solve(position, &budget).unwrap_or_else(|error| panic!("{error:?} {position:?}"));
    assert_eq!(solution.verdicts, verdicts_of(position, layouts), "{position:?}");
    assert_eq!(solution.examples.is_none(), solution.is_unique());
    if let Some([one, other]) = &solution.examples {
        assert!(one != other && layouts.contains(one) && layouts.contains(other), "{position:?}");
    }
    if position.total().is_none() && !matches!(position.edges(), Edges::Cropped(_)) {
        let totals = layouts.iter().map(Vec::len);
        let range = totals.clone().min().unwrap()..=totals.max().unwrap();
        assert_eq!(total_range(position, &budget).unwrap(), range, "{position:?}");
    }
    let (analysis, exact) =
        (analyze(position, &budget).unwrap(), fractions(position, &budget).unwrap());
    assert_eq!(analysis.verdicts, solution.verdicts);
    assert_eq!(exact.layouts, layouts.len().to_string(), "{position:?}");
    assert!((analysis.log10_layouts - (layouts.len() as f64).log10()).abs() < 1e-9);
    for cell in position.tiles().cells() {
        let mined = layouts.iter().filter(|mines| mines.contains(&cell)).count();
        let mined = (!position.is_open(cell)).then_some(mined);
        assert_eq!(exact.mine_layouts[cell], mined.map(|count| count.to_string()));
        assert_eq!(analysis.probabilities[cell].is_some(), mined.is_some());
        let expected = mined.unwrap_or(0) as f64 / layouts.len() as f64;
        assert!((analysis.probabilities[cell].unwrap_or(0.0) - expected).abs() < 1e-12);
    }
}

pub(super) fn check_conflict(position: &Position) {
    let budget = Budget::unlimited();
    for error in [solve(position, &budget).unwrap_err(), analyze(position, &budget).unwrap_err()] {
        let Unsolved::Impossible(Conflict { clues, total }) = error else { panic!("{error}") };
        let facts = Facts { position, clues, total, known: Vec::new() };
        assert!(!facts.are_possible(), "{position:?}");
        assert!(facts.each_weakened().iter().all(Facts::are_possible), "{position:?}");
    }
}

/// Checks those with few enough layouts to list, and counts them: impossible, unique, ambiguous.
fn check_all(positions: impl Iterator<Item = Position>) -> [usize; 3] {
    const TOO_MANY: usize = 3000;
    let mut seen = [0; 3];
    for position in positions {
        let layouts = Facts::all(&position).layouts(TOO_MANY);
        match layouts.len() {
            0 => check_conflict(&position),
            TOO_MANY => continue,
            _ => check_against_brute_force(&position, &layouts),
        }
        seen[layouts.len().min(2)] += 1;
    }
    seen
}

#[test]
fn small_boards_agree_with_brute_force() {
    let seen = check_all(small_positions(1, 6000));
    assert!(seen.iter().all(|&count| count > 500), "{seen:?}");
}

#[test]
fn tangled_boards_agree_with_brute_force() {
    let seen = check_all((0..400).map(|seed| {
        let (layout, position) = scattered(seed, 6, 0.35, 0.5);
        position.with_total(
            [None, Some(layout.total()), Some(layout.total() / 2 + 3)][seed as usize % 3],
        )
    }));
    assert!(seen[0] > 10 && seen[2] > 100, "{seen:?}");
}

#[test]
fn constraints_of_any_shape_agree_with_brute_force() {
    const CELLS: usize = 11;
    for index in 0..600 {
        let random = &mut Random::new(2, index);
        let truth = random.below(1 << CELLS);
        let sets: Vec<usize> = (0..=random.below(7)).map(|_| random.below(1 << CELLS)).collect();
        let cells_of = |set: usize| (0..CELLS).filter(move |cell| set >> cell & 1 == 1);
        let mut constraints = Constraints::new(CELLS);
        for &set in &sets {
            constraints.exactly((set & truth).count_ones() as usize, cells_of(set));
        }
        let total = random.chance(0.7).then_some(usize::MAX);
        if total.is_some() {
            constraints.total(truth.count_ones() as usize);
        }
        let fits = |layout: &usize| {
            let mut sets = sets.iter().chain(&total);
            sets.all(|set| (set & layout).count_ones() == (set & truth).count_ones())
        };
        let layouts: Vec<usize> = (0..1 << CELLS).filter(fits).collect();
        let always = layouts.iter().fold(truth, |all, layout| all & layout);
        let ever = layouts.iter().fold(truth, |any, layout| any | layout);
        let verdicts = constraints.solve(&Budget::unlimited()).unwrap().verdicts;
        assert_eq!(verdicts.mines, Vec::from_iter(cells_of(always)));
        assert_eq!(verdicts.safe, Vec::from_iter(cells_of(!ever)));

        let chances = constraints.chances(&Budget::unlimited()).unwrap();
        assert_eq!((chances.verdicts, chances.probabilities.len()), (verdicts, CELLS));
        assert!((chances.log10_layouts - (layouts.len() as f64).log10()).abs() < 1e-9);
        for (cell, probability) in chances.probabilities.into_iter().enumerate() {
            let mined = layouts.iter().filter(|&layout| layout >> cell & 1 == 1).count();
            assert!((probability - mined as f64 / layouts.len() as f64).abs() < 1e-12);
        }
    }
}

#[test]
fn constraints_have_chances_with_no_cells_and_with_more_layouts_than_a_float_holds() {
    let empty = Constraints::new(0).chances(&Budget::unlimited()).unwrap();
    assert_eq!((empty.probabilities.len(), empty.log10_layouts), (0, 0.0));
    let mut constraints = Constraints::new(6000);
    constraints.exactly(1000, 0..2000).total(2000);
    let chances = constraints.chances(&Budget::unlimited()).unwrap();
    assert!((chances.probabilities[0] - 0.5).abs() < 1e-9);
    assert!((chances.probabilities[5999] - 0.25).abs() < 1e-9);
}

#[test]
fn the_example_in_the_engines_documentation_has_the_layouts_that_it_lists() {
    let mut example = Constraints::new(7);
    example.exactly(1, 0..3).exactly(1, 1..4).total(2);
    let chances = example.chances(&Budget::unlimited()).unwrap();
    let sevenths = chances.probabilities.iter().map(|chance| (chance * 7e6).round() / 1e6);
    assert_eq!(Vec::from_iter(sevenths), [1.0, 3.0, 3.0, 1.0, 2.0, 2.0, 2.0]);
}

#[test]
fn clashing_constraints_are_named_by_number() {
    let mut constraints = Constraints::new(60);
    constraints.exactly(30, 0..50).exactly(1, 55..60).exactly(9, 10..50);
    let conflict = Conflict { clues: vec![0, 2], total: false };
    let impossible = Unsolved::Impossible(conflict);
    assert_eq!(constraints.solve(&Budget::unlimited()).unwrap_err(), impossible);
    assert_eq!(constraints.chances(&Budget::unlimited()).unwrap_err(), impossible);
}

#[test]
fn a_board_is_known_to_be_impossible_before_its_conflict_is_found() {
    // Every mine is plain to see, so a total of one less clashes with a hundred clues.
    let rows = ["111", "1?1", "111"].map(|block| block.repeat(10) + "\n").concat().repeat(10);
    let position = rows.parse::<Position>().unwrap().with_total(99);
    let checks = AtomicUsize::new(0);
    let budget = Budget::unlimited().stop_when(move || checks.fetch_add(1, Ordering::Relaxed) > 20);
    let unsolved = solve(&position, &budget).unwrap_err();
    assert!(matches!(unsolved, Unsolved::Stopped { is_impossible: true, .. }), "{unsolved:?}");
}

//! Memory, time and threads change how an answer is found, and how much of it. Never what it is.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::boards::{lattice, scattered};
use super::large::assert_fits;
use crate::mines::*;
use crate::{Budget, Stopped};

fn assert_same_chances(found: &Analysis, expected: &Analysis) {
    assert_eq!(found.verdicts, expected.verdicts);
    assert!((found.log10_layouts - expected.log10_layouts).abs() < 1e-9);
    for (found, expected) in
        found.probabilities.values().iter().zip(expected.probabilities.values())
    {
        assert!(found.zip(*expected).is_none_or(|(a, b)| (a - b).abs() < 1e-10));
    }
}

/// A budget, and the times that it has been asked. It stops after this many.
fn counting(most_checks: usize) -> (Budget, Arc<AtomicUsize>) {
    let checks = Arc::new(AtomicUsize::new(0));
    let count = Arc::clone(&checks);
    let should_stop = move || count.fetch_add(1, Ordering::Relaxed) >= most_checks;
    (Budget::unlimited().one_thread().stop_when(should_stop), checks)
}

#[test]
fn tables_that_would_not_fit_are_split_into_cases() {
    let board = lattice(13, 2);
    let range = total_range(&board, &Budget::unlimited()).unwrap();
    for total in [None, Some(*range.start()), Some(range.start() + 1), Some(range.end() - 14)] {
        let position = board.clone().with_total(total);
        let (whole, whole_checks) = counting(usize::MAX);
        let (tight, tight_checks) = counting(usize::MAX);
        let tight = tight.memory_limit(1 << 20);
        let expected = analyze(&position, &whole).unwrap();
        assert_same_chances(&analyze(&position, &tight).unwrap(), &expected);
        // Each case is built anew for each pass, and looks at the budget.
        assert!(tight_checks.load(Ordering::Relaxed) > 2 * whole_checks.load(Ordering::Relaxed));
        let solution = solve(&position, &tight).unwrap();
        assert_eq!(solution.verdicts, expected.verdicts);
        solution.examples.iter().flatten().for_each(|mines| assert_fits(&position, mines));
        assert_eq!(total_range(&position, &tight).unwrap(), range);
    }
    let tight = Budget::unlimited().memory_limit(1 << 20);
    assert_eq!(
        fractions(&board, &tight).unwrap(),
        fractions(&board, &Budget::unlimited()).unwrap()
    );
}

#[test]
fn a_board_too_tangled_to_count_is_still_solved() {
    let (layout, position) = scattered(5, 70, 0.45, 0.4);
    let budget = Budget::unlimited().memory_limit(1 << 16);
    let Err(Unsolved::Stopped { reason: Stopped::Memory { .. }, proven, .. }) =
        analyze(&position, &budget)
    else {
        panic!("it should not fit the limit");
    };
    let solution = solve(&position, &Budget::unlimited()).unwrap();
    assert_eq!(proven, solution.verdicts);
    assert!(solution.verdicts.mines.iter().all(|&cell| layout.grid()[cell]));
    assert!(solution.verdicts.safe.iter().all(|&cell| !layout.grid()[cell]));
    solution.examples.unwrap().iter().for_each(|mines| assert_fits(&position, mines));
}

#[test]
fn a_total_that_is_far_off_is_refused_without_counting() {
    let budget = Budget::unlimited().memory_limit(1 << 20);
    for total in [20, 1100] {
        let error = analyze(&lattice(40, 3).with_total(total), &budget).unwrap_err();
        assert!(matches!(error, Unsolved::Impossible(Conflict { total: true, .. })), "{error}");
    }
}

#[test]
fn a_stopped_run_proves_all_that_one_without_the_total_does() {
    let (layout, position) = scattered(6, 50, 0.35, 0.42);
    let proven = |outcome: Result<Verdicts, Unsolved>| match outcome {
        Ok(verdicts) | Err(Unsolved::Stopped { proven: verdicts, is_impossible: false, .. }) => {
            verdicts
        }
        Err(other) => panic!("{other}"),
    };
    type Question = fn(&Position, &Budget) -> Result<Verdicts, Unsolved>;
    let questions: [Question; 2] = [
        |position, budget| Ok(analyze(position, budget)?.verdicts),
        |position, budget| Ok(solve(position, budget)?.verdicts),
    ];
    let mut only_total_stopped = 0;
    for ask in questions {
        for step in 0..24 {
            let budget = || match step % 2 {
                0 => counting(step * step / 4).0,
                _ => Budget::unlimited().memory_limit(20_000 * step * step),
            };
            let with = ask(&position, &budget());
            let without = ask(&position.clone().with_total(None), &budget());
            only_total_stopped += usize::from(with.is_err() && without.is_ok());
            let (with, without) = (proven(with), proven(without));
            assert!(!with.mines.is_empty());
            assert!(with.mines.iter().all(|&cell| layout.grid()[cell]));
            assert!(with.safe.iter().all(|&cell| !layout.grid()[cell]));
            assert!(
                with.undecided.iter().all(|cell| without.undecided.binary_search(cell).is_ok())
            );
        }
    }
    assert!(only_total_stopped > 0);
}

#[test]
fn threads_change_no_digit() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    for (seed, density, opened) in [(1, 0.2, 0.35), (2, 0.35, 0.4), (3, 0.45, 0.45)] {
        let position = scattered(seed, 90, density, opened).1;
        for position in [position.clone().with_total(None), position] {
            let answers =
                |budget| (analyze(&position, &budget).unwrap(), solve(&position, &budget).unwrap());
            let shared = pool.install(|| answers(Budget::unlimited()));
            assert!(shared == answers(Budget::unlimited().one_thread()));
            assert_eq!(shared.0.verdicts, shared.1.verdicts);
        }
    }
}

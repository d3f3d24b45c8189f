//! `solve`, `analyze`, `explain` and `hint` tell one story, also on boards too large to list.
//!
//! `GRIDSLEUTH_BOARDS=1000000 cargo test --release -p gridsleuth agreement` makes a long run of it.

use super::boards::{played_position, small_positions};
use super::brute_force::Facts;
use super::solve::{check_against_brute_force, check_conflict};
use crate::mines::*;
use crate::{Budget, Cell};

fn check_chances(position: &Position, analysis: &Analysis) {
    let Verdicts { mines, safe, undecided } = &analysis.verdicts;
    let chance = |cell: &Cell| analysis.probabilities[*cell].unwrap();
    assert!(mines.iter().all(|cell| chance(cell) == 1.0), "{position:?}");
    assert!(safe.iter().all(|cell| chance(cell) == 0.0), "{position:?}");
    assert!(undecided.iter().map(chance).all(|chance| 0.0 < chance && chance < 1.0));
    if let Some(total) = position.total() {
        let sum: f64 = analysis.probabilities.values().iter().flatten().sum();
        assert!((sum - total as f64).abs() < 1e-7, "{position:?}");
    }
}

/// The verdicts on the cells that the position itself leaves open to question.
fn news(position: &Position, cells: &[Cell]) -> Vec<Cell> {
    let is_given = |cell: &Cell| matches!(position.tiles()[*cell], Tile::Mine | Tile::Safe);
    cells.iter().copied().filter(|cell| !is_given(cell)).collect()
}

fn check_explanation(position: &Position, verdicts: &Verdicts) {
    let steps = explain(position, &Budget::unlimited()).unwrap().steps;
    let settled = |cells: fn(&Step) -> &Vec<Cell>| {
        let mut cells: Vec<Cell> = steps.iter().flat_map(cells).copied().collect();
        cells.sort();
        cells
    };
    assert_eq!(settled(|step| &step.mines), news(position, &verdicts.mines), "{position:?}");
    assert_eq!(settled(|step| &step.safe), news(position, &verdicts.safe), "{position:?}");
}

/// Returns whether it was a guess.
fn check_hint(position: &Position, analysis: &Analysis, effort: Effort) -> bool {
    let (safe, undecided) = (news(position, &analysis.verdicts.safe), &analysis.verdicts.undecided);
    let hint = hint(position, effort, &Budget::unlimited()).unwrap();
    let is_right_guess = |guess: &Guess| {
        undecided.contains(&guess.cell)
            && (guess.safety + analysis.probabilities[guess.cell].unwrap() - 1.0).abs() < 1e-9
            && guess.win.is_none_or(|win| 0.0 < win && win <= guess.safety + 1e-9)
    };
    let agrees = match &hint {
        Hint::Safe { cell, .. } => safe.contains(cell),
        _ if !safe.is_empty() => false,
        Hint::Done => undecided.is_empty(),
        Hint::NeedsTotal => !undecided.is_empty() && position.total().is_none(),
        Hint::Guess(advice) => advice.alternatives.iter().chain([&advice.best]).all(is_right_guess),
    };
    assert!(agrees, "{hint:?} in {position:?}");
    matches!(hint, Hint::Guess(_))
}

fn check_impossible(position: &Position) {
    let budget = Budget::unlimited();
    let errors = [
        analyze(position, &budget).err(),
        explain(position, &budget).err(),
        hint(position, Effort::Fast, &budget).err(),
    ];
    let is_impossible = |error: &Option<Unsolved>| matches!(error, Some(Unsolved::Impossible(_)));
    assert!(errors.iter().all(is_impossible), "{errors:?} in {position:?}");
}

/// Returns whether there were few enough layouts to list.
fn check_by_listing(position: &Position) -> bool {
    const TOO_MANY: usize = 300;
    let layouts = Facts::all(position).layouts(TOO_MANY);
    match layouts.len() {
        0 => check_conflict(position),
        TOO_MANY => return false,
        _ => check_against_brute_force(position, &layouts),
    }
    true
}

#[test]
fn all_four_questions_agree() {
    let boards: u64 = std::env::var("GRIDSLEUTH_BOARDS").map_or(2000, |text| text.parse().unwrap());
    let small = small_positions(6, boards / 2).map(|position| (position, true));
    let played = (0..boards / 2).map(|index| (played_position(6, index), false));
    let (mut listed, mut impossible, mut guesses) = (0, 0, 0);
    for (index, (position, is_small)) in small.chain(played).enumerate() {
        listed += u64::from(is_small && check_by_listing(&position));
        let Ok(solution) = solve(&position, &Budget::unlimited()) else {
            check_impossible(&position);
            impossible += 1;
            continue;
        };
        let analysis = analyze(&position, &Budget::unlimited()).unwrap();
        assert_eq!(analysis.verdicts, solution.verdicts, "{position:?}");
        check_chances(&position, &analysis);
        check_explanation(&position, &solution.verdicts);
        let effort = if index % 16 == 0 { Effort::Best } else { Effort::Fast };
        guesses += u64::from(check_hint(&position, &analysis, effort));
    }
    println!("{boards} boards: {listed} listed, {impossible} impossible, {guesses} guesses");
    assert!([listed, impossible, guesses].iter().all(|&count| count > boards / 20));
}

//! Checks every step by listing layouts, with nothing from the solver.

use super::boards::{scattered, small_positions};
use super::brute_force::Facts;
use crate::mines::*;
use crate::{Budget, Cell};

fn conclusions(step: &Step) -> Vec<(Cell, bool)> {
    let mines = step.mines.iter().map(|&cell| (cell, true));
    mines.chain(step.safe.iter().map(|&cell| (cell, false))).collect()
}

#[track_caller]
fn check_step(position: &Position, known: &[(Cell, bool)], step: &Step) {
    let facts =
        Facts { position, clues: step.clues.clone(), total: step.total, known: known.to_vec() };
    let follows =
        |facts: &Facts| conclusions(step).iter().all(|&(cell, mine)| facts.force(cell, mine));
    assert!(facts.are_possible() && follows(&facts), "{step:?} in {position:?}");
    assert!(!facts.each_weakened().iter().any(follows), "{step:?} in {position:?}");
    let rule = match (step.total, step.clues.len()) {
        (true, _) => Difficulty::Count,
        (_, 1) => Difficulty::Single,
        (_, 2) => Difficulty::Pair,
        _ => Difficulty::Group,
    };
    assert_eq!(step.rule, rule, "{step:?} in {position:?}");
    assert!(step.text.ends_with('.'));
}

/// Returns the cells that the steps settle.
fn check_steps(position: &Position, steps: &[Step]) -> Vec<(Cell, bool)> {
    let mut known = Vec::new();
    for step in steps {
        check_step(position, &known, step);
        known.extend(conclusions(step));
    }
    known.sort();
    known
}

/// Whether some step of at most this many clues, without the total, is to be had.
fn has_step(position: &Position, known: &[(Cell, bool)], most_clues: usize) -> bool {
    let all = Facts::all(position).clues;
    let subsets: Vec<Vec<Cell>> = match most_clues {
        1 => all.iter().map(|&clue| vec![clue]).collect(),
        2 => all
            .iter()
            .flat_map(|&a| all.iter().filter(move |&&b| a <= b).map(move |&b| vec![a, b]))
            .collect(),
        _ => vec![all],
    };
    subsets.into_iter().any(|clues| {
        let cells: Vec<Cell> = clues.iter().flat_map(|&clue| position.counted_by(clue)).collect();
        let facts = Facts { position, clues, total: false, known: known.to_vec() };
        let is_new = |cell: &&Cell| {
            is_unknown(position, **cell) && known.iter().all(|(other, _)| other != *cell)
        };
        cells.iter().filter(is_new).any(|&cell| facts.force(cell, true) || facts.force(cell, false))
    })
}

fn is_unknown(position: &Position, cell: Cell) -> bool {
    !position.is_open(cell) && !matches!(position.tiles()[cell], Tile::Mine | Tile::Safe)
}

fn possible_positions(
    seed: u64,
    small: u64,
    larger: u64,
) -> impl Iterator<Item = (Position, Verdicts)> {
    let larger = (0..larger).map(move |index| scattered(seed * 1000 + index, 5, 0.3, 0.5).1);
    small_positions(seed, small).chain(larger).filter_map(|position| {
        let verdicts = solve(&position, &Budget::unlimited()).ok()?.verdicts;
        Some((position, verdicts))
    })
}

#[test]
fn steps_are_sound_minimal_complete_and_easiest_first() {
    let mut seen = [0; 4];
    for (position, verdicts) in possible_positions(3, 1200, 100) {
        let steps = explain(&position, &Budget::unlimited()).unwrap().steps;
        let mines = verdicts.mines.iter().map(|&cell| (cell, true));
        let mut forced: Vec<_> =
            mines.chain(verdicts.safe.iter().map(|&cell| (cell, false))).collect();
        forced.retain(|&(cell, _)| is_unknown(&position, cell));
        forced.sort();
        assert_eq!(check_steps(&position, &steps), forced, "{position:?}");
        let mut known = Vec::new();
        for step in &steps {
            let level = step.rule as usize;
            assert!(level == 0 || !has_step(&position, &known, level), "{step:?} in {position:?}");
            known.extend(conclusions(step));
            seen[level] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn one_cell_gets_only_its_own_steps_or_two_layouts() {
    for (position, verdicts) in possible_positions(4, 250, 15) {
        for cell in position.tiles().cells().filter(|&cell| is_unknown(&position, cell)) {
            let Explanation { steps, examples, .. } =
                explain_cell(&position, cell, &Budget::unlimited()).unwrap();
            assert_eq!(examples.is_some(), verdicts.undecided.contains(&cell));
            if let Some([with, without]) = examples {
                assert!(with.contains(&cell) && !without.contains(&cell));
                for mines in [with, without] {
                    let known = position
                        .tiles()
                        .cells()
                        .map(|cell| (cell, mines.contains(&cell)))
                        .collect();
                    assert!(Facts { known, ..Facts::all(&position) }.are_possible());
                }
                continue;
            }
            check_steps(&position, &steps);
            assert!(conclusions(steps.last().unwrap()).iter().any(|&(settled, _)| settled == cell));
            for (place, step) in steps[..steps.len() - 1].iter().enumerate() {
                let uses = |later: &Step| {
                    let mut counted =
                        later.clues.iter().flat_map(|&clue| position.counted_by(clue));
                    later.total
                        || counted
                            .any(|cell| step.mines.contains(&cell) || step.safe.contains(&cell))
                };
                assert!(steps[place + 1..].iter().any(uses), "{step:?} is not needed");
            }
        }
    }
}

#[test]
fn a_game_is_played_for_as_long_as_logic_lasts() {
    let mut outcomes = [0; 2];
    for seed in 0..150 {
        let layout = scattered(seed, 6, 0.15, 0.0).0;
        let Some(mut position) = layout.after_click(Cell::new(0, 0), Edges::Closed) else {
            continue;
        };
        let explanation = explain_game(&position, &layout, &Budget::unlimited()).unwrap();
        let mut known = Vec::new();
        for step in &explanation.steps {
            check_step(&position, &known, step);
            known.extend(conclusions(step));
            assert!(step.safe.iter().all(|&cell| !position.is_open(cell)));
            step.safe.iter().for_each(|&cell| layout.open(&mut position, cell, &mut Vec::new()));
        }
        let end = solve(&position, &Budget::unlimited()).unwrap();
        assert_eq!(end.verdicts.safe, []);
        assert_eq!(explanation.needs_guess, !end.is_unique());
        outcomes[usize::from(explanation.needs_guess)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 20), "{outcomes:?}");
}

#[test]
fn corrections_are_all_the_changes_that_help() {
    let mut mended = 0;
    for position in small_positions(5, 1500) {
        let Err(Unsolved::Impossible(conflict)) = solve(&position, &Budget::unlimited()) else {
            continue;
        };
        let mut expected = Vec::new();
        for (cell, &old) in position.tiles().iter() {
            let helps = |tile: &Tile| {
                let mut changed = position.clone();
                changed.set(cell, *tile);
                Facts::all(&changed).are_possible()
            };
            let numbers = (0..=9).map(Tile::Clue).filter(|_| matches!(old, Tile::Clue(_)));
            let mut tiles: Vec<Tile> = numbers.filter(helps).collect();
            tiles.extend(Some(Tile::Hidden).filter(|hidden| tiles.is_empty() && helps(hidden)));
            expected.extend(tiles.into_iter().map(|tile| Correction { cell, tile }));
        }
        let found = corrections(&position, &conflict, &Budget::unlimited()).unwrap();
        assert_eq!(found.len(), expected.len(), "{position:?}");
        assert!(expected.iter().all(|correction| found.contains(correction)), "{position:?}");
        mended += usize::from(!found.is_empty());
    }
    assert!(mended > 100);
}

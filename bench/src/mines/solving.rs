//! Solving and proving uniqueness, beside OR-tools CP-SAT and a general SAT solver.

use std::path::{Path, PathBuf};
use std::time::Duration;

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use gridsleuth::mines::{self, Position, Tile};
use gridsleuth::{Budget, Cell};

use super::boards;
use crate::measure::{fastest, gridsleuth, percentile, report};
use crate::rival;

const PUZZLES: usize = 30;

fn puzzles(mines: usize, zeros_first: bool, count: usize) -> Vec<Position> {
    (0..)
        .filter_map(|seed| boards::sparse_puzzle((20, 20, mines), zeros_first, seed))
        .take(count)
        .collect()
}

fn solved(position: &Position) -> (Vec<Cell>, Duration) {
    let (solution, time) =
        fastest(3, || mines::solve(position, &Budget::unlimited()).expect("a puzzle"));
    assert!(solution.is_unique());
    (solution.verdicts.mines, time)
}

pub(crate) fn unique_puzzles() {
    for mines in [20, 80, 120] {
        let puzzles = puzzles(mines, false, PUZZLES);
        let (answers, mut our_times): (Vec<_>, Vec<_>) = puzzles.iter().map(solved).unzip();
        let question: Vec<_> =
            puzzles.iter().map(|puzzle| (boards::matrix(puzzle), puzzle.total())).collect();
        let theirs: Vec<(Vec<[usize; 2]>, f64)> = rival::ask_python("cp_sat.py", &question);
        let mut their_times = Vec::new();
        for (ours, (theirs, seconds)) in answers.iter().zip(theirs) {
            assert!(ours.iter().map(|cell| [cell.row, cell.column]).eq(theirs));
            their_times.push(Duration::from_secs_f64(seconds));
        }
        let case = format!("20×20, {mines} mines, median of {PUZZLES}");
        report(&case, percentile(&mut our_times, 50), "CP-SAT", percentile(&mut their_times, 50));
        if mines == 120 {
            beside_batsat(&puzzles);
        }
    }
}

/// Without the total, which clauses express badly, both find all forced cells.
fn beside_batsat(puzzles: &[Position]) {
    let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
    for position in puzzles.iter().map(|puzzle| puzzle.clone().with_total(None)) {
        let (solution, our_time) =
            fastest(3, || mines::solve(&position, &Budget::unlimited()).expect("a puzzle"));
        let (mines, their_time) = fastest(3, || forced_mines_by_batsat(&position));
        assert_eq!(solution.verdicts.mines, mines);
        our_times.push(our_time);
        their_times.push(their_time);
    }
    report(
        "the same without the total",
        percentile(&mut our_times, 50),
        "batsat",
        percentile(&mut their_times, 50),
    );
}

fn forced_mines_by_batsat(position: &Position) -> Vec<Cell> {
    let mut solver = BasicSolver::default();
    let is_mine = position.tiles().map(|_| Lit::new(solver.new_var_default(), true));
    for (clue, &tile) in position.tiles().iter() {
        let Tile::Clue(number) = tile else { continue };
        let hidden: Vec<Lit> = position
            .counted_by(clue)
            .filter(|&cell| !position.is_open(cell))
            .map(|cell| is_mine[cell])
            .collect();
        for subset in 0..1u32 << hidden.len() {
            let chosen =
                (0..hidden.len()).filter(|bit| subset >> bit & 1 == 1).map(|bit| hidden[bit]);
            if subset.count_ones() == u32::from(number) + 1 {
                solver.add_clause_reuse(&mut chosen.clone().map(|literal| !literal).collect());
            }
            if subset.count_ones() + u32::from(number) == hidden.len() as u32 + 1 {
                solver.add_clause_reuse(&mut chosen.collect());
            }
        }
    }
    assert_eq!(solver.solve_limited(&[]), lbool::TRUE);
    let hidden = position.tiles().cells().filter(|&cell| !position.is_open(cell));
    let mut open: Vec<_> =
        hidden.map(|cell| (cell, solver.value_lit(is_mine[cell]) == lbool::TRUE)).collect();
    let mut forced = Vec::new();
    while let Some((cell, mine)) = open.pop() {
        if solver.solve_limited(&[is_mine[cell] ^ mine]) == lbool::TRUE {
            open.retain(|&(other, mine)| (solver.value_lit(is_mine[other]) == lbool::TRUE) == mine);
        } else if mine {
            forced.insert(0, cell);
        }
    }
    forced
}

/// Whole-process times on the hardest contest inputs, beside the statement's example.
pub(crate) fn contest() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/gridsleuth-cli/tests/cases");
    let time = |input: &PathBuf| {
        let (output, time) = fastest(20, || {
            gridsleuth().args(["judge", "deik"]).arg(input).output().expect("it runs")
        });
        assert!(output.status.success());
        time
    };
    let example = time(&cases.join("deik/01-example.in"));
    let slowest = (1..=6).map(|number| time(&cases.join(format!("sparse/0{number}.in")))).max();
    report("the example", example, "slowest sparse case", slowest.expect("six cases"));

    let folder = tempfile::tempdir().expect("a temporary folder");
    let sides = [(20, 20), (12, 12), (10, 10), (9, 9), (7, 20)];
    let made = sides.into_iter().flat_map(|(height, width)| {
        (0..40)
            .filter_map(move |seed| boards::sparse_puzzle((height, width, 20), seed % 2 == 0, seed))
    });
    let hardest = made.max_by_key(|position| solved(position).1).expect("some puzzles");
    let path = folder.path().join("hardest.in");
    std::fs::write(&path, boards::contest_text(&hardest)).expect("room");
    report("the example", example, "slowest of 200 made", time(&path));
}

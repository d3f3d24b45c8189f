//! The one-file solution of the Minesweeper problem, on the hardest inputs that a search finds.

use std::time::Duration;

use gridsleuth::judge::Problem;
use gridsleuth::mines::{Edges, Layout, Rules};
use gridsleuth::{Budget, Cell, Grid};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::measure::{fastest, report};

mod solution {
    include!("../../../crates/gridsleuth-app/kit/minesweeper/search.rs");

    pub(super) fn mines(rows: &[&[u8]], total: usize) -> Option<Vec<(usize, usize)>> {
        solve(rows, total).ok()
    }

    /// The fronts that it goes through, which its time follows.
    pub(super) fn fronts(rows: &[&[u8]], total: usize) -> usize {
        sweep(&Board::new(rows).plan(), total).iter().map(Vec::len).sum()
    }
}

const SIDE: usize = 20;
const TOTAL: usize = 20;
const CLIMBS: u64 = 2;
const STEPS_OF_A_CLIMB: usize = 12_000;

pub(crate) fn one_file() {
    let budget = Budget::unlimited();
    let mut inputs = Vec::new();
    for family in Problem::Deik.families() {
        inputs.extend((0..40).map(|index| family.generate(1, index, &budget).expect("no limit")));
    }
    let slowest = inputs.iter().map(|input| timed(input)).max().expect("some inputs");
    report("the slowest of 600 generated", slowest.0, "the engine", slowest.1);

    let start = |name: &str, seed: u64| {
        let family = Problem::Deik.families().iter().find(|it| it.name() == name).expect("known");
        family.generate(seed, 0, &budget).expect("no limit")
    };
    for name in ["sparse", "lattice"] {
        let climbed = (0..CLIMBS).map(|seed| timed(&climb(&start(name, seed), seed)));
        let slowest = climbed.max().expect("some climbs");
        report(&format!("the slowest climb from `{name}`"), slowest.0, "the engine", slowest.1);
    }
}

fn rows_of(input: &str) -> Vec<&[u8]> {
    input.lines().skip(2).map(str::as_bytes).collect()
}

/// The times of the solution and of the engine, which must agree even on whether there is an answer.
fn timed(input: &str) -> (Duration, Duration) {
    let total = input.lines().nth(1).and_then(|line| line.parse().ok()).expect("a total");
    let (mines, ours) = fastest(3, || solution::mines(&rows_of(input), total));
    let (answer, engine) =
        fastest(3, || Problem::Deik.answer(input.as_bytes(), &Budget::unlimited()));
    let written = mines.map(|mut mines| {
        mines.sort_unstable();
        String::from_iter(mines.iter().map(|(row, column)| format!("{row} {column}\n")))
    });
    assert_eq!(written, answer.ok().map(|it| it.output), "{input}");
    (ours, engine)
}

/// Moves mines and clues for as long as that makes more work. The boards need not stay unique, so
/// this reaches harder ones than a contest may have.
fn climb(input: &str, seed: u64) -> String {
    let (rows, mut random) = (rows_of(input), ChaCha8Rng::seed_from_u64(seed));
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let mines = solution::mines(&rows, TOTAL).expect("a valid input");
    let mut mines: Vec<Cell> = mines.iter().map(|&(row, column)| Cell::new(row, column)).collect();
    let mut is_open = Grid::from_fn(SIDE, SIDE, |at| rows[at.row][at.column] != b'?');
    let mut most = 0;
    for _ in 0..STEPS_OF_A_CLIMB {
        let (mut moved, mut opened) = (mines.clone(), is_open.clone());
        for _ in 0..=below(3) {
            let (mine, anywhere) = (below(TOTAL), Cell::new(below(SIDE), below(SIDE)));
            let [row, column] =
                [moved[mine].row, moved[mine].column].map(|it| (it + SIDE + below(3) - 1) % SIDE);
            match below(3) {
                0 if !moved.contains(&Cell::new(row, column)) => {
                    moved[mine] = Cell::new(row, column)
                }
                _ => opened[anywhere] ^= true,
            }
        }
        let fronts = solution::fronts(&rows_of(&text(&moved, &opened)), TOTAL);
        if fronts >= most {
            (mines, is_open, most) = (moved, opened, fronts);
        }
    }
    text(&mines, &is_open)
}

/// Zeros stay hidden, as they only make a board easier.
fn text(mines: &[Cell], is_open: &Grid<bool>) -> String {
    let layout = Layout::new(Grid::from_fn(SIDE, SIDE, |at| mines.contains(&at)));
    let marks =
        Grid::from_fn(SIDE, SIDE, |at| match layout.clue_at(at, Rules::Classic, Edges::Closed) {
            clue @ 1.. if is_open[at] && !layout.grid()[at] => char::from(b'0' + clue),
            _ => '?',
        });
    let rows: Vec<String> = marks.rows().map(String::from_iter).collect();
    format!("{SIDE} {SIDE}\n{TOTAL}\n{}\n", rows.join("\n"))
}

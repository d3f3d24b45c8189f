use super::anneal::{Schedule, anneal};
use super::tree::Tree;
use crate::Budget;
use crate::mines::engine::assign_forced;
use crate::mines::engine::order::turns_of_large;
use crate::mines::engine::piece::Cutter;
use crate::mines::instance::Instance;
use crate::mines::tests::boards::scattered;

/// The tree of elimination for the largest piece of a scattered board.
fn first_tree(seed: u64, side: usize, density: f64, opened: f64) -> Tree {
    let budget = Budget::unlimited();
    let mut system = scattered(seed, side, density, opened).1.system().without_total();
    assign_forced(&mut system, &budget).unwrap();
    let pieces = Cutter::new(&system).cut_all(&system, &budget);
    let piece = pieces.iter().max_by_key(|piece| piece.variable_count()).unwrap();
    let turns = turns_of_large(piece, &budget).unwrap();
    Tree::eliminating(piece, &Vec::from_iter(piece.demands(&system)), &turns, 32)
}

#[test]
fn annealing_finds_a_far_cheaper_tree_of_the_same_groups() {
    let mut tree = first_tree(1, 150, 0.35, 0.37);
    let before = tree.pairs();
    anneal(&mut tree, Schedule::TUNED, f64::MAX, &Budget::unlimited()).unwrap();
    tree.balance();
    assert!(tree.pairs() < before / 5.0, "{before} became {}", tree.pairs());
    let mut reached = tree.top_down();
    reached.sort_unstable();
    assert!(reached.into_iter().eq(0..tree.nodes.len() as u32));
}

/// `cargo test --release -p gridsleuth tune_the_schedule -- --ignored --nocapture`
#[test]
#[ignore = "a script that prints what each setting costs, and checks nothing"]
fn tune_the_schedule() {
    /// A move takes as long as this many of the pairs that a plan expects.
    const PAIRS_PER_MOVE: f64 = 4.0;
    let boards = [(0.3, 0.35), (0.35, 0.35), (0.35, 0.4), (0.4, 0.4), (0.4, 0.45), (0.45, 0.45)];
    let trees = Vec::from_iter(
        (0..).zip(boards).map(|(seed, (density, opened))| first_tree(seed, 500, density, opened)),
    );
    let tuned = Schedule::TUNED;
    let changed = [0.25, 0.5, 2.0, 4.0].into_iter().flat_map(|factor| {
        [
            Schedule { heavy: tuned.heavy * factor, ..tuned },
            Schedule { sweeps: (tuned.sweeps as f64 * factor) as usize, ..tuned },
            Schedule { effort: tuned.effort * factor, ..tuned },
            Schedule { heat: tuned.heat * factor, ..tuned },
        ]
    });
    for schedule in [tuned].into_iter().chain(changed) {
        let ln_cost = |first: &Tree| {
            let mut tree = Tree { nodes: first.nodes.clone(), ..*first };
            let moves = anneal(&mut tree, schedule, f64::MAX, &Budget::unlimited()).unwrap();
            (tree.pairs() + PAIRS_PER_MOVE * moves as f64).ln()
        };
        let mean = (trees.iter().map(ln_cost).sum::<f64>() / trees.len() as f64).exp();
        println!("{mean:.2e} {schedule:?}");
    }
}

//! The circle and the proof of slack, against polynomials in whole numbers.

use num_bigint::BigUint;

use super::count::LayoutCount;
use super::decompose::{Aim, Decomposer};
use super::slack::Slack;
use super::{Lists, Marginal, System, Weight, circle, if_possible, mine_range};
use crate::mines::Layout;
use crate::mines::instance::Instance;
use crate::mines::tests::boards::{row_of_clues, scattered};
use crate::random::Random;
use crate::{Budget, Grid};

/// How often each way was taken.
#[derive(Debug, Default)]
struct Tally {
    slack: usize,
    not_slack: usize,
    on_circle: usize,
    refused: usize,
}

fn check(mut system: System, tally: &mut Tally) {
    let budget = &Budget::unlimited();
    let mut decomposer = Decomposer::new(&system, budget);
    let searched = decomposer.split(&mut system, Aim::Counts).unwrap();
    let tangled = decomposer.tangled_among(&system, searched).unwrap();
    decomposer.count_all(&system, tangled).unwrap();
    let pieces = decomposer.pieces();
    let (loose, total) = (pieces.loose(&system), system.mines_left().unwrap() as usize);
    let forced: usize = pieces.counted.iter().map(|counted| counted.forced().count()).sum();
    let slack = Slack::prove(pieces, loose, total, budget).unwrap();
    if let Some(slack) = &slack {
        let layout = slack.pick(&system, pieces, budget).unwrap();
        let mines = layout.iter().filter(|&&mine| mine).count();
        assert!(system.is_met_by(&layout) && mines == system.known_mine_count() + total);
    }
    // It is asked even where the total is not slack, to put its bound to a harder test.
    let chances = circle::chances(pieces, loose, total, budget).unwrap();
    *(if slack.is_some() { &mut tally.slack } else { &mut tally.not_slack }) += 1;
    *(if chances.is_some() { &mut tally.on_circle } else { &mut tally.refused }) += 1;

    let Some(exact) = if_possible(LayoutCount::<BigUint>::new(&system, pieces, budget)).unwrap()
    else {
        return assert!(slack.is_none() && chances.is_none());
    };
    if slack.is_some() {
        assert_eq!(exact.groups().filter_map(|(_, marginal)| marginal.forced()).count(), forced);
        assert_eq!(exact.loose().forced(), None);
    }
    let Some(chances) = chances else { return };
    assert!((chances.ln_layouts - exact.layouts().ln()).abs() < 1e-9);
    let assert_near = |chance: f64, marginal: &Marginal<BigUint>| {
        let expected = u64::try_from((&marginal.mine << 52) / exact.layouts()).unwrap() as f64;
        assert!((chance - expected / (1u64 << 52) as f64).abs() < 1e-10);
    };
    assert_near(chances.loose, exact.loose());
    for (&chance, (_, marginal)) in chances.groups.iter().flatten().zip(exact.groups()) {
        assert_near(chance, marginal);
    }
}

/// Tries the totals at both extremes and near them, and some between.
fn check_totals(system: &System, tally: &mut Tally) {
    let system = system.clone().counting_mines();
    let (fewest, most) =
        mine_range(&mut system.clone(), &Budget::unlimited()).unwrap().into_inner();
    let span = most - fewest;
    for step in [0, 1, 2, 5, span / 8, span / 3, span / 3 + 1, span / 2] {
        for total in [fewest + step.min(span), most - step.min(span)] {
            let left = (total - system.known_mine_count()) as i64;
            check(system.clone().with_mines_left(Some(left)), tally);
        }
    }
}

#[test]
fn scattered_boards_have_the_same_chances_on_the_circle() {
    let mut tally = Tally::default();
    for seed in 0..8 {
        let density = 0.15 + 0.05 * seed as f64;
        check_totals(&scattered(seed, 26, density, 0.4).1.system(), &mut tally);
    }
    assert!(tally.slack > 40 && tally.not_slack > 20 && tally.on_circle > 100, "{tally:?}");
}

/// There is no short piece to bound the points that are left out, so none is.
#[test]
fn one_long_piece_has_the_same_chances_on_the_circle() {
    let mut tally = Tally::default();
    for seed in 0..3 {
        let random = &mut Random::new(seed, 0);
        let is_mine = |cell: crate::Cell| match cell.row {
            1 => cell.column.is_multiple_of(2) && random.chance(0.9),
            _ => random.chance(0.4),
        };
        let layout = Layout::new(Grid::from_fn(3, 200, is_mine));
        check_totals(&row_of_clues(&layout).system(), &mut tally);
    }
    assert!(tally.slack > 10 && tally.on_circle > 30, "{tally:?}");
}

/// Each piece is a hub and some spokes, where each spoke is a mine just if the hub is not.
fn stars(spokes: impl Iterator<Item = u32>, loose: u32) -> System {
    let (mut members, mut hub) = (Lists::default(), 0);
    for count in spokes {
        (1..=count).for_each(|spoke| members.push([hub, hub + spoke]));
        hub += count + 1;
    }
    let needs = vec![1; members.len()];
    System::new(vec![None; (hub + loose) as usize], members, needs, None)
}

#[test]
fn pieces_that_allow_only_every_other_count_are_counted_or_refused() {
    let (mut alone, mut mixed) = (Tally::default(), Tally::default());
    // With three spokes a piece has one mine or three, so every other total has no layout.
    check_totals(&stars([3; 120].into_iter(), 0), &mut alone);
    check_totals(&stars((0..120).map(|piece| 3 + 2 * (piece % 3)), 0), &mut alone);
    assert!(alone.slack == 0 && alone.refused > 8 && alone.on_circle > 8, "{alone:?}");
    for loose in [1, 3, 400] {
        check_totals(&stars([3; 120].into_iter().chain([2]), loose), &mut mixed);
    }
    assert!(mixed.slack > 0 && mixed.on_circle > 30, "{mixed:?}");
}

//! Makes a tree cheaper by simulated annealing, with effort in proportion to what is at stake.
//!
//! The one move changes which two of three nodes are merged first:
//!
//! ```text
//!      top              top
//!     ╱   ╲            ╱   ╲
//!  inner   c    →     a   inner       Only `top` and `inner` change their cost.
//!  ╱   ╲                  ╱   ╲
//! a     b                b     c
//! ```
//!
//! Nearly all the cost lies in a few *knots* of heavy mergers. Each round takes only heavier ones
//! than the last, and works on them for longer.

use super::tree::{Node, Tree};
use crate::mines::engine::threads;
use crate::random::Random;
use crate::{Budget, Stopped};

/// The script `tune_the_schedule` shows these settings to lie on a flat optimum.
#[derive(Clone, Copy, Debug)]
pub(super) struct Schedule {
    /// The fewest pairs of a merger that the first round works on.
    pub(super) heavy: f64,
    /// The moves for each merger in the first round.
    pub(super) sweeps: usize,
    /// The most moves in a round for each pair of states that a knot costs.
    pub(super) effort: f64,
    /// The share by which a move may typically raise the cost, as a round begins.
    pub(super) heat: f64,
}

impl Schedule {
    pub(super) const TUNED: Self = Self { heavy: 16.0, sweeps: 8, effort: 0.1, heat: 0.15 };
}

/// The factors from round to round. Effort grows more slowly than the cost that it can save.
const HEAVIER: f64 = 4.0;
const LONGER: usize = 3;
/// A knot with more mergers is worked on in parts, so that threads can share it.
const LARGEST_KNOT: usize = 4096;
/// About a second's worth. A knot that is still too heavy by then is beyond help.
const MOST_MOVES: usize = 1 << 23;

/// Returns the number of moves that it tried.
pub(super) fn anneal(
    tree: &mut Tree,
    schedule: Schedule,
    most_pairs: f64,
    budget: &Budget,
) -> Result<usize, Stopped> {
    let (Schedule { mut heavy, mut sweeps, .. }, mut moves) = (schedule, 0);
    let mut mergers = Vec::from_iter(0..tree.nodes.len() as u32);
    loop {
        // One that was light in the last round has not been changed by it.
        mergers.retain(|&node| tree[node].pairs >= heavy);
        let mut knots = knots(tree, &mergers, heavy);
        knots.retain(|knot| {
            let pairs: f64 = knot.iter().map(|&node| tree[node].pairs).sum();
            let moves = knot.len() * sweeps;
            knot.len() > 1
                && moves <= MOST_MOVES
                && moves as f64 <= schedule.effort * pairs.min(most_pairs)
        });
        if knots.is_empty() {
            return Ok(moves);
        }
        let size = |knot: &&Vec<u32>| knot.len() * sweeps;
        let improve = |knot: &Vec<u32>| improved(tree, knot, sweeps, schedule.heat, budget);
        let improvements = threads::try_map(knots.iter(), size, budget, improve)?;
        for (knot, nodes) in knots.iter().zip(improvements) {
            moves += size(&knot);
            knot.iter().zip(nodes).for_each(|(&id, node)| tree.nodes[id as usize] = node);
        }
        (heavy, sweeps) = (HEAVIER * heavy, LONGER * sweeps);
    }
}

/// The linked sets of the mergers that have at least this many pairs, each from its top.
fn knots(tree: &Tree, mergers: &[u32], heavy: f64) -> Vec<Vec<u32>> {
    let mut is_child = vec![false; tree.nodes.len()];
    for child in mergers.iter().filter_map(|&node| tree[node].children).flatten() {
        is_child[child as usize] = true;
    }
    let mut tops = Vec::from_iter(mergers.iter().copied().filter(|&it| !is_child[it as usize]));
    let mut knots = Vec::new();
    while let Some(top) = tops.pop() {
        let (mut knot, mut visited) = (vec![top], 0);
        while let Some(&node) = knot.get(visited) {
            let children = tree[node].children.into_iter().flatten();
            let list = if knot.len() < LARGEST_KNOT { &mut knot } else { &mut tops };
            list.extend(children.filter(|&child| tree[child].pairs >= heavy));
            visited += 1;
        }
        knots.push(knot);
    }
    knots
}

/// Nodes to take the places of the knot's, or none if nothing cheaper is found.
fn improved(
    tree: &Tree,
    knot: &[u32],
    sweeps: usize,
    heat: f64,
    budget: &Budget,
) -> Result<Vec<Node>, Stopped> {
    let (mut copy, ids) = copy_of(tree, knot);
    let pairs_before = copy.pairs();
    let mut random = Random::new(knot[0].into(), sweeps as u64);
    let mut spare = [Node::default(), Node::default()];
    for sweep in 1..=sweeps {
        if sweep % (1 + LARGEST_KNOT / knot.len()) == 0 {
            budget.check()?;
        }
        let heat = heat * (1.0 - sweep as f64 / sweeps as f64);
        for top in 0..knot.len() as u32 {
            try_move(&mut copy, top, heat, random.below(1 << 24), &mut spare);
        }
    }
    let kept = if copy.pairs() < pairs_before { knot.len() } else { 0 };
    copy.nodes.truncate(kept);
    for child in copy.nodes.iter_mut().filter_map(|node| node.children.as_mut()).flatten() {
        *child = ids[*child as usize];
    }
    Ok(copy.nodes)
}

/// The knot as a tree of its own, with the nodes that it merges as leaves, and each node's old id.
fn copy_of(tree: &Tree, knot: &[u32]) -> (Tree, Vec<u32>) {
    let mut ids = knot.to_vec();
    let mut nodes: Vec<Node> = knot.iter().map(|&node| tree[node].clone()).collect();
    // The knot lists its nodes breadth first, so its own children come up in their order.
    let mut expected = 1;
    for child in nodes.iter_mut().filter_map(|node| node.children.as_mut()).flatten() {
        if knot.get(expected) == Some(child) {
            *child = expected as u32;
            expected += 1;
        } else {
            ids.push(std::mem::replace(child, ids.len() as u32));
        }
    }
    let leaf = |&node: &u32| Node { children: None, ..tree[node].clone() };
    nodes.extend(ids[knot.len()..].iter().map(leaf));
    (Tree { nodes, root: 0, lane_count: tree.lane_count }, ids)
}

/// Two bits of `dice` choose the move, and the others how much worse it may be.
fn try_move(tree: &mut Tree, top: u32, heat: f64, dice: usize, spare: &mut [Node; 2]) {
    let turned = |[a, b]: [u32; 2], bit: usize| if dice >> bit & 1 == 0 { [a, b] } else { [b, a] };
    let [mut inner, mut c] = turned(tree[top].children.expect("it is a merger"), 0);
    if tree[inner].children.is_none() {
        (inner, c) = (c, inner);
    }
    let Some([a, b]) = tree[inner].children.map(|children| turned(children, 1)) else { return };
    // A run of ones is as long as an exponential variable, and the same on every platform.
    let luck = f64::from((dice >> 2).trailing_ones());
    let bar = (tree[top].pairs + tree[inner].pairs) * (1.0 + heat * luck);
    let [new_inner, new_top] = spare;
    new_inner.become_merger(&tree[b], &tree[c]);
    if new_inner.pairs > bar {
        return;
    }
    new_top.become_merger(&tree[a], new_inner);
    let widest = tree.lane_count.max(tree[top].width).max(tree[inner].width);
    if new_inner.pairs + new_top.pairs <= bar && new_inner.width.max(new_top.width) <= widest {
        (new_inner.children, new_top.children) = (Some([b, c]), Some([a, inner]));
        std::mem::swap(&mut tree.nodes[inner as usize], new_inner);
        std::mem::swap(&mut tree.nodes[top as usize], new_top);
    }
}

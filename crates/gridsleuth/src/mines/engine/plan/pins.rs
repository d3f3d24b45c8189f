//! Trades time for memory: with a few groups *pinned* to a number of mines, the constraints that
//! they touch have fewer sums. Each way to pin them is a *case*, with a smaller circuit of its own.

use std::ops::Range;

use super::tree::Node;
use super::{Plan, Step};
use crate::mines::engine::piece::Piece;
use crate::{Budget, Stopped};

/// Each case may fill the memory, which takes seconds.
const MOST_CASES: usize = 512;

/// With less, all those cases together would not halve the tables. That is so wherever a piece is
/// large rather than tangled.
const LEAST_GAIN: f64 = 1.0 / MOST_CASES.ilog2() as f64;

/// Some groups, and what one case costs with those pinned.
#[derive(Clone)]
pub(crate) struct Pins {
    groups: Vec<u32>,
    cases: usize,
    pub(crate) pairs: f64,
    /// The two sides of the heaviest merger, each with the steps that make it.
    heaviest: Vec<(Node, Range<usize>)>,
}

impl Pins {
    pub(crate) fn none(plan: &Plan, piece: &Piece) -> Self {
        Self::new(plan, piece, Vec::new())
    }

    fn new(plan: &Plan, piece: &Piece, groups: Vec<u32>) -> Self {
        let mut demands = plan.demands.clone();
        for &group in &groups {
            for &constraint in &piece.touching[group] {
                // The number that leaves the most sums, since every case has to fit.
                let demand = &mut demands[constraint as usize];
                demand.unknown -= piece.groups[group].len() as i32;
                demand.missing = demand.missing.min(demand.unknown / 2);
            }
        }
        let sizes = groups.iter().map(|&group| piece.groups[group].len() + 1);
        let cases = sizes.fold(1, usize::saturating_mul);
        let mut pins = Self { groups, cases, pairs: 0.0, heaviest: Vec::new() };
        let (mut stack, mut most) = (Vec::<(Node, Range<usize>)>::new(), 0.0);
        for (place, &step) in plan.steps.iter().enumerate() {
            let made = match step {
                Step::Group(group) if pins.groups.contains(&group) => {
                    (Node { states: 1.0, ..Node::default() }, place..place + 1)
                }
                Step::Group(group) => (Node::leaf(piece, &demands, group), place..place + 1),
                Step::Merge => {
                    let sides = stack.split_off(stack.len() - 2);
                    let made =
                        (Node::merger(&sides[0].0, &sides[1].0), sides[0].1.start..place + 1);
                    if made.0.pairs > most {
                        (most, pins.heaviest) = (made.0.pairs, sides);
                    }
                    made
                }
            };
            pins.pairs += made.0.pairs;
            stack.push(made);
        }
        pins
    }

    /// Pins more groups until a case has at most this many pairs, or as near to that as it can.
    pub(crate) fn tighten(
        &mut self,
        plan: &Plan,
        piece: &Piece,
        pairs: f64,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        let members = piece.touching.transposed(piece.constraints.len());
        let mut places = vec![0; piece.groups.len()];
        for (place, step) in plan.steps.iter().enumerate() {
            if let Step::Group(group) = *step {
                places[group as usize] = place;
            }
        }
        while self.pairs > pairs {
            let mut best: Option<(f64, Self)> = None;
            for (side, steps) in &self.heaviest {
                for border in &side.borders {
                    budget.check()?;
                    // A border is gone once all that lies on one side of it is pinned.
                    let all = members[border.constraint].iter();
                    let (within, beyond): (Vec<u32>, Vec<u32>) = all
                        .filter(|group| !self.groups.contains(group))
                        .partition(|&&group| steps.contains(&places[group as usize]));
                    for added in [within, beyond] {
                        let more = Self::new(plan, piece, [&self.groups[..], &added].concat());
                        let gain = libm::log(self.pairs / more.pairs)
                            / libm::log(more.cases as f64 / self.cases as f64);
                        if more.cases <= MOST_CASES
                            && gain > best.as_ref().map_or(LEAST_GAIN, |it| it.0)
                        {
                            best = Some((gain, more));
                        }
                    }
                }
            }
            let Some((_, more)) = best else { break };
            *self = more;
        }
        Ok(())
    }

    /// Each way to give the groups their numbers of mines.
    pub(crate) fn cases(&self, piece: &Piece) -> Vec<Vec<(u32, u32)>> {
        let case = |mut digits: usize| {
            let pin = |&group: &u32| {
                let base = piece.groups[group].len() + 1;
                let mines = digits % base;
                digits /= base;
                (group, mines as u32)
            };
            self.groups.iter().map(pin).collect()
        };
        (0..self.cases).map(case).collect()
    }
}

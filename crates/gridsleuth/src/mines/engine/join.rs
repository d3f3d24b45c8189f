//! Ties the pieces, and the loose variables that no constraint touches, together through the total.
//!
//! The pieces' polynomials are multiplied in a balanced tree. One pass back down gives every piece
//! the product of all the others, where multiplying those out for each would be quadratic.

use std::ops::Range;

use super::polynomial::{Polynomial, add_multiple};
use super::tilt::Tilt;
use super::{Halt, Marginal, Weight};
use crate::Budget;

/// The product of all pieces, and what the loose variables add to it.
///
/// In the engine's example the product is `2x + x²`. To reach the total of 2, three loose variables
/// fill up the first term in 3 ways, and the second in 1: `2·3 + 1·1` layouts.
pub(crate) struct Join<W> {
    /// The pieces, and then the products: node `pieces + i` is nodes `2i` and `2i + 1` multiplied.
    nodes: Vec<Polynomial<W>>,
    pieces: usize,
    /// For each term of the last node, the layouts of the loose variables that make up the total.
    fillings: Vec<W>,
    pub(crate) layouts: W,
    pub(crate) loose: Marginal<W>,
}

/// Products with no more terms than this are not worth a look at the budget.
const SHORT: usize = 64;

impl<W: Weight> Join<W> {
    /// With a tilt, the result covers only some of the layouts.
    pub(super) fn new(
        mut nodes: Vec<Polynomial<W>>,
        loose: usize,
        total: Option<usize>,
        tilt: Option<&Tilt>,
        budget: &Budget,
    ) -> Result<Self, Halt> {
        if nodes.is_empty() {
            nodes.push(Polynomial::one());
        }
        let pieces = nodes.len();
        // The fewest and the most mines of each node, before any of its terms are dropped.
        let mut spans: Vec<_> = nodes.iter().map(|node| (node.low, node.mines().end - 1)).collect();
        let (fewest, most) =
            spans.iter().fold((0, loose), |sum, span| (sum.0 + span.0, sum.1 + span.1));
        // With no total, circuits put all their layouts into the term for 0 mines.
        let target = total.unwrap_or(0);
        if target < fewest || target > most {
            return Err(Halt::WrongTotal);
        }
        // Products queue up behind the pieces, so pairing from the front balances the tree.
        for left in (0..2 * pieces - 2).step_by(2) {
            let (low, high) =
                (spans[left].0 + spans[left + 1].0, spans[left].1 + spans[left + 1].1);
            spans.push((low, high));
            // Outside this range the others cannot make up the total.
            let useful = high.saturating_sub(most - target)..low + target - fewest + 1;
            let mut product = multiply(&nodes[left], &nodes[left + 1], useful, budget)?;
            if let Some(tilt) = tilt.filter(|_| product.terms.len() > SHORT) {
                tilt.trim(&mut product);
            }
            nodes.push(product);
        }
        let mut join = Self {
            nodes,
            pieces,
            fillings: Vec::new(),
            layouts: W::zero(),
            loose: Marginal::zero(),
        };
        match total {
            Some(total) => join.fill_up_to(total, loose),
            None => join.fill_freely(loose),
        }
        Ok(join)
    }

    fn fill_up_to(&mut self, total: usize, loose: usize) {
        let root = &self.nodes[self.nodes.len() - 1];
        self.fillings = vec![W::zero(); root.terms.len()];
        for (mines, ways) in W::binomials(loose).enumerate().take(total + 1 - root.low.min(total)) {
            // A place below 0 wraps round, and so finds no term.
            let place = (total - mines).wrapping_sub(root.low);
            if let Some(term) = root.terms.get(place) {
                self.layouts.add_product(&ways, term);
                if loose > 0 {
                    self.loose.add(mines, loose, &ways, term);
                }
                self.fillings[place] = ways;
            }
        }
    }

    /// With no total, each loose variable doubles the layouts, and is a mine in half of them.
    fn fill_freely(&mut self, loose: usize) {
        let ways = (0..loose).fold(W::one(), |ways, _| ways.scaled(2, 1));
        self.layouts = ways.times(&self.nodes[self.nodes.len() - 1].terms[0]);
        self.fillings = vec![ways];
        if loose > 0 {
            self.loose =
                Marginal { mine: self.layouts.scaled(1, 2), safe: self.layouts.scaled(1, 2) };
        }
    }

    /// For each term of each piece, the ways in which the rest of the board completes it.
    pub(crate) fn completions(&self, budget: &Budget) -> Result<Vec<Vec<W>>, Halt> {
        let mut completions = vec![Vec::new(); self.nodes.len() - 1];
        completions.push(self.fillings.clone());
        for parent in (self.pieces..self.nodes.len()).rev() {
            let above = completions.pop().expect("one for each node");
            let (left, product) = (2 * (parent - self.pieces), self.nodes[parent].mines());
            // A child's term is completed by a term of its sibling, and whatever completes the two.
            for (child, sibling) in [(left, left + 1), (left + 1, left)] {
                let own = self.nodes[child].mines();
                let mut sums = vec![W::zero(); own.len()];
                for (term, in_child, in_product) in self.nodes[sibling].overlaps(&own, &product) {
                    if in_child.len() > SHORT {
                        budget.check()?;
                    }
                    add_multiple(&mut sums[in_child], term, &above[in_product]);
                }
                completions[child] = sums;
            }
        }
        Ok(completions)
    }

    /// Each piece's mines in some layout.
    pub(crate) fn pick(&self) -> Vec<usize> {
        let mut mines = vec![0; self.nodes.len()];
        let root = self.nodes.len() - 1;
        let mut filled = self.nodes[root].iter().zip(&self.fillings);
        let found = filled.find(|((_, term), filling)| !term.is_zero() && !filling.is_zero());
        mines[root] = found.expect("there are layouts").0.0;
        for parent in (self.pieces..self.nodes.len()).rev() {
            let (left, sum) = (2 * (parent - self.pieces), mines[parent]);
            let fits = |&part: &usize| {
                self.nodes[left].allows(part) && self.nodes[left + 1].allows(sum.wrapping_sub(part))
            };
            mines[left] = self.nodes[left].mines().find(fits).expect("a term has factors");
            mines[left + 1] = sum - mines[left];
        }
        mines.truncate(self.pieces);
        mines
    }
}

/// The terms of the product for these numbers of mines.
fn multiply<W: Weight>(
    left: &Polynomial<W>,
    right: &Polynomial<W>,
    useful: Range<usize>,
    budget: &Budget,
) -> Result<Polynomial<W>, Halt> {
    let end = (left.mines().end + right.mines().end).saturating_sub(1);
    let mines = useful.start.max(left.low + right.low)..useful.end.min(end);
    let mut product = Polynomial::zeros(mines.clone());
    for (term, in_right, in_product) in left.overlaps(&right.mines(), &mines) {
        if in_right.len() > SHORT {
            budget.check()?;
        }
        add_multiple(&mut product.terms[in_product], term, &right.terms[in_right]);
    }
    Ok(product)
}

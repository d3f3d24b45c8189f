//! Puts steps into English.

use super::Step;
use super::cases::{self, Link};
use super::overlap::Overlap;
use super::reasoner::Deduction;
use crate::mines::encode::Encoded;
use crate::mines::engine::{self, System, if_possible};
use crate::mines::{Difficulty, Position, Tile};
use crate::phrases::{capitalised, counted, listed};
use crate::{Budget, Cell, Stopped};

/// Replays deductions, so that each is worded by what the reader knows at that point.
pub(super) struct Narrator<'a> {
    position: &'a Position,
    clues: &'a [u32],
    system: System,
    budget: &'a Budget,
}

/// More cells or clues than this are counted and not named.
const MOST_NAMED: usize = 8;

impl<'a> Narrator<'a> {
    pub(super) fn new(position: &'a Position, encoded: &'a Encoded, budget: &'a Budget) -> Self {
        Self { position, clues: &encoded.clues, system: encoded.system.clone(), budget }
    }

    pub(super) fn narrate(mut self, deductions: &[Deduction]) -> Result<Vec<Step>, Stopped> {
        deductions.iter().map(|deduction| self.step(deduction)).collect()
    }

    fn step(&mut self, deduction: &Deduction) -> Result<Step, Stopped> {
        let Deduction { rule, constraints, cells } = deduction;
        let text = match rule {
            Difficulty::Single => self.single(constraints[0], cells),
            Difficulty::Pair => self.pair([constraints[0], constraints[1]], cells),
            Difficulty::Group => self.group(constraints, cells),
            Difficulty::Count => self.count(constraints, cells)?,
        };
        cells.iter().for_each(|&(variable, mine)| self.system.assign(variable, mine));
        let in_order = |offsets: &mut dyn Iterator<Item = u32>| {
            let mut cells: Vec<Cell> = offsets.map(|offset| self.cell(offset)).collect();
            cells.sort_unstable();
            cells
        };
        Ok(Step {
            rule: *rule,
            clues: in_order(&mut constraints.iter().map(|&id| self.clues[id as usize])),
            total: *rule == Difficulty::Count,
            mines: in_order(&mut having(cells, true).into_iter()),
            safe: in_order(&mut having(cells, false).into_iter()),
            text: capitalised(&text),
        })
    }

    fn single(&self, constraint: u32, cells: &[(u32, bool)]) -> String {
        let (clue, conclusion) = (self.clue(constraint), self.conclusion(cells));
        let (demand, number) = (self.system.demand(constraint), self.number(constraint));
        let reason = match (demand.missing, number) {
            (0, 0) => "has no mine around it".to_owned(),
            (0, 1) => "already has its mine".to_owned(),
            (0, _) => format!("already has its {number} mines"),
            (1, _) => format!("{} and has one place left for it", self.needs(constraint)),
            (places, _) => format!("{} and has just {places} places left", self.needs(constraint)),
        };
        format!("{clue} {reason}, so {conclusion}.")
    }

    fn pair(&self, constraints: [u32; 2], cells: &[(u32, bool)]) -> String {
        let overlap = Overlap::new(&self.system, constraints);
        let (shared, conclusion) = (self.cells(&overlap.shared), self.conclusion(cells));
        // Whatever two clues force, one puts as many mines between them as the other can take.
        let giver = usize::from(overlap.least_from(1) == overlap.missing[0]);
        let taker = 1 - giver;
        let (giving, taking) = (self.clue(constraints[giver]), self.clue(constraints[taker]));
        let (needs, amount) = (self.needs(constraints[giver]), overlap.missing[taker]);
        match (&overlap.own[giver][..], &overlap.own[taker][..]) {
            ([], _) => format!(
                "{giving} {needs} among {shared}. That is all that {taking} can take, so {conclusion}."
            ),
            (_, []) => format!(
                "{taking} {} among {shared}, and {giving} {needs}. The rest must lie elsewhere, so {conclusion}.",
                self.needs(constraints[taker])
            ),
            (own, _) => format!(
                "{giving} {needs}, but {taking} allows only {amount} among {shared}, and the only other {} {}. \
                 That leaves both no choice: {conclusion}.",
                if own.len() == 1 { "place is" } else { "places are" },
                self.cells(own)
            ),
        }
    }

    fn group(&self, constraints: &[u32], cells: &[(u32, bool)]) -> String {
        let (variable, mine) = cells[0];
        let (mut excerpt, variables) = self.system.excerpt(constraints, &[variable]);
        excerpt.assign(0, !mine);
        let conclusion = self.conclusion(cells);
        let Some(links) = cases::refute(excerpt) else {
            return format!("in every way to meet {}, {conclusion}.", self.clues(constraints));
        };
        let subject = match cells {
            [_] => self.cells(&[variable]),
            _ => format!("{}, say,", self.cells(&[variable])),
        };
        let argument = self.argument(&links, constraints, &variables);
        format!(
            "suppose that {subject} were {}. {argument} So {conclusion}.",
            if mine { "safe" } else { "a mine" }
        )
    }

    fn argument(&self, links: &[Link], constraints: &[u32], variables: &[u32]) -> String {
        let clues = |ids: &[u32]| {
            self.clues(&ids.iter().map(|&id| constraints[id as usize]).collect::<Vec<_>>())
        };
        let sentence = |(place, link): (usize, &Link)| {
            let opening = if place == 0 { "Then" } else { "But then" };
            match link {
                Link::Forces(ids, cells) => {
                    let cells: Vec<_> =
                        cells.iter().map(|&(id, mine)| (variables[id as usize], mine)).collect();
                    format!("By {}, {}.", clues(ids), self.conclusion(&cells))
                }
                Link::Breaks { constraint, too_many } => {
                    let fault = if *too_many {
                        "has too many mines"
                    } else {
                        "has too few places for its mines"
                    };
                    format!("{opening} {} {fault}.", clues(&[*constraint]))
                }
                Link::Clash(ids) => format!("{opening} {} cannot both be met.", clues(ids)),
                Link::Split(variable, cases) => {
                    let cell = self.cells(&[variables[*variable as usize]]);
                    let [as_mine, as_safe] =
                        cases.each_ref().map(|case| self.argument(case, constraints, variables));
                    format!("Try {cell} as a mine. {as_mine} Try {cell} as safe. {as_safe}")
                }
            }
        };
        links.iter().enumerate().map(sentence).collect::<Vec<_>>().join(" ")
    }

    fn count(&self, constraints: &[u32], cells: &[(u32, bool)]) -> Result<String, Stopped> {
        let left = self.system.mines_left().unwrap_or(0) as usize;
        let conclusion = self.conclusion(cells);
        let remaining =
            format!("{} {} left", counted(left, "mine"), if left == 1 { "is" } else { "are" });
        if constraints.is_empty() {
            return Ok(match left {
                0 => format!("every mine is accounted for, so {conclusion}."),
                _ => format!("{remaining}, and just as many cells, so {conclusion}."),
            });
        }
        let (mut excerpt, variables) = self.system.excerpt(constraints, &[]);
        let others = self.system.unknown_count() - variables.len();
        let range = if_possible(engine::mine_range(&mut excerpt, self.budget))?;
        let (least, most) = range.expect("the clues have a layout").into_inner();
        let clues = self.clues(constraints);
        let elsewhere = match others {
            0 => "and there is no other cell".to_owned(),
            _ => format!("and there is room for just {others} elsewhere"),
        };
        Ok(if least == left {
            format!(
                "{remaining}, and it takes that many to meet {clues}. None is to spare, so {conclusion}."
            )
        } else if most + others == left {
            format!("{remaining}. At most {most} can lie by {clues}, {elsewhere}. So {conclusion}.")
        } else {
            format!("{remaining}. In every way to meet {clues} that adds up to that, {conclusion}.")
        })
    }

    fn cell(&self, offset: u32) -> Cell {
        self.position.tiles().cell_at(offset as usize)
    }

    fn number(&self, constraint: u32) -> i32 {
        match self.position.tiles().values()[self.clues[constraint as usize] as usize] {
            Tile::Clue(number) => number.into(),
            _ => unreachable!("constraints come from clues"),
        }
    }

    /// "the 2 at r3c4"
    fn clue(&self, constraint: u32) -> String {
        format!("the {} at {}", self.number(constraint), self.cell(self.clues[constraint as usize]))
    }

    fn clues(&self, constraints: &[u32]) -> String {
        if constraints.len() > MOST_NAMED {
            return format!("the {} marked clues", constraints.len());
        }
        let mut constraints = constraints.to_vec();
        constraints.sort_unstable();
        listed(constraints.into_iter().map(|constraint| self.clue(constraint)))
    }

    /// "needs 2 mines", or "needs 1 more mine"
    fn needs(&self, constraint: u32) -> String {
        let missing = self.system.demand(constraint).missing;
        let noun = if missing == self.number(constraint) { "mine" } else { "more mine" };
        format!("needs {}", counted(missing as usize, noun))
    }

    fn cells(&self, variables: &[u32]) -> String {
        if variables.len() > MOST_NAMED {
            return format!("{} cells", variables.len());
        }
        let is_visible =
            |variable: &&u32| (**variable as usize) < self.position.tiles().values().len();
        let mut visible: Vec<Cell> =
            variables.iter().filter(is_visible).map(|&id| self.cell(id)).collect();
        visible.sort_unstable();
        let beyond = variables.len() - visible.len();
        let beyond = (beyond > 0).then(|| format!("{} beyond the edge", counted(beyond, "cell")));
        listed(visible.iter().map(Cell::to_string).chain(beyond))
    }

    /// "r1c1 is a mine and r1c2 and r1c3 are safe"
    fn conclusion(&self, cells: &[(u32, bool)]) -> String {
        let claims = [(true, "is a mine", "are mines"), (false, "is safe", "are safe")];
        let claim = |(mine, of_one, of_many)| {
            let variables = having(cells, mine);
            let predicate = if variables.len() == 1 { of_one } else { of_many };
            (!variables.is_empty()).then(|| format!("{} {predicate}", self.cells(&variables)))
        };
        claims.into_iter().filter_map(claim).collect::<Vec<_>>().join(", and ")
    }
}

fn having(cells: &[(u32, bool)], value: bool) -> Vec<u32> {
    cells.iter().filter(|&&(_, mine)| mine == value).map(|&(variable, _)| variable).collect()
}

//! Chooses the guess that is most likely to win. In order:
//!
//! 1. With few layouts left, perfect play (`endgame`).
//! 2. A region that nothing outside it will ever shed light on is played now (`region`).
//! 3. So is a cell that is either safe or half of a 50/50 (`swaps`).
//! 4. Otherwise, the nearly safest cells are compared one move ahead (`lookahead`), by what the
//!    position after each number is worth (`chances`).

mod advice;
mod chances;
mod endgame;
mod lookahead;
mod region;
mod situation;
mod swaps;
mod tuning;

pub(crate) use self::advice::advise;
use self::endgame::Endgame;
use self::lookahead::{Prospect, candidates, prospect, rounded};
use self::region::Region;
use self::situation::Outlook;
pub(crate) use self::situation::Situation;
use self::swaps::{Swap, swaps};
use self::tuning::Tuning;
use super::Effort;
use super::engine::pieces;
use crate::{Budget, Cell, Stopped};

/// On boards with more clues in play than this, looking ahead would take minutes.
const MOST_CLUES_TO_LOOK_AHEAD: u32 = 5000;

/// A variable to open, and the grounds for it.
struct Choice {
    variable: u32,
    grounds: Grounds,
}

enum Grounds {
    /// Perfect play over all layouts wins this many.
    Endgame { region: Region, wins: u32 },
    /// Perfect play wins this many layouts of a region that no other cell can see into.
    Sealed { region: Region, wins: u32 },
    /// The cell is a mine only where this swap is a coin toss.
    CoinToss(Swap),
    /// It has the best prospect.
    Lookahead(Vec<Swap>),
    /// No cell is safer.
    Safest,
}

/// The cell to open.
pub(crate) fn best_guess(
    situation: &Situation,
    effort: Effort,
    budget: &Budget,
) -> Result<Cell, Stopped> {
    let choice = choose(&Outlook::new(situation, budget)?, &Tuning::of(effort))?;
    Ok(situation.cells[choice.variable as usize])
}

fn choose(outlook: &Outlook, tuning: &Tuning) -> Result<Choice, Stopped> {
    let situation = outlook.situation;
    if situation.system.constraint_count() > MOST_CLUES_TO_LOOK_AHEAD {
        return Ok(safest(outlook));
    }
    let pieces = pieces(&situation.system);
    let exact = endgame(outlook, &pieces, tuning)
        .or_else(|| pieces.into_iter().find_map(|piece| sealed(outlook, piece, tuning)));
    if let Some(choice) = exact {
        return Ok(choice);
    }
    let candidates = candidates(outlook, tuning);
    let mut swaps = swaps(outlook, &candidates)?;
    if let Some((place, variable)) =
        swaps.iter().enumerate().find_map(|(place, swap)| Some((place, swap.free_guess(outlook)?)))
    {
        return Ok(Choice { variable, grounds: Grounds::CoinToss(swaps.swap_remove(place)) });
    }
    let mut best: Option<Prospect> = None;
    for variable in candidates {
        outlook.budget.check()?;
        let bar = best.map_or(0.0, |best| best.score);
        let found = prospect(outlook, variable, &swaps, bar, tuning)?;
        best = found.filter(|found| !found.is_dead && rounded(found.score) > rounded(bar)).or(best);
    }
    Ok(best.map_or_else(
        || safest(outlook),
        |best| Choice { variable: best.variable, grounds: Grounds::Lookahead(swaps) },
    ))
}

fn safest(outlook: &Outlook) -> Choice {
    let variable = outlook.situation.variables().min_by_key(|&cell| -rounded(outlook.safety(cell)));
    Choice { variable: variable.expect("some cell is undecided"), grounds: Grounds::Safest }
}

fn endgame(outlook: &Outlook, pieces: &[Vec<u32>], tuning: &Tuning) -> Option<Choice> {
    let situation = outlook.situation;
    if outlook.ln_layouts > libm::log(tuning.endgame_layouts as f64 + 0.5) {
        return None;
    }
    let loose = situation.variables().filter(|&variable| situation.is_loose(variable));
    let variables = pieces.iter().flatten().copied().chain(loose).collect();
    let mines = situation.system.mines_left().map(|mines| mines as u32);
    let region = Region::new(situation, variables, mines, tuning.endgame_layouts)?;
    let (bit, wins) = Endgame::new(&region, tuning.endgame_work).best_move().ok()?;
    Some(Choice {
        variable: region.variables[bit as usize],
        grounds: Grounds::Endgame { region, wins },
    })
}

/// A piece with a fixed number of mines is a game of its own if no cell outside sees into it. With
/// just two layouts, it is enough that no cell outside can tell them apart.
fn sealed(outlook: &Outlook, piece: Vec<u32>, tuning: &Tuning) -> Option<Choice> {
    let situation = outlook.situation;
    if piece.len() > Region::MOST_CELLS {
        return None;
    }
    let around = piece.iter().flat_map(|&variable| &situation.neighbours[variable]);
    let outsiders: Vec<u32> = around.copied().filter(|other| !piece.contains(other)).collect();
    let is_even = |&cell: &u32| rounded(outlook.safety(cell)) == rounded(0.5);
    if !outsiders.is_empty() && !piece.iter().all(is_even) {
        return None;
    }
    let region = Region::new(
        situation,
        piece,
        None,
        if outsiders.is_empty() { tuning.endgame_layouts } else { 2 },
    )?;
    let mines = region.layouts[0].count_ones();
    if region.layouts.iter().any(|layout| layout.count_ones() != mines)
        || outsiders.iter().any(|&outsider| region.is_seen_by(situation, outsider))
    {
        return None;
    }
    let (bit, wins) = Endgame::new(&region, tuning.endgame_work).best_move().ok()?;
    Some(Choice {
        variable: region.variables[bit as usize],
        grounds: Grounds::Sealed { region, wins },
    })
}

//! The chosen guess with its runners-up, and why, in a player's words.

use super::endgame::Endgame;
use super::lookahead::{Prospect, candidates, prospect, rounded};
use super::region::Region;
use super::situation::{Outlook, Situation};
use super::swaps::Swap;
use super::tuning::Tuning;
use super::{Choice, Grounds, choose};
use crate::mines::{Advice, Effort, Guess};
use crate::phrases::some_of;
use crate::{Budget, Stopped};

const RUNNERS_UP: usize = 3;

pub(crate) fn advise(
    situation: &Situation,
    effort: Effort,
    budget: &Budget,
) -> Result<Advice, Stopped> {
    let adviser = Adviser { outlook: Outlook::new(situation, budget)?, tuning: Tuning::of(effort) };
    let Choice { variable, grounds } = choose(&adviser.outlook, &adviser.tuning)?;
    let mut advice = match grounds {
        Grounds::Endgame { region, wins } => adviser.endgame(variable, &region, wins),
        Grounds::Sealed { region, wins } => {
            adviser.among_safest(variable, adviser.sealed(&region, wins))
        }
        Grounds::CoinToss(swap) => {
            adviser.among_safest(variable, adviser.coin_toss(variable, &swap))
        }
        Grounds::Lookahead(swaps) => adviser.lookahead(variable, &swaps)?,
        Grounds::Safest => adviser.among_safest(variable, "No cell is safer.".to_owned()),
    };
    advice.reasons.extend(adviser.dead_cells(variable));
    Ok(advice)
}

struct Adviser<'a> {
    outlook: Outlook<'a>,
    tuning: Tuning,
}

/// A chance that is neither nothing nor a certainty.
fn percent(chance: f64) -> String {
    format!("{:.1}%", (100.0 * chance).clamp(0.1, 99.9))
}

fn unavoidable(cells: &str) -> String {
    format!(
        "{cells} are a 50/50 that cannot be avoided. No later move can settle it, so take it now."
    )
}

impl Adviser<'_> {
    fn guess(&self, variable: u32, win: Option<f64>) -> Guess {
        Guess {
            cell: self.outlook.situation.cells[variable as usize],
            safety: self.outlook.safety(variable),
            win,
        }
    }

    fn names(&self, variables: impl IntoIterator<Item = u32>) -> String {
        let mut variables = Vec::from_iter(variables);
        variables.sort_unstable();
        some_of(variables.iter().map(|&variable| self.guess(variable, None).cell.to_string()), 6)
    }

    /// The other variables, the safest first.
    fn others_by_safety(&self, chosen: u32) -> Vec<u32> {
        let mut others: Vec<u32> =
            self.outlook.situation.variables().filter(|&other| other != chosen).collect();
        others.sort_by_key(|&other| -rounded(self.outlook.safety(other)));
        others
    }

    /// How much safer `other` is, if at all.
    fn safer_by(&self, chosen: u32, other: u32) -> Option<f64> {
        let (own, others) = (self.outlook.safety(chosen), self.outlook.safety(other));
        (rounded(others) > rounded(own)).then_some(others - own)
    }

    fn among_safest(&self, chosen: u32, reason: String) -> Advice {
        let others = self.others_by_safety(chosen).into_iter().take(RUNNERS_UP);
        Advice {
            best: self.guess(chosen, None),
            alternatives: others.map(|other| self.guess(other, None)).collect(),
            reasons: vec![reason],
        }
    }

    fn endgame(&self, chosen: u32, region: &Region, wins: u32) -> Advice {
        let layouts = region.layouts.len();
        let chance = |wins: u32| f64::from(wins) / layouts as f64;
        let mut endgame = Endgame::new(region, 8 * self.tuning.endgame_work);
        let others = self.others_by_safety(chosen);
        let mut played: Vec<(u32, Option<u32>)> = others
            .iter()
            .map(|&other| {
                let bit = region.variables.iter().position(|&variable| variable == other);
                (other, bit.and_then(|bit| endgame.wins_with(bit as u32).ok()))
            })
            .collect();
        let mut reasons = vec![match (layouts, wins) {
            (2, 1) => "This is a 50/50 that cannot be avoided: two layouts fit, and nothing can tell them apart.".to_owned(),
            _ => format!("{layouts} layouts fit. Perfect play from this cell wins {wins} of them, and no other cell wins more."),
        }];
        if let Some(&(safest, Some(its_wins))) = played.first()
            && let Some(margin) = self.safer_by(chosen, safest)
        {
            reasons.push(format!(
                "It is {} riskier than {}, but that cell wins {its_wins}.",
                percent(margin),
                self.names([safest])
            ));
        }
        played.sort_by_key(|&(_, wins)| std::cmp::Reverse(wins));
        let alternatives = played
            .into_iter()
            .take(RUNNERS_UP)
            .map(|(other, wins)| self.guess(other, wins.map(chance)))
            .collect();
        Advice { best: self.guess(chosen, Some(chance(wins))), alternatives, reasons }
    }

    fn sealed(&self, region: &Region, wins: u32) -> String {
        let cells = self.names(region.variables.iter().copied());
        match region.layouts.len() {
            2 => unavoidable(&cells),
            layouts => format!(
                "{cells} are sealed off, so no later move can shed light on them. Perfect play from this cell wins {wins} of their {layouts} layouts."
            ),
        }
    }

    fn coin_toss(&self, chosen: u32, swap: &Swap) -> String {
        let cells = self.names(swap.cells());
        if rounded(swap.chance) == rounded(1.0) {
            unavoidable(&cells)
        } else {
            format!(
                "If {} is a mine, then {cells} are a 50/50 that cannot be avoided. So trying it now adds no risk.",
                self.names([chosen])
            )
        }
    }

    fn lookahead(&self, chosen: u32, swaps: &[Swap]) -> Result<Advice, Stopped> {
        let look = |variable| {
            Ok(prospect(&self.outlook, variable, swaps, 0.0, &self.tuning)?
                .expect("any score passes 0"))
        };
        let others =
            candidates(&self.outlook, &self.tuning).into_iter().filter(|&other| other != chosen);
        let mut others: Vec<Prospect> = others.map(look).collect::<Result<_, Stopped>>()?;
        others.sort_by_key(|other| (other.is_dead, -rounded(other.score)));
        let Some(&safest) = self.others_by_safety(chosen).first() else {
            unreachable!("one cell alone is never undecided")
        };
        let mut advice =
            self.among_safest(chosen, self.comparison(&look(chosen)?, &look(safest)?, swaps));
        let fallback = std::mem::take(&mut advice.alternatives);
        advice.alternatives =
            others.iter().take(RUNNERS_UP).map(|other| self.guess(other.variable, None)).collect();
        if advice.alternatives.is_empty() {
            advice.alternatives = fallback;
        }
        Ok(advice)
    }

    /// Why `best` beats the safest of the other cells.
    fn comparison(&self, best: &Prospect, rival: &Prospect, swaps: &[Swap]) -> String {
        let name = self.names([rival.variable]);
        let opening = match (
            self.safer_by(best.variable, rival.variable),
            self.safer_by(rival.variable, best.variable),
        ) {
            (Some(margin), _) => format!("It is {} riskier than {name}, but", percent(margin)),
            (_, Some(_)) => return format!("It is the safest cell, and {}.", self.progress(best)),
            _ if rounded(best.score) == rounded(rival.score) => {
                return format!("No cell is safer, and {}.", self.progress(best));
            }
            _ => format!("It is as safe as {name}, and"),
        };
        let involves = |swap: &&Swap| {
            swap.cells().chain(swap.witnesses.iter().copied()).any(|cell| cell == best.variable)
        };
        let likeliest = swaps.iter().filter(involves).max_by(|a, b| a.chance.total_cmp(&b.chance));
        let merit = match likeliest {
            _ if rival.is_dead => format!("{name} can show only one number, and so tells little"),
            Some(swap)
                if best.coin_tosses - rival.coin_tosses
                    > 0.2 * (best.progress - rival.progress).max(0.05) =>
            {
                format!(
                    "it heads off a 50/50 at {}, which has a chance of {}",
                    self.names(swap.cells()),
                    percent(swap.chance)
                )
            }
            _ if best.progress > rival.progress + 0.01 => {
                format!(
                    "{}, against {:.0}% for {name}",
                    self.progress(best),
                    100.0 * rival.progress
                )
            }
            _ => "what it shows leaves better moves to follow".to_owned(),
        };
        format!("{opening} {merit}.")
    }

    fn progress(&self, prospect: &Prospect) -> String {
        match prospect.progress {
            0.0 => "its number should make the next guess easier".to_owned(),
            chance => format!(
                "it leads to a safe move about {:.0}% of the time",
                (100.0 * chance).clamp(1.0, 99.0)
            ),
        }
    }

    /// Cells that look at least as safe, and would tell nothing new.
    fn dead_cells(&self, chosen: u32) -> Option<String> {
        let situation = self.outlook.situation;
        let tempts = |&other: &u32| self.safer_by(other, chosen).is_none();
        let is_dead = |&other: &u32| self.outlook.chances().is_dead(other);
        let dead: Vec<u32> = situation.variables().filter(tempts).filter(is_dead).collect();
        (!dead.is_empty() && !is_dead(&chosen)).then(|| {
            format!("{} can tell nothing new: the number there is already known.", self.names(dead))
        })
    }
}

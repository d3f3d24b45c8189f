//! Makes a layout fair by moving mines wherever the player gets stuck.
//!
//! A stuck clue is made obvious: its unknown neighbours become all safe or all mines, by trading
//! with cells elsewhere. Always clearing them would sweep the mines ahead of the player and into
//! the far corner, so clearing and filling are kept in balance, unless the board is too dense for
//! that. A trade can spoil an earlier step, so the game is replayed until it is won with no trade
//! at all.

use super::trial_game::TrialGame;
use crate::mines::Difficulty;
use crate::mines::knowledge::{Spot, Status};
use crate::random::Random;
use crate::{Budget, Stopped};

/// Stuck clues that are compared for the cheapest trade.
const CLUES_COMPARED: usize = 4;
/// Replays after which a layout is given up.
const MOST_REPLAYS: usize = 200;
/// Trades between two looks at the budget.
const TRADES_PER_CHECK: usize = 1 << 10;

struct Repair<'a> {
    game: &'a mut TrialGame,
    random: &'a mut Random,
    /// Holds every unknown spot.
    unknown: Vec<Spot>,
    /// The mines moved away from the player, less those moved towards it.
    swept: isize,
    /// How many mines may be swept before filling is preferred.
    tolerance: isize,
}

/// Whether the game now holds a layout that the player has won from the start. Each of the
/// `failures` of earlier layouts lets more mines be swept aside.
pub(super) fn repair(
    game: &mut TrialGame,
    limit: Difficulty,
    failures: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let size = game.geometry().size;
    // Each failure allows a sixteenth of the mines more, until there is no limit in effect.
    let tolerance = (failures.min(32) * size.mines() / 16) as isize;
    let mut repair = Repair { game, random, unknown: Vec::new(), swept: 0, tolerance };
    for _ in 0..MOST_REPLAYS {
        budget.check()?;
        repair.game.restart();
        if repair.game.play(limit, budget)? {
            return Ok(true);
        }
        repair.unknown = repair.game.knowledge.unknown_spots();
        // Trades can undo each other for ever, so they end when there has been one for each cell.
        for trades in 1.. {
            if !repair.unstick() || repair.game.play(limit, budget)? || trades > size.cells() {
                break;
            }
            if trades % TRADES_PER_CHECK == 0 {
                budget.check()?;
            }
        }
    }
    Ok(false)
}

impl Repair<'_> {
    /// Whether the player can go on from where it is. If not, the game must be replayed.
    fn unstick(&mut self) -> bool {
        let Some((clue, fill)) = self.cheapest_trade() else {
            self.breach_wall();
            return false;
        };
        let cells: Vec<Spot> = self.game.knowledge.unknown_around(clue).collect();
        let mut is_consistent = true;
        for &spot in &cells {
            if self.game.is_mine(spot) == fill {
                continue;
            }
            let partner =
                self.unknown_partner(fill, &cells).or_else(|| self.any_partner(fill, &cells));
            let Some(partner) = partner else { return false };
            // Changing a cell that the player has settled makes what it knows untrue.
            is_consistent &= self.game.knowledge.status(partner) == Status::Unknown;
            for flipped in [spot, partner] {
                let change = self.game.flip(flipped);
                for neighbour in self.game.geometry().around(flipped) {
                    if is_consistent && self.game.knowledge.status(neighbour) == Status::Open {
                        self.game.knowledge.adjust(neighbour, change);
                    }
                }
            }
            self.swept += if fill { -1 } else { 1 };
        }
        is_consistent
    }

    /// A stuck clue, and whether to fill its neighbours with mines or to clear them.
    fn cheapest_trade(&mut self) -> Option<(Spot, bool)> {
        let mut best = None;
        for _ in 0..CLUES_COMPARED {
            let clue = self.stuck_clue()?;
            for fill in [false, true] {
                let around = self.game.knowledge.unknown_around(clue);
                let moves = around.filter(|&spot| self.game.is_mine(spot) != fill).count() as isize;
                let imbalance = self.swept - self.tolerance + if fill { -moves } else { moves };
                // Few moves come first, as each may spoil an earlier step. The balance comes
                // second.
                let cost = 2 * moves + imbalance.abs();
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, (clue, fill)));
                }
            }
        }
        best.map(|(_, trade)| trade)
    }

    fn stuck_clue(&mut self) -> Option<Spot> {
        // The list also holds clues that are used up, and loses each one that is drawn.
        let knowledge = &mut self.game.knowledge;
        while !knowledge.clues.is_empty() {
            let place = self.random.below(knowledge.clues.len());
            if knowledge.is_live_clue(knowledge.clues[place]) {
                return Some(knowledge.clues[place]);
            }
            knowledge.clues.swap_remove(place);
        }
        None
    }

    /// An unknown spot that is a mine, or is none, and is not among `taken`.
    fn unknown_partner(&mut self, is_mine: bool, taken: &[Spot]) -> Option<Spot> {
        // A partial shuffle: the spots before `tried` have been passed over.
        let mut tried = 0;
        while tried < self.unknown.len() {
            let place = tried + self.random.below(self.unknown.len() - tried);
            let spot = self.unknown[place];
            if self.game.knowledge.status(spot) != Status::Unknown {
                self.unknown.swap_remove(place);
            } else if self.game.is_mine(spot) == is_mine && !taken.contains(&spot) {
                return Some(spot);
            } else {
                self.unknown.swap(tried, place);
                tried += 1;
            }
        }
        None
    }

    fn any_partner(&mut self, is_mine: bool, taken: &[Spot]) -> Option<Spot> {
        self.any_spot(|game, spot| {
            game.is_mine(spot) == is_mine && !game.is_near_start(spot) && !taken.contains(&spot)
        })
    }

    /// Safe cells are walled in by mines: trades one of them for a mine of the wall.
    fn breach_wall(&mut self) {
        let is_wall = |game: &TrialGame, spot| {
            game.knowledge.status(spot) == Status::Mine
                && game.knowledge.unknown_around(spot).next().is_some()
        };
        if let (Some(wall), Some(inside)) =
            (self.any_spot(is_wall), self.unknown_partner(false, &[]))
        {
            self.game.flip(wall);
            self.game.flip(inside);
        }
    }

    fn any_spot(&mut self, suits: impl Fn(&TrialGame, Spot) -> bool) -> Option<Spot> {
        /// Where many spots suit, a few draws find one without a pass over the board.
        const QUICK_DRAWS: usize = 32;
        let (geometry, game) = (self.game.geometry(), &*self.game);
        let suits = |&spot: &Spot| game.knowledge.status(spot) != Status::Rim && suits(game, spot);
        let drawn =
            (0..QUICK_DRAWS).map(|_| self.random.below(geometry.spot_count()) as Spot).find(suits);
        drawn.or_else(|| {
            let all: Vec<Spot> = geometry.spots().filter(suits).collect();
            (!all.is_empty()).then(|| all[self.random.below(all.len())])
        })
    }
}

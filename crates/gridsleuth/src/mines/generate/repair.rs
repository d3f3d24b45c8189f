//! Makes a layout fair by moving mines wherever the player gets stuck.
//!
//! A stuck clue is made obvious: its unknown neighbours become all safe or all mines, by trading
//! with cells elsewhere. Always clearing them would sweep the mines ahead of the player and into the
//! far corner, so clearing and filling are kept in balance, unless the board is too dense for that.
//! A trade can spoil an earlier step, so the game is replayed until it is won with no trade at all.

use super::table::Table;
use crate::mines::Difficulty;
use crate::mines::field::{Spot, State};
use crate::random::Random;
use crate::{Budget, Stopped};

/// Stuck clues that are compared for the cheapest trade.
const CLUES_COMPARED: usize = 4;
/// Replays after which a layout is given up.
const MOST_REPLAYS: usize = 200;
/// Trades between two looks at the budget.
const TRADES_PER_CHECK: usize = 1 << 10;

struct Repair<'a> {
    table: &'a mut Table,
    random: &'a mut Random,
    /// Holds every unknown spot.
    unknown: Vec<Spot>,
    /// The mines moved away from the player, less those moved towards it.
    swept: isize,
    /// How many mines may be swept before filling is preferred.
    tolerance: isize,
}

/// Whether the table now holds a layout that the player has won from the start. Each `failure` of
/// an earlier layout lets more mines be swept aside.
pub(super) fn repair(
    table: &mut Table,
    limit: Difficulty,
    failures: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<bool, Stopped> {
    let size = table.geometry().size;
    let tolerance = (failures.min(32) * size.mines() / 16) as isize;
    let mut repair = Repair { table, random, unknown: Vec::new(), swept: 0, tolerance };
    for _ in 0..MOST_REPLAYS {
        budget.check()?;
        repair.table.restart();
        if repair.table.play(limit, budget)? {
            return Ok(true);
        }
        repair.unknown = repair.table.field.unknown_spots();
        for trades in 1.. {
            if !repair.unstick() || repair.table.play(limit, budget)? || trades > size.cells() {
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
        let cells: Vec<Spot> = self.table.field.unknown_around(clue).collect();
        let mut is_consistent = true;
        for &spot in &cells {
            if self.table.is_mine(spot) == fill {
                continue;
            }
            let partner =
                self.unknown_partner(fill, &cells).or_else(|| self.any_partner(fill, &cells));
            let Some(partner) = partner else { return false };
            is_consistent &= self.table.field.state(partner) == State::Unknown;
            for flipped in [spot, partner] {
                let change = self.table.flip(flipped);
                for neighbour in self.table.geometry().around(flipped) {
                    if is_consistent && self.table.field.state(neighbour) == State::Open {
                        self.table.field.adjust(neighbour, change);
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
                let around = self.table.field.unknown_around(clue);
                let moves =
                    around.filter(|&spot| self.table.is_mine(spot) != fill).count() as isize;
                let imbalance = self.swept - self.tolerance + if fill { -moves } else { moves };
                let cost = 2 * moves + imbalance.abs();
                if best.is_none_or(|(least, _)| cost < least) {
                    best = Some((cost, (clue, fill)));
                }
            }
        }
        best.map(|(_, trade)| trade)
    }

    fn stuck_clue(&mut self) -> Option<Spot> {
        let field = &mut self.table.field;
        while !field.clues.is_empty() {
            let place = self.random.below(field.clues.len());
            if field.is_live_clue(field.clues[place]) {
                return Some(field.clues[place]);
            }
            field.clues.swap_remove(place);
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
            if self.table.field.state(spot) != State::Unknown {
                self.unknown.swap_remove(place);
            } else if self.table.is_mine(spot) == is_mine && !taken.contains(&spot) {
                return Some(spot);
            } else {
                self.unknown.swap(tried, place);
                tried += 1;
            }
        }
        None
    }

    fn any_partner(&mut self, is_mine: bool, taken: &[Spot]) -> Option<Spot> {
        self.any_spot(|table, spot| {
            table.is_mine(spot) == is_mine && !table.is_near_start(spot) && !taken.contains(&spot)
        })
    }

    /// Safe cells are walled in by mines: trades one of them for a mine of the wall.
    fn breach_wall(&mut self) {
        let is_wall = |table: &Table, spot| {
            table.field.state(spot) == State::Mine
                && table.field.unknown_around(spot).next().is_some()
        };
        if let (Some(wall), Some(inside)) =
            (self.any_spot(is_wall), self.unknown_partner(false, &[]))
        {
            self.table.flip(wall);
            self.table.flip(inside);
        }
    }

    fn any_spot(&mut self, suits: impl Fn(&Table, Spot) -> bool) -> Option<Spot> {
        const QUICK_DRAWS: usize = 32;
        let (geometry, table) = (self.table.geometry(), &*self.table);
        let suits = |&spot: &Spot| table.field.state(spot) != State::Rim && suits(table, spot);
        let drawn =
            (0..QUICK_DRAWS).map(|_| self.random.below(geometry.spot_count()) as Spot).find(suits);
        drawn.or_else(|| {
            let all: Vec<Spot> = geometry.spots().filter(suits).collect();
            (!all.is_empty()).then(|| all[self.random.below(all.len())])
        })
    }
}

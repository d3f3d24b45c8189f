//! Solves and counts "exactly n of these variables". It knows nothing of grids.
//!
//! ```text
//! system    settles what single constraints force
//! piece     splits the rest into independent pieces
//! search    settles everything that a hard piece forces, so that it falls apart
//! circuit   counts a piece's layouts for each number of mines
//! join      ties the pieces together through the total
//! census    runs these stages in order
//! conflict  shrinks an impossible system to a minimal one
//! ```

mod census;
mod circuit;
mod conflict;
mod join;
mod lists;
mod order;
mod piece;
mod polynomial;
mod search;
mod system;
mod tally;
mod tilt;
mod weight;

pub(crate) use census::{assign_forced, count, find_layout, is_possible, mine_range, settle};
pub(crate) use conflict::{implies, minimal_conflict, minimise};
pub(crate) use lists::Lists;
pub(crate) use order::ones;
pub(crate) use piece::pieces;
pub(crate) use system::System;
pub(crate) use tally::Share;
pub(crate) use weight::{F64_VARIABLES, Weight, Wide};

use crate::Stopped;

/// Why a stage ended without its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// The constraints admit no layout, whatever the total. The fault came to light at this one.
    Clash(u32),
    /// The constraints admit layouts, but none with the total.
    WrongTotal,
    Stopped(Stopped),
}

impl From<Stopped> for Halt {
    fn from(stopped: Stopped) -> Self {
        Self::Stopped(stopped)
    }
}

/// Separates "there is no layout", as `None`, from "the work was stopped".
pub(crate) fn if_possible<T>(outcome: Result<T, Halt>) -> Result<Option<T>, Stopped> {
    match outcome {
        Ok(value) => Ok(Some(value)),
        Err(Halt::Clash(_) | Halt::WrongTotal) => Ok(None),
        Err(Halt::Stopped(stopped)) => Err(stopped),
    }
}

//! Boards in somebody's own marks: reading those that are declared, and proposing what to declare.

mod listing;
mod proposal;
mod respelling;
mod rows;

pub(super) use listing::marks_in;
pub(super) use proposal::Proposals;
pub(super) use respelling::Respelt;

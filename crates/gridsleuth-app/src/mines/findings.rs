//! What every question about a position finds out on its way.

use gridsleuth::mines::{self, Conflict, Reading, Tile, TotalSource, Unsolved, Verdicts};
use gridsleuth::{Budget, Note, Stopped};
use gridsleuth_render::mines::{Answer, Findings, Report, Status};
use gridsleuth_render::{FailureKind, JsonCell, Spelling, json_cell};

use crate::Failure;

/// A report, which may hold only what was found before a failure.
pub struct Outcome<R> {
    /// What was found.
    pub report: R,
    /// Why that is not the full answer.
    pub failure: Option<Failure>,
}

impl<R> Outcome<R> {
    pub(super) fn whole(report: R) -> Self {
        Self { report, failure: None }
    }

    pub(super) fn map<T>(self, extend: impl FnOnce(R) -> T) -> Outcome<T> {
        Outcome { report: extend(self.report), failure: self.failure }
    }
}

impl<R: Report> Outcome<R> {
    /// Words the failure and the remedies in the report as a front end would.
    pub fn spelt(mut self, spelling: Spelling) -> Self {
        self.report.spell(self.failure.as_ref().map(|failure| failure.report(spelling)), spelling);
        self
    }
}

/// The findings from a solver's verdicts, or from the reason why it has none.
pub(super) fn findings(
    reading: &Reading,
    solved: Result<&Verdicts, &Unsolved>,
    budget: &Budget,
) -> Outcome<Findings> {
    let verdicts = match solved {
        Ok(verdicts) => verdicts,
        Err(unsolved) => return without_verdicts(reading, unsolved, budget),
    };
    let status = if verdicts.undecided.is_empty() { Status::Unique } else { Status::Ambiguous };
    let findings = Findings::new(reading, status).with_verdicts(reading.board.position(), verdicts);
    match conditional(reading, verdicts, budget) {
        Ok(conditional) => Outcome::whole(Findings { conditional, ..findings }),
        Err(unsolved) => without_verdicts(reading, &unsolved, budget),
    }
}

/// The answer to a question that only a possible position has.
pub(super) fn answer<T>(
    reading: &Reading,
    report: Result<T, Unsolved>,
    budget: &Budget,
) -> Outcome<Answer<T>> {
    let mut outcome = match report {
        Ok(report) => return Outcome::whole(Answer::Given(report)),
        Err(unsolved) => without_verdicts(reading, &unsolved, budget),
    };
    outcome
        .failure
        .get_or_insert(Failure::new(FailureKind::Impossible, "no layout fits the board"));
    outcome.map(|findings| Answer::Lacking(Box::new(findings)))
}

fn without_verdicts(reading: &Reading, unsolved: &Unsolved, budget: &Budget) -> Outcome<Findings> {
    match unsolved {
        Unsolved::Impossible(conflict) => {
            let mut report = Findings::new(reading, Status::Impossible);
            let failure = explain_conflict(&mut report, reading, conflict, budget).err();
            Outcome { report, failure: failure.map(Failure::from) }
        }
        Unsolved::Stopped { reason, proven, is_impossible, .. } => {
            let mut failure = Failure::from(*reason);
            if *is_impossible {
                let cause = failure.message;
                failure.message =
                    format!("no layout fits, but {cause} in the search for the clues that clash");
            }
            let report = Findings::new(reading, Status::Stopped);
            let report = report.with_verdicts(reading.board.position(), proven);
            Outcome { report, failure: Some(failure) }
        }
        other => unreachable!("{other} is new to this crate"),
    }
}

/// Adds the conflict and what would mend it. A board that no budget would do for goes without.
fn explain_conflict(
    findings: &mut Findings,
    reading: &Reading,
    conflict: &Conflict,
    budget: &Budget,
) -> Result<(), Stopped> {
    let position = reading.board.position();
    findings.conflict = Some(conflict.into());
    if conflict.total {
        match mines::total_range(position, budget) {
            Ok(range) => findings.total_range = Some([*range.start(), *range.end()]),
            Err(Unsolved::Stopped { reason, .. }) if reason != Stopped::Tangled => {
                return Err(reason);
            }
            Err(_) => {}
        }
    }
    match mines::corrections(position, conflict, budget) {
        Ok(found) => findings.corrections = Some(found.into_iter().map(Into::into).collect()),
        Err(Stopped::TooLarge { .. } | Stopped::Tangled) => {}
        Err(stopped) => return Err(stopped),
    }
    Ok(())
}

/// How the marks of an impossible board were read, where a typo does not explain it.
pub fn marks_note(reading: &Reading, findings: &Findings, budget: &Budget) -> Option<Note> {
    let conflict = findings.conflict.as_ref()?;
    let is_mended = findings.corrections.as_ref().is_some_and(|found| !found.is_empty());
    // Nobody asks about a board with no hidden cell, however easily it is mended.
    if is_mended && reading.board.position().tiles().values().contains(&Tile::Hidden) {
        return None;
    }
    // The answer stands without the note, so a budget that runs out here is no failure.
    let note = mines::misreading(reading, budget).ok()??;
    (!note.remedies.is_empty() || !is_mended && !conflict.total).then_some(note)
}

/// The cells that an assumed total forces, and the clues alone do not.
fn conditional(
    reading: &Reading,
    verdicts: &Verdicts,
    budget: &Budget,
) -> Result<Vec<JsonCell>, Unsolved> {
    if !reading.total_source.is_some_and(TotalSource::is_assumed) {
        return Ok(Vec::new());
    }
    let by_clues = mines::solve(&reading.board.position().clone().with_total(None), budget)?;
    let is_open_to_doubt = |cell: &&_| by_clues.verdicts.undecided.binary_search(cell).is_ok();
    let forced = verdicts.mines.iter().chain(&verdicts.safe);
    let mut cells: Vec<_> = forced.filter(is_open_to_doubt).copied().map(json_cell).collect();
    cells.sort_unstable();
    Ok(cells)
}

//! The answer to "is this puzzle sound?".

use std::collections::{BTreeMap, BTreeSet, HashSet};

use gridsleuth::words::{Blocklist, Findings, LetterGrid, Match, Nested, check, letters};
use gridsleuth::{Budget, Cell, Stopped};
use schemars::JsonSchema;
use serde::Serialize;

use super::hint::{Hint, hints};
use super::place::{Place, span};
use super::terminal::{BAD, GOOD, fits_a_screen, marked_grid, missing_lines};
use super::{Query, quoted};
use crate::terminal::{counted, listed, printable, styled};

/// Whether a puzzle is sound.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct CheckReport<'a> {
    /// Whether no word is missing, repeated or blocked.
    pub ok: bool,
    /// The listed words that are nowhere.
    pub missing: &'a [&'a str],
    /// Where missing words nearly are.
    pub hints: &'a [Hint<'a>],
    /// Every place of each word that has more than one.
    pub repeated: Vec<Place<'a>>,
    /// The rude or blocked words that are not part of a listed word.
    pub blocked: Vec<Place<'a>>,
    /// Words that lie wholly inside another, which does not make a puzzle unsound.
    pub warnings: Vec<String>,
}

/// A puzzle that has been checked.
pub struct Checked<'a> {
    grid: &'a LetterGrid,
    words: &'a [String],
    blocklist: &'a Blocklist,
    findings: Findings,
    missing: Vec<&'a str>,
    hints: Vec<Hint<'a>>,
}

impl<'a> Checked<'a> {
    /// Checks the listed words of the query.
    ///
    /// # Errors
    ///
    /// If the budget runs out.
    pub fn new(
        grid: &'a LetterGrid,
        query: &'a Query,
        blocklist: &'a Blocklist,
        budget: &Budget,
    ) -> Result<Self, Stopped> {
        let words = query.listed();
        let findings = check(grid, words, blocklist, query.options, budget)?;
        let missing: Vec<&str> = findings.missing.iter().map(|&word| &*words[word]).collect();
        let hints = hints(grid, &missing, query.options, budget);
        Ok(Self { grid, words, blocklist, findings, missing, hints })
    }

    /// Whether no word is missing, repeated or blocked.
    pub fn is_ok(&self) -> bool {
        self.findings.is_ok()
    }

    /// The answer as JSON has it.
    pub fn report(&self) -> CheckReport<'_> {
        CheckReport {
            ok: self.is_ok(),
            missing: &self.missing,
            hints: &self.hints,
            repeated: Place::all(self.words, &self.findings.repeated),
            blocked: Place::all(self.blocklist.words(), &self.findings.blocked),
            warnings: self.warnings(),
        }
    }

    /// A sentence for each pair of words of which one lies inside the other.
    pub fn warnings(&self) -> Vec<String> {
        nested_warnings(self.words, &self.findings.nested)
    }

    /// The answer for people.
    pub fn text(&self) -> String {
        let Findings { repeated, blocked, .. } = &self.findings;
        if self.is_ok() {
            let words = counted(self.words.len(), "word");
            return format!(
                "{}: {words}, none missing or repeated, and nothing rude.\n",
                styled(GOOD, "Sound")
            );
        }
        let typos = self
            .hints
            .iter()
            .flat_map(|hint| &hint.cells)
            .map(|&[row, column]| Cell::new(row, column));
        let mut text = String::new();
        if fits_a_screen(self.grid) {
            let cells = repeated.iter().chain(blocked).flat_map(|found| found.cells(self.grid));
            let marked: HashSet<Cell> = cells.chain(typos).collect();
            if !marked.is_empty() {
                text = marked_grid(self.grid, BAD, |cell| marked.contains(&cell));
            }
        }
        let repeated = places_by_word("Repeated", self.words, repeated);
        let blocked = places_by_word("Blocked", self.blocklist.words(), blocked);
        let faults = [
            (self.missing.len(), "missing"),
            (repeated.len(), "repeated"),
            (blocked.len(), "blocked"),
        ];
        let faults = faults.iter().filter(|fault| fault.0 > 0);
        let faults = listed(faults.map(|&(count, fault)| counted(count, &format!("{fault} word"))));
        text += &missing_lines(&self.missing, &self.hints);
        text.extend(repeated.into_iter().chain(blocked));
        text + &format!("{}: {faults}.\n", styled(BAD, "Not sound"))
    }
}

/// A line for each word, with the first few of its places.
fn places_by_word(label: &str, words: &[String], matches: &[Match]) -> Vec<String> {
    const SHOWN: usize = 6;
    let mut by_word: BTreeMap<usize, Vec<Match>> = BTreeMap::new();
    matches.iter().for_each(|&found| by_word.entry(found.word).or_default().push(found));
    let line = |(word, places): (usize, Vec<Match>)| {
        let more = (places.len() > SHOWN).then(|| format!("{} more", places.len() - SHOWN));
        let shown = places.iter().take(SHOWN).map(|&found| span(found).to_string());
        let places: Vec<String> = shown.chain(more).collect();
        format!(
            "{} {}: {}\n",
            styled(BAD, label),
            printable(&quoted(&words[word])),
            places.join("; ")
        )
    };
    by_word.into_iter().map(line).collect()
}

/// A sentence for each pair of words of which one lies inside the other. It does not say where,
/// which would spoil a puzzle and differ from sheet to sheet.
pub(super) fn nested_warnings(words: &[String], nested: &[Nested]) -> Vec<String> {
    let pair = |&Nested { inner, outer, .. }: &Nested| {
        let is_backwards = inner.length > 1 && inner.direction != outer.direction;
        match inner.length == outer.length {
            true => (inner.word.min(outer.word), inner.word.max(outer.word), is_backwards),
            false => (inner.word, outer.word, is_backwards),
        }
    };
    let sentence = |(inner, outer, is_backwards): (usize, usize, bool)| {
        let (inner, outer) = (&words[inner], &words[outer]);
        // A palindrome's one match may run against the word that it lies in.
        let spelling = || letters(inner).map(str::to_lowercase).collect::<Vec<_>>();
        let is_backwards = is_backwards && !spelling().iter().eq(spelling().iter().rev());
        let how = if is_backwards { ", backwards" } else { "" };
        format!("{} lies inside {}{how}", quoted(inner), quoted(outer))
    };
    nested.iter().map(pair).collect::<BTreeSet<_>>().into_iter().map(sentence).collect()
}

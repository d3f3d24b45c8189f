//! Lines of two parts: a word and its definition, or a label and its words.

use super::draft::{Draft, ListLine, keep_all, word_count};
use crate::Note;
use crate::text::Document;
use crate::words::read::entries::{entries, is_mark};
use crate::words::read::headings::{is_a_label, is_lower, names_a_section};
use crate::words::read::line::bare;

const DASHES: [&str; 7] = ["—", " – ", " -- ", " - ", "– ", "- ", " -"];

/// More words than this before a colon or a dash are a sentence.
const LONGEST_HEAD: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Joint {
    Colon,
    Dash,
    /// A bracket, an equals sign or an arrow.
    Gloss,
    /// The end of a cell, or a comma.
    Column,
}

/// `owl: a night bird` or `Birds: owl, wren`
#[derive(Clone, Copy)]
pub(super) struct Parted<'t> {
    pub(super) head: &'t str,
    joint: Joint,
    pub(super) rest: &'t str,
}

impl<'t> Parted<'t> {
    pub(super) fn of(document: &Document, line: &ListLine<'t>) -> Option<Self> {
        let text = line.is_open().then(|| line.content())?;
        Self::at_long_label(document, text)
            .or_else(|| Self::at_joint(text))
            .or_else(|| Self::at_column(document, line))
    }

    /// A label that speaks of words may be a whole sentence: `Spelling words (ie, igh): tie, high`.
    fn at_long_label(document: &Document, text: &'t str) -> Option<Self> {
        let (head, rest) = text.rsplit_once(": ")?;
        let parted = Self { head, joint: Joint::Colon, rest: rest.trim() };
        // In `Bonus: cat, dog Extra: owl, hen` the head holds entries.
        let has_entries =
            || head.split(": ").skip(1).any(|rest| Self { rest, ..parted }.has_list(document));
        (is_a_label(head) && !is_lower(head) && parted.has_list(document) && !has_entries())
            .then_some(parted)
    }

    fn at_joint(text: &'t str) -> Option<Self> {
        let dashes = DASHES.map(|dash| (dash, Joint::Dash));
        let glosses = [" (", " [", "=", "→"].map(|sign| (sign, Joint::Gloss));
        let joints = [(":", Joint::Colon)].into_iter().chain(dashes).chain(glosses);
        let found = joints.filter_map(|(sign, joint)| Some((text.find(sign)?, sign, joint)));
        let (at, sign, joint) = found.min_by_key(|&(at, ..)| at)?;
        let head = bare(&text[..at]).trim_matches('*');
        let rest = if joint == Joint::Gloss { &text[at..] } else { &text[at + sign.len()..] };
        let rest = rest.trim_start_matches('*').trim();
        let is_sound = head.contains(char::is_alphabetic)
            && !head.contains(is_mark)
            && !head.contains("  ")
            && word_count(head) <= LONGEST_HEAD
            && !rest.is_empty();
        is_sound.then_some(Self { head, joint, rest })
    }

    fn at_column(document: &Document, line: &ListLine<'t>) -> Option<Self> {
        let mut entries = entries(document, line.text);
        let (head, second) = (entries.next()?, entries.next()?);
        let is_defined = line.entries <= 3 && word_count(head) <= 2 && word_count(second) > 2;
        let is_labelled = line.entries > 2 && names_a_section(head) && !names_a_section(second);
        let from = second.as_ptr().addr() - line.text.as_ptr().addr();
        let from = from - usize::from(line.text[..from].ends_with('"'));
        (is_defined || is_labelled).then(|| Self {
            head,
            joint: Joint::Column,
            rest: &line.text[from..],
        })
    }

    /// Whether several short entries follow the head.
    pub(super) fn has_list(&self, document: &Document) -> bool {
        let is_short = |entry: &str| {
            let is_defining = ["a ", "an ", "to "].iter().any(|start| entry.starts_with(start));
            !is_defining && entry.split(" and ").all(|half| word_count(half) <= 2)
        };
        let mut entries = entries(document, self.rest);
        let count = entries.clone().count();
        count > 1 && 4 * entries.by_ref().filter(|entry| is_short(entry)).count() >= 3 * count
    }

    pub(super) fn is_label(&self, document: &Document) -> bool {
        let fewest = if self.joint == Joint::Colon { 2 } else { 3 };
        let heads_a_list =
            || self.has_list(document) && entries(document, self.rest).count() >= fewest;
        match self.joint {
            Joint::Gloss => false,
            _ if is_a_label(self.head) => {
                entries(document, self.rest).map(word_count).sum::<usize>() <= 2
                    || self.has_list(document)
            }
            Joint::Column => false,
            _ => !is_lower(self.head) && heads_a_list(),
        }
    }
}

/// Keeps only the words of a glossary, which is a list where most lines have a definition. Any
/// other list loses those that are prose, if it has several.
pub(super) fn cut_definitions(draft: &mut Draft) {
    part_runs(draft);
    let document = draft.document;
    let defines =
        |line: &ListLine| Parted::of(document, line).is_some_and(|it| !it.is_label(document));
    let is_explained = |line: &ListLine| {
        Parted::of(document, line)
            .is_some_and(|it| defines(line) && it.joint != Joint::Column && is_prose(it.rest))
    };
    let is_glossary = draft.most(defines);
    let is_defined = |line: &ListLine| if is_glossary { defines(line) } else { is_explained(line) };
    if draft.lines.iter().filter(|line| is_defined(line)).count() < 2 {
        return;
    }
    // A definition may run on over the next line.
    draft.drop_lines(|index, lines| {
        let line = &lines[index];
        let runs_on = line.longest > 2 || line.text.starts_with("  ") && is_lower(line.text);
        is_glossary && runs_on && !line.is_item && Parted::of(document, line).is_none()
    });
    let mut definitions = Vec::new();
    for line in &mut draft.lines {
        let is_of_more_words = |it: &Parted| is_a_label(it.head) && it.has_list(document);
        let is_cut = |it: &Parted| !is_of_more_words(it) && (is_glossary || is_explained(line));
        if let Some(parted) = Parted::of(document, line).filter(is_cut) {
            definitions.push(parted.rest);
            *line = line.cut_to(document, parted.head);
        }
    }
    draft.note_cut(["the definition", "the definitions"], &definitions);
}

/// `a bird of the night`, but not `A New Hope` or `oak, elm, ash`
fn is_prose(text: &str) -> bool {
    text.split(is_mark)
        .any(|clause| clause.split_whitespace().filter(|word| is_lower(word)).count() > 2)
}

/// Gives a line of its own to each piece of `cat = gato, dog = perro` and of `go - went - gone`.
fn part_runs<'t>(draft: &mut Draft<'_, 't>) {
    let document = draft.document;
    let mut has_dashes = false;
    let pieces = |line: &ListLine<'t>| {
        let text = line.is_open().then(|| line.content())?;
        if line.entries > 1 {
            let all = entries(document, line.text);
            return all.clone().all(|it| Parted::at_joint(it).is_some()).then(|| all.collect());
        }
        let dash = [" - ", " – ", " — "].into_iter().find(|dash| text.contains(dash))?;
        let pieces: Vec<&str> = text.split(dash).collect();
        let is_word = |piece: &&str| word_count(piece) <= 2 && !piece.contains(['.', '(']);
        let is_run = pieces.len() > 2 && pieces.iter().all(is_word);
        has_dashes |= is_run;
        is_run.then_some(pieces)
    };
    draft.split_lines(pieces);
    let note = || Note::new("dashes are read as parting the words").with(keep_all());
    draft.notes.extend(has_dashes.then(note));
}

/// Cuts `Bonus:` and `Birds:` from the words that follow them.
pub(super) fn cut_labels(draft: &mut Draft) {
    let (document, mut labels) = (draft.document, Vec::new());
    let is_label = |parted: &Parted| parted.is_label(document);
    // Among labelled rows, one may have a single word. A line on its own has no other reading.
    let all_are_labels = draft
        .most(|line| Parted::of(document, line).as_ref().is_some_and(is_label))
        || matches!(draft.lines[..], [only] if only.longest > 4);
    for line in &mut draft.lines {
        let is_cut = |it: &Parted| is_label(it) || all_are_labels && it.joint == Joint::Colon;
        if let Some(parted) = Parted::of(document, line).filter(is_cut) {
            labels.push(parted.head);
            *line = line.cut_to(document, parted.rest);
        }
    }
    draft.note_cut(["the label", "the labels"], &labels);
}

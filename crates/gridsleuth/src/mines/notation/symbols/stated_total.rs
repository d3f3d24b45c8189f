//! A line beside the board that gives the number of mines, such as `Mines: 10` or `n = 10`.

use super::symbol::weight;
use crate::text::{Document, is_number, is_separator, quoted, tokens};
use crate::{Note, Remedy, Setting};

const NOUNS: [&str; 5] = ["mines", "mine", "bombs", "bomb", "total"];
const FILLERS: [&str; 7] = ["number", "of", "count", "there", "are", "in", "the"];

pub(super) struct StatedTotal<'s> {
    line: &'s str,
    pub(super) total: usize,
    /// `Mines: 3` is also how a game shows the mines that are not flagged yet.
    pub(super) may_be_a_counter: bool,
}

impl<'s> StatedTotal<'s> {
    /// Removes the line, if exactly one gives a total.
    pub(super) fn take(lines: &mut Vec<&'s str>) -> Option<Self> {
        let is_filled = |line: &&str| tokens(line).next().is_some();
        let last = lines.iter().rposition(is_filled)?;
        let last_row = lines[..last].iter().rposition(is_filled)?;
        let mut found = lines.iter().enumerate().filter_map(|(at, &line)| {
            let is_set_apart =
                || last_row + 1 < last && weight(lines[last_row]) > weight(line).max(3);
            let stated = Self::of(line, at == last, at == last && is_set_apart())?;
            Some((at, stated))
        });
        let (at, stated) = found.next().filter(|_| found.next().is_none())?;
        lines.remove(at);
        Some(stated)
    }

    /// Above a board, `n` or a number alone is rather its size.
    fn of(line: &'s str, is_last: bool, may_be_bare: bool) -> Option<Self> {
        const LONGEST: usize = 40;
        // Every line of a board comes here, and few have a letter or an `=` that a statement has.
        let text = line.trim_matches(is_separator);
        if text.len() > LONGEST || !is_last && !text.bytes().any(|c| b"mMtT".contains(&c)) {
            return None;
        }
        let parts = text.trim_end_matches('.').split(|c| is_separator(c) || ":=_".contains(c));
        let (numbers, words): (Vec<_>, Vec<_>) =
            parts.filter(|part| !part.is_empty()).partition(|part| is_number(part));
        let [number] = numbers[..] else { return None };
        let is_among =
            |word: &str, list: &[&str]| list.iter().any(|it| it.eq_ignore_ascii_case(word));
        let has = |list: &[&str]| words.iter().any(|word| is_among(word, list));
        let is_phrase = has(&NOUNS)
            && words.iter().all(|word| is_among(word, &NOUNS) || is_among(word, &FILLERS));
        let is_formula = is_last && text.contains('=') && words.len() == 1 && has(&["n", "m", "k"]);
        let is_bare = may_be_bare && number == text && !number.starts_with('0');
        let may_be_a_counter = !is_formula && !has(&["total"]);
        let total = number.parse().ok()?;
        (is_phrase || is_formula || is_bare).then_some(Self { line, total, may_be_a_counter })
    }

    /// The note on the line, whether it is used or not.
    pub(super) fn note(&self, document: &Document, is_used: bool) -> Note {
        let (line, text) =
            (document.line_of(self.line), quoted(self.line.trim_matches(is_separator)));
        if !is_used {
            return Note::new(format!("line {line} is skipped as text: {text}"));
        }
        let note = Note::new(format!("line {line} is read as the number of mines: {text}"));
        note.with(Remedy::set("give another", "mines", Setting::Any))
    }

    /// The remedy of using it after all.
    pub(super) fn remedy(&self) -> Remedy {
        let text = "if it counts the flagged mines too, make it the total";
        Remedy::set(text, "mines", Setting::Number(self.total))
    }
}

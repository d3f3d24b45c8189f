//! A list while it is being cleaned up.

use crate::phrases::some_of;
use crate::text::{Document, quoted};
use crate::words::read::entries::{after_bullet, entries};
use crate::words::read::line::bare;
use crate::{Note, Remedy, Setting};

/// The most pieces that one note names.
const MOST_NAMED: usize = 8;

pub(super) struct Draft<'d, 't> {
    pub(super) document: &'d Document<'d>,
    /// None is blank.
    pub(super) lines: Vec<ListLine<'t>>,
    /// Whether a heading stood above the first line, which is then no title.
    pub(super) is_headed: bool,
    /// The lines that were dropped whole.
    dropped: Vec<&'t str>,
    pub(super) notes: Vec<Note>,
}

#[derive(Clone, Copy)]
pub(super) struct ListLine<'t> {
    pub(super) text: &'t str,
    /// How many entries it has.
    pub(super) entries: usize,
    /// The number of words in the longest of them.
    pub(super) longest: usize,
    /// It has a number or a bullet.
    pub(super) is_item: bool,
    /// A blank or drawn line follows it.
    pub(super) is_set_apart: bool,
    /// It is one word of nothing but letters, which most clean-ups need not look at.
    pub(super) is_plain: bool,
    /// It is known to be entries as it stands.
    pub(super) is_settled: bool,
}

impl<'t> ListLine<'t> {
    fn new(document: &Document, text: &'t str) -> Self {
        let is_plain = text.chars().all(char::is_alphabetic);
        let (mut count, mut longest) = (usize::from(is_plain), usize::from(is_plain));
        for entry in entries(document, if is_plain { "" } else { text }) {
            (count, longest) = (count + 1, longest.max(word_count(entry)));
        }
        let is_item = !is_plain && after_bullet(text).is_some();
        Self {
            text,
            entries: count,
            longest,
            is_item,
            is_set_apart: false,
            is_plain,
            is_settled: false,
        }
    }

    /// The same line, with only this part of its text.
    pub(super) fn cut_to(self, document: &Document, text: &'t str) -> Self {
        let Self { entries, longest, is_plain, .. } = Self::new(document, text);
        Self { text, entries, longest, is_plain, ..self }
    }

    /// Whether a clean-up that looks for more than letters may change it.
    pub(super) fn is_open(&self) -> bool {
        !self.is_plain && !self.is_settled
    }

    /// The text without its number or bullet.
    pub(super) fn content(&self) -> &'t str {
        bare(after_bullet(self.text).unwrap_or(self.text))
    }
}

impl<'d, 't> Draft<'d, 't> {
    pub(super) fn new(document: &'d Document<'d>, texts: &[&'t str], are_in_grid: &[bool]) -> Self {
        // A spreadsheet quotes a cell for its commas, and some programs quote every cell.
        let quotes_all = texts.iter().all(|text| text.is_empty() || text.starts_with('"'));
        let mut lines: Vec<ListLine> = Vec::with_capacity(texts.len());
        for (index, text) in texts.iter().enumerate() {
            let is_in_grid = are_in_grid.get(index) == Some(&true);
            if text.is_empty() || is_drawn(text) {
                lines.last_mut().into_iter().for_each(|last| last.is_set_apart = true);
                continue;
            }
            let is_quoted =
                !quotes_all && text.starts_with('"') && !bare(text).contains([',', ';']);
            lines.push(ListLine {
                is_settled: is_in_grid || is_quoted,
                ..ListLine::new(document, text)
            });
        }
        Self { document, lines, is_headed: false, dropped: Vec::new(), notes: Vec::new() }
    }

    /// Whether more than half of the lines are so.
    pub(super) fn most(&self, are_so: impl Fn(&ListLine<'t>) -> bool) -> bool {
        most(&self.lines, are_so)
    }

    /// Drops the lines that are picked by their place, unless no other would be left.
    pub(super) fn drop_lines(&mut self, is_picked: impl Fn(usize, &[ListLine<'t>]) -> bool) {
        let picks = |index: usize| !self.lines[index].is_settled && is_picked(index, &self.lines);
        let picked: Vec<bool> = (0..self.lines.len()).map(picks).collect();
        if picked.contains(&false) {
            let mut picked = picked.into_iter();
            let dropped = self.lines.extract_if(.., |_| picked.next() == Some(true));
            self.dropped.extend(dropped.map(|line| line.text));
        }
    }

    /// Has the note name a line that was dropped in another way.
    pub(super) fn name_as_dropped(&mut self, text: &'t str) {
        self.dropped.push(text);
    }

    /// Puts the pieces of a line in its place, if it is given any.
    pub(super) fn split_lines(
        &mut self,
        mut pieces: impl FnMut(&ListLine<'t>) -> Option<Vec<&'t str>>,
    ) {
        for line in std::mem::take(&mut self.lines) {
            match pieces(&line) {
                Some(pieces) => {
                    self.lines.extend(pieces.iter().map(|it| line.cut_to(self.document, it)))
                }
                None => self.lines.push(line),
            }
        }
    }

    /// Tells of pieces that were cut from lines, after the words for one of them or for several.
    pub(super) fn note_cut(&mut self, [one, several]: [&str; 2], pieces: &[&str]) {
        let (kind, is) = if pieces.len() > 1 { (several, "are") } else { (one, "is") };
        let text = format!("{kind} {} {is} left out", named(pieces));
        self.notes.extend((!pieces.is_empty()).then(|| Note::new(text).with(keep_all())));
    }

    pub(super) fn finish(mut self) -> (Vec<&'t str>, Vec<Note>) {
        if !self.dropped.is_empty() {
            // All are slices of one text, so this is the order in which they stand.
            self.dropped.sort_by_key(|text| text.as_ptr());
            let fate = if self.dropped.len() > 1 {
                "are not read as words"
            } else {
                "is not read as a word"
            };
            let note = Note::new(format!("{} {fate}", named(&self.dropped)));
            self.notes.insert(0, note.with(keep_all()));
        }
        (self.lines.iter().map(|line| line.text).collect(), self.notes)
    }
}

/// The way to overrule every clean-up.
pub(in crate::words::read) fn keep_all() -> Remedy {
    Remedy::set("take each line as it stands", "as_typed", Setting::On)
}

pub(super) fn most<'t>(lines: &[ListLine<'t>], are_so: impl Fn(&ListLine<'t>) -> bool) -> bool {
    2 * lines.iter().filter(|line| are_so(line)).count() > lines.len()
}

pub(super) fn word_count(text: &str) -> usize {
    text.split_whitespace().count()
}

fn named(pieces: &[&str]) -> String {
    some_of(pieces.iter().map(|piece| quoted(bare(piece))), MOST_NAMED)
}

/// `-----` or `* * *`
fn is_drawn(text: &str) -> bool {
    let text = bare(text);
    (text.len() > 2 || text == "-") && text.chars().all(|c| "-_*~.–— ".contains(c))
}

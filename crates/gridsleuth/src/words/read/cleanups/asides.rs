//! Lines that are known by their own look: headings, lines to fill in, footnotes and sentences.

use super::draft::{Draft, ListLine, word_count};
use crate::text::quoted;
use crate::words::read::headings::{is_lower, names_a_field, names_the_list};
use crate::words::read::line::{Case, bare};
use crate::{Note, Remedy};

/// Where something is to be written in.
const BLANKS: [&str; 2] = ["___", "...."];

/// Drops headings, comments, links and copyright lines.
pub(super) fn drop_headings(draft: &mut Draft) {
    let opens_with_heading = opens_with_heading(draft);
    let (document, mut named, mut index, mut kept) = (draft.document, Vec::new(), 0, 0);
    // The list's heading parts the lines around it as a blank line does.
    let mut gaps = Vec::new();
    draft.lines.retain_mut(|line| {
        let text = line.text;
        index += 1;
        let is_comment = text.starts_with('#') && text.trim_start_matches('#').starts_with(' ');
        let ends_in_colon = bare(text).trim_end_matches('*').ends_with(':')
            && !(text.trim_end().ends_with(":\"") && line.is_settled);
        if index == 1 && opens_with_heading {
            // `Word bank` is nobody's word, but `word` and `Find the lady` may be.
            let is_doubtful = !bare(text).contains(' ') || !text.to_lowercase().contains("word");
            named.extend(is_doubtful.then_some(text));
        } else if line.is_plain {
            kept += 1;
            return true;
        } else if is_comment || ends_in_colon {
            named.extend((!is_comment && !names_the_list(text)).then_some(text));
        } else if text.starts_with('©') || text.contains("://") || text.starts_with("www.") {
            named.push(text);
        } else {
            if let Some((_, rest)) =
                text.split_once(':').filter(|(head, _)| names_the_list(head) && !line.is_settled)
            {
                *line = line.cut_to(document, rest.trim_start_matches('*'));
                draft.is_headed |= kept == 0;
            }
            kept += 1;
            return true;
        }
        draft.is_headed |= kept == 0 && names_the_list(text);
        gaps.extend(names_the_list(text).then_some(kept));
        false
    });
    for place in gaps.into_iter().filter_map(|kept: usize| kept.checked_sub(1)) {
        draft.lines[place].is_set_apart = true;
    }
    named.into_iter().for_each(|text| draft.name_as_dropped(text));
}

/// Whether the first line is a heading without a colon, and no entry that reads like one.
fn opens_with_heading(draft: &mut Draft) -> bool {
    let Some((first, rest)) = draft.lines.split_first() else { return false };
    if first.is_settled || first.text.contains(':') || !names_the_list(first.text) {
        return false;
    }
    let text = first.content();
    let is_set_like_it = |line: &ListLine| {
        Case::of(line.content()) == Case::of(text) && line.is_item == first.is_item
    };
    let is_like_the_rest = !first.is_set_apart && rest.iter().take(3).any(is_set_like_it);
    let is_entry = is_like_the_rest
        && match word_count(text) {
            1 => first.is_item || rest.iter().take(8).any(|line| are_kin(text, line.content())),
            _ if text.to_lowercase().contains("word") => false,
            _ => is_lower(text) || first.is_item || rest.iter().any(|line| line.longest > 1),
        };
    if is_entry {
        let note = Note::new(format!("{} is read as a word", quoted(text)));
        draft.notes.push(note.with(Remedy::advice("end it with a colon if it is a heading")));
        draft.lines[0].is_settled = true;
    }
    !is_entry
}

/// Whether two words begin or end alike, as those of a spelling list do.
fn are_kin(one: &str, other: &str) -> bool {
    const SHARED: usize = 3;
    one.chars().take(SHARED).eq(other.chars().take(SHARED))
        || one.chars().rev().take(SHARED).eq(other.chars().rev().take(SHARED))
}

/// Drops `Name ______` and `Date: 4 May`. Where most lines have a blank or a colon, those are the
/// list's own: room to copy each word, or a glossary.
pub(super) fn drop_form_lines(draft: &mut Draft) {
    fn before_blank<'t>(line: &ListLine<'t>) -> Option<&'t str> {
        let text = line.is_open().then(|| line.content())?;
        Some(&text[..BLANKS.iter().filter_map(|blank| text.find(blank)).min()?])
    }
    let all_have_blanks = draft.most(|line| before_blank(line).is_some());
    let all_have_colons = draft.most(|line| line.text.contains(':'));
    draft.drop_lines(|index, lines| {
        let line = &lines[index];
        let before_colon = || line.text.split_once(':').map(|(head, _)| head);
        let is_field = |head: &str| names_a_field(head) && !is_lower(head);
        line.is_open()
            && !line.is_item
            && match before_blank(line) {
                Some(head) => !all_have_blanks || is_field(head),
                None => before_colon()
                    .is_some_and(|head| is_field(head) && (!all_have_colons || index < 2)),
            }
    });
    for line in &mut draft.lines {
        if let Some(head) = before_blank(line).filter(|_| line.entries == 1) {
            *line = line.cut_to(draft.document, head.trim_end_matches([' ', ':', '-']));
        }
    }
}

/// Drops the `* = challenge word` below words that end in a star.
pub(super) fn drop_footnotes(draft: &mut Draft) {
    let starts_with_star =
        |line: &ListLine| bare(line.text).trim_start_matches('(').starts_with('*');
    let has_star = |line: &ListLine| line.text.contains('*') && !starts_with_star(line);
    if draft.lines.iter().any(has_star) {
        draft.drop_lines(|index, lines| {
            let line = &lines[index];
            starts_with_star(line) && line.longest > 1 && !line.text.ends_with('*')
        });
    }
}

/// Drops instructions and examples from a list of words and short phrases.
pub(super) fn drop_sentences(draft: &mut Draft) {
    const FEWEST_WORDS: usize = 4;
    let is_sentence = |line: &ListLine| {
        let text = line.content();
        // The name of a film has capitals throughout.
        let small = || text.split(' ').filter(|word| is_lower(word)).count();
        line.longest >= FEWEST_WORDS
            && line.longest >= line.entries
            && text.ends_with(['.', '!', '?'])
            && 2 * small() >= word_count(text)
    };
    let short = draft.lines.iter().filter(|line| line.longest <= 2);
    if 2 * short.map(|line| line.entries).sum::<usize>() >= draft.lines.len() {
        draft.drop_lines(|index, lines| lines[index].is_open() && is_sentence(&lines[index]));
    }
}

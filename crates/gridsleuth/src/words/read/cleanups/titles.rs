//! Titles above a list, and the names of its sections.

use super::definitions::Parted;
use super::draft::{Draft, ListLine, most, word_count};
use crate::text::Document;
use crate::words::read::entries::{after_bullet, entries};
use crate::words::read::headings::{is_lower, is_of_a_title, names_a_section, names_the_list};

/// A school, a class, a week and a topic.
const MOST_TITLES: usize = 4;

/// The lines below a title that it is compared with.
const SAMPLE: usize = 100;

/// Drops the most lines from the top of which each is a title to the lines below them all.
pub(super) fn drop_titles(draft: &mut Draft) {
    let (document, lines) = (draft.document, &draft.lines);
    let are_titles = |&count: &usize| {
        let body = &lines[count..lines.len().min(count + SAMPLE)];
        // Phrases under a title belong to it if a blank line parts them from the words.
        let is_subtitle = |line: &ListLine| {
            let text = line.content();
            lines[count - 1].is_set_apart
                && !most(body, |line| line.is_set_apart)
                && line.is_open()
                && !line.is_item
                && line.entries == 1
                && line.longest > 1
                && (stands_out(text, body) || text.starts_with("by "))
        };
        body.iter().map(|line| line.entries.max(line.longest)).sum::<usize>() > 1
            && is_title(document, &lines[0], body)
            && lines[1..count]
                .iter()
                .all(|line| is_title(document, line, body) || is_subtitle(line))
    };
    let count = (1..lines.len().min(MOST_TITLES + 1)).rev().find(are_titles);
    if let Some(count) = count.filter(|_| !draft.is_headed) {
        draft.drop_lines(|index, _| index < count);
    }
}

fn is_title(document: &Document, line: &ListLine, body: &[ListLine]) -> bool {
    let (text, parted) = (line.content(), Parted::of(document, line));
    // `Week 6: Frogs, Newts` is a title over words in small letters, and else the start of the list.
    let has_words = parted.is_some_and(|it| {
        let is_one_entry =
            after_bullet(it.rest).is_some() || is_lower(it.rest) && word_count(it.rest) == 1;
        it.is_label(document)
            && (is_one_entry || it.has_list(document) && !stands_out(it.rest, body))
    });
    if line.is_settled || line.is_item || has_words || line.entries > 3 && line.longest == 1 {
        return false;
    }
    let is_phrase = line.entries == 1 || line.longest > 1;
    let is_known =
        is_of_a_title(parted.filter(|_| is_glossary(document, body)).map_or(text, |it| it.head));
    let phrases = entries(document, line.text).filter(|entry| entry.contains(' ')).count();
    let is_one_title = line.entries <= 2 || !is_lower(text) && phrases > 1;
    if is_known && is_one_title && !most(body, |line| is_of_a_title(line.text) && line.entries == 1)
    {
        return true;
    }
    let longest = body.iter().map(|line| line.longest).max().unwrap_or(0);
    let is_over_items = body[0].is_item && most(body, |line| line.is_item);
    let is_over_glossary =
        parted.is_none() && Parted::of(document, &body[0]).is_some() && is_glossary(document, body);
    let is_over_rows = line.entries == 1 && most(body, |line| line.entries > 2);
    let is_alone = line.is_set_apart
        && !most(body, |line| line.is_set_apart)
        && (line.entries == 1
            || longest == 1 && entries(document, line.text).all(|it| it.contains(' ')));
    let words = word_count(text);
    let differs = stands_out(text, body) || words > longest + usize::from(!is_alone);
    let is_far_longer = line.entries == 1 && words > longest + 1 && stands_out(text, body);
    !is_lower(text)
        && is_phrase
        && (is_over_items
            || is_over_glossary
            || parted.is_none_or(|_| !is_glossary(document, body))
                && (differs && (is_over_rows || is_alone) || is_far_longer))
}

fn is_glossary(document: &Document, lines: &[ListLine]) -> bool {
    lines.len() > 1 && most(lines, |line| Parted::of(document, line).is_some())
}

/// Whether the text has capitals in a way that few lines of the body have.
fn stands_out(text: &str, body: &[ListLine]) -> bool {
    let style = |text: &str| (is_lower(text), text.chars().take(64).any(char::is_lowercase));
    let alike = body.iter().filter(|line| style(line.content()) == style(text)).count();
    !is_lower(text) && 4 * alike < body.len()
}

/// Drops `Week 2` and `Challenge words`, what has no number among lines that have one, and the
/// first line of each paragraph if all of those stand out.
pub(super) fn drop_section_names(draft: &mut Draft) {
    let document = draft.document;
    let is_named = |line: &ListLine| {
        line.is_open()
            && line.longest > 1
            && (!is_lower(line.text) || line.text.contains(char::is_numeric))
            && match Parted::of(document, line) {
                Some(parted) => {
                    names_a_section(parted.head)
                        && !parted.has_list(document)
                        && entries(document, parted.rest).any(|it| word_count(it) > 1)
                }
                None => entries(document, line.text).all(|it| {
                    names_a_section(it)
                        || !line.is_item && word_count(it) > 2 && is_of_a_title(it)
                        || !line.is_item && names_the_list(it) && !is_lower(it)
                }),
            }
    };
    let lines = &draft.lines;
    let opens_paragraph = |index: usize, lines: &[ListLine]| {
        !lines[index].is_set_apart
            && index + 1 < lines.len()
            && (index == 0 || lines[index - 1].is_set_apart)
    };
    let stands_over_paragraph = |index: usize| {
        let below = lines[index + 1..].split_inclusive(|line| line.is_set_apart).next();
        lines[index].entries == 1
            && below.is_some_and(|it| it.len() > 1 && stands_out(lines[index].content(), it))
    };
    let mut openers = (0..lines.len()).filter(|&index| opens_paragraph(index, lines));
    let are_headed = openers.clone().nth(1).is_some() && openers.all(stands_over_paragraph);
    let are_entries = draft.most(is_named);
    let has_items =
        3 * draft.lines.iter().filter(|line| line.is_item).count() >= 2 * draft.lines.len();
    draft.drop_lines(|index, lines| {
        let line = &lines[index];
        let is_over_item = || lines.get(index + 1).is_some_and(|next| next.is_item);
        let lacks_number = has_items
            && !line.is_item
            && line.entries == 1
            && !is_lower(line.text)
            && (line.longest > 1 || index > 0 && is_over_item())
            && Parted::of(document, line).is_none();
        lacks_number
            || are_headed && opens_paragraph(index, lines)
            || !are_entries && is_named(line)
    });
}

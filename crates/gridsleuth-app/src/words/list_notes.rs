//! What a list of words may put in a grid that its owner does not expect.

use gridsleuth::words::{Direction, Settings, is_right_to_left, letters};
use gridsleuth::{Note, Remedy, Setting};
use gridsleuth_render::terminal::{quoted, some_of};

/// Those of the languages that a worksheet can be in, unless they often begin a phrase of another.
const ARTICLES: &str = "the el la los las un una le les une der die das il lo gli o os";

pub(super) fn list_notes(
    words: &[String],
    settings: &Settings,
    merged: &[(String, String)],
) -> Vec<Note> {
    let plain = [duplicates(merged, settings), one_entry(words), remarks(words), articles(words)];
    let plain = plain.into_iter().flatten().map(Note::new);
    plain.chain(lost_tilde(words, settings)).chain(backwards(words, settings)).collect()
}

/// Takes out of a pool the entries that are too short to hide, since others can be picked.
pub(super) fn pass_over_letters(words: &mut Vec<String>) -> Option<Note> {
    let short: Vec<String> = words.extract_if(.., |word| letters(word).nth(1).is_none()).collect();
    let named = some_of(short.iter().map(|word| quoted(word)));
    let text = format!("an entry needs at least two letters, so the pick passes over {named}");
    (!short.is_empty()).then(|| Note::new(text))
}

/// What few words have, and titles, labels and definitions often do.
type Oddity = (&'static str, fn(&str) -> bool);

const ODDITIES: [Oddity; 7] = [
    ("a colon", |entry| entry.contains(':')),
    ("a dash", |entry| entry.contains(['–', '—']) || entry.contains(" -") || entry.contains("- ")),
    ("digits", |entry| entry.contains(char::is_numeric)),
    ("a sign", |entry| {
        entry.contains(['_', '=', '*', '#', '@', '<', '>', '→', '~', '^', '\\', '\x1b'])
    }),
    ("the end of a sentence", |entry| entry.ends_with(['.', '!', '?']) || entry.contains(". ")),
    ("only capitals", |entry| {
        entry.chars().filter(|c| c.is_uppercase()).count() > 3
            && !entry.contains(char::is_lowercase)
    }),
    ("an \"and\"", |entry| entry.split(' ').any(|word| word == "and") && entry != "and"),
];

/// A note for each way in which some entries are unlike the rest of their list.
pub(super) fn odd_entries(words: &[String]) -> Vec<Note> {
    let size = |entry: &str| (entry.chars().count(), entry.split_whitespace().count());
    let (mut lengths, mut word_counts): (Vec<usize>, Vec<usize>) =
        words.iter().map(|it| size(it)).unzip();
    let median = |all: &mut [usize]| {
        all.sort_unstable();
        all.get(all.len().saturating_sub(1) / 2).copied().unwrap_or(0)
    };
    let (usual_length, usual_words) = (median(&mut lengths), median(&mut word_counts));
    // `hippopotamus` among `cat` and `dog` is still a word, and `ice cream` among them a phrase.
    let is_long = |entry: &str| {
        let (length, words) = size(entry);
        length >= usual_length + usual_length.max(10)
            || words >= usual_words + 2 && length > 2 * usual_length
    };
    let oddities = ODDITIES.iter().map(|(name, has)| (*name, has as &dyn Fn(&str) -> bool));
    let (mut notes, mut is_named) = (Vec::new(), vec![false; words.len()]);
    for (oddity, has) in oddities.chain([("far more letters", &is_long as _)]) {
        let mut odd: Vec<usize> = (0..words.len()).filter(|&index| has(&words[index])).collect();
        let is_usual = 2 * odd.len() > words.len();
        odd.retain(|&index| !is_usual && !std::mem::replace(&mut is_named[index], true));
        if !odd.is_empty() {
            let named = some_of(odd.iter().map(|&index| quoted(&words[index])));
            let has = if odd.len() > 1 { "have" } else { "has" };
            let note = Note::new(format!("{named} {has} {oddity}, unlike the rest of the list"));
            notes.push(note.with(Remedy::advice("take out what is not meant")));
        }
    }
    notes
}

fn duplicates(merged: &[(String, String)], settings: &Settings) -> Option<String> {
    let aside = if settings.ignore_accents { ", accents aside" } else { "" };
    match merged {
        [] => None,
        [(dropped, kept)] if dropped != kept => Some(format!(
            "{} has the same letters as {}{aside}, so they are merged",
            quoted(dropped),
            quoted(kept)
        )),
        _ => Some(format!(
            "merged the duplicates of {}{aside}",
            some_of(merged.iter().map(|(_, kept)| quoted(kept)))
        )),
    }
}

fn one_entry(words: &[String]) -> Option<String> {
    let [only] = words else { return None };
    only.contains(',')
        .then(|| format!("{} is one entry; give several words separately", quoted(only)))
}

fn remarks(words: &[String]) -> Option<String> {
    let remarked = words
        .iter()
        .filter(|word| word.contains(['/', '(', '[']) || words.len() > 1 && word.contains(','));
    let remarked: Vec<String> = remarked.map(|word| as_hidden(word)).collect();
    (!remarked.is_empty()).then(|| format!(
        "what follows a slash or a comma, or stands in brackets, is hidden too: {}; take out what is not meant",
        some_of(remarked.into_iter())
    ))
}

fn articles(words: &[String]) -> Option<String> {
    let has_article = |word: &&String| {
        let first = word.split_once([' ', '\'', '’']).map_or("", |(first, _)| first);
        first == "l" || ARTICLES.split(' ').any(|article| article.eq_ignore_ascii_case(first))
    };
    // One alone is more likely a name, such as Los Angeles.
    let mut with_articles = words.iter().filter(has_article);
    let (first, _) = (with_articles.next()?, with_articles.next()?);
    Some(format!(
        "articles are hidden with their words: {}; take them out if that is not meant",
        as_hidden(first)
    ))
}

fn as_hidden(word: &str) -> String {
    format!("{} as {}", quoted(word), quoted(&letters(word).collect::<String>()))
}

fn lost_tilde(words: &[String], settings: &Settings) -> Option<Note> {
    let has_tilde = |text: &str| {
        letters(text).any(|letter| matches!(letter, "ñ" | "Ñ" | "n\u{303}" | "N\u{303}"))
    };
    let is_lost = settings.ignore_accents && !has_tilde(&settings.keep_letters);
    let mut spelled = words.iter().chain(&settings.secret).chain(&settings.message);
    let word = spelled.find(|word| is_lost && has_tilde(word))?;
    let note = Note::new(format!("without accents the ñ of {} becomes n", quoted(word)));
    Some(note.with(Remedy::set("keep it", "keep_letters", Setting::Text("ñ".to_owned()))))
}

fn backwards(words: &[String], settings: &Settings) -> Option<Note> {
    let ways = settings.directions?;
    let never_leftwards = ways.contains(Direction::E) && !ways.contains(Direction::W);
    let word = words.iter().find(|word| never_leftwards && is_right_to_left(word))?;
    let note = format!("{} is read from the right, so E spells it backwards", quoted(word));
    let by_level = Remedy::set("let the level choose", "directions", Setting::Unset);
    Some(Note::new(note).with(Remedy::advice("use W")).with(by_level))
}

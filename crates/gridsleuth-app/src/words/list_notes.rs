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

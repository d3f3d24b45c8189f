//! How a grid writes its words, which depends on the settings and on the language of the list.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::{Settings, scripts};
use crate::words::letter::{Folding, fold, is_dotted_capital_i, letters, without_final_form};

#[derive(Debug)]
pub(super) struct Lettering {
    lower_case: bool,
    ignore_accents: bool,
    /// The letters that keep their accents even so, folded.
    kept: Vec<String>,
    /// Whether the capital of `i` is `İ`.
    has_two_kinds_of_i: bool,
    /// The everyday letters of its script that the language does not have.
    lacking: &'static str,
}

impl Lettering {
    /// Takes all that is hidden on any sheet, so that the sheets of a run agree.
    pub(super) fn new(texts: &[&str], settings: &Settings) -> Self {
        let &Settings { lower_case, ignore_accents, ref keep_letters, .. } = settings;
        let is_turkish = is_turkish(texts);
        let keeps_i = letters(keep_letters).any(|kept| kept == "ı" || is_dotted_capital_i(kept));
        let lacking = match is_turkish {
            // Azerbaijani has q and x.
            true if texts.iter().any(|text| text.contains(['ə', 'Ə'])) => "w",
            true => "qwx",
            false => scripts::lacking_in(texts),
        };
        Self {
            lower_case,
            ignore_accents,
            kept: letters(keep_letters).map(|kept| fold(kept, false)).collect(),
            has_two_kinds_of_i: if ignore_accents { keeps_i } else { is_turkish },
            lacking,
        }
    }

    /// How the entries, as typed, are found in the grid.
    pub(super) fn folding(&self) -> Folding {
        if self.ignore_accents { Folding::NoAccents } else { self.folding_of_cells() }
    }

    fn folding_of_cells(&self) -> Folding {
        if self.has_two_kinds_of_i { Folding::Turkish } else { Folding::Plain }
    }

    /// An entry's cells, folded. Entries that agree in these cannot be told apart in the grid.
    pub(super) fn as_compared(&self, entry: &str) -> Vec<String> {
        self.folding_of_cells().each(self.cells(entry).iter().map(String::as_str))
    }

    /// An entry's cells as the grid shows them. In capitals `ß` takes two.
    pub(super) fn cells(&self, entry: &str) -> Vec<String> {
        let mut cells = Vec::new();
        for letter in letters(entry) {
            let letter = match (self.has_two_kinds_of_i, self.lower_case, letter) {
                (true, false, "i") => "İ",
                (true, true, "I") => "ı",
                (true, true, _) if is_dotted_capital_i(letter) => "i",
                _ => letter,
            };
            cells.extend(self.shown(letter).graphemes(true).map(str::to_owned));
        }
        cells
    }

    /// The cells of a letter of [`scripts::around`].
    pub(super) fn filler_cells(&self, letter: char) -> Vec<String> {
        let letter = letter.to_string();
        let shown: String = letters(&letter).map(|letter| self.shown(letter)).collect();
        shown.graphemes(true).map(str::to_owned).collect()
    }

    /// Whether a letter of [`scripts::around`] belongs to the language as it is written today.
    pub(super) fn is_living(&self, letter: char) -> bool {
        scripts::is_living(letter) && !self.lacking.contains(letter)
    }

    fn shown(&self, letter: &str) -> String {
        let is_kept = || letter == "ß" || self.kept.contains(&fold(letter, false));
        let plain =
            if self.ignore_accents && !is_kept() { fold(letter, true) } else { letter.to_owned() };
        let is_small = self.lower_case || plain.starts_with(is_georgian);
        let cased = if is_small { plain.to_lowercase() } else { plain.to_uppercase() };
        let cased: String = cased.nfc().map(without_final_form).collect();
        if fold(&cased, false) == fold(&plain, false) { cased } else { plain }
    }
}

/// Georgian is written without capitals, though Unicode has some for headlines.
fn is_georgian(c: char) -> bool {
    matches!(c, '\u{10d0}'..='\u{10ff}' | '\u{1c90}'..='\u{1cbf}')
}

/// Whether the texts are Turkish or Azerbaijani, rather than a name or two in another language.
fn is_turkish(texts: &[&str]) -> bool {
    const ALPHABET: &str = "aâbcçdeəfgğhıijklmnoöpqrsştuüvxyz";
    /// The letters that mark a word as Turkish are in far more than one word in this many.
    const RAREST: usize = 6;
    let small = |text: &&str| text.nfc().flat_map(char::to_lowercase).collect();
    let texts: Vec<String> = texts.iter().map(small).collect();
    let with = |letters: &str| {
        // The small letter of İ is an i and a dot.
        let holds =
            |text: &&String| text.contains(|c| letters.contains(c)) || text.contains("i\u{307}");
        texts.iter().filter(holds).count()
    };
    // Romanian is often typed with ş too, but never with these.
    let has_companion = texts.iter().any(|text| text.contains(['ç', 'ö', 'ü']));
    let telltale = with(if has_companion { "ığəş" } else { "ığə" });
    let is_foreign = |c: char| c.is_alphabetic() && !ALPHABET.contains(c);
    let foreign = texts.iter().filter(|text| text.contains(is_foreign)).count();
    telltale > foreign && RAREST * with("çəğıöşü") >= texts.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_turkish_by_its_letters() {
        let verdict = |list: &str| is_turkish(&list.split(' ').collect::<Vec<_>>());
        for list in ["kır kir", "BİLGİ KEDİ", "güneş kedi", "ağaç ışık web", "məktəb kitab"]
        {
            assert!(verdict(list), "{list}");
        }
        for list in [
            "bilgi kedi",
            "Tür Bild schön",
            "garçon ami",
            "oraş lapte inel",
            "şîr çiya pirtûk",
            "İzmir Warsaw Paris",
            "İzmir Paris Lima Berlin Madrid Lisbon Dublin",
        ] {
            assert!(!verdict(list), "{list}");
        }
    }
}

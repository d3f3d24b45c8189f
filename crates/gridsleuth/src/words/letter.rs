//! What counts as a letter, and when two letters are the same.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The letters that an entry puts in a grid, one for each cell: its grapheme clusters without
/// spaces and punctuation.
///
/// ```
/// use gridsleuth::words::letters;
///
/// assert_eq!(letters("o'clock").count(), 6);
/// assert_eq!(letters("क्षति").count(), 2);
/// ```
pub fn letters(entry: &str) -> impl Iterator<Item = &str> {
    entry.graphemes(true).filter(|grapheme| !grapheme.chars().all(stays_out_of_grid))
}

/// Whether each character is a grapheme cluster of its own, as far as a quick look can tell: true
/// for plain Latin, Greek, Cyrillic, Hebrew, kana, Han and Hangul.
pub(crate) fn has_no_clusters(text: &str) -> bool {
    text.chars().all(|c| {
        matches!(c, ' '..='\u{2ff}' | '\u{370}'..='\u{482}' | 'א'..='ת' | 'ぁ'..='ゖ' | 'ァ'..='ヺ' | '一'..='鿿' | '가'..='힣')
    })
}

/// Symbols that are read aloud, as in `R&B` or `C++`, are not among these.
pub(crate) fn stays_out_of_grid(c: char) -> bool {
    const ASCII: &str = "-'.,:;!?\"`()[]{}/|_";
    const OTHERS: &str = "¡¿«»·´ʼ־׳״،؛؟।、。「」・！＇（），－．：；？";
    if c.is_ascii() {
        !c.is_ascii_alphanumeric() && (!c.is_ascii_graphic() || ASCII.contains(c))
    } else {
        c.is_whitespace()
            || c.is_control()
            || is_invisible(c)
            || ('\u{2010}'..='\u{2027}').contains(&c)
            || OTHERS.contains(c)
    }
}

/// Soft hyphens, joiners, marks of writing direction and variation selectors.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// The form in which a letter is compared: Unicode's compatibility caseless form. It may be
/// longer than one letter, as `ß` gives `ss`.
pub(crate) fn fold(letter: &str, ignore_accents: bool) -> String {
    if letter.is_ascii() {
        return letter.to_ascii_lowercase();
    }
    let visible = letter.chars().filter(|&c| !is_invisible(c));
    let folded = visible.nfd().default_case_fold().nfkd().default_case_fold().nfkd();
    // The capital of the Turkish dotless ı is I, so the two must compare equal.
    let folded = folded.map(|c| if c == 'ı' { 'i' } else { without_final_form(c) });
    if ignore_accents {
        return folded.filter_map(unaccented).nfc().collect();
    }
    let folded: String = folded.nfc().collect();
    // Unicode gives the small letter of İ a second dot.
    if folded == "i\u{307}" { "i".to_owned() } else { folded }
}

/// Five Hebrew letters take another shape at the end of a word. A cell may end one word and lie
/// inside another, so grids use the ordinary shape.
pub(crate) fn without_final_form(c: char) -> char {
    match c {
        'ך' => 'כ',
        'ם' => 'מ',
        'ן' => 'נ',
        'ף' => 'פ',
        'ץ' => 'צ',
        _ => c,
    }
}

/// Whether this is `İ`, composed or not.
pub(crate) fn is_dotted_capital_i(letter: &str) -> bool {
    matches!(letter, "İ" | "I\u{307}")
}

/// Which letters are the same in one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Folding {
    /// Accents count, and `i`, `I`, `ı` and `İ` are one letter.
    Plain,
    /// Accents count, `İ` is the capital of `i`, and `I` that of `ı`.
    Turkish,
    /// As `Plain`, without accents.
    NoAccents,
}

impl Folding {
    /// The form in which a letter is compared.
    pub(crate) fn letter(self, letter: &str) -> String {
        match (self, letter) {
            (Self::Turkish, "I" | "ı") => "ı".to_owned(),
            _ => fold(letter, self == Self::NoAccents),
        }
    }

    /// An entry's letters as they are compared.
    pub(crate) fn entry(self, entry: &str) -> Vec<String> {
        self.each(letters(entry))
    }

    /// Folds each letter, and splits those that fold to several.
    pub(crate) fn each<'a>(self, letters: impl Iterator<Item = &'a str>) -> Vec<String> {
        let mut folded = Vec::new();
        for letter in letters {
            folded.extend(self.letter(letter).graphemes(true).map(str::to_owned));
        }
        folded
    }

    /// The same, but with every kind of i as one letter. A rude word is as rude with either.
    pub(crate) fn with_one_i(self) -> Self {
        if self == Self::Turkish { Self::Plain } else { self }
    }
}

/// Takes a decomposed character. The vowel signs of Indic scripts are not accents, and stay.
fn unaccented(c: char) -> Option<char> {
    match c {
        '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{65f}' => None,
        'ø' => Some('o'),
        'ł' => Some('l'),
        'đ' => Some('d'),
        'ħ' => Some('h'),
        _ => Some(c),
    }
}

/// Whether the first letter of the text belongs to a script that is written right to left.
pub fn is_right_to_left(text: &str) -> bool {
    text.chars().find(|c| c.is_alphabetic()).is_some_and(
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_width_and_composition_do_not_count() {
        for (one, other) in [("É", "e\u{301}"), ("Ａ", "a"), ("ς", "Σ"), ("ẞ", "ß"), ("ı", "I")]
        {
            assert_eq!(fold(one, false), fold(other, false));
        }
    }

    #[test]
    fn a_final_form_is_its_letter() {
        assert_eq!(Folding::Plain.entry("ךםןףץ"), Folding::Plain.entry("כמנפצ"));
    }

    #[test]
    fn only_turkish_has_two_kinds_of_i() {
        assert_eq!(Folding::Turkish.entry("iİI\u{307}ıI").concat(), "iiiıı");
        assert_eq!(Folding::Plain.entry("iİI\u{307}ıI").concat(), "iiiii");
    }

    #[test]
    fn the_quick_look_agrees_with_unicode() {
        for c in ('\0'..='\u{ffff}').filter(|c| has_no_clusters(&c.to_string())) {
            assert_eq!(format!("a{c}{c}가{c}").graphemes(true).count(), 5, "{c:?}");
        }
    }

    #[test]
    fn accents_count_unless_ignored() {
        for (accented, bare) in [("é", "e"), ("Ñ", "n"), ("ά", "α"), ("Ø", "o"), ("שָׁ", "ש")]
        {
            assert_ne!(fold(accented, false), bare);
            assert_eq!(fold(accented, true), bare);
        }
        assert_eq!(fold("कि", true), "कि");
    }

    #[test]
    fn punctuation_stays_out_and_spoken_symbols_stay_in() {
        assert_eq!(letters("St. John’s-wort!").collect::<String>(), "StJohnswort");
        assert_eq!(letters("R & B").collect::<String>(), "R&B");
    }
}

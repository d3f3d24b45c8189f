//! From bytes to characters.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{MACINTOSH, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Note, Remedy, Setting};

/// The bytes that a guess looks at.
const SAMPLE: usize = 16 << 10;

/// A way to store text as bytes. It is parsed from any label of the WHATWG Encoding Standard.
///
/// ```
/// let encoding: gridsleuth::Encoding = "latin1".parse()?;
/// assert_eq!(encoding.name(), "windows-1252");
/// assert_eq!(encoding.decode(b"caf\xe9"), "café");
/// # Ok::<(), gridsleuth::ParseEncodingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// Text that does not name an [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected an encoding such as utf-8, windows-1252, macintosh or shift_jis")]
#[non_exhaustive]
pub struct ParseEncodingError;

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Self, ParseEncodingError> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        encoding.map(Self).ok_or(ParseEncodingError)
    }
}

impl Encoding {
    /// Its name in the standard, which is one of its labels.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The text, with U+FFFD for each broken sequence. A byte order mark outranks the encoding.
    pub fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode(bytes).0
    }
}

/// The text of a file, and a note if its code page had to be guessed.
pub(crate) fn decode(bytes: &[u8], named: Option<Encoding>) -> (Cow<'_, str>, Option<Note>) {
    let marked = encoding_rs::Encoding::for_bom(bytes).map(|(encoding, _)| Encoding(encoding));
    if let Some(encoding) = named.or(marked).or_else(|| unmarked_utf16(bytes)) {
        return (encoding.decode(bytes), None);
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return (text.into(), None);
    }
    let guess = code_page(bytes);
    // What passes for Mac Roman by mistake comes from Windows.
    let rival = (guess.0 == MACINTOSH).then(|| Setting::Text(WINDOWS_1252.name().to_owned()));
    let note = Note::new(format!("read as {}, which is a guess", guess.name()))
        .with(Remedy::set("read it in another encoding", "encoding", rival.unwrap_or(Setting::Any)))
        .with(Remedy::advice("save the file as UTF-8"));
    (guess.decode(bytes), Some(note))
}

/// In UTF-16, line ends and other ASCII characters leave zeros on one side of their byte pairs.
fn unmarked_utf16(bytes: &[u8]) -> Option<Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    // Nearly all text has no zero, and this is the quick way to see it.
    memchr::memchr(0, sample).filter(|_| bytes.len().is_multiple_of(2))?;
    let zeros = |side: usize| sample[side..].iter().step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    // A few letters, such as U+0100, have their zero on the other side.
    let is_lopsided = first.max(second) > (8 * first.min(second)).max(1);
    (is_lopsided && first.max(second) >= sample.len() / 128)
        .then_some(Encoding(if second > first { UTF_16LE } else { UTF_16BE }))
}

fn code_page(bytes: &[u8]) -> Encoding {
    // ASCII tells nothing, except as the start of the first word that has another letter.
    let start = encoding_rs::Encoding::ascii_valid_up_to(bytes).saturating_sub(64);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    if is_mac_roman(sample) {
        return Encoding(MACINTOSH);
    }
    // The detector wants letters, and would make some of the ellipsis in `…1?`. That, quotes,
    // dashes and the no-break space are the same in every Windows code page.
    if sample.iter().all(|byte| matches!(byte, 0..0x80 | 0x85 | 0x91..=0x97 | 0xa0)) {
        return Encoding(WINDOWS_1252);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    Encoding(detector.guess(None, Utf8Detection::Deny))
}

/// Excel for Mac saves CSV in a code page that the detector does not know. Its accented small
/// letters lie where Windows has symbols and capitals, which do not come in the middle of a word.
fn is_mac_roman(sample: &[u8]) -> bool {
    // The second is ñ, and on Windows a dash, which may well end a word.
    let is_sign = |bytes: &&[u8]| match bytes {
        [first, b'a'..=b'z', 0x87..=0x90, _] => first.is_ascii_alphabetic(),
        [first, b'a'..=b'z', 0x96, b'a'..=b'z'] => first.is_ascii_alphabetic(),
        _ => false,
    };
    let signs = sample.windows(4).filter(is_sign).count();
    let count = |from: u8| sample.iter().filter(|&&byte| byte >= from).count();
    let (unusual, small_in_windows) = (count(0x80), count(0xe0));
    signs > small_in_windows && 8 * signs >= unusual
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250, WINDOWS_1251};

    use super::*;

    #[test]
    fn code_pages_are_told_apart() {
        for (encoding, text) in [
            (MACINTOSH, "el niño\nla araña\n"),
            (MACINTOSH, "Inglés\n¿Cómo estás?\nel pingüino\n"),
            (MACINTOSH, "café\nélève\ngarçon\n"),
            (WINDOWS_1252, "Inglés\n¿Cómo estás?\nel niño\n"),
            (WINDOWS_1252, "don’t – “stop”—now…\n"),
            (WINDOWS_1252, "……\n…1?\n"),
            (WINDOWS_1250, "příliš žluťoučký kůň\nmožná\nještě\n"),
            (WINDOWS_1251, "кошка собака корова"),
            (SHIFT_JIS, "日本語の単語\n学校\n先生\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0, None).0, text);
        }
    }

    #[test]
    fn the_note_on_a_wrong_guess_names_the_encoding_that_mends_it() {
        let (text, note) = decode(b"north\x96south", None);
        assert_eq!(text, "northñsouth");
        let [("encoding", Setting::Text(label))] = &note.unwrap().remedies[0].options[..] else {
            panic!("the remedy names no encoding");
        };
        assert_eq!(decode(b"north\x96south", label.parse().ok()), ("north–south".into(), None));
    }
}

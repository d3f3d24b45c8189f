//! From bytes to characters.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

#[cfg(feature = "spreadsheets")]
use super::spreadsheet::to_csv as spreadsheet;
use crate::ReadError;

/// The bytes that a guess looks at.
const SAMPLE: usize = 16 << 10;

pub(super) struct Decoded<'a> {
    pub(super) text: Cow<'a, str>,
    /// The name of the code page, if that had to be guessed.
    pub(super) guess: Option<&'static str>,
    pub(super) is_ascii: bool,
    /// The lines of a workbook's first sheet, if more sheets follow.
    pub(super) first_sheet_lines: Option<usize>,
}

/// Broken sequences become U+FFFD, which the caller reports with its place.
pub(super) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    if bytes.starts_with(b"PK\x03\x04") {
        return spreadsheet(bytes);
    }
    let (text, guess) = if let Some((encoding, mark)) = Encoding::for_bom(bytes) {
        (encoding.decode_without_bom_handling(&bytes[mark..]).0, None)
    } else if let Some(encoding) = unmarked_utf16(bytes) {
        (encoding.decode_without_bom_handling(bytes).0, None)
    } else if let Ok(text) = str::from_utf8(bytes) {
        (Cow::Borrowed(text), None)
    } else {
        let encoding = code_page(bytes);
        (encoding.decode_without_bom_handling(bytes).0, Some(encoding.name()))
    };
    // One pass over a large file for both questions: a zero wraps round to the top.
    let highest = text.bytes().fold(0, |highest, byte| highest.max(byte.wrapping_sub(1)));
    if highest == u8::MAX {
        return Err(ReadError::syntax("this is not text, nor any other kind of file that is read")
            .with_help("save a grid as plain text or CSV, and a screenshot as PNG"));
    }
    Ok(Decoded { text, guess, is_ascii: highest < 0x7f, first_sheet_lines: None })
}

#[cfg(not(feature = "spreadsheets"))]
fn spreadsheet(_: &[u8]) -> Result<Decoded<'static>, ReadError> {
    Err(ReadError::syntax("this build does not read spreadsheets")
        .with_help("save the grid as CSV"))
}

/// In UTF-16, line ends and other ASCII characters leave zeros on one side of their byte pairs.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = &bytes[..bytes.len().min(SAMPLE)];
    if !bytes.len().is_multiple_of(2) || memchr::memchr(0, sample).is_none() {
        return None;
    }
    let zeros = |side: usize| sample[side..].iter().step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    if first.max(second) < 2.max(sample.len() / 128) {
        None
    } else if second > 8 * first {
        Some(UTF_16LE)
    } else {
        (first > 8 * second).then_some(UTF_16BE)
    }
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(64);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    if is_mac_roman(sample) {
        return MACINTOSH;
    }
    // An ellipsis, quotes, dashes and the no-break space are the same in every Windows code page.
    if sample.iter().all(|byte| matches!(byte, 0..0x80 | 0x85 | 0x91..=0x97 | 0xa0)) {
        return WINDOWS_1252;
    }
    let (mut sound, mut broken) = (0, 0);
    for chunk in sample.utf8_chunks() {
        sound += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        broken += chunk.invalid().len();
    }
    if sound > 2 * broken {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Excel for Mac saves CSV in a code page that the detector does not know. Its accented small
/// letters lie where Windows has symbols and capitals, which do not come in the middle of a word.
fn is_mac_roman(sample: &[u8]) -> bool {
    let is_sign = |bytes: &&[u8]| match **bytes {
        [b'A'..=b'Z' | b'a'..=b'z', b'a'..=b'z', byte, next] => match byte {
            0x87..=0x90 => true,
            0x96 => next.is_ascii_lowercase(),
            _ => false,
        },
        _ => false,
    };
    let signs = sample.windows(4).filter(is_sign).count();
    let count = |from: u8| sample.iter().filter(|&&byte| byte >= from).count();
    let (unusual, small_in_windows) = (count(0x80), count(0xe0));
    signs > small_in_windows && 8 * signs >= unusual
}

#[cfg(test)]
mod tests {
    use encoding_rs::{SHIFT_JIS, WINDOWS_1250};

    use super::*;

    #[test]
    fn mac_roman_is_told_from_other_code_pages() {
        for (encoding, text) in [
            (MACINTOSH, "el niño\nla araña\n"),
            (MACINTOSH, "Inglés\n¿Cómo estás?\nel pingüino\n"),
            (MACINTOSH, "café\nélève\ngarçon\n"),
            (WINDOWS_1252, "Inglés\n¿Cómo estás?\nel niño\n"),
            (WINDOWS_1252, "don’t – “stop”—now…\n"),
            (WINDOWS_1250, "příliš žluťoučký kůň\nmožná\nještě\n"),
            (SHIFT_JIS, "日本語の単語\n学校\n先生\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).unwrap().text, text);
        }
    }
}

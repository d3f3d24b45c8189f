use std::borrow::Cow;

use super::decode::{Decoded, decode};
use crate::{Excerpt, Location, ReadError};

/// An input as tidy text, which remembers enough to point into the original.
///
/// Tidying undoes what keyboards and word processors do: see [`tidied`].
pub(crate) struct Source<'a> {
    original: Cow<'a, str>,
    /// `None` when the original is tidy already.
    tidy: Option<String>,
    guessed_encoding: Option<&'static str>,
    first_sheet_lines: Option<usize>,
}

impl<'a> Source<'a> {
    /// Decodes UTF-8, UTF-16 or a Windows code page. A spreadsheet arrives as CSV.
    pub(crate) fn new(bytes: &'a [u8]) -> Result<Self, ReadError> {
        let Decoded { text: original, guess: guessed_encoding, is_ascii, first_sheet_lines } =
            decode(bytes)?;
        let tidy = (!is_ascii && original.chars().any(|c| tidied(c).is_some()))
            .then(|| original.chars().flat_map(tidy_chars).collect());
        let source = Self { original, tidy, guessed_encoding, first_sheet_lines };
        match if is_ascii { None } else { source.text().find(char::REPLACEMENT_CHARACTER) } {
            Some(broken) => Err(source
                .error_at(&source.text()[broken..], "a damaged character")
                .with_help("type it again, and save the file as UTF-8")),
            None => Ok(source),
        }
    }

    /// The tidy text.
    pub(crate) fn text(&self) -> &str {
        // DOS ended a text with Ctrl-Z.
        self.tidy.as_deref().unwrap_or(&self.original).trim_end_matches('\x1a')
    }

    /// The code page, if the input was not Unicode and one had to be guessed.
    pub(crate) fn guessed_encoding(&self) -> Option<&'static str> {
        self.guessed_encoding
    }

    /// The number of lines in a workbook's first sheet, if more sheets follow.
    pub(crate) fn first_sheet_lines(&self) -> Option<usize> {
        self.first_sheet_lines
    }

    /// The lines of the tidy text, blank ones included, without their ends.
    pub(crate) fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        let mut rest = self.text();
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let end = memchr::memchr3(b'\n', b'\r', b'\x0b', rest.as_bytes());
            let (line, tail) = rest.split_at(end.unwrap_or(rest.len()));
            rest = tail.strip_prefix("\r\n").or(tail.get(1..)).unwrap_or(tail);
            Some(line)
        })
    }

    /// A syntax error that points at the start of `piece`, which is a slice of [`Self::text`].
    pub(crate) fn error_at(&self, piece: &str, message: impl Into<String>) -> ReadError {
        self.place(ReadError::syntax(message), piece)
    }

    /// A syntax error that points just past the end of `piece`.
    pub(crate) fn error_after(&self, piece: &str, message: impl Into<String>) -> ReadError {
        self.error_at(&piece[piece.len()..], message)
    }

    /// Makes the error point at the start of `piece`.
    pub(crate) fn place(&self, error: ReadError, piece: &str) -> ReadError {
        let (before, after) = self.original.split_at(self.original_offset(piece));
        let on_line = before.rsplit(ends_line).next().unwrap_or_default();
        let rest_of_line = after.split(ends_line).next().unwrap_or_default();
        let column = on_line.chars().filter(|&c| c != '\u{feff}').count() + 1;
        error
            .at(Location { line: line_number(before), column })
            .with_excerpt(Excerpt::around(on_line, rest_of_line))
    }

    /// The line that `piece` starts on, from 1. It takes a pass over the text.
    pub(crate) fn line_of(&self, piece: &str) -> usize {
        line_number(&self.original[..self.original_offset(piece)])
    }

    /// The slice of the text that runs from the start of `first` to the end of `last`.
    pub(crate) fn spanning(&self, first: &str, last: &str) -> &str {
        &self.text()[self.offset(first)..self.offset(last) + last.len()]
    }

    fn offset(&self, piece: &str) -> usize {
        let text = self.text();
        let offset = piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        debug_assert!(offset <= text.len(), "{piece:?} is not a slice of the text");
        offset.min(text.len())
    }

    fn original_offset(&self, piece: &str) -> usize {
        let wanted = self.offset(piece);
        if self.tidy.is_none() {
            return wanted;
        }
        let mut tidy_length = 0;
        let passes = |&(_, c): &(usize, char)| {
            tidy_length += tidy_chars(c).map(char::len_utf8).sum::<usize>();
            tidy_length > wanted
        };
        self.original.char_indices().find(passes).map_or(self.original.len(), |(offset, _)| offset)
    }
}

fn ends_line(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\x0b' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

fn line_number(before: &str) -> usize {
    1 + before.matches(ends_line).count() - before.matches("\r\n").count()
}

/// The plain character that `c` stands for and how many of it, or `None` if it is tidy.
///
/// The zero-width joiner and non-joiner stay, because they are part of some scripts' spelling.
fn tidied(c: char) -> Option<(char, usize)> {
    const FULL_WIDTH_SHIFT: u32 = 0xfee0;
    Some(match c {
        '\0'..='\x7f' => return None,
        '\u{ff01}'..='\u{ff5e}' => (char::from_u32(u32::from(c) - FULL_WIDTH_SHIFT)?, 1),
        '…' => ('.', 3),
        '“' | '”' | '„' => ('"', 1),
        '│' | '┃' | '║' | '¦' => ('|', 1),
        '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => (' ', 0),
        _ if ends_line(c) => ('\n', 1),
        _ if c.is_whitespace() => (' ', 1),
        _ => return None,
    })
}

fn tidy_chars(c: char) -> impl Iterator<Item = char> {
    let (plain, count) = tidied(c).unwrap_or((c, 1));
    std::iter::repeat_n(plain, count)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(bytes: &[u8]) -> Vec<String> {
        Source::new(bytes).unwrap().lines().map(str::to_owned).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for bytes in [
            b"...1\n1 ?\n".to_vec(),
            b"\xef\xbb\xbf...1\r\n1 ?".to_vec(),
            b"\x851\r1\xa0?\r\x1a".to_vec(),
            "…１\u{2028}1\u{3000}\u{200b}？".into(),
            utf16("\u{feff}...1\r\n1 ?", u16::to_be_bytes),
            utf16("...1\r\n1 ?", u16::to_le_bytes),
        ] {
            assert_eq!(lines(&bytes), ["...1", "1 ?"], "{bytes:?}");
        }
    }

    #[test]
    fn a_code_page_is_guessed() {
        let (bytes, ..) = encoding_rs::WINDOWS_1251.encode("кошка собака корова");
        assert_eq!(lines(&bytes), ["кошка собака корова"]);
    }

    #[test]
    fn errors_point_into_the_original() {
        let source = Source::new("a\r\n\u{200b}…１z?".as_bytes()).unwrap();
        let z = source.text().find('z').unwrap();
        let error = source.error_at(&source.text()[z..], "");
        assert_eq!(error.location(), Some(Location { line: 2, column: 4 }));
        assert_eq!(error.excerpt().unwrap().after(), "z?");
    }
}

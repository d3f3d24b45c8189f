//! Reads an input as strictly as a contest's validator: not one byte may be spare or missing.

use std::ops::RangeInclusive;

use super::Rejected;
use crate::text::quoted;
use crate::{Excerpt, Location, ReadError};

pub(super) struct Exact<'a> {
    input: &'a [u8],
    at: usize,
}

impl<'a> Exact<'a> {
    pub(super) fn new(input: &'a [u8]) -> Self {
        Self { input, at: 0 }
    }

    /// A number without sign or leading zero, and then the byte `after` it.
    pub(super) fn number(
        &mut self,
        name: &str,
        allowed: RangeInclusive<usize>,
        after: u8,
    ) -> Result<usize, Rejected> {
        let rest = &self.input[self.at..];
        let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let digits = String::from_utf8_lossy(&rest[..length]);
        if length == 0 {
            return Err(self.expected(name));
        }
        if length > 1 && digits.starts_with('0') {
            return Err(self.broken(format!("{name} must not have a leading zero")));
        }
        let Some(number) = digits.parse().ok().filter(|number| allowed.contains(number)) else {
            let (least, most) = allowed.into_inner();
            let found = quoted(&digits);
            return Err(
                self.broken(format!("{name} must be from {least} to {most}, found {found}"))
            );
        };
        self.at += length;
        self.byte(&describe(after), |byte| byte == after)?;
        Ok(number)
    }

    /// The rest of the input: rows of cells that are each `expected`.
    pub(super) fn rows(
        mut self,
        (height, width): (usize, usize),
        expected: &str,
        is_cell: impl Fn(u8) -> bool,
    ) -> Result<(), Rejected> {
        let line_end = format!("a line end after {width} cells");
        for _ in 0..height {
            (0..width).try_for_each(|_| self.byte(expected, &is_cell))?;
            self.byte(&line_end, |byte| byte == b'\n')?;
        }
        if self.at < self.input.len() {
            return Err(self.expected(&format!("the end of the input after {height} rows")));
        }
        Ok(())
    }

    fn byte(&mut self, expected: &str, is_right: impl Fn(u8) -> bool) -> Result<(), Rejected> {
        if !self.input.get(self.at).is_some_and(|&byte| is_right(byte)) {
            return Err(self.expected(expected));
        }
        self.at += 1;
        Ok(())
    }

    fn expected(&self, expected: &str) -> Rejected {
        let found = match &self.input[self.at..] {
            [] => "the end of the input".to_owned(),
            [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] => "a byte order mark".to_owned(),
            &[byte, ..] => describe(byte),
        };
        self.broken(format!("expected {expected}, found {found}"))
    }

    fn broken(&self, message: String) -> Rejected {
        // All that was accepted so far is ASCII, so a byte is a column.
        let (accepted, rest) = self.input.split_at(self.at);
        let lines = accepted.split(|&byte| byte == b'\n');
        let before = lines.clone().next_back().unwrap_or_default();
        let after =
            rest[..rest.len().min(256)].split(|&byte| byte == b'\n').next().unwrap_or_default();
        let excerpt =
            Excerpt::around(&String::from_utf8_lossy(before), &String::from_utf8_lossy(after));
        let location = Location { line: lines.count(), column: before.len() + 1 };
        Rejected::Broken(ReadError::syntax(message).at(location).with_excerpt(excerpt))
    }
}

fn describe(byte: u8) -> String {
    match byte {
        b'\n' => "a line end".to_owned(),
        b'\r' => "a carriage return, as in a Windows line end".to_owned(),
        b' ' => "a space".to_owned(),
        b'\t' => "a tab".to_owned(),
        b'!'..=b'~' => format!("`{}`", char::from(byte)),
        _ => format!("the byte {byte:#04x}"),
    }
}

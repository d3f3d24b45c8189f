//! Reads the fields of a form, and the files that fill them. An empty field is `None`.

use std::fmt::Display;
use std::str::FromStr;

use gridsleuth_render::failure::{Failure, FailureKind};

/// A browser's text box bogs down past this.
const MOST_TEXT_BYTES: usize = 1 << 20;

pub(crate) fn text(field: &str) -> Option<String> {
    (!field.trim().is_empty()).then(|| field.to_owned())
}

pub(crate) fn parsed<T: FromStr<Err: Display>>(field: &str) -> Result<Option<T>, Failure> {
    let parse = |text: String| text.parse::<T>().map_err(|error| Failure::usage(error.to_string()));
    text(field).map(parse).transpose()
}

/// A whole number. `option` is the command's name for the field, which the page turns into its own.
pub(crate) fn number<T: FromStr>(field: &str, option: &str) -> Result<Option<T>, Failure> {
    let field = field.trim();
    let is_whole = field.bytes().all(|byte| byte.is_ascii_digit());
    let fault = if is_whole { "is too large" } else { "takes a whole number" };
    let parse =
        |text: String| text.parse().map_err(|_| Failure::usage(format!("{option} {fault}")));
    text(field).map(parse).transpose()
}

pub(crate) fn required<T: FromStr>(field: &str, option: &str) -> Result<T, Failure> {
    number(field, option)?.ok_or_else(|| Failure::usage(format!("{option} needs a number")))
}

/// The choice with this name. A link from a later version may name one that is not known here.
pub(crate) fn choice<T: Copy>(
    field: &str,
    option: &str,
    all: &[T],
    name: fn(T) -> &'static str,
) -> Result<Option<T>, Failure> {
    let unknown = || Failure::usage(format!("{option} has no choice `{field}` on this page"));
    let find = |text| all.iter().copied().find(|&it| name(it) == text).ok_or_else(unknown);
    text(field).map(find).transpose()
}

/// The file as it stands, if a text box can hold it.
pub(crate) fn as_text(file: &[u8]) -> Option<&str> {
    let is_binary = |c: char| c.is_control() && !c.is_whitespace();
    let text = str::from_utf8(file).ok()?.trim_start_matches('\u{feff}');
    (text.len() <= MOST_TEXT_BYTES && !text.contains(is_binary)).then_some(text)
}

/// The text, unless it is too long for a text box.
pub(crate) fn fitting(text: String) -> Result<String, Failure> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(too_large(format!("{} MiB of text", MOST_TEXT_BYTES >> 20)));
    }
    Ok(text)
}

pub(crate) fn too_large(limit: impl Display) -> Failure {
    Failure::new(FailureKind::TooLarge, format!("this page takes at most {limit}"))
        .with_help("the gridsleuth command takes far more")
}

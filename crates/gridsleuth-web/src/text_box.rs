//! What a text box can hold.

use std::fmt::Display;

use gridsleuth_app::Failure;

/// A browser's text box bogs down past this.
const MOST_TEXT_BYTES: usize = 1 << 20;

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
    Failure::too_large(format!("this page takes at most {limit}"))
        .with_advice("the gridsleuth command takes far more")
}

//! A picture of a game. `gridsleuth-screenshot` reads its pixels, and the solver checks the result.

#[cfg(feature = "screenshots")]
mod checked;

#[cfg(feature = "screenshots")]
pub(in crate::mines::notation) use self::checked::read;

pub(in crate::mines::notation) fn recognises(input: &[u8]) -> bool {
    matches!(
        input,
        [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
            | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
            | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
    )
}

#[cfg(not(feature = "screenshots"))]
pub(in crate::mines::notation) fn read(
    _: &[u8],
    _: &crate::mines::ReadOptions,
    _: &crate::Budget,
) -> Result<crate::mines::Reading, crate::ReadError> {
    Err(crate::ReadError::syntax("this build does not read pictures")
        .with_help("build gridsleuth with the feature `screenshots`"))
}

//! A picture of a game. `gridsleuth-screenshot` reads its pixels, and the solver checks the result.

#[cfg(feature = "screenshots")]
mod checked;

#[cfg(feature = "screenshots")]
use self::checked::read;
use crate::mines::notation::codec::{Codec, Reader};

pub(super) const CODEC: Codec =
    Codec { name: "screenshot", reader: Reader::Picture(recognises, read), writer: None };

fn recognises(input: &[u8]) -> bool {
    matches!(
        input,
        [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..]
            | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
    )
}

#[cfg(not(feature = "screenshots"))]
fn read(
    _: &[u8],
    _: &crate::mines::ReadOptions,
) -> Result<crate::mines::Reading, crate::ReadError> {
    Err(crate::ReadError::syntax("this build does not read pictures")
        .with_help("build gridsleuth with the feature `screenshots`"))
}

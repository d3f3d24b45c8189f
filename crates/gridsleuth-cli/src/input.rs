use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;

use gridsleuth_render::failure::{Failure, FailureKind};

/// An `INPUT` argument.
#[derive(Clone, Debug)]
pub(crate) enum Input {
    Stdin,
    File(PathBuf),
}

impl From<OsString> for Input {
    fn from(argument: OsString) -> Self {
        if argument == "-" { Self::Stdin } else { Self::File(argument.into()) }
    }
}

impl Input {
    /// The argument as it was typed: the `source` of JSON output.
    pub(crate) fn source(&self) -> String {
        match self {
            Self::Stdin => "-".to_owned(),
            Self::File(path) => path.to_string_lossy().into_owned(),
        }
    }

    /// All of its bytes, or a refusal as soon as there are more than `limit`.
    pub(crate) fn read(&self, limit: usize) -> Result<Vec<u8>, Failure> {
        let enough_to_refuse = limit as u64 + 1;
        let mut bytes = Vec::new();
        let read = match self {
            Self::Stdin => io::stdin().take(enough_to_refuse).read_to_end(&mut bytes),
            Self::File(path) => File::open(path).and_then(|file| {
                bytes.reserve_exact(file.metadata()?.len().min(enough_to_refuse) as usize);
                file.take(enough_to_refuse).read_to_end(&mut bytes)
            }),
        };
        read.map_err(|error| Failure::new(FailureKind::Io, format!("cannot be read: {error}")))?;
        if bytes.len() > limit {
            let message = format!("the input is larger than the limit of {} MiB", limit >> 20);
            return Err(Failure::new(FailureKind::TooLarge, message));
        }
        Ok(bytes)
    }
}

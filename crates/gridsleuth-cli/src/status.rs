use gridsleuth_app::Failure;
use gridsleuth_render::FailureKind;

pub(crate) const HELP: &str = "\
Exit status:
  0  answered
  1  understood, and the answer is no
  2  wrong usage, or input that cannot be read
  3  stopped at a size or time limit";

/// The exit status. With several inputs it is the highest of theirs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Answered = 0,
    No = 1,
    BadInput = 2,
    Stopped = 3,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
}

impl From<&Failure> for Status {
    fn from(failure: &Failure) -> Self {
        use FailureKind::*;
        match failure.kind {
            Impossible => Self::No,
            Usage | Io | Syntax | Ambiguous => Self::BadInput,
            TooLarge | TimeLimit | MemoryLimit => Self::Stopped,
        }
    }
}

//! The files that a run has read, which it must not write over.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use gridsleuth_app::Failure;
use same_file::{Handle, is_same_file};

/// `None` is standard input, which a shell may have opened on a file.
static READ: Mutex<Vec<Option<PathBuf>>> = Mutex::new(Vec::new());

fn read() -> MutexGuard<'static, Vec<Option<PathBuf>>> {
    READ.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn protect(path: Option<&Path>) {
    read().push(path.map(Path::to_owned));
}

/// Takes back one [`protect`], for a file that is meant to be rewritten.
pub(crate) fn release(path: Option<&Path>) {
    let mut read = read();
    if let Some(place) = read.iter().position(|original| original.as_deref() == path) {
        read.swap_remove(place);
    }
}

/// Fails if the run has read this file, under any name.
pub(crate) fn check(output: &Path) -> Result<(), Failure> {
    // To open a pipe only for a look would wait for its other end.
    let is_output = |original: &Option<PathBuf>| match original {
        Some(path) => path.is_file() && is_same_file(path, output).unwrap_or(false),
        None => {
            Handle::stdin().is_ok_and(|it| Handle::from_path(output).is_ok_and(|own| own == it))
        }
    };
    if output.is_file() && read().iter().any(is_output) {
        let message = format!("{} is an input of this run, and would be lost", output.display());
        return Err(Failure::usage(message).with_advice("write to another file"));
    }
    Ok(())
}

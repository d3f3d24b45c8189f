//! Files in the making. An error, a signal or a lack of memory leaves none behind.

use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::interrupt;

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A hidden file beside the one that it is to become. Dropping it removes it.
pub(crate) struct Draft {
    path: TempPath,
    target: PathBuf,
}

impl Draft {
    pub(crate) fn create(target: &Path) -> io::Result<(Self, File)> {
        interrupt::before_ending(remove_all);
        let mut unfinished = unfinished();
        let (file, path) = tempfile::Builder::new()
            .prefix(".gridsleuth-")
            .make_in(target.parent().unwrap_or(Path::new(".")), |path| File::create_new(path))?
            .into_parts();
        unfinished.insert(path.to_path_buf());
        Ok((Self { path, target: target.to_owned() }, file))
    }

    /// Puts it in the place of its target.
    pub(crate) fn finish(self) -> io::Result<()> {
        unfinished().remove(&*self.path);
        self.path.persist(self.target).map_err(|failed| failed.error)
    }
}

/// Removes every draft, as the process is about to end.
fn remove_all() {
    let unfinished = unfinished();
    remove(&unfinished);
    // The lock is kept to the end, so that no other thread starts a draft.
    std::mem::forget(unfinished);
}

/// Removes every draft without waiting or allocating, unless one is just being started.
pub(crate) fn try_to_remove_all() {
    if let Ok(unfinished) = UNFINISHED.try_lock() {
        remove(&unfinished);
    }
}

fn remove(paths: &BTreeSet<PathBuf>) {
    for path in paths {
        let _ = std::fs::remove_file(path);
    }
}

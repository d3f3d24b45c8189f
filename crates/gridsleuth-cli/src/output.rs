use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use gridsleuth_render::failure::{Failure, FailureKind};

/// Writes the file whole or not at all: an old one is replaced only once the new one is complete.
pub(crate) fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    replace(path, write).map_err(|error| cannot_write(path, &error))
}

/// As [`write_file`], for content that comes in pieces and whose making may fail.
pub(crate) fn stream_file(
    path: &Path,
    produce: impl FnOnce(&mut dyn FnMut(&[u8]) -> Result<(), Failure>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut produced = Ok(());
    let written = write_file(path, |file| {
        produced =
            produce(&mut |bytes| file.write_all(bytes).map_err(|error| cannot_write(path, &error)));
        produced.clone().map_err(|_| io::ErrorKind::Other.into())
    });
    produced.and(written)
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(FailureKind::Io, format!("cannot write {}: {error}", path.display()))
}

fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe must not be replaced by a file.
        return write_buffered(&File::create(path)?, write);
    }
    let folder = path.parent().unwrap_or(Path::new("."));
    let draft = tempfile::Builder::new()
        .prefix(".gridsleuth-")
        .make_in(folder, |draft| File::create_new(draft))?;
    crate::interrupt::guard_draft(draft.path());
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    write_buffered(draft.as_file(), write)?;
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failed| failed.error)
}

fn write_buffered(
    file: &File,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut buffer = BufWriter::new(file);
    write(&mut buffer)?;
    buffer.flush()
}

/// The extension in lower case, which picks the format of `-o`.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

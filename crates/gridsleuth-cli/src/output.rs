use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use gridsleuth_app::Failure;
use gridsleuth_render::FailureKind;

use crate::draft::Draft;

/// Writes the file whole or not at all: an old one is replaced only once the new one is complete.
pub(crate) fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    finish(path, start(path, write).map_err(|error| cannot_write(path, &error))?)
}

/// As [`write_file`], for files that belong together: none is replaced until all are complete.
pub(crate) fn write_files(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Failure> {
    let mut drafts = Vec::new();
    for (path, bytes) in files {
        drafts.push(
            start(path, |file| file.write_all(bytes))
                .map_err(|error| cannot_write(path, &error))?,
        );
    }
    files.iter().zip(drafts).try_for_each(|((path, _), draft)| finish(path, draft))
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

/// Writes a draft, or straight to a device or a pipe, which must not be replaced by a file.
fn start(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Option<Draft>> {
    // Write through a symbolic link, not over it.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write_buffered(&File::create(path)?, write).map(|()| None);
    }
    let (draft, file) = Draft::create(&path)?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    write_buffered(&file, write)?;
    file.sync_all()?;
    Ok(Some(draft))
}

fn finish(path: &Path, draft: Option<Draft>) -> Result<(), Failure> {
    draft.map_or(Ok(()), Draft::finish).map_err(|error| cannot_write(path, &error))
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

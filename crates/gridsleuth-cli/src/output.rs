use std::collections::HashMap;
use std::fs::{File, Metadata};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use gridsleuth_app::Failure;
use gridsleuth_render::FailureKind;

use crate::draft::Draft;
use crate::originals;

/// Writes the file whole or not at all: an old one is replaced only once the new one is complete.
pub(crate) fn write_file(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    originals::check(path)?;
    finish(path, start(path, write).map_err(|error| cannot_write(path, &error))?)
}

/// As [`write_file`], for files that belong together: none is replaced until all are complete.
pub(crate) fn write_files(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Failure> {
    check_apart(files.iter().map(|(path, _)| &**path))?;
    files.iter().try_for_each(|(path, _)| originals::check(path))?;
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

/// Fails if two of the paths are spellings of one file.
pub(crate) fn check_apart<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Result<(), Failure> {
    let mut seen = HashMap::new();
    // A device or a pipe takes one write after the other.
    for path in paths.into_iter().filter(|path| path.is_file() || !path.exists()) {
        let name = target(path).to_string_lossy().into_owned();
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        if let Some(first) =
            seen.insert(if ignores_case { name.to_lowercase() } else { name }, path)
        {
            let (first, second) = (first.display(), path.display());
            return Err(Failure::usage(format!("{first} and {second} are the same file"))
                .with_advice("give each output a name of its own"));
        }
    }
    Ok(())
}

/// The file that a path leads to, through any symbolic links, whether it exists yet or not.
fn target(path: &Path) -> PathBuf {
    /// As many as Linux follows.
    const MOST_LINKS: usize = 40;
    let follow = |link: &PathBuf| Some(link.with_file_name("").join(link.read_link().ok()?));
    let links = std::iter::successors(Some(Path::new(".").join(path)), follow);
    let end = links.take(MOST_LINKS + 1).last().expect("the path itself comes first");
    let in_real_folder = || Some(end.parent()?.canonicalize().ok()?.join(end.file_name()?));
    in_real_folder().unwrap_or(end)
}

pub(crate) fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::new(FailureKind::Io, format!("cannot write {}: {error}", path.display()))
}

/// Writes a draft, or straight to a device or a pipe, which must not be replaced by a file.
fn start(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<Option<Draft>> {
    let old = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        old => Some(old?),
    };
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return write_buffered(&File::create(path)?, write).map(|()| None);
    }
    old.iter().try_for_each(|old| check_writable(path, old))?;
    let (draft, file) = Draft::create(&target(path))?;
    if let Some(old) = old {
        file.set_permissions(old.permissions())?;
    }
    write_buffered(&file, write)?;
    file.sync_all()?;
    Ok(Some(draft))
}

/// To put a draft in its place takes no right to the file, and so would get round its protection.
fn check_writable(path: &Path, old: &Metadata) -> io::Result<()> {
    if old.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
    }
    File::options().write(true).open(path).map(drop)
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

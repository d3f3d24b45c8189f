//! The files of a run that writes one for each item.

use std::path::{Path, PathBuf};

use gridsleuth_app::Failure;

use crate::console;

/// In the name of a file, it stands for the number of the item in the whole run.
const NUMBER: &str = "{n}";

/// Files are held in memory until all are ready, so that a failure leaves the old ones alone.
pub(crate) const MOST_ITEMS: u64 = 2000;

pub(crate) fn has_number(path: &Path) -> bool {
    path.to_str().is_some_and(|path| path.contains(NUMBER))
}

/// The path with the number in it, if it has a place for one.
pub(crate) fn with_number(path: &Path, number: u64) -> Option<PathBuf> {
    has_number(path).then(|| path.to_string_lossy().replace(NUMBER, &number.to_string()).into())
}

pub(crate) fn check_count(count: u64, items: &str) -> Result<(), Failure> {
    if count > MOST_ITEMS {
        return Err(Failure::too_large(format!(
            "one run can write at most {MOST_ITEMS} {items} to files"
        ))
        .with_advice("print them with --json")
        .with_advice(format!("go on from there with --first, and {NUMBER} in the file's name")));
    }
    Ok(())
}

/// Names the files of the items from index `first` on, and says so.
pub(crate) fn name(path: &Path, first: u64, contents: Vec<Vec<u8>>) -> Vec<(PathBuf, Vec<u8>)> {
    let count = contents.len();
    if count == 1 && !has_number(path) {
        return Vec::from_iter([path.to_owned()].into_iter().zip(contents));
    }
    let paths: Vec<PathBuf> =
        (1..=count).map(|place| numbered(path, first, place, count)).collect();
    if let [start, .., end] = &paths[..] {
        console::note(None, format_args!("the files are {} to {}", start.display(), end.display()));
    }
    note_replaced(&paths);
    if first > 0 && !has_number(path) {
        let advice = format!("with {NUMBER} in the name, each gets its number in the whole run");
        console::note(None, format_args!("the names count from 1 in every slice; {advice}"));
    }
    paths.into_iter().zip(contents).collect()
}

/// Says how many of these files are there already.
pub(crate) fn note_replaced<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) {
    let replaced = paths.into_iter().filter(|path| path.exists()).count();
    if replaced > 0 {
        let files = if replaced == 1 {
            "an older file".to_owned()
        } else {
            format!("{replaced} older files")
        };
        console::note(None, format_args!("this replaces {files}"));
    }
}

/// The name of the file at this place among `count`, from 1.
fn numbered(path: &Path, first: u64, place: usize, count: usize) -> PathBuf {
    if let Some(path) = with_number(path, first + place as u64) {
        return path;
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{place:0digits$}.", digits = count.to_string().len()));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

//! `--generate` and `--package`.

use std::fs;
use std::num::NonZeroU64;
use std::path::{Path, PathBuf};

use gridsleuth::judge::Problem;
use gridsleuth_app::judge::{Case, Cases, Generating, Judge, Package, most_bytes};
use gridsleuth_app::{Failure, Item, Limits, Series};
use gridsleuth_render::terminal::counted;

use crate::limits::budget;
use crate::output::{cannot_write, extension, write_files};
use crate::series::{make_each, seed_or_drawn};
use crate::source::Source;
use crate::{console, numbered};

pub(super) fn generate(
    problem: Problem,
    &Generating { seed, ref kind, count, .. }: &Generating,
    folder: Option<&Path>,
    limits: Limits,
) -> Result<(), Failure> {
    let cases = Cases::new(problem, kind.as_deref())?;
    let series = Series { count: count.unwrap_or(NonZeroU64::MIN), ..Series::default() };
    let Some(folder) = folder else {
        if series.count.get() > 1 {
            return Err(
                Failure::usage("several inputs need a folder").with_advice("name it with -o DIR")
            );
        }
        let case = cases.get(Item { seed: seed_or_drawn(seed), index: 0 }, &budget(limits))?;
        console::print_bytes(case.input.as_bytes());
        return Ok(());
    };
    if series.count.get() > numbered::MOST_ITEMS {
        let most = numbered::MOST_ITEMS;
        return Err(Failure::too_large(format!("one run can write at most {most} inputs")));
    }
    let make = |item: Item| {
        let budget = budget(limits);
        let Case { family, input } = cases.get(item, &budget)?;
        let answer = problem.answer(input.as_bytes(), &budget)?.output;
        let path = input_path(folder, item.index + 1, family, series.count.get());
        Ok([(answer_path(&path), answer.into_bytes()), (path, input.into_bytes())])
    };
    let mut files = Vec::new();
    make_each(series, seed_or_drawn(seed), make, |made| {
        files.extend(made.into_iter().flatten());
        Ok(())
    })?;
    numbered::note_replaced(files.iter().map(|(path, _)| path));
    write_tree(&files)?;
    let (inputs, first) = (counted(files.len() / 2, "input"), files[1].0.display());
    console::note(
        None,
        format_args!("wrote {inputs} from {first} on, each with its answer as .out"),
    );
    Ok(())
}

/// The output names each input if it has `{n}`, or is the `.in` of a single one. Else it is a folder.
fn input_path(output: &Path, number: u64, family: &str, count: u64) -> PathBuf {
    match numbered::with_number(output, number) {
        Some(path) => path,
        None if count == 1 && extension(output) == "in" => output.to_owned(),
        None => output.join(format!("{number:04}-{family}.in")),
    }
}

fn answer_path(input: &Path) -> PathBuf {
    match extension(input).as_str() {
        "in" => input.with_extension("out"),
        _ => input.with_added_extension("out"),
    }
}

pub(super) fn package(
    problem: Problem,
    request: &Judge,
    own: &[Source],
    folder: &Path,
    seed: Option<u64>,
    limits: Limits,
) -> Result<(), Failure> {
    // An empty path stands for the current folder, when it is joined.
    let folder = &Path::new(".").join(folder);
    if folder.exists()
        && fs::read_dir(folder).map_err(|it| cannot_write(folder, &it))?.next().is_some()
    {
        return Err(Failure::usage(format!("{} has files in it", folder.display()))
            .with_advice("name a new or an empty folder"));
    }
    let budget = budget(limits);
    let mut package = Package::new(problem, seed_or_drawn(seed), &budget)?;
    for (number, input) in (1..).zip(own) {
        let added = input.read(most_bytes(problem)).and_then(|file| {
            let (path, file) = (format!("secret/own/{number:03}"), request.decoded(&file));
            package.add_case(&path, &String::from_utf8_lossy(&file), &budget)
        });
        if !added.map_err(|failure| failure.in_file(&input.name()))? {
            console::note(Some(&input.name()), "the package has this input already");
        }
    }
    let cases = counted(package.cases(), "case");
    let placed = |(path, text): (String, String)| (folder.join(path), text.into_bytes());
    write_tree(&Vec::from_iter(package.files.into_iter().map(placed)))?;
    console::note(None, format_args!("the package has {cases}; its README.md says how to go on"));
    let name = folder.canonicalize().ok().and_then(|path| Some(path.file_name()?.to_owned()));
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    if name.is_some_and(|name| !name.as_encoded_bytes().iter().all(is_plain)) {
        console::warn(None, "the format wants a folder whose name has only a to z and digits");
    }
    Ok(())
}

fn write_tree(files: &[(PathBuf, Vec<u8>)]) -> Result<(), Failure> {
    for folder in files.iter().filter_map(|(path, _)| path.parent()) {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    }
    write_files(files)
}

//! The questions about a grid.

use gridsleuth::words::{Blocklist, FindOptions, LetterGrid, WordList};
use gridsleuth::{Budget, Stopped};
use gridsleuth_render::drawing::{Page, Paper};
use gridsleuth_render::failure::Failure;
use gridsleuth_render::words::{Checked, Query, Search, blocklist, word_list};
use pyo3::prelude::*;

use super::reading::{GridInput, ListInput, Read};
use crate::answer::{Answer, Forms, to_python};
use crate::error::Result;
use crate::options::Options;
use crate::work::Limits;

/// What a match takes once Python has it.
const BYTES_A_MATCH: usize = 700;

#[pyfunction]
pub(crate) fn find(
    py: Python,
    grid: GridInput,
    words: Option<ListInput>,
    dictionary: Option<ListInput>,
    mut options: Options,
) -> Result<Answer> {
    let task = if options.flag("count")? { Task::Count } else { Task::Find };
    prepare(py, task, &grid, words, dictionary, options)
}

#[pyfunction]
pub(crate) fn check(
    py: Python,
    grid: GridInput,
    words: Option<ListInput>,
    block: ListInput,
    mut options: Options,
) -> Result<Answer> {
    let mut notes = Vec::new();
    let blocked = blocklist(options.flag("allow_rude")?, block.read_alone(&mut notes)?);
    Ok(prepare(py, Task::Check(blocked), &grid, words, None, options)?.with_notes(notes))
}

fn prepare(
    py: Python,
    task: Task,
    grid: &GridInput,
    listed: Option<ListInput>,
    dictionary: Option<ListInput>,
    mut options: Options,
) -> Result<Answer> {
    let (how, min_length) = (find_options(&mut options)?, options.number("min_length")?);
    let column = options.column()?;
    let limits = Limits::finish(options)?;
    let in_lists: usize = listed.iter().chain(&dictionary).map(ListInput::size).sum();
    let job = Job { limits, letters: grid.size() + in_lists + task.blocked_letters() };
    job.run(py, |_| {
        let mut notes = Vec::new();
        let Read { grid, title, mut words } = grid.read(&mut notes)?;
        if let Some(listed) = listed {
            words = listed
                .read(&mut notes, |bytes| word_list(bytes, column.as_deref(), Some(&grid)))?;
        }
        let query = match dictionary {
            Some(list) => {
                let dictionary = list.read(&mut notes, |bytes| WordList::read_dictionary(bytes))?;
                Query::with_dictionary(words, dictionary, min_length.unwrap_or(1), how)
            }
            None => Query::new(words, how)
                .map_err(|failure| failure.with_help("give them as the second argument"))?,
        };
        Ok(Answer::new(Question { task, grid, title, query, job }, notes))
    })
}

fn find_options(options: &mut Options) -> Result<FindOptions> {
    let mut how = FindOptions::default();
    if let Some(directions) = options.text("directions")? {
        how.directions = directions.parse().map_err(|error| Failure::usage(format!("{error}")))?;
    }
    (how.wrap, how.ignore_accents) = (options.flag("wrap")?, options.flag("ignore_accents")?);
    Ok(how)
}

enum Task {
    Find,
    Count,
    Check(Blocklist),
}

impl Task {
    fn blocked_letters(&self) -> usize {
        let Self::Check(blocked) = self else { return 0 };
        blocked.words().iter().map(String::len).sum()
    }
}

/// Work on a grid and words that have this many letters in all.
#[derive(Clone, Copy)]
struct Job {
    limits: Limits,
    letters: usize,
}

impl Job {
    /// Far fewer than it takes for the library to ask for threads.
    const SMALL: usize = 5_000;
    const LETTERS_A_THREAD: usize = 100_000;

    fn run<T: Send>(self, py: Python, work: impl FnOnce(Budget) -> Result<T> + Send) -> Result<T> {
        if self.letters < Self::SMALL {
            return self.limits.run(py, |budget| work(budget.clone()));
        }
        let threads = self.letters / Self::LETTERS_A_THREAD;
        self.limits.run_on_threads(py, threads, |watch| work(watch.budget()?))
    }
}

/// It keeps no matches: as in the command, each form of the answer searches for itself.
struct Question {
    task: Task,
    grid: LetterGrid,
    title: Option<String>,
    query: Query,
    job: Job,
}

impl Question {
    fn search(&self, budget: Budget) -> Search<'_> {
        Search::new(&self.grid, &self.query, budget)
    }

    fn checked<'a>(&'a self, py: Python, blocked: &'a Blocklist) -> Result<Checked<'a>> {
        self.job.run(py, |budget| Ok(Checked::new(&self.grid, &self.query, blocked, &budget)?))
    }

    fn afford(&self, matches: usize) -> std::result::Result<(), Failure> {
        let (needed, limit) = (matches * BYTES_A_MATCH, self.job.limits.bytes);
        if needed <= limit {
            return Ok(());
        }
        Err(Failure::from(Stopped::Memory { needed, limit }).with_help(
            "there are too many matches to list: find them with count=True, or raise memory_limit",
        ))
    }
}

impl Forms for Question {
    fn fields(&self, py: Python) -> Result<Py<PyAny>> {
        let find = |budget| Ok(self.search(budget).report_if(|matches| self.afford(matches))?);
        match &self.task {
            Task::Find => to_python(py, &self.job.run(py, find)?),
            Task::Count => {
                to_python(py, &self.job.run(py, |budget| Ok(self.search(budget).count()?))?)
            }
            Task::Check(blocked) => {
                let checked = self.checked(py, blocked)?;
                let report = checked.report();
                self.afford(report.repeated.len() + report.blocked.len())?;
                to_python(py, &report)
            }
        }
    }

    fn text(&self, py: Python) -> Result<String> {
        match &self.task {
            Task::Find => self.job.run(py, |budget| {
                let mut text = Vec::new();
                self.search(budget).write_text(&mut text).expect("memory takes any write")?;
                Ok(String::from_utf8_lossy(&text).into_owned())
            }),
            Task::Count => self.job.run(py, |budget| Ok(self.search(budget).count()?.text())),
            Task::Check(blocked) => Ok(self.checked(py, blocked)?.text()),
        }
    }

    fn picture(&self, py: Python) -> Result<Vec<Page>> {
        let title = match &self.task {
            Task::Check(blocked) if self.checked(py, blocked)?.is_ok() => Some("Sound"),
            Task::Check(_) => Some("Not sound"),
            _ => self.title.as_deref(),
        };
        self.job.run(py, |budget| Ok(self.search(budget).picture(title, Paper::A4)?))
    }
}

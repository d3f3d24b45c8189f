//! Runs somebody's solution, within limits on its time and its output.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use gridsleuth_app::Failure;
use gridsleuth_app::request::Seconds;
use gridsleuth_render::FailureKind;

use super::processes::Processes;

const USUAL_LIMIT: Duration = Duration::from_secs(2);
const MOST_OUTPUT_BYTES: u64 = 1 << 20;
/// Standard error may have a long trace, of which the end is kept.
const MOST_ERROR_BYTES: u64 = 64 << 20;
const KEPT_ERROR_BYTES: u64 = 1 << 14;
/// A run is looked at this often. Even a flood writes only a few megabytes meanwhile.
const GLANCE: Duration = Duration::from_millis(1);
/// The statuses of a shell that could not start the command, or find it.
const NOT_STARTED: [i32; 2] = [126, 127];

pub(super) struct Solution {
    command: String,
    pub(super) limit: Duration,
    has_run: Cell<bool>,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: Vec<u8>,
    pub(super) errors: Vec<u8>,
    pub(super) time: Duration,
}

pub(super) enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut,
    /// It wrote more than so many bytes to this stream.
    Flooded(&'static str, u64),
}

impl Solution {
    pub(super) fn new(command: String, limit: Option<Seconds>) -> Result<Self, Failure> {
        if command.trim().is_empty() {
            return Err(Failure::usage("--stress needs a command, such as ./a.out"));
        }
        let limit = limit.map_or(USUAL_LIMIT, Seconds::duration);
        Ok(Self { command, limit, has_run: Cell::new(false) })
    }

    pub(super) fn run(&self, input: &str) -> Result<Run, Failure> {
        let cannot_run = |why: &str| {
            Failure::new(FailureKind::Io, format!("cannot run `{}`: {}", self.command, why.trim()))
                .with_advice(
                    "give the command as you would type it, such as ./a.out or 'python3 a.py'",
                )
        };
        let run = self.watch(input).map_err(|error| cannot_run(&error.to_string()))?;
        let is_first = !self.has_run.replace(true);
        match run.ending {
            Ending::Crashed(status)
                if is_first && status.code().is_some_and(|it| NOT_STARTED.contains(&it)) =>
            {
                Err(cannot_run(&String::from_utf8_lossy(&run.errors)))
            }
            _ => Ok(run),
        }
    }

    /// Its three streams are files, as at a judge, so that none can fill up or be held open.
    fn watch(&self, input: &str) -> io::Result<Run> {
        let (mut stdin, stdout, stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = self.command();
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let (started, mut processes) = (Instant::now(), Processes::start(command)?);
        let ending = loop {
            let status = processes.status()?;
            if stdout.metadata()?.len() > MOST_OUTPUT_BYTES {
                break Ending::Flooded("standard output", MOST_OUTPUT_BYTES);
            } else if stderr.metadata()?.len() > MOST_ERROR_BYTES {
                break Ending::Flooded("standard error", MOST_ERROR_BYTES);
            }
            match status {
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status),
                None if started.elapsed() > self.limit => break Ending::TimedOut,
                None => std::thread::sleep(GLANCE),
            }
        };
        let time = started.elapsed();
        drop(processes);
        let end_of_errors = stderr.metadata()?.len().saturating_sub(KEPT_ERROR_BYTES);
        Ok(Run {
            ending,
            output: read_from(stdout, 0)?,
            errors: read_from(stderr, end_of_errors)?,
            time,
        })
    }

    /// The shell reads only the user's own command. The input never comes near it.
    fn command(&self) -> Command {
        let (shell, flag) = if cfg!(windows) { ("cmd", "/C") } else { ("sh", "-c") };
        let (mut command, path) = (Command::new(shell), Path::new(".").join(&self.command));
        // The name of a file needs neither quotes nor a `./`.
        match path.is_file() && cfg!(unix) {
            true => command.args([flag, "exec \"$0\""]).arg(path),
            false => command.args([flag, &self.command]),
        };
        command
    }
}

fn read_from(mut file: File, start: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(MOST_OUTPUT_BYTES).read_to_end(&mut bytes).map(|_| bytes)
}

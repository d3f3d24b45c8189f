use std::hint::black_box;
use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// The result of `work` and its shortest time in this many runs.
pub(crate) fn fastest<T>(runs: usize, mut work: impl FnMut() -> T) -> (T, Duration) {
    let timed = |_| {
        let started = Instant::now();
        (black_box(work()), started.elapsed())
    };
    (0..runs).map(timed).min_by_key(|&(_, time)| time).expect("at least one run")
}

/// Prints our time, the rival's, and how many times faster we are.
pub(crate) fn report(case: &str, ours: Duration, rival: &str, theirs: Duration) {
    let ratio = theirs.as_secs_f64() / ours.as_secs_f64();
    println!("  {case:<44} {ours:>10.2?}   {rival:<22} {theirs:>10.2?}   {ratio:>8.1}×");
}

/// The `gridsleuth` command, freshly built for release.
pub(crate) fn gridsleuth() -> Command {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    Command::new(BINARY.get_or_init(|| {
        let mut build = Command::new(env!("CARGO"));
        build.args(["build", "--quiet", "--release", "--package", "gridsleuth-cli"]);
        assert!(build.status().expect("cargo starts").success(), "the command builds");
        let this_program = std::env::current_exe().expect("this program has a path");
        this_program.with_file_name("gridsleuth")
    }))
}

/// The time that this percentage of the times lie below.
pub(crate) fn percentile(times: &mut [Duration], rank: usize) -> Duration {
    times.sort_unstable();
    times[times.len() * rank / 100]
}

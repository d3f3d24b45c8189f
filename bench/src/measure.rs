use std::hint::black_box;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};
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

/// Linux tells the peak of a running process. This one waits until its long answer is read.
pub(crate) fn peak_memory(mut command: Command) -> Option<u64> {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut answer, mut peak) = (child.stdout.take().unwrap(), None);
    while answer.read(&mut [0; 4096]).unwrap() > 0 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = peak.max(line.and_then(|kib| kib.trim().parse::<u64>().ok()));
    }
    child.wait().unwrap();
    peak.map(|kib| kib * 1024)
}

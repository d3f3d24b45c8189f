//! Large scattered boards, where the clues hang together across the whole board.

use std::time::{Duration, Instant};

use gridsleuth::Budget;
use gridsleuth::mines::{self, Notation, Position};
use tempfile::NamedTempFile;

use super::boards;
use super::probabilities::checked;
use crate::measure::{fastest, gridsleuth, peak_memory, percentile, report};
use crate::rival;

fn board(side: usize, mines_percent: usize, opened_percent: u32, seed: u64) -> Position {
    let size = (side, side, side * side * mines_percent / 100);
    boards::scattered(size, f64::from(opened_percent) / 100.0, seed)
}

/// Maps the edge of what is counted within the command's default limits.
pub(crate) fn map() {
    for (side, seeds) in [(100, 4), (300, 4), (500, 2), (700, 1), (1000, 1)] {
        for mines in [20, 30, 35, 40, 45, 50] {
            let time = |(opened, seed): (u32, u64)| {
                let position = board(side, mines, opened, 100 * seed + u64::from(opened));
                let deadline = Instant::now() + Duration::from_secs(60);
                let budget = Budget::unlimited().stop_when(move || Instant::now() > deadline);
                checked(&position, &budget.memory_limit(2 << 30))
            };
            let all = (0..seeds).flat_map(|seed| [35, 40, 45].map(|opened| (opened, seed)));
            let mut times: Vec<Duration> = all.filter_map(time).collect();
            print!("  {side}×{side}, {mines}% mines: {} of {} finished", times.len(), 3 * seeds);
            match times.iter().copied().max() {
                Some(most) => {
                    println!(", median {:.2?}, slowest {most:.2?}", percentile(&mut times, 50))
                }
                None => println!(),
            }
        }
    }
}

/// The command's answer, and its least time and memory.
struct Run {
    answer: Vec<u8>,
    time: Duration,
    peak_bytes: Option<u64>,
}

/// Takes turns between the options, so that a busy spell of the machine hits them alike.
fn analyze_with<const N: usize>(position: &Position, options: [&[&str]; N]) -> [Run; N] {
    let file = NamedTempFile::new().expect("a temporary file");
    std::fs::write(
        &file,
        mines::write(&position.clone().with_total(None).into(), Notation::Plain)
            .expect("a board")
            .bytes,
    )
    .expect("room");
    let run = |options: &[&str]| {
        let mut command = gridsleuth();
        command.args(["mines", "analyze", "--json"]).args(options).arg(file.path());
        let (output, time) = fastest(1, || command.output().expect("it runs"));
        assert!(output.status.success());
        (command, output.stdout, time)
    };
    let mut runs = options.map(|options| {
        let (command, answer, time) = run(options);
        Run { answer, time, peak_bytes: peak_memory(command) }
    });
    for (place, options) in (0..7).flat_map(|_| options.into_iter().enumerate()) {
        runs[place].time = runs[place].time.min(run(options).2);
    }
    runs
}

/// What the total costs, and what a second thread gains.
pub(crate) fn total_and_threads() {
    let boards = [
        (200, 30, 35),
        (200, 40, 45),
        (300, 35, 40),
        (500, 30, 40),
        (500, 40, 45),
        (1000, 20, 35),
        (1000, 50, 35),
    ];
    for (side, mines, opened) in boards {
        let total = &(side * side * mines / 100).to_string();
        let [without, with, shared] = analyze_with(
            &board(side, mines, opened, 1),
            [
                &["--threads", "1"],
                &["--threads", "1", "--mines", total],
                &["--threads", "2", "--mines", total],
            ],
        );
        assert!(with.answer == shared.answer, "threads change no digit");
        let memory = with.peak_bytes.zip(without.peak_bytes).map_or(
            "not measured".to_owned(),
            |(with, without)| {
                format!("{} MB, {:.1}×", with / 1_000_000, with as f64 / without as f64)
            },
        );
        println!(
            "  {side}×{side}, {mines}% mines, {opened}% open: {:.2?}, {:.1}× no total; memory {memory}; two threads {:.2}×",
            with.time,
            with.time.div_duration_f64(without.time),
            with.time.div_duration_f64(shared.time),
        );
    }
}

/// Ganak takes no total. We find every cell's chance, and it only the number of layouts.
pub(crate) fn beside_ganak() {
    for side in [30, 50, 100] {
        let position = board(side, 30, 40, 1).with_total(None);
        let budget = Budget::unlimited().one_thread();
        let (analysis, time) = fastest(3, || mines::analyze(&position, &budget).expect("it fits"));
        let (log10_layouts, seconds): (f64, f64) =
            rival::ask_python("ganak.py", &boards::matrix(&position));
        assert!((analysis.log10_layouts - log10_layouts).abs() < 1e-10);
        report(
            &format!("{side}×{side}, 30% mines"),
            time,
            "Ganak",
            Duration::from_secs_f64(seconds),
        );
    }
}

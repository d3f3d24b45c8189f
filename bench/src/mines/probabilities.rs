//! Probabilities, beside ms_toollib.

use std::io;
use std::process::Command;
use std::time::{Duration, Instant};

use gridsleuth::Budget;
use gridsleuth::mines::{self, Analysis, Position};

use super::boards::{self, EXPERT};
use crate::measure::{fastest, gridsleuth, percentile, report};
use crate::rival;

type Rows = Vec<Vec<f64>>;

/// The rival gets this long for one scattered board, which makes its time a lower bound.
const PATIENCE: Duration = Duration::from_secs(2);

fn ours(position: &Position, runs: usize) -> (Analysis, Duration) {
    let budget = Budget::unlimited().one_thread();
    fastest(runs, || mines::analyze(position, &budget).expect("a real position"))
}

fn theirs(matrix: &Vec<Vec<i32>>, total: usize, runs: usize) -> (Option<Rows>, Duration) {
    let (answer, time) =
        fastest(runs, || ms_toollib::cal_probability_onboard(matrix, total as f64));
    (answer.ok().map(|(rows, _)| rows), time)
}

fn total(position: &Position) -> usize {
    position.total().expect("these boards have totals")
}

fn assert_agree(analysis: &Analysis, rows: &Rows) {
    for (cell, chance) in analysis.probabilities.iter() {
        let other = rows[cell.row][cell.column];
        assert!(
            chance.is_none_or(|chance| (chance - other).abs() < 1e-6),
            "{cell}: {chance:?} is not {other}"
        );
    }
}

pub(crate) fn stuck() {
    for (name, size, count, stride) in
        [("Expert", EXPERT, 1000, 1), ("100×100", (100, 100, 2000), 20, 3)]
    {
        let (mut our_times, mut their_times) = (Vec::new(), Vec::new());
        for position in boards::stuck(size).step_by(stride).take(count) {
            let (analysis, our_time) = ours(&position, 2);
            let (rows, their_time) = theirs(&boards::matrix(&position), total(&position), 2);
            assert_agree(&analysis, &rows.expect("the rival answers"));
            our_times.push(our_time);
            their_times.push(their_time);
        }
        for (label, rank) in
            [("median", 50), ("99th percentile", 99)].into_iter().take(1 + count / 1000)
        {
            let case = format!("stuck {name}, {label} of {count}");
            report(
                &case,
                percentile(&mut our_times, rank),
                "ms_toollib",
                percentile(&mut their_times, rank),
            );
        }
    }
}

pub(crate) fn files_to_json() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let positions: Vec<Position> = boards::stuck(EXPERT).take(2000).collect();
    let mut command = gridsleuth();
    command.current_dir(&folder).args(["mines", "analyze", "--json", "--threads", "1"]);
    for (index, position) in positions.iter().enumerate() {
        std::fs::write(folder.path().join(index.to_string()), boards::contest_text(position))
            .expect("room");
        command.arg(index.to_string());
    }
    let (output, our_time) = fastest(5, || command.output().expect("the command runs"));
    let lines: Vec<&str> = str::from_utf8(&output.stdout).expect("JSON").lines().collect();
    assert_eq!(lines.len(), positions.len());
    let mut their_time = Duration::ZERO;
    for (position, line) in positions.iter().zip(lines) {
        let (rows, time) = theirs(&boards::matrix(position), total(position), 2);
        their_time += time;
        let mut answer: serde_json::Value = serde_json::from_str(line).expect("JSON");
        let printed: Vec<Vec<Option<f64>>> =
            serde_json::from_value(answer["probabilities"].take()).expect("rows");
        let pairs = printed.concat().into_iter().zip(rows.expect("the rival answers").concat());
        assert!(
            pairs
                .into_iter()
                .all(|(ours, theirs)| ours.is_none_or(|ours| (ours - theirs).abs() < 1e-6))
        );
    }
    report("2,000 stuck Expert files to JSON", our_time, "ms_toollib, bare calls", their_time);
}

pub(crate) fn scattered() {
    for (name, size, count) in [("Expert", (16, 30, 96), 21), ("50×50", (50, 50, 500), 6)] {
        let (mut our_times, mut their_times, mut unanswered) = (Vec::new(), Vec::new(), 0);
        for seed in 0..count {
            let position = boards::scattered(size, [0.3, 0.4, 0.5][seed % 3], seed as u64);
            let (analysis, our_time) = ours(&position, 3);
            let mut child = Command::new(std::env::current_exe().expect("this program has a path"));
            let question = (boards::matrix(&position), total(&position));
            let answer: Option<(Option<Rows>, Duration)> =
                rival::ask(child.arg("--ms-toollib"), &question, PATIENCE);
            match &answer {
                Some((Some(rows), _)) => assert_agree(&analysis, rows),
                _ => unanswered += 1,
            }
            our_times.push(our_time);
            their_times.push(answer.map_or(PATIENCE, |(_, time)| time));
        }
        let case = format!("scattered {name}, median of {count}");
        report(
            &case,
            percentile(&mut our_times, 50),
            "ms_toollib",
            percentile(&mut their_times, 50),
        );
        println!("    the rival gave no answer to {unanswered} within {PATIENCE:?}");
    }
}

/// Answers one question of [`scattered`] in a process of its own, which can be timed out.
pub(crate) fn rival_child() {
    let (matrix, total) = serde_json::from_reader(io::stdin()).expect("a question");
    serde_json::to_writer(io::stdout(), &theirs(&matrix, total, 1)).expect("a listener");
}

/// No rival answers these, so the check is that the chances add up to the total.
pub(super) fn checked(position: &Position, budget: &Budget) -> Option<Duration> {
    let started = Instant::now();
    let analysis = mines::analyze(position, budget).ok()?;
    let time = started.elapsed();
    let sum: f64 = analysis.probabilities.values().iter().flatten().sum();
    assert!((sum / total(position) as f64 - 1.0).abs() < 1e-9, "the chances add up to {sum}");
    Some(time)
}

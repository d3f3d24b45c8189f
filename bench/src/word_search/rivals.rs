//! The usual ways to count words in a square grid, each written to be as fast as it can.

use std::time::{Duration, Instant};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use daachorse::DoubleArrayAhoCorasick;
use memchr::memmem::Finder;

const TIME_OUT: Duration = Duration::from_secs(8);

type CountOne = fn(&[&[u8]], &[u8]) -> u64;
pub(super) const FOR_ONE_WORD: [(&str, CountOne); 2] =
    [("first-letter loops", first_letter_loops), ("memmem", memmem)];

/// Gives `None` after the time-out.
type CountMany = fn(&[&[u8]], &[String]) -> Option<Vec<u64>>;
pub(super) const FOR_MANY_WORDS: [(&str, CountMany); 3] = [
    ("aho-corasick DFA", |rows, words| aho_corasick(rows, words, AhoCorasickKind::DFA)),
    ("aho-corasick NFA", |rows, words| aho_corasick(rows, words, AhoCorasickKind::ContiguousNFA)),
    ("daachorse", daachorse),
];

pub(super) fn first_letter_loops(rows: &[&[u8]], word: &[u8]) -> u64 {
    const STEPS: [(isize, isize); 8] =
        [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];
    let mut count = 0;
    for (row, letters) in rows.iter().enumerate() {
        for (column, _) in letters.iter().enumerate().filter(|&(_, &letter)| letter == word[0]) {
            for (down, right) in STEPS {
                let is_there = (1..).zip(&word[1..]).all(|(steps, letter)| {
                    let line = rows.get(row.wrapping_add_signed(down * steps));
                    line.and_then(|line| line.get(column.wrapping_add_signed(right * steps)))
                        == Some(letter)
                });
                count += u64::from(is_there);
            }
        }
    }
    count
}

/// Hands over every row, column and diagonal, for as long as the time-out allows.
fn each_line(rows: &[&[u8]], started: Instant, mut search: impl FnMut(&[u8])) -> Option<()> {
    /// Neighbouring lines are extracted together, since they share cache lines.
    const BATCH: usize = 64;
    let side = rows.len() as isize;
    rows.iter().for_each(|row| search(row));
    let mut lines = vec![0; BATCH * rows.len()];
    for (slant, tops) in [(0, 0..side), (1, 1 - side..side), (-1, 0..2 * side - 1)] {
        for top in tops.step_by(BATCH) {
            let mut lengths = [0; BATCH];
            for (left, row) in (0..).map(|row| top + slant * row).zip(rows) {
                for column in left.max(0)..side.min(left + BATCH as isize) {
                    let line = (column - left) as usize;
                    lines[line * rows.len() + lengths[line]] = row[column as usize];
                    lengths[line] += 1;
                }
            }
            lines
                .chunks(rows.len())
                .zip(lengths)
                .for_each(|(line, length)| search(&line[..length]));
            (started.elapsed() < TIME_OUT).then_some(())?;
        }
    }
    Some(())
}

/// Takes a word that cannot overlap itself.
fn memmem(rows: &[&[u8]], word: &[u8]) -> u64 {
    let reversed: Vec<u8> = word.iter().rev().copied().collect();
    let (finders, mut count) = ([Finder::new(word), Finder::new(&reversed)], 0);
    each_line(rows, Instant::now(), |line| {
        count += finders.iter().map(|finder| finder.find_iter(line).count() as u64).sum::<u64>();
    })
    .expect("memmem finishes in time");
    count
}

/// Counts with one pattern for each word and each reversed word, which halves the lines to search.
fn count_both_ways(
    words: &[String],
    count: impl FnOnce(&[Vec<u8>]) -> Option<Vec<u64>>,
) -> Option<Vec<u64>> {
    let both_ways = |word: &String| [word.bytes().collect(), word.bytes().rev().collect()];
    let mut patterns: Vec<Vec<u8>> = words.iter().flat_map(both_ways).collect();
    let mut order: Vec<usize> = (0..patterns.len()).collect();
    // One word may be the reverse of another, and daachorse takes each pattern only once.
    order.sort_unstable_by_key(|&index| &patterns[index]);
    let groups: Vec<&[usize]> = order.chunk_by(|&a, &b| patterns[a] == patterns[b]).collect();
    let distinct: Vec<Vec<u8>> =
        groups.iter().map(|same| std::mem::take(&mut patterns[same[0]])).collect();
    let mut totals = vec![0; words.len()];
    for (same, count) in groups.iter().zip(count(&distinct)?) {
        same.iter().for_each(|index| totals[index / 2] += count);
    }
    Some(totals)
}

fn aho_corasick(rows: &[&[u8]], words: &[String], kind: AhoCorasickKind) -> Option<Vec<u64>> {
    let started = Instant::now();
    count_both_ways(words, |patterns| {
        let automaton = AhoCorasick::builder().kind(Some(kind)).build(patterns).unwrap();
        let mut counts = vec![0; patterns.len()];
        each_line(rows, started, |line| {
            automaton.find_overlapping_iter(line).for_each(|found| counts[found.pattern()] += 1);
        })?;
        Some(counts)
    })
}

fn daachorse(rows: &[&[u8]], words: &[String]) -> Option<Vec<u64>> {
    let started = Instant::now();
    count_both_ways(words, |patterns| {
        let automaton = DoubleArrayAhoCorasick::<u32>::new(patterns).unwrap();
        let mut counts = vec![0; patterns.len()];
        each_line(rows, started, |line| {
            automaton
                .find_overlapping_iter(line)
                .for_each(|found| counts[found.value() as usize] += 1);
        })?;
        Some(counts)
    })
}

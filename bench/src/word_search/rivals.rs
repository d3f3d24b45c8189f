//! The usual ways to count words in a square grid, each written to be as fast as it can.

use std::time::{Duration, Instant};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use daachorse::DoubleArrayAhoCorasick;
use memchr::memmem::Finder;

const TIME_OUT: Duration = Duration::from_secs(20);

type CountOne = fn(&[&[u8]], &[u8]) -> u64;
pub(super) const FOR_ONE_WORD: [(&str, CountOne); 2] =
    [("first-letter loops", first_letter_loops), ("memmem", memmem)];

/// Gives `None` after the time-out.
type CountMany = fn(&[&[u8]], &[String]) -> Option<Vec<u64>>;
pub(super) const FOR_MANY_WORDS: [(&str, CountMany); 2] =
    [("aho-corasick", aho_corasick), ("daachorse", daachorse)];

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
    /// Neighbouring lines are extracted together, a square at a time, which suits the cache.
    const BATCH: usize = 64;
    let side = rows.len() as isize;
    rows.iter().for_each(|row| search(row));
    let mut lines = vec![vec![[0; BATCH]; rows.len().div_ceil(BATCH)]; BATCH];
    for (slant, tops) in [(0, 0..side), (1, 1 - side..side), (-1, 0..2 * side - 1)] {
        for top in tops.step_by(BATCH) {
            let mut squares = 0;
            for (first, rows) in (0..).step_by(BATCH).zip(rows.chunks(BATCH)) {
                let (mut square, mut is_on_grid) = ([[0; BATCH]; BATCH], false);
                for ((index, row), part) in (first..).zip(rows).zip(&mut square) {
                    let left = top + slant * index;
                    let (from, to) = (left.max(0), side.min(left + BATCH as isize));
                    if from < to {
                        let letters = &row[from as usize..to as usize];
                        part[(from - left) as usize..][..letters.len()].copy_from_slice(letters);
                        is_on_grid = true;
                    }
                }
                for (column, line) in (0..BATCH).zip(&mut lines).filter(|_| is_on_grid) {
                    line[squares] = std::array::from_fn(|row| square[row][column]);
                }
                squares += usize::from(is_on_grid);
            }
            lines.iter().for_each(|line| search(line[..squares].as_flattened()));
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

fn aho_corasick(rows: &[&[u8]], words: &[String]) -> Option<Vec<u64>> {
    // The DFA is the faster kind until it takes long to build and outgrows the cache.
    let kind =
        if words.len() <= 10_000 { AhoCorasickKind::DFA } else { AhoCorasickKind::ContiguousNFA };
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

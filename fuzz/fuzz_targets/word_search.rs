//! Any bytes are a puzzle whose words can be looked for, or a clear error.

#![no_main]

use gridsleuth::Budget;
use gridsleuth::words::{Blocklist, FindOptions, Finder, LetterGrid, Puzzle, check};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(Puzzle { grid, words, .. }) = Puzzle::read(bytes) else { return };
    let mut options = FindOptions::default();
    (options.wrap, options.ignore_accents) = (bytes.len() & 1 == 1, bytes.len() & 2 == 2);
    let (finder, budget) = (Finder::new(&grid, &words, options), Budget::unlimited());
    let mut counts = vec![0; words.len()];
    for found in finder.matches(&budget).flatten() {
        assert!(is_on_letters(&grid, found));
        counts[found.word] += 1;
    }
    assert_eq!(finder.count(&budget), Ok(counts));
    check(&grid, &words, &Blocklist::empty(), options, &budget).unwrap();
});

fn is_on_letters(grid: &LetterGrid, found: gridsleuth::words::Match) -> bool {
    found.cells(grid).filter_map(|cell| grid.letter(cell)).count() == found.length
}

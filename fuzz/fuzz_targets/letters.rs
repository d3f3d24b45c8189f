//! The readers of word searches, word lists and shapes.
#![no_main]

use gridsleuth::words::{Puzzle, Shape, WordList};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let _ = Puzzle::read(input);
    let _ = WordList::read(input, None);
    let _ = Shape::read_mask(input);
});

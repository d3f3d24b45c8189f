//! The readers of word searches, word lists and shapes, on a file and on a table of its words.
#![no_main]

use gridsleuth::words::{Entries, Puzzle, Shape, WordList};
use gridsleuth::{Budget, Input, Table, Value};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (budget, mut table) = (Budget::unlimited(), Table::default());
    for line in String::from_utf8_lossy(bytes).lines() {
        table.push_row(line.split(' ').map(Value::Text));
    }
    for input in [Input::file(bytes), Input::table(&table)] {
        let _ = Puzzle::read_input(input, &budget);
        let _ = Shape::read_mask_input(input);
        for entries in [Entries::Guessed(None), Entries::Column("2"), Entries::Lines] {
            let _ = WordList::read_input(input, entries, &budget);
        }
    }
});

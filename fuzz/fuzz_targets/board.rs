//! Every notation's parser, and then every writer. The last byte chooses the options.
#![no_main]

use gridsleuth::Cell;
use gridsleuth::mines::{self, Edges, Notation, ReadOptions};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, input)) = data.split_last() else { return };
    let mut options = ReadOptions::default();
    options.notation =
        Notation::ALL.get(usize::from(choice & 31)).copied().filter(|_| choice >= 128);
    options.start = (choice & 32 != 0).then_some(Cell::new(0, 1));
    options.edges = if choice & 64 != 0 { Edges::Wrap } else { Edges::Closed };
    let Ok(reading) = mines::read(input, &options) else { return };
    let size = |board: &mines::Board| {
        (board.position().tiles().height(), board.position().tiles().width())
    };
    if reading.board.position().tiles().values().len() > 1000 {
        return;
    }
    for &notation in Notation::ALL {
        let Ok(written) = mines::write(&reading.board, notation) else { continue };
        let mut options = ReadOptions::default();
        options.notation = Some(notation);
        let text = String::from_utf8_lossy(&written.bytes);
        let back = mines::read(&written.bytes, &options).unwrap_or_else(|e| panic!("{text}{e}"));
        assert_eq!(size(&back.board), size(&reading.board), "{text}");
    }
});

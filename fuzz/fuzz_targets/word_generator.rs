//! Any bytes are a word list, a dictionary and a mask, or a clear error; and a short list gives a
//! puzzle or a refusal.

#![no_main]

use std::sync::atomic::{AtomicUsize, Ordering};

use gridsleuth::Budget;
use gridsleuth::words::{Blocklist, Generator, Level, Settings, Shape, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = (WordList::read_dictionary(bytes), Shape::read_mask(bytes));
    let Ok(list) = WordList::read(bytes, None) else { return };
    let mut settings = Settings::default();
    (settings.lower_case, settings.ignore_accents) = (bytes.len() & 1 == 1, bytes.len() & 2 == 2);
    settings.level = if bytes.len() & 4 == 4 { Level::Expert } else { Level::Easy };
    (settings.height, settings.width, settings.blocklist) = (Some(9), Some(12), Blocklist::empty());
    let asked = AtomicUsize::new(0);
    let budget = Budget::unlimited().stop_when(move || asked.fetch_add(1, Ordering::Relaxed) > 16);
    if let Ok(generator) = Generator::new(&list.words[..list.words.len().min(4)], settings)
        && let Ok(sheet) = generator.sheet(0, 0, &budget)
    {
        assert_eq!(sheet.placements.len(), sheet.words.len());
    }
});

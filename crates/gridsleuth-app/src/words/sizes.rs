//! Whether the sheets of a run have one size.

use std::collections::BTreeSet;
use std::fmt;

use gridsleuth::{Note, Remedy, Setting};
use gridsleuth_render::words::Worksheet;

/// The fill that is suggested. It leaves a letter of filler for each letter of the words.
const HALF_FULL: usize = 50;

/// The widths and heights that the sheets of a run have had.
#[derive(Default)]
pub struct SheetSizes(BTreeSet<(usize, usize)>);

impl SheetSizes {
    /// Counts the size of one more sheet.
    pub fn add(&mut self, Worksheet { sheet, .. }: &Worksheet) {
        self.0.insert((sheet.grid.width(), sheet.grid.height()));
    }

    /// A note if they differ.
    pub fn note(&self) -> Option<Note> {
        let remedy = Remedy::set("give them one roomy size", "fill", Setting::Number(HALF_FULL));
        let text = format!("the sheets differ in size, from {self}");
        (self.0.len() > 1).then(|| Note::new(text).with(remedy))
    }
}

/// `9 × 9`, or `9 × 9 to 11 × 11`.
impl fmt::Display for SheetSizes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut sizes = self.0.iter().map(|(width, height)| format!("{width} × {height}"));
        let ends: Vec<String> = sizes.next().into_iter().chain(sizes.next_back()).collect();
        f.write_str(&ends.join(" to "))
    }
}

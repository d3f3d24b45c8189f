//! A game lays its mines after the first click, so that logic alone wins from there.
//!
//! It needs only this crate, with no features.

use std::time::{Duration, Instant};

use gridsleuth::mines::{GenerateError, Generator, Kind, Size};
use gridsleuth::{Budget, Cell};

fn main() -> Result<(), GenerateError> {
    let (click, seed) = (Cell::new(7, 12), 2026);
    let deadline = Instant::now() + Duration::from_secs(1);
    let budget = Budget::unlimited().stop_when(move || Instant::now() > deadline);

    let generator = Generator::new(Kind::NoGuess, Size::EXPERT).start(click);
    let board = generator.generate(seed, 0, &budget)?.board;

    println!("{}", board.plain_rows().join("\n"));
    let layout = board.layout().expect("a generated board knows its mines");
    println!("Under it lie {} mines.", layout.total());
    Ok(())
}

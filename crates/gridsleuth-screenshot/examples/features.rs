//! The link between `training/train.py` and the reader, so that the network learns from the very
//! features that it will be shown.
//!
//! Each line of input is a picture's path, then the left, top and side of each of its cells. The
//! output is, for each cell, the number of its features and then those, all as little-endian `f32`.

use std::error::Error;
use std::io::{self, BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        let line = line?;
        let mut words = line.split('\t');
        let file = std::fs::read(words.next().unwrap_or_default())?;
        let numbers = words.map(str::parse).collect::<Result<Vec<f32>, _>>()?;
        for features in gridsleuth_screenshot::training_features(&file, numbers.as_chunks().0)? {
            let features = features.unwrap_or_default();
            for number in [features.len() as f32].into_iter().chain(features) {
                output.write_all(&number.to_le_bytes())?;
            }
        }
    }
    Ok(output.flush()?)
}

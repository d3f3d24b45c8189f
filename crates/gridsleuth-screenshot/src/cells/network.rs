//! Names a glyph by its shape alone. `training/train.py` makes the weights, from drawings of its
//! own.

use std::sync::LazyLock;

/// The inputs that the weights were trained for.
pub(super) const FEATURES: usize = 264;

/// The outputs. The digits 0 to 8 come first, each at its own number.
pub(super) const FLAG: usize = 9;
pub(super) const MINE: usize = 10;
pub(super) const QUESTION_MARK: usize = 11;
/// Noise or shading in a blank cell.
pub(super) const NOTHING: usize = 12;
/// Anything else, such as a letter or a pointer.
pub(super) const FOREIGN: usize = 13;
pub(super) const CLASSES: usize = 14;

const WIDTHS: [usize; 4] = [FEATURES, 160, 80, CLASSES];

/// For each layer: a little-endian `f32` that scales it, and a row of `i8` for each input, then one
/// for the bias.
static FILE: &[u8] = include_bytes!("network.bin");

static LAYERS: LazyLock<Vec<Vec<f32>>> = LazyLock::new(|| {
    let mut rest = FILE;
    let layer = |widths: &[usize]| {
        let (scale, weights) = rest.split_first_chunk().expect("the file has every layer");
        let (weights, later) = weights.split_at((widths[0] + 1) * widths[1]);
        rest = later;
        weights
            .iter()
            .map(|weight| f32::from(weight.cast_signed()) * f32::from_le_bytes(*scale))
            .collect()
    };
    WIDTHS.windows(2).map(layer).collect()
});

/// The logarithms of the odds of each class, up to a constant.
pub(super) fn logits(features: &[f32; FEATURES]) -> [f32; CLASSES] {
    let mut values = features.to_vec();
    for (layer, &width) in LAYERS.iter().zip(&WIDTHS[1..]) {
        let mut sums = vec![0.0; width];
        // Skipping what is not positive is the rectifier. No feature is negative.
        let inputs = values.iter().chain(&[1.0]).zip(layer.chunks_exact(width));
        for (input, weights) in inputs.filter(|&(&input, _)| input > 0.0) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += input * weight);
        }
        values = sums;
    }
    std::array::from_fn(|class| values[class])
}

//! Finds the rectangles of equal square cells in a picture.
//!
//! Windows in which long straight edges repeat, across and down alike, give [`seeds`]. From each,
//! the lattice is fitted to the edges and cut to the rectangle of cells that have [`sides`], again
//! and again over a growing area, until it stays the same.

mod edges;
mod seeds;
mod sides;

use std::ops::Range;

use self::edges::{Edges, Luma};
use self::seeds::Seed;
use crate::picture::Picture;
use crate::statistics::argmax;

/// Equally spaced cells along one axis. A pixel `x` covers `x..x + 1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ruling {
    pub(crate) start: f32,
    pub(crate) pitch: f32,
    pub(crate) count: usize,
}

/// The sides at which a board runs off the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cut {
    /// Above the first row.
    pub top: bool,
    /// Below the last row.
    pub bottom: bool,
    /// Before the first column.
    pub left: bool,
    /// After the last column.
    pub right: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    pub(crate) columns: Ruling,
    pub(crate) rows: Ruling,
    pub(crate) cut: Cut,
}

const FEWEST_ALONG: usize = 3;
const FEWEST_CELLS: usize = 16;

impl Ruling {
    /// Where a cell starts. Fractions lie within it.
    pub(crate) fn at(&self, index: f32) -> f32 {
        self.start + index * self.pitch
    }

    pub(crate) fn end(&self) -> f32 {
        self.at(self.count as f32)
    }

    /// The pixels short of the outer borders, whose edges are those of the frame.
    fn inner_pixels(&self) -> Range<usize> {
        let margin = if self.count > 3 { 0.5 * self.pitch } else { 0.0 };
        (self.start + margin).round() as usize..(self.end() - margin).round() as usize
    }

    /// The same cells, with the pitch and phase of a better fit.
    fn aligned_to(&self, fit: &Self) -> Self {
        let first = ((self.start - fit.start) / fit.pitch).round();
        Self { start: fit.at(first), pitch: fit.pitch, count: self.count }
    }

    fn part(&self, cells: Range<usize>) -> Self {
        Self { start: self.at(cells.start as f32), pitch: self.pitch, count: cells.len() }
    }

    /// With up to `more` cells added at each end, as far as they lie on a picture of this length.
    fn extended(&self, more: usize, length: usize) -> Self {
        const MAY_BE_CUT: f32 = 0.2;
        let room = |pixels: f32| (pixels / self.pitch + MAY_BE_CUT).floor().min(more as f32);
        let (before, after) = (room(self.start), room(length as f32 - self.end()));
        let count = (self.count as f32 + before + after) as usize;
        Self { start: self.at(-before), pitch: self.pitch, count }
    }

    /// The cells of about this pitch whose borders lie on the peaks of an edge profile, which
    /// starts at the pixel `first`. Their pitch is off by no more than `slack` pixels.
    fn fit(profile: &[f32], first: usize, pitch: f32, slack: f32) -> Self {
        const STEPS: i32 = 12;
        let bins = (2.0 * pitch).min(64.0) as usize;
        let sharpness = |pitch| folded(profile, pitch, bins).iter().map(|bin| bin * bin).sum();
        let sharpest = |around: f32, slack: f32| {
            let pitches = (-STEPS..=STEPS).map(|step| around + slack * step as f32 / STEPS as f32);
            let pitches: Vec<f32> = pitches.collect();
            pitches[argmax(&pitches.iter().map(|&pitch| sharpness(pitch)).collect::<Vec<_>>())]
        };
        let pitch = sharpest(sharpest(pitch, slack), slack / STEPS as f32);
        let phase = border_of(&folded(profile, pitch, bins)) * pitch;
        // The first border may lie a little before the profile.
        let phase = if phase > 0.7 * pitch { phase - pitch } else { phase };
        let count = ((profile.len() as f32 - phase) / pitch + 0.3) as usize;
        Self { start: first as f32 + phase, pitch, count }
    }
}

/// The mean of the profile at each phase of the pitch.
fn folded(profile: &[f32], pitch: f32, bins: usize) -> Vec<f32> {
    let mut sums = vec![(0.0, 0.0); bins];
    for (pixel, value) in profile.iter().enumerate() {
        // Each pixel is spread over its own width, so that no pitch gains from landing on a bin.
        for within in [0.25, 0.75] {
            let place = ((pixel as f32 + within) / pitch).fract() * bins as f32;
            let (bin, share) = (place as usize, place.fract());
            for (bin, weight) in [(bin % bins, 1.0 - share), ((bin + 1) % bins, share)] {
                sums[bin] = (sums[bin].0 + weight * value, sums[bin].1 + weight);
            }
        }
    }
    sums.into_iter().map(|(sum, weight): (f32, f32)| sum / weight.max(0.01)).collect()
}

/// The middle of the edges around the strongest, as a phase from 0 to 1. A border is a bundle of
/// edges: those of two bevels, or the two sides of a gap.
fn border_of(folded: &[f32]) -> f32 {
    let (bins, strongest) = (folded.len() as i32, argmax(folded));
    let lowest = folded.iter().copied().fold(f32::MAX, f32::min);
    let floor = lowest + 0.25 * (folded[strongest] - lowest);
    let mut middle = strongest as f32;
    for reach in [0.35, 0.25] {
        let (centre, reach) = (middle.round() as i32, (reach * bins as f32) as i32);
        let weight = |bin: i32| (folded[bin.rem_euclid(bins) as usize] - floor).max(0.0).sqrt();
        let near = centre - reach..=centre + reach;
        let moment: f32 = near.clone().map(|bin| bin as f32 * weight(bin)).sum();
        middle = moment / near.map(weight).sum::<f32>().max(1e-6);
    }
    (middle / bins as f32).rem_euclid(1.0)
}

impl Lattice {
    /// Just these rows and columns, if they are enough for a board.
    pub(crate) fn part(&self, rows: Range<usize>, columns: Range<usize>) -> Option<Self> {
        let part =
            Self { rows: self.rows.part(rows), columns: self.columns.part(columns), ..*self };
        (part.rows.count.min(part.columns.count) >= FEWEST_ALONG && part.cells() >= FEWEST_CELLS)
            .then_some(part)
    }

    pub(crate) fn cells(&self) -> usize {
        self.columns.count * self.rows.count
    }

    fn area(&self) -> f32 {
        self.cells() as f32 * self.columns.pitch * self.rows.pitch
    }

    fn contains(&self, x: f32, y: f32) -> bool {
        (self.columns.start..self.columns.end()).contains(&x)
            && (self.rows.start..self.rows.end()).contains(&y)
    }

    fn centre(&self) -> (f32, f32) {
        let middle = |ruling: Ruling| ruling.at(ruling.count as f32 / 2.0);
        (middle(self.columns), middle(self.rows))
    }
}

/// The lattices of the picture, the largest first.
pub(crate) fn find(picture: &Picture) -> Vec<Lattice> {
    /// A bound on the work for pictures full of patterns.
    const MOST_TRIES: usize = 400;
    let luma = Luma::of(picture);
    let edges = Edges::of(&luma);
    let mut found: Vec<Lattice> = Vec::new();
    let mut tries = 0;
    for seed in seeds::find(&edges) {
        let (x, y) = seed.centre();
        let is_known = found.iter().any(|known| {
            known.contains(x, y)
                && seed.pitch < 8.0 * known.rows.pitch
                && seed.pitch > 0.7 * known.rows.pitch
        });
        if !is_known && tries < MOST_TRIES {
            tries += 1;
            found.extend(grow(&luma, &edges, &seed));
        }
    }
    found.sort_by(|a, b| b.area().total_cmp(&a.area()));
    let mut apart: Vec<Lattice> = Vec::new();
    for lattice in found {
        let (x, y) = lattice.centre();
        if !apart.iter().any(|larger| larger.contains(x, y)) {
            apart.push(lattice);
        }
    }
    apart
}

fn grow(luma: &Luma, edges: &Edges, seed: &Seed) -> Option<Lattice> {
    const MOST_ROUNDS: usize = 10;
    let fit = |across: Range<usize>, down: Range<usize>, pitches: [f32; 2], slack: f32| {
        let [x_profile, y_profile] = edges.profiles(&across, &down, (3.0 * pitches[0]) as usize);
        let columns = Ruling::fit(&x_profile, across.start, pitches[0], slack);
        let rows = Ruling::fit(&y_profile, down.start, pitches[1], slack);
        Lattice { columns, rows, cut: Cut::default() }
    };
    let mut lattice = fit(seed.across.clone(), seed.down.clone(), [seed.pitch; 2], 1.0);
    for round in 0..MOST_ROUNDS {
        let Lattice { columns, rows, .. } = lattice;
        // The fit holds for about as far again as the area that it was made on.
        let more = |ruling: Ruling| if round == 0 { 0 } else { ruling.count / 2 + 1 };
        let around = Lattice {
            columns: columns.extended(more(columns), luma.width),
            rows: rows.extended(more(rows), luma.height),
            ..lattice
        };
        let board = sides::best_rectangle(luma, &around, &lattice)?;
        let fewest = board.columns.count.min(board.rows.count);
        if fewest < FEWEST_ALONG - usize::from(round == 0) {
            return None;
        }
        let has_settled = (board.columns.count, board.rows.count) == (columns.count, rows.count);
        // Text beside a board can keep its outer row coming and going. Reading the cells settles that.
        if round > 1 && has_settled || round + 1 == MOST_ROUNDS {
            let is_square = (columns.pitch / rows.pitch - 1.0).abs() < 0.08;
            let cut = sides::cut(luma, &board);
            return (is_square && board.cells() >= FEWEST_CELLS)
                .then_some(Lattice { cut, ..board });
        }
        // Until the board is large, the two axes know its pitch better together than apart.
        let common = (columns.pitch * columns.count as f32 + rows.pitch * rows.count as f32)
            / (columns.count + rows.count) as f32;
        let pitches = if fewest < 6 { [common; 2] } else { [columns.pitch, rows.pitch] };
        let slack = (0.25 * columns.pitch / fewest as f32).min(1.0);
        let inner = fit(board.columns.inner_pixels(), board.rows.inner_pixels(), pitches, slack);
        lattice.columns = board.columns.aligned_to(&inner.columns);
        lattice.rows = board.rows.aligned_to(&inner.rows);
    }
    None
}

use super::Weight;

/// The layouts in which one variable is a mine, and those in which it is safe.
///
/// In the engine's example `b` has 3 and 4. Both are kept, because a rounded difference could not
/// tell "always" from "nearly always".
#[derive(Clone, Debug)]
pub(crate) struct Marginal<W> {
    pub(crate) mine: W,
    pub(crate) safe: W,
}

impl<W: Weight> Marginal<W> {
    pub(crate) fn zero() -> Self {
        Self { mine: W::zero(), safe: W::zero() }
    }

    /// Adds the `ways` to put `mines` among `size` alike variables, each with these completions.
    pub(crate) fn add(&mut self, mines: usize, size: usize, ways: &W, completions: &W) {
        debug_assert!(mines <= size);
        self.mine.add_product(&ways.scaled(mines, size), completions);
        self.safe.add_product(&ways.scaled(size - mines, size), completions);
    }

    pub(crate) fn opposite(&self) -> Self {
        Self { mine: self.safe.clone(), safe: self.mine.clone() }
    }

    /// The chance of a mine, which is exactly 0 or 1 only if that is forced.
    pub(crate) fn probability(&self, layouts: &W) -> f64 {
        match self.forced() {
            Some(mine) => f64::from(u8::from(mine)),
            // A chance can lie nearer to 0 or 1 than a float tells.
            None => self.mine.divided_by(layouts).clamp(f64::MIN_POSITIVE, 1f64.next_down()),
        }
    }

    pub(crate) fn forced(&self) -> Option<bool> {
        (self.mine.is_zero() != self.safe.is_zero()).then(|| self.safe.is_zero())
    }
}

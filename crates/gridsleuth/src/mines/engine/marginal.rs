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

    /// Whether it has no layout at all.
    pub(crate) fn is_zero(&self) -> bool {
        self.mine.is_zero() && self.safe.is_zero()
    }

    pub(crate) fn chance(&self, layouts: &W) -> Chance {
        let share = |part: &W| uncertain(part.divided_by(layouts));
        let undecided = || Chance { mine: share(&self.mine), safe: share(&self.safe) };
        self.forced().map_or_else(undecided, Chance::certain)
    }

    pub(crate) fn forced(&self) -> Option<bool> {
        (self.mine.is_zero() != self.safe.is_zero()).then(|| self.safe.is_zero())
    }
}

/// How likely a variable is to have each value. It is exactly 0 or 1 only if that is forced.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chance {
    pub(crate) mine: f64,
    pub(crate) safe: f64,
}

impl Chance {
    pub(super) fn certain(mine: bool) -> Self {
        Self { mine: u8::from(mine).into(), safe: u8::from(!mine).into() }
    }

    pub(crate) fn forced(self) -> Option<bool> {
        (self.mine == 0.0 || self.safe == 0.0).then_some(self.safe == 0.0)
    }

    pub(super) fn undecided(mine: f64) -> Self {
        Self { mine: uncertain(mine), safe: uncertain(1.0 - mine) }
    }
}

/// A chance can lie nearer to 0 or 1 than a float tells.
fn uncertain(chance: f64) -> f64 {
    chance.clamp(f64::MIN_POSITIVE, 1f64.next_down())
}

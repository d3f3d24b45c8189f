use crate::random::Random;
use crate::{Budget, Stopped};

/// Valid inputs that all test one thing.
///
/// ```
/// use gridsleuth::Budget;
/// use gridsleuth::judge::Problem;
///
/// let family = Problem::Deik.families().iter().find(|it| it.name() == "one-mine").unwrap();
/// let input = family.generate(7, 0, &Budget::unlimited())?;
/// assert_eq!(input.lines().nth(1), Some("1"));
/// # Ok::<(), gridsleuth::Stopped>(())
/// ```
#[derive(Debug)]
pub struct Family {
    pub(super) name: &'static str,
    pub(super) summary: &'static str,
    pub(super) variants: usize,
    /// Makes an input of the variant with this number.
    pub(super) make: fn(usize, &mut Random, &Budget) -> Result<String, Stopped>,
}

impl Family {
    /// Its name, in lower case with hyphens.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What its inputs have in common.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// Any run of this many inputs has each of its variants, such as each of the eight directions.
    pub fn variants(&self) -> usize {
        self.variants
    }

    /// Input `index` of the run with this seed. It is the same on every platform.
    pub fn generate(&self, seed: u64, index: u64, budget: &Budget) -> Result<String, Stopped> {
        let variants = self.variants as u64;
        let variant = (seed % variants + index % variants) % variants;
        (self.make)(variant as usize, &mut Random::new(seed, index), budget)
    }
}

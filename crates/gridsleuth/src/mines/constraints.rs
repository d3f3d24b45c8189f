use super::analyze::chances;
use super::engine::{Lists, System};
use super::instance::Instance;
use super::solve::solve_instance;
use super::{Solution, Unsolved, Verdicts};
use crate::Budget;

/// A puzzle on any geometry, as clues of the form "exactly n of these cells are mines".
///
/// Cells are numbered from 0, and so are clues, in the order in which they are added.
///
/// ```
/// use gridsleuth::Budget;
/// use gridsleuth::mines::Constraints;
///
/// let mut ring = Constraints::new(4);
/// ring.exactly(1, [0, 1]).exactly(1, [1, 2]).exactly(1, [0, 2, 3]).total(2);
/// let solution = ring.solve(&Budget::unlimited())?;
/// assert_eq!(solution.verdicts.mines, [1, 3]);
/// # Ok::<(), gridsleuth::mines::Unsolved<usize>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Constraints {
    cells: u32,
    members: Lists,
    needs: Vec<i32>,
    total: Option<usize>,
}

/// How likely each cell of some [`Constraints`] is to hold a mine, with every layout that fits
/// counted once.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Chances {
    /// Every forced cell, as [`Constraints::solve`] finds them.
    pub verdicts: Verdicts<usize>,
    /// The chance of a mine in each cell, within 1e-9. It is exactly 0 or 1 only where that is
    /// proven.
    pub probabilities: Vec<f64>,
    /// The decimal logarithm of the number of layouts.
    pub log10_layouts: f64,
}

impl Constraints {
    /// This many cells, of which nothing is known yet.
    ///
    /// # Panics
    ///
    /// If there are more than 2³⁰.
    pub fn new(cells: usize) -> Self {
        assert!(cells <= 1 << 30, "{cells} cells are too many");
        Self { cells: cells as u32, members: Lists::default(), needs: Vec::new(), total: None }
    }

    /// Adds the clue that exactly `mines` of these cells are mines. Each cell counts once.
    ///
    /// # Panics
    ///
    /// If one of the cells does not exist.
    pub fn exactly(&mut self, mines: usize, cells: impl IntoIterator<Item = usize>) -> &mut Self {
        let checked = |cell: usize| {
            assert!(cell < self.cells as usize, "there is no cell {cell} among {}", self.cells);
            cell as u32
        };
        let mut cells: Vec<u32> = cells.into_iter().map(checked).collect();
        cells.sort_unstable();
        cells.dedup();
        self.members.push(cells);
        self.needs.push(mines.try_into().unwrap_or(i32::MAX));
        self
    }

    /// Sets the number of mines in all the cells.
    pub fn total(&mut self, mines: usize) -> &mut Self {
        self.total = Some(mines);
        self
    }

    /// Finds every cell that is forced.
    pub fn solve(&self, budget: &Budget) -> Result<Solution<usize>, Unsolved<usize>> {
        solve_instance(self, budget)
    }

    /// Works out every cell's chance of holding a mine.
    ///
    /// ```
    /// use gridsleuth::Budget;
    /// use gridsleuth::mines::Constraints;
    ///
    /// let mut row = Constraints::new(6);
    /// row.exactly(1, [0, 1]).total(2);
    /// let chances = row.chances(&Budget::unlimited())?;
    /// assert_eq!(chances.probabilities, [0.5, 0.5, 0.25, 0.25, 0.25, 0.25]);
    /// # Ok::<(), gridsleuth::mines::Unsolved<usize>>(())
    /// ```
    pub fn chances(&self, budget: &Budget) -> Result<Chances, Unsolved<usize>> {
        let (verdicts, cells, log10_layouts) = chances(self, budget)?;
        let probabilities = cells.into_iter().flatten().collect();
        Ok(Chances { verdicts, probabilities, log10_layouts })
    }
}

impl Instance for Constraints {
    type Name = usize;

    fn system(&self) -> System {
        let needs = self.needs.iter().copied();
        System::new(vec![None; self.cells as usize], self.members.clone(), needs, self.total)
    }

    fn cell_count(&self) -> usize {
        self.cells as usize
    }

    fn variables(&self) -> impl Iterator<Item = (u32, usize)> {
        (0..self.cells).zip(0..)
    }

    fn name_constraints(&self, constraints: &[u32]) -> Vec<usize> {
        constraints.iter().map(|&id| id as usize).collect()
    }
}

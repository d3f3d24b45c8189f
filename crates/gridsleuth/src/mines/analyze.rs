use std::f64::consts::LN_10;

use num_bigint::BigUint;

use super::engine::{self, F64_VARIABLES, Marginal, System, Weight, Wide};
use super::instance::Instance;
use super::{Position, Unsolved, Verdicts};
use crate::{Budget, Grid, Stopped};

/// How likely each cell is to hold a mine, with every layout that fits counted once.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// Every forced cell, as [`solve`](super::solve) finds them.
    pub verdicts: Verdicts,
    /// The chance of a mine in each cell that is not open, within 1e-9. It is exactly 0 or 1 only
    /// where that is proven.
    pub probabilities: Grid<Option<f64>>,
    /// The decimal logarithm of the number of layouts.
    pub log10_layouts: f64,
}

/// Numbers of layouts, exact and in decimal digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fractions {
    /// The layouts that fit.
    pub layouts: String,
    /// For each cell that is not open, those with a mine there.
    pub mine_layouts: Grid<Option<String>>,
}

impl Fractions {
    /// The most cells that a board may have, since each gets a number with thousands of digits.
    pub const MAX_CELLS: usize = 10_000;
}

/// Works out every cell's chance of holding a mine.
///
/// ```
/// use gridsleuth::mines::{Position, analyze};
/// use gridsleuth::{Budget, Cell};
///
/// let position: Position = "1??\n???".parse()?;
/// let analysis = analyze(&position.with_total(2), &Budget::unlimited())?;
/// assert_eq!(analysis.probabilities[Cell::new(0, 2)], Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyze(position: &Position, budget: &Budget) -> Result<Analysis, Unsolved> {
    let (counts, log10_layouts) = chances(position, budget)?;
    let verdicts = position.verdicts(&counts.settled);
    Ok(Analysis { verdicts, probabilities: on_grid(position, counts.cells), log10_layouts })
}

/// Each cell's chance of a mine, and the decimal logarithm of the number of layouts.
pub(super) fn chances<I: Instance>(
    instance: &I,
    budget: &Budget,
) -> Result<(CellCounts<f64>, f64), Unsolved<I::Name>> {
    instance.check_room()?;
    let system = instance.system();
    let (counts, ln_layouts) = if system.unknown_count() <= F64_VARIABLES {
        let (counts, layouts) =
            count_cells(instance, system, budget, Marginal::<f64>::probability)?;
        (counts, Weight::ln(&layouts))
    } else {
        let (counts, layouts) =
            count_cells(instance, system, budget, Marginal::<Wide>::probability)?;
        (counts, layouts.ln())
    };
    // Rounding must not make one layout look like fewer.
    Ok((counts, (ln_layouts / LN_10).max(0.0)))
}

/// Counts the layouts exactly. Boards over [`Fractions::MAX_CELLS`] are refused.
///
/// ```
/// let exact = gridsleuth::mines::fractions(&"1?\n??".parse()?, &gridsleuth::Budget::unlimited())?;
/// assert_eq!(exact.layouts, "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fractions(position: &Position, budget: &Budget) -> Result<Fractions, Unsolved> {
    let (system, cells) = (position.system(), position.cell_count());
    if cells > Fractions::MAX_CELLS {
        let reason = Stopped::TooLarge { cells, limit: Fractions::MAX_CELLS };
        return Err(position.stopped(reason, &system));
    }
    let digits = |marginal: &Marginal<BigUint>, _: &BigUint| marginal.mine.to_string();
    let (counts, layouts) = count_cells(position, system, budget, digits)?;
    Ok(Fractions { layouts: layouts.to_string(), mine_layouts: on_grid(position, counts.cells) })
}

fn on_grid<T>(position: &Position, cells: Vec<T>) -> Grid<T> {
    Grid::from_vec(position.tiles().height(), position.tiles().width(), cells)
}

/// What counting tells of each cell.
pub(super) struct CellCounts<T> {
    /// The system with every forced variable assigned.
    pub(super) settled: System,
    /// `None` for a cell that is open.
    pub(super) cells: Vec<Option<T>>,
}

/// What `describe` makes of each cell's marginal, and the number of layouts.
fn count_cells<I: Instance, W: Weight, T: Clone>(
    instance: &I,
    mut system: System,
    budget: &Budget,
    describe: impl Fn(&Marginal<W>, &W) -> T,
) -> Result<(CellCounts<T>, W), Unsolved<I::Name>> {
    let count = engine::count::<W>(&mut system, budget);
    let count = count.map_err(|halt| instance.unsolved(halt, &system, budget))?;
    let layouts = count.layouts();
    let mine = describe(&Marginal { mine: layouts.clone(), safe: W::zero() }, layouts);
    let safe = describe(&Marginal { mine: W::zero(), safe: layouts.clone() }, layouts);
    let loose = describe(count.loose(), layouts);

    let cell_count = instance.cell_count();
    let mut cells = vec![None; cell_count];
    instance.variables().for_each(|(variable, _)| {
        let description =
            system.value(variable).map_or(&loose, |is_mine| if is_mine { &mine } else { &safe });
        cells[variable as usize] = Some(description.clone());
    });
    for (group, marginal) in count.groups() {
        let description = describe(marginal, layouts);
        for &variable in group.iter().filter(|&&variable| (variable as usize) < cell_count) {
            cells[variable as usize] = Some(description.clone());
        }
    }
    count.assign_forced(&mut system);
    Ok((CellCounts { settled: system, cells }, layouts.clone()))
}

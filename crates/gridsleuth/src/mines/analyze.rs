use std::f64::consts::LN_10;

use num_bigint::BigUint;

use super::engine::{self, F64_VARIABLES, Share, System, Weight, Wide};
use super::solve::Puzzle;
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
    let system = position.system();
    if system.unknown_count() <= F64_VARIABLES {
        analyze_in::<f64>(position, system, budget)
    } else {
        analyze_in::<Wide>(position, system, budget)
    }
}

fn analyze_in<W: Weight>(
    position: &Position,
    system: System,
    budget: &Budget,
) -> Result<Analysis, Unsolved> {
    let (system, layouts, probabilities) =
        count_cells(position, system, budget, Share::<W>::probability)?;
    // Rounding must not make one layout look like fewer.
    let log10_layouts = (layouts.ln() / LN_10).max(0.0);
    Ok(Analysis { verdicts: position.verdicts(&system), probabilities, log10_layouts })
}

/// Counts the layouts exactly. Boards over [`Fractions::MAX_CELLS`] are refused.
///
/// ```
/// let exact = gridsleuth::mines::fractions(&"1?\n??".parse()?, &gridsleuth::Budget::unlimited())?;
/// assert_eq!(exact.layouts, "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fractions(position: &Position, budget: &Budget) -> Result<Fractions, Unsolved> {
    let (system, cells) = (position.system(), position.tiles().values().len());
    if cells > Fractions::MAX_CELLS {
        let reason = Stopped::TooLarge { cells, limit: Fractions::MAX_CELLS };
        return Err(position.stopped(reason, &system));
    }
    let digits = |share: &Share<BigUint>, _: &BigUint| share.mine.to_string();
    let (_, layouts, mine_layouts) = count_cells(position, system, budget, digits)?;
    Ok(Fractions { layouts: layouts.to_string(), mine_layouts })
}

/// The settled system, the number of layouts, and what `describe` makes of each cell's share.
fn count_cells<W: Weight, T: Clone>(
    position: &Position,
    mut system: System,
    budget: &Budget,
    describe: impl Fn(&Share<W>, &W) -> T,
) -> Result<(System, W, Grid<Option<T>>), Unsolved> {
    let census = engine::count::<W>(&mut system, budget);
    let census = census.map_err(|halt| position.unsolved(halt, &system, budget))?;
    let layouts = census.tally.layouts();
    let mine = describe(&Share { mine: layouts.clone(), safe: W::zero() }, layouts);
    let safe = describe(&Share { mine: W::zero(), safe: layouts.clone() }, layouts);
    let loose = describe(census.tally.loose(), layouts);

    let tiles = position.tiles();
    let mut cells = vec![None; tiles.values().len()];
    position.variables().for_each(|(variable, _)| {
        let description =
            system.value(variable).map_or(&loose, |is_mine| if is_mine { &mine } else { &safe });
        cells[variable as usize] = Some(description.clone());
    });
    for (group, share) in census.groups() {
        let description = describe(share, layouts);
        for &variable in
            group.iter().filter(|&&variable| (variable as usize) < tiles.values().len())
        {
            cells[variable as usize] = Some(description.clone());
        }
    }
    census.settle(&mut system);
    Ok((system, layouts.clone(), Grid::from_vec(tiles.height(), tiles.width(), cells)))
}

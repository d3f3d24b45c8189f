use std::f64::consts::LN_10;

use super::engine::{self, Chance, System};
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
    let (verdicts, cells, log10_layouts) = chances(position, budget)?;
    Ok(Analysis { verdicts, probabilities: on_grid(position, cells), log10_layouts })
}

/// The verdicts, the chance of a mine in each cell that is not open, and the decimal logarithm of
/// the number of layouts.
type Chances<C> = (Verdicts<C>, Vec<Option<f64>>, f64);

pub(super) fn chances<I: Instance>(
    instance: &I,
    budget: &Budget,
) -> Result<Chances<I::Name>, Unsolved<I::Name>> {
    instance.check_room()?;
    let mut system = instance.system();
    let mut counted = vec![None; system.values().len()];
    let mut forced = Vec::new();
    let summary = engine::chances(&mut system, budget, |group, chance| {
        group.iter().for_each(|&variable| counted[variable as usize] = Some(chance.mine));
        if let Some(mine) = chance.forced() {
            forced.extend(group.iter().map(|&variable| (variable, mine)));
        }
    });
    let summary = summary.map_err(|halt| instance.unsolved(halt, &system, budget))?;
    let loose = summary.loose.map_or(0.0, |chance| chance.mine);
    let cells = by_cell(instance, &system, counted, [0.0, 1.0], loose);
    if let Some(mine) = summary.loose.and_then(Chance::forced) {
        forced.extend(system.loose_variables().map(|variable| (variable, mine)));
    }
    forced.into_iter().for_each(|(variable, mine)| system.assign(variable, mine));
    // Rounding must not make one layout look like fewer.
    Ok((instance.verdicts(&system), cells, (summary.ln_layouts / LN_10).max(0.0)))
}

/// Counts the layouts exactly. Boards over [`Fractions::MAX_CELLS`] are refused.
///
/// ```
/// let exact = gridsleuth::mines::fractions(&"1?\n??".parse()?, &gridsleuth::Budget::unlimited())?;
/// assert_eq!(exact.layouts, "3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn fractions(position: &Position, budget: &Budget) -> Result<Fractions, Unsolved> {
    let (mut system, cells) = (position.system(), position.cell_count());
    if cells > Fractions::MAX_CELLS {
        let reason = Stopped::TooLarge { cells, limit: Fractions::MAX_CELLS };
        return Err(position.stopped(reason, &system));
    }
    let fractions = engine::count_exactly(&mut system, budget, |system, count| {
        let mut counted = vec![None; system.values().len()];
        for (group, marginal) in count.groups() {
            let digits = marginal.mine.to_string();
            group.iter().for_each(|&variable| counted[variable as usize] = Some(digits.clone()));
        }
        let (layouts, loose) = (count.layouts().to_string(), count.loose().mine.to_string());
        let cells = by_cell(position, system, counted, ["0".to_owned(), layouts.clone()], loose);
        Fractions { layouts, mine_layouts: on_grid(position, cells) }
    });
    fractions.map_err(|halt| position.unsolved(halt, &system, budget))
}

fn on_grid<T>(position: &Position, cells: Vec<T>) -> Grid<T> {
    Grid::from_vec(position.tiles().height(), position.tiles().width(), cells)
}

/// Adds to what the groups were `counted` to have, for each other cell that is not open.
fn by_cell<T: Clone>(
    instance: &impl Instance,
    system: &System,
    mut counted: Vec<Option<T>>,
    safe_and_mine: [T; 2],
    loose: T,
) -> Vec<Option<T>> {
    counted.truncate(instance.cell_count());
    instance.variables().for_each(|(variable, _)| {
        let known = system.value(variable).map(|is_mine| &safe_and_mine[usize::from(is_mine)]);
        counted[variable as usize].get_or_insert_with(|| known.unwrap_or(&loose).clone());
    });
    counted
}

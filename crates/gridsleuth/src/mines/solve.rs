use super::engine::{self, System};
use super::instance::Instance;
use super::{Position, Solution, Unsolved};
use crate::{Budget, Stopped};

/// Finds every cell that is forced, using all clues and the total. Flags are not relied on.
///
/// ```
/// use gridsleuth::mines::{Position, solve};
/// use gridsleuth::{Budget, Cell};
///
/// let position: Position = "???\n121".parse()?;
/// let solution = solve(&position, &Budget::unlimited())?;
/// assert!(solution.is_unique());
/// assert_eq!(solution.verdicts.mines, [Cell::new(0, 0), Cell::new(0, 2)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, budget: &Budget) -> Result<Solution, Unsolved> {
    solve_instance(position, budget)
}

pub(crate) fn solve_instance<I: Instance>(
    instance: &I,
    budget: &Budget,
) -> Result<Solution<I::Name>, Unsolved<I::Name>> {
    instance.check_room()?;
    let mut system = instance.system();
    let settled = engine::settle(&mut system, budget);
    let layout = settled.map_err(|halt| instance.unsolved(halt, &system, budget))?;
    let verdicts = instance.verdicts(&system);
    let undecided = instance.variables().find(|&(variable, _)| system.value(variable).is_none());
    let Some((variable, _)) = undecided else { return Ok(Solution { verdicts, examples: None }) };
    let other = layout_with(&system, variable, !layout[variable as usize], budget)
        .map_err(|reason| instance.stopped(reason, &system))?;
    Ok(Solution {
        verdicts,
        examples: Some([instance.mines_of(&layout), instance.mines_of(&other)]),
    })
}

/// A layout in which a variable that is proven undecided has this value.
pub(crate) fn layout_with(
    system: &System,
    variable: u32,
    mine: bool,
    budget: &Budget,
) -> Result<Vec<bool>, Stopped> {
    let mut system = system.clone();
    system.assign(variable, mine);
    Ok(engine::find_layout(system, budget)?.expect("an undecided variable takes both values"))
}

//! A position in which no cell is safe, reduced to its undecided cells.

use super::chances::Chances;
use crate::mines::Position;
use crate::mines::engine::{self, F64_VARIABLES, Lists, Share, System, Weight, Wide, if_possible};
use crate::mines::field::Field;
use crate::{Budget, Cell, Stopped};

/// The variables are the undecided cells, in row order.
pub(crate) struct Situation {
    pub(super) system: System,
    pub(super) cells: Vec<Cell>,
    /// For each variable, those that its number would count, in order.
    pub(super) neighbours: Lists,
}

impl Situation {
    /// `settled` is the position's system with every forced variable assigned.
    pub(crate) fn of_position(position: &Position, settled: &System) -> Self {
        let tiles = position.tiles();
        let offsets: Vec<u32> =
            (0..tiles.values().len() as u32).filter(|&id| settled.value(id).is_none()).collect();
        let live: Vec<u32> =
            (0..settled.constraint_count()).filter(|&id| settled.demand(id).unknown > 0).collect();
        let cells: Vec<Cell> =
            offsets.iter().map(|&offset| tiles.cell_at(offset as usize)).collect();
        let mut neighbours = Lists::with_capacity(cells.len(), 8 * cells.len());
        for &cell in &cells {
            // In Mosaic, a cell that turns out safe shows nothing new.
            let counted = position.counted_by(cell).filter(|_| !position.rules().counts_own_cell());
            let mut ids: Vec<u32> = counted
                .filter_map(|other| Some(cells.binary_search(&other).ok()? as u32))
                .collect();
            ids.sort_unstable();
            neighbours.push(ids);
        }
        Self { system: settled.excerpt(&live, &offsets).0, cells, neighbours }
    }

    /// The field must have nothing left to deduce.
    pub(crate) fn of_field(field: &mut Field) -> Self {
        let spots = field.unknown_spots();
        let mut ids = vec![0; field.geometry.spot_count()];
        (0..).zip(&spots).for_each(|(id, &spot)| ids[spot as usize] = id);
        let mut neighbours = Lists::with_capacity(spots.len(), 8 * spots.len());
        for &spot in &spots {
            neighbours.push(field.unknown_around(spot).map(|other| ids[other as usize]));
        }
        let cells = spots.iter().map(|&spot| field.geometry.cell(spot)).collect();
        Self { system: field.system(&spots), cells, neighbours }
    }

    pub(super) fn variables(&self) -> std::ops::Range<u32> {
        0..self.cells.len() as u32
    }

    /// Whether no clue touches the variable.
    pub(super) fn is_loose(&self, variable: u32) -> bool {
        self.system.touching(variable).is_empty()
    }
}

/// The chances in a system that has a layout.
pub(super) struct Odds {
    pub(super) ln_layouts: f64,
    /// The chance that a variable which no constraint touches is safe, if there is one.
    pub(super) loose: Option<f64>,
}

/// Counts the layouts, and tells `each_group` the chance that each of its variables is safe.
/// Variables that single constraints force are assigned and not reported.
pub(super) fn odds(
    system: &mut System,
    budget: &Budget,
    each_group: impl FnMut(&[u32], f64),
) -> Result<Option<Odds>, Stopped> {
    fn odds_in<W: Weight>(
        system: &mut System,
        budget: &Budget,
        mut each_group: impl FnMut(&[u32], f64),
    ) -> Result<Option<Odds>, Stopped> {
        let Some(census) = if_possible(engine::count::<W>(system, budget))? else {
            return Ok(None);
        };
        let layouts = census.tally.layouts();
        let safety = |share: &Share<W>| share.opposite().probability(layouts);
        census.groups().for_each(|(group, share)| each_group(group, safety(share)));
        let loose = Some(census.tally.loose())
            .filter(|share| !share.mine.is_zero() || !share.safe.is_zero());
        Ok(Some(Odds { ln_layouts: layouts.ln(), loose: loose.map(safety) }))
    }
    if system.unknown_count() <= F64_VARIABLES {
        odds_in::<f64>(system, budget, each_group)
    } else {
        odds_in::<Wide>(system, budget, each_group)
    }
}

/// As [`odds`], with the chance that each variable is safe.
pub(super) fn safeties(
    system: &mut System,
    budget: &Budget,
) -> Result<Option<(Odds, Vec<f64>)>, Stopped> {
    if system.propagate().is_err() {
        return Ok(None);
    }
    let mut counted = Vec::with_capacity(64);
    let record = |group: &[u32], safety| counted.extend(group.iter().map(|&id| (id, safety)));
    let Some(odds) = odds(system, budget, record)? else { return Ok(None) };
    let loose = odds.loose.unwrap_or(0.0);
    let known =
        system.values().iter().map(|value| value.map_or(loose, |mine| f64::from(u8::from(!mine))));
    let mut safety: Vec<f64> = known.collect();
    counted.into_iter().for_each(|(id, chance)| safety[id as usize] = chance);
    Ok(Some((odds, safety)))
}

/// A situation with its chances.
pub(super) struct Outlook<'a> {
    pub(super) situation: &'a Situation,
    safety: Vec<f64>,
    /// The variables that clues touch, and their [`Chances::doubt`].
    pub(super) front: Vec<u32>,
    pub(super) doubt: f64,
    pub(super) ln_layouts: f64,
    pub(super) budget: &'a Budget,
}

impl<'a> Outlook<'a> {
    pub(super) fn new(situation: &'a Situation, budget: &'a Budget) -> Result<Self, Stopped> {
        let (odds, safety) =
            safeties(&mut situation.system.clone(), budget)?.expect("the position is possible");
        let front = situation.variables().filter(|&cell| !situation.is_loose(cell)).collect();
        let outlook =
            Self { situation, safety, front, doubt: 0.0, ln_layouts: odds.ln_layouts, budget };
        Ok(Self { doubt: outlook.chances().doubt(&outlook.front), ..outlook })
    }

    pub(super) fn chances(&self) -> Chances<'_> {
        let Situation { system, neighbours, .. } = self.situation;
        Chances { system, neighbours, safety: &self.safety }
    }

    pub(super) fn safety(&self, variable: u32) -> f64 {
        self.safety[variable as usize]
    }

    /// The share of all layouts that a narrower count covers.
    pub(super) fn chance_of(&self, narrower: &Odds) -> f64 {
        libm::exp(narrower.ln_layouts - self.ln_layouts)
    }
}

//! What a system has been cut into, ready to be tied together through the total.

use super::circuit::Size;
use super::counted::Counted;
use super::piece::Piece;
use super::sampled::Sampled;
use super::{Halt, System, threads};
use crate::Budget;

#[derive(Default)]
pub(crate) struct Pieces {
    pub(crate) counted: Vec<Counted>,
    pub(crate) sampled: Vec<Sampled>,
}

// Tests take lower bounds, so that boards of a size that they can check go down every path.
/// With fewer terms than this in all, multiplying the pieces' polynomials is quick.
pub(super) const FEW_TERMS: usize = if cfg!(test) { 100 } else { 1000 };
/// What a gate costs on the circle, in products of two terms.
const PRODUCTS_PER_GATE: u64 = if cfg!(test) { 2 } else { 32 };

/// Whether a piece's polynomials cost more than its values on the circle.
pub(super) fn is_long(counted: &Counted) -> bool {
    counted.circuit().is_none_or(|circuit| circuit.products_per_gate() > PRODUCTS_PER_GATE)
}

impl Pieces {
    /// The variables that only the total counts.
    pub(super) fn loose(&self, system: &System) -> usize {
        let counted = self.counted.iter().map(|counted| &counted.piece);
        let sampled = self.sampled.iter().map(|sampled| &sampled.piece);
        system.unknown_count() - counted.chain(sampled).map(Piece::variable_count).sum::<usize>()
    }

    /// The total, if there is one and multiplying polynomials would be slow.
    pub(super) fn costly_total(&self, system: &System) -> Option<usize> {
        let total = usize::try_from(system.mines_left()?).ok()?;
        let spans = self.counted.iter().map(Counted::mines);
        let spans = spans.chain(self.sampled.iter().map(Sampled::mines));
        let terms: usize = spans.map(|span| span.len() - 1).sum();
        (terms > FEW_TERMS || self.counted.iter().any(is_long)).then_some(total)
    }

    /// The fewest and the most mines of the counted pieces together.
    pub(super) fn extremes(&self) -> (usize, usize) {
        let spans = self.counted.iter().map(Counted::mines);
        spans.fold((0, 0), |(fewest, most), span| (fewest + span.start, most + span.end - 1))
    }

    /// Leaves each piece the numbers of mines with which the others can make up the total.
    pub(super) fn narrow(&mut self, total: usize, loose: usize) -> Result<(), Halt> {
        debug_assert!(self.sampled.is_empty(), "a sample does not show a piece's extremes");
        let (fewest, most) = self.extremes();
        let above_fewest = total.checked_sub(fewest).ok_or(Halt::WrongTotal)?;
        let below_most = (most + loose).checked_sub(total).ok_or(Halt::WrongTotal)?;
        for counted in &mut self.counted {
            let span = counted.mines();
            let start = (span.end - 1).saturating_sub(below_most);
            counted.narrow(&(start..span.start + above_fewest + 1));
        }
        Ok(())
    }

    /// The memory of the circuits, with this much more for each piece's passes. Those that are not
    /// kept are built one at a time.
    pub(super) fn bytes(&self, for_passes: impl Fn(&Counted, Size) -> usize) -> usize {
        let (mut kept, mut rebuilt) = (0usize, 0);
        for counted in &self.counted {
            let bytes = counted.size().bytes.saturating_add(for_passes(counted, counted.size()));
            match counted.circuit() {
                Some(_) => kept = kept.saturating_add(bytes),
                None => rebuilt = rebuilt.max(bytes),
            }
        }
        kept.saturating_add(rebuilt)
    }

    pub(super) fn are_all_kept(&self) -> bool {
        self.counted.iter().all(|counted| counted.circuit().is_some())
    }

    /// What `work` makes of each counted piece and its place.
    pub(super) fn map<T: Send>(
        &self,
        budget: &Budget,
        work: impl Fn(usize, &Counted) -> Result<T, Halt> + Sync,
    ) -> Result<Vec<T>, Halt> {
        let (all, work) =
            (self.counted.iter().enumerate(), |(place, counted)| work(place, counted));
        if !self.are_all_kept() {
            return all.map(work).collect();
        }
        threads::try_map(all, |(_, counted)| counted.size().states / 4, budget, work)
    }

    /// Gives a value to each variable that its own piece forces. A sampled piece has none.
    pub(super) fn assign_forced(&self, system: &mut System) {
        for counted in &self.counted {
            for (group, mine) in counted.forced() {
                system.assign_all(&counted.piece.groups[group], mine);
            }
        }
    }

    /// A layout with this many mines in each piece, the counted ones first, of which `lay_counted`
    /// marks those. The loose variables make up the total.
    pub(super) fn layout(
        &self,
        system: &System,
        mines: &[usize],
        mut lay_counted: impl FnMut(usize, &Counted, &mut [bool]) -> Result<(), Halt>,
    ) -> Result<Vec<bool>, Halt> {
        let mut layout = system.known_mines();
        for (place, counted) in self.counted.iter().enumerate() {
            lay_counted(place, counted, &mut layout)?;
        }
        for (sampled, &mines) in self.sampled.iter().zip(&mines[self.counted.len()..]) {
            sampled.lay_mines(&mut layout, mines);
        }
        let left =
            system.mines_left().map_or(0, |left| left as usize - mines.iter().sum::<usize>());
        let loose: Vec<u32> = system.loose_variables().collect();
        // They are spread evenly, to look like a real board. Spare variables take any surplus.
        let placed = left.min(loose.len()) as u64;
        for mine in 0..placed {
            layout[loose[(mine * loose.len() as u64 / placed) as usize] as usize] = true;
        }
        debug_assert!(system.is_met_by(&layout));
        Ok(layout)
    }
}

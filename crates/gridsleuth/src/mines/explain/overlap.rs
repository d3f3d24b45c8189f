use crate::mines::engine::System;

/// The unknown members of two constraints, as three parts.
///
/// ```text
/// a b c    The 1 has no cell of its own, the 2 has `c`, and they share `a b`. The 2 must put at
/// 1 2      least one mine there, and the 1 allows at most one. So `c` is a mine.
/// ```
pub(super) struct Overlap {
    pub(super) constraints: [u32; 2],
    /// The members of each that the other lacks.
    pub(super) own: [Vec<u32>; 2],
    pub(super) shared: Vec<u32>,
    pub(super) missing: [i32; 2],
}

impl Overlap {
    pub(super) fn new(system: &System, constraints: [u32; 2]) -> Self {
        let [first, second] = constraints;
        let (shared, own_of_first): (Vec<u32>, _) = system
            .unknown_members(first)
            .partition(|member| system.members(second).contains(member));
        let own_of_second =
            system.unknown_members(second).filter(|member| !shared.contains(member)).collect();
        let missing = constraints.map(|constraint| system.demand(constraint).missing);
        Self { constraints, own: [own_of_first, own_of_second], shared, missing }
    }

    /// Each constraint that shares an unknown member with this one.
    pub(super) fn partners(system: &System, constraint: u32) -> Vec<u32> {
        let members = system.unknown_members(constraint);
        let mut partners: Vec<u32> =
            members.flat_map(|member| system.touching(member)).copied().collect();
        partners.sort_unstable();
        partners.dedup();
        partners.retain(|&partner| partner != constraint);
        partners
    }

    /// The fewest mines that one side must put in the shared part.
    pub(super) fn least_from(&self, side: usize) -> i32 {
        self.missing[side] - self.own[side].len() as i32
    }

    /// The fewest and the most mines that the shared part can hold.
    pub(super) fn bounds(&self) -> (i32, i32) {
        let least = self.least_from(0).max(self.least_from(1)).max(0);
        (least, self.missing[0].min(self.missing[1]).min(self.shared.len() as i32))
    }

    /// What the two force, given that they can both be met.
    pub(super) fn forced(&self) -> Vec<(u32, bool)> {
        let (least, most) = self.bounds();
        let parts = [
            (&self.own[0], self.missing[0] - most, self.missing[0] - least),
            (&self.own[1], self.missing[1] - most, self.missing[1] - least),
            (&self.shared, least, most),
        ];
        let extreme = parts
            .into_iter()
            .filter(|&(cells, least, most)| most == 0 || least == cells.len() as i32);
        extreme
            .flat_map(|(cells, _, most)| cells.iter().map(move |&cell| (cell, most > 0)))
            .collect()
    }
}

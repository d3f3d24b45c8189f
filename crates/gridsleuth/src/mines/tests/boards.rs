use crate::mines::{Edges, Layout, Position, Rules, Sides, Tile};
use crate::random::Random;
use crate::{Cell, Grid};

/// Small positions of every sort, one in five with a typo that may make it impossible.
pub(super) fn small_positions(seed: u64, count: u64) -> impl Iterator<Item = Position> {
    (0..count).map(move |index| {
        let random = &mut Random::new(seed, index);
        let rules = if random.chance(0.4) {
            Rules::ALL[random.below(Rules::ALL.len())]
        } else {
            Rules::Classic
        };
        let edges = match random.below(8) {
            0 => Edges::Wrap,
            1 => {
                let [top, bottom, left, right] = [(); 4].map(|()| random.chance(0.35));
                Edges::Cropped(Sides { top, bottom, left, right })
            }
            _ => Edges::Closed,
        };
        let longest = match (rules, edges) {
            (Rules::Knight, Edges::Cropped(_)) => 2,
            (_, Edges::Cropped(_)) => 3,
            (Rules::Mosaic, _) => 4,
            _ => 5,
        };
        let (height, width) = (1 + random.below(longest), 1 + random.below(longest));
        let density = 0.1 + 0.1 * random.below(5) as f64;
        let layout = Layout::new(Grid::from_fn(height, width, |_| random.chance(density)));
        let shown = if height * width > 12 { 0.6 } else { 0.4 };
        let tiles = Grid::from_fn(height, width, |cell| {
            let mine = layout.grid()[cell];
            match random.below(24) {
                0 => Tile::Flag,
                1 if mine => Tile::Mine,
                1 => Tile::Safe,
                _ if (mine && rules != Rules::Mosaic) || !random.chance(shown) => Tile::Hidden,
                _ => Tile::Clue(layout.clue_at(cell, rules, edges)),
            }
        });
        let total = match random.below(10) {
            0..=2 => None,
            3 => Some(random.below(height * width + 2)),
            _ => Some(layout.total()),
        };
        let mut position =
            Position::new(tiles).with_rules(rules).with_edges(edges).with_total(total);
        if random.chance(0.2) {
            let cell = Cell::new(random.below(height), random.below(width));
            let highest = if random.chance(0.1) { 9 } else { 3 };
            position.set(cell, Tile::Clue(random.below(highest + 1) as u8));
        }
        position
    })
}

/// Mostly the size of Beginner and now and then of Expert, after some lucky clicks. One in eight
/// has a typo or a wrong total.
pub(super) fn played_position(seed: u64, index: u64) -> Position {
    let random = &mut Random::new(seed, index);
    let (height, width) = match random.chance(0.05) {
        true => (8 + random.below(9), 8 + random.below(23)),
        false => (3 + random.below(7), 3 + random.below(7)),
    };
    let density = 0.1 + 0.05 * random.below(5) as f64;
    let layout = Layout::new(Grid::from_fn(height, width, |_| random.chance(density)));
    let edges = if random.chance(0.1) { Edges::Wrap } else { Edges::Closed };
    let total = random.chance(0.85).then(|| layout.total());
    let mut position =
        Position::new(layout.grid().map(|_| Tile::Hidden)).with_edges(edges).with_total(total);
    let any_cell = |random: &mut Random| Cell::new(random.below(height), random.below(width));
    for _ in 0..=random.below(height * width / 3) {
        let cell = any_cell(random);
        match layout.grid()[cell] {
            true => position.set(cell, Tile::Flag),
            false => layout.open(&mut position, cell, &mut Vec::new()),
        }
    }
    match random.below(16) {
        0 => position.set(any_cell(random), Tile::Clue(random.below(4) as u8)),
        1 => position = position.with_total(random.below(2 * layout.total() + 1)),
        _ => {}
    }
    position
}

/// A random layout, and what is seen of it with this share of the safe cells open.
pub(in crate::mines) fn scattered(
    seed: u64,
    side: usize,
    density: f64,
    opened: f64,
) -> (Layout, Position) {
    let random = &mut Random::new(seed, 0);
    let layout = Layout::new(Grid::from_fn(side, side, |_| random.chance(density)));
    let tiles =
        Grid::from_fn(side, side, |cell| match layout.grid()[cell] || !random.chance(opened) {
            true => Tile::Hidden,
            false => Tile::Clue(layout.clue_at(cell, Rules::Classic, Edges::Closed)),
        });
    let position = Position::new(tiles).with_total(layout.total());
    (layout, position)
}

/// A clue at every odd row and column. None settles anything, and all hang together.
pub(super) fn lattice(side: usize, clue: u8) -> Position {
    Position::new(Grid::from_fn(side, side, |cell| match cell.row % 2 + cell.column % 2 {
        2 => Tile::Clue(clue),
        _ => Tile::Hidden,
    }))
}

/// A row of clues between two hidden rows: one long, thin piece.
pub(in crate::mines) fn row_of_clues(layout: &Layout) -> Position {
    let tiles = Grid::from_fn(3, layout.grid().width(), |cell| match cell.row {
        1 if !layout.grid()[cell] => {
            Tile::Clue(layout.clue_at(cell, Rules::Classic, Edges::Closed))
        }
        _ => Tile::Hidden,
    });
    Position::new(tiles).with_total(layout.total())
}

use crate::Grid;

/// The outline of a puzzle's letters. All but a mask stretch to fill the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// Every cell.
    Rectangle,
    /// A circle.
    Circle,
    /// A square on its corner.
    Diamond,
    /// A heart.
    Heart,
    /// A star with five points.
    Star,
    /// A triangle on its base.
    Triangle,
    /// The cells that are true.
    Mask(Grid<bool>),
}

/// From -1 to 1 across the grid, with `y` growing downwards. Plain arithmetic on these gives the
/// same cells on every platform.
type Point = (f64, f64);

const STAR: [Point; 10] = [
    (0.0, -1.15),
    (0.33, -0.36),
    (1.14, -0.3),
    (0.53, 0.27),
    (0.71, 1.08),
    (0.0, 0.65),
    (-0.71, 1.08),
    (-0.53, 0.27),
    (-1.14, -0.3),
    (-0.33, -0.36),
];

impl Shape {
    /// Every shape but a mask.
    pub const ALL: &[Self] =
        &[Self::Rectangle, Self::Circle, Self::Diamond, Self::Heart, Self::Star, Self::Triangle];

    /// `rectangle`, `circle`, `diamond`, `heart`, `star`, `triangle` or `mask`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Rectangle => "rectangle",
            Self::Circle => "circle",
            Self::Diamond => "diamond",
            Self::Heart => "heart",
            Self::Star => "star",
            Self::Triangle => "triangle",
            Self::Mask(_) => "mask",
        }
    }

    /// The cells that hold a letter.
    pub(super) fn cells(&self, height: usize, width: usize) -> Grid<bool> {
        let centre = |index: usize, length: usize| (2 * index + 1) as f64 / length as f64 - 1.0;
        // Half a cell, by which tips are let out to reach the edge.
        let slack = 1.0 / height.min(width) as f64;
        Grid::from_fn(height, width, |cell| {
            // Taken from the nearer side, so that rounding cannot make the halves differ.
            let x = -centre(cell.column.min(width - 1 - cell.column), width);
            let y = centre(cell.row, height);
            match self {
                Self::Rectangle => true,
                Self::Circle => x * x + y * y <= 1.0,
                Self::Diamond => x + y.abs() <= 1.0 + slack / 2.0,
                Self::Triangle => x <= (y + 1.0 + slack * 1.1) / 2.0,
                Self::Star => is_in_polygon((x, y), &STAR),
                Self::Heart => {
                    let in_lobe = (x - 0.48) * (x - 0.48) + (y + 0.46) * (y + 0.46) <= 0.29;
                    in_lobe || y >= -0.4 && x <= (1.0 + slack - y) * 0.8 && x <= 0.88
                }
                Self::Mask(mask) => mask[cell],
            }
        })
    }
}

/// A ray from inside crosses the outline an odd number of times.
fn is_in_polygon((x, y): Point, corners: &[Point]) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = sides.filter(|&(&(x0, y0), &(x1, y1))| {
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossed.count() % 2 == 1
}

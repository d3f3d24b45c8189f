use std::ops::RangeInclusive;

// The search sweeps over the unknown cells, and makes each a mine or not. All that the cells so far
// mean for those to come is how many mines each half-done clue has got. Layouts that agree in that
// are merged, so the work grows with the width of the sweep, and not with the number of layouts.
// Any order of the cells gives the right answer; a narrow one gives it sooner.

/// How many mines each half-done clue has got, in three bits for each.
type Front = u128;
const BITS: usize = 3;
/// A sweep by rows never needs more: its half-done clues are within 21 cells either way, and at
/// least one cell there is no clue.
const SLOTS: usize = 42;

/// A set of numbers of mines: bit `n` stands for `n`.
type Counts = u32;

/// The fronts that can be reached, in order, each with the numbers of mines that lead to it.
type Layer = Vec<(Front, Counts)>;

/// Orders are tried from so many clues, with each patience. More would cost more than they save.
const STARTS: usize = 6;
const PATIENCES: [f64; 3] = [1.0, 1.1, 1.4];

const IMPOSSIBLE: &str = "no layout fits";
const AMBIGUOUS: &str = "several layouts fit";

/// Cells are numbered row by row.
struct Clue {
    value: usize,
    cells: Vec<usize>,
}

impl Clue {
    /// The mines that it may have got while so many of its cells are still to come.
    fn may_have(&self, left: usize) -> RangeInclusive<usize> {
        self.value.saturating_sub(left)..=self.value.min(self.cells.len() - left)
    }

    fn choices(&self, left: usize) -> f64 {
        let range = self.may_have(left);
        (range.end() - range.start() + 1) as f64
    }
}

struct Board {
    /// The cells that may be mines: those with a `?`, and no `.` beside them.
    unknown: Vec<usize>,
    clues: Vec<Clue>,
    /// For each cell, the clues that count it.
    clues_of: Vec<Vec<usize>>,
}

impl Board {
    fn new(rows: &[&[u8]]) -> Board {
        let (height, width, marks) = (rows.len(), rows[0].len(), rows.concat());
        let around = |cell: usize| {
            let near = |line: usize, end: usize| line.saturating_sub(1)..end.min(line + 2);
            near(cell / width, height).flat_map(move |row| {
                near(cell % width, width).map(move |column| row * width + column)
            })
        };
        let is_unknown =
            |&cell: &usize| marks[cell] == b'?' && around(cell).all(|at| marks[at] != b'.');
        let (mut clues, mut clues_of) = (Vec::new(), vec![Vec::new(); marks.len()]);
        for (at, mark) in marks.iter().enumerate().filter(|(_, mark)| mark.is_ascii_digit()) {
            let cells: Vec<usize> = around(at).filter(is_unknown).collect();
            cells.iter().for_each(|&cell| clues_of[cell].push(clues.len()));
            clues.push(Clue { value: usize::from(mark - b'0'), cells });
        }
        Board { unknown: (0..marks.len()).filter(is_unknown).collect(), clues, clues_of }
    }

    fn all_left(&self) -> Vec<usize> {
        self.clues.iter().map(|clue| clue.cells.len()).collect()
    }

    /// Counts a cell as swept. Returns by what factor that may multiply the fronts.
    fn pass(&self, cell: usize, left: &mut [usize]) -> f64 {
        let mut growth = 1.0;
        for &clue in &self.clues_of[cell] {
            left[clue] -= 1;
            growth *=
                self.clues[clue].choices(left[clue]) / self.clues[clue].choices(left[clue] + 1);
        }
        growth
    }

    /// An order that starts at a clue, and always finishes that half-done clue next which widens
    /// the sweep least. With a higher `patience`, those that have waited go first.
    fn narrow_order(&self, first: usize, patience: f64) -> Vec<usize> {
        let (mut order, mut is_swept) = (Vec::new(), vec![false; self.clues_of.len()]);
        let (mut left, mut begun) = (self.all_left(), vec![first]);
        loop {
            begun.retain(|&clue| left[clue] > 0);
            let rest =
                |clue: usize| self.clues[clue].cells.iter().copied().filter(|&it| !is_swept[it]);
            let cost = |(place, &clue): (usize, &usize)| {
                let mut left = left.clone();
                let growth: f64 = rest(clue).map(|cell| self.pass(cell, &mut left)).product();
                (growth * patience.powi(place as i32), clue)
            };
            let best = begun.iter().enumerate().map(cost).min_by(|a, b| a.0.total_cmp(&b.0));
            let next = best.map(|(_, clue)| clue).or_else(|| left.iter().position(|&it| it > 0));
            let Some(next) = next else { break };
            for cell in rest(next).collect::<Vec<usize>>() {
                let is_new = |&&clue: &&usize| left[clue] == self.clues[clue].cells.len();
                begun.extend(self.clues_of[cell].iter().filter(is_new));
                self.pass(cell, &mut left);
                is_swept[cell] = true;
                order.push(cell);
            }
        }
        order.extend(self.unknown.iter().filter(|&&cell| !is_swept[cell]));
        order
    }

    /// At most so many fronts come up in a sweep in this order.
    fn work(&self, order: &[usize]) -> f64 {
        let (mut left, mut fronts) = (self.all_left(), 1.0);
        let after = |&cell: &usize| {
            fronts *= self.pass(cell, &mut left);
            fronts
        };
        order.iter().map(after).sum()
    }

    /// The steps for the cells in this order, unless too many clues would be half-done at once.
    fn steps(&self, order: &[usize]) -> Option<Vec<Step>> {
        let mut free: Vec<usize> = (0..SLOTS).map(|slot| slot * BITS).collect();
        let (mut places, mut left) = (vec![0; self.clues.len()], self.all_left());
        let mut steps = Vec::new();
        for &cell in order {
            let mut step = Step { cell, clues: Vec::new(), added: 0, removed: 0 };
            let mut freed = Vec::new();
            for &index in &self.clues_of[cell] {
                let clue = &self.clues[index];
                if left[index] == clue.cells.len() {
                    places[index] = free.pop()?;
                }
                left[index] -= 1;
                step.clues.push((places[index], clue.may_have(left[index])));
                step.added += 1 << places[index];
                if left[index] == 0 {
                    step.removed += (clue.value as Front) << places[index];
                    freed.push(places[index]);
                }
            }
            free.extend(freed);
            steps.push(step);
        }
        Some(steps)
    }

    /// The steps of the narrowest of several orders.
    fn plan(&self) -> Vec<Step> {
        let mut orders = vec![self.unknown.clone()];
        for first in (0..self.clues.len()).step_by(self.clues.len() / STARTS + 1) {
            orders.extend(PATIENCES.map(|patience| self.narrow_order(first, patience)));
        }
        orders.sort_by_cached_key(|order| self.work(order) as u64);
        orders.iter().find_map(|order| self.steps(order)).expect("the order by rows fits")
    }
}

/// What the sweep does at one cell.
struct Step {
    cell: usize,
    /// For each clue around: its place in a front, and the mines that it may have after this cell.
    clues: Vec<(usize, RangeInclusive<usize>)>,
    /// What a mine here adds to a front.
    added: Front,
    /// What the clues that are now done take out of it, which frees their places.
    removed: Front,
}

impl Step {
    fn allows(&self, front: Front, mines: usize) -> bool {
        let got = |place: usize| (front >> place) as usize % (1 << BITS) + mines;
        self.clues.iter().all(|(place, allowed)| allowed.contains(&got(*place)))
    }

    fn change(&self, mines: usize) -> Front {
        (self.added * mines as Front).wrapping_sub(self.removed)
    }
}

/// The layer before each step, and the one after the last.
fn sweep(steps: &[Step], total: usize) -> Vec<Layer> {
    let up_to_total: Counts = (2 << total) - 1;
    let mut layers: Vec<Layer> = vec![vec![(0, 1)]];
    for (index, step) in steps.iter().enumerate() {
        let mut next = Layer::new();
        for mines in [0, 1] {
            let allowed = layers[index].iter().filter(|(front, _)| step.allows(*front, mines));
            let after = allowed.map(|&(front, counts)| {
                (front.wrapping_add(step.change(mines)), (counts << mines) & up_to_total)
            });
            next.extend(after.filter(|&(_, counts)| counts != 0));
        }
        // Both halves are in order already, so this only merges them.
        next.sort_by_key(|&(front, _)| front);
        next.dedup_by(|later, kept| {
            let is_same = later.0 == kept.0;
            kept.1 |= if is_same { later.1 } else { 0 };
            is_same
        });
        layers.push(next);
    }
    layers
}

/// Finds the way back from the end, where every clue is done and the total is reached.
fn trace(steps: &[Step], layers: &[Layer], total: usize) -> Result<Vec<usize>, &'static str> {
    let (mut front, mut mines): (Front, Vec<usize>) = (0, Vec::new());
    for (step, layer) in steps.iter().zip(layers).rev() {
        let came_by = |here: usize| {
            let before = front.wrapping_sub(step.change(here));
            let count = total.checked_sub(mines.len() + here)?;
            let found = layer.binary_search_by_key(&before, |&(front, _)| front).ok()?;
            (step.allows(before, here) && (layer[found].1 >> count) & 1 == 1).then_some(before)
        };
        match (came_by(0), came_by(1)) {
            (Some(before), None) => front = before,
            (None, Some(before)) => {
                front = before;
                mines.push(step.cell);
            }
            (Some(_), Some(_)) => return Err(AMBIGUOUS),
            (None, None) => return Err(IMPOSSIBLE),
        }
    }
    Ok(mines)
}

/// The mines as `(row, column)`, in any order, or why there is not exactly one layout.
fn solve(rows: &[&[u8]], total: usize) -> Result<Vec<(usize, usize)>, &'static str> {
    let board = Board::new(rows);
    if total > board.unknown.len() || board.clues.iter().any(|it| it.value > it.cells.len()) {
        return Err(IMPOSSIBLE);
    }
    let (steps, width) = (board.plan(), rows[0].len());
    let mines = trace(&steps, &sweep(&steps, total), total)?;
    Ok(mines.iter().map(|cell| (cell / width, cell % width)).collect())
}

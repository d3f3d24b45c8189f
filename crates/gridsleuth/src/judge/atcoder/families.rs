//! The families of inputs for "Find snuke", the smallest first.

use super::mix::{self, ALPHABET, LETTERS};
use super::{SIDES, WORD};
use crate::judge::Family;
use crate::random::Random;
use crate::words::{Direction, find};
use crate::{Cell, Grid};

pub(in crate::judge) const FAMILIES: &[Family] = &[
    Family {
        name: "small",
        summary: "5×5, in each direction",
        variants: 8,
        make: |way, random, _| Ok(anywhere([SHORTEST; 2], Direction::ALL[way], random)),
    },
    Family {
        name: "limits",
        summary: "Each side at its shortest and at its longest",
        variants: 4,
        make: |variant, random, _| {
            let size = [variant / 2, variant % 2].map(|end| [SHORTEST, LONGEST][end]);
            Ok(anywhere(size, Direction::ALL[random.below(8)], random))
        },
    },
    Family {
        name: "direction",
        summary: "The word runs in each of the eight directions",
        variants: 8,
        make: |way, random, _| Ok(anywhere(any_size(random), Direction::ALL[way], random)),
    },
    Family {
        name: "edge",
        summary: "The word runs along each edge, either way",
        variants: 8,
        make: |variant, random, _| Ok(along_edge(variant, random)),
    },
    Family {
        name: "corner",
        summary: "The word runs out of each corner and into it, in each of three ways",
        variants: 24,
        make: |variant, random, _| Ok(at_corner(variant, random)),
    },
    Family {
        name: "negative",
        summary: "Decoys go on past the top or the left edge, as negative indices do",
        variants: 1,
        make: |_, random, _| Ok(among_decoys(Decoy::Negative, random)),
    },
    Family {
        name: "wrap",
        summary: "Decoys go round the right or the bottom edge, or on into the next row",
        variants: 2,
        make: |variant, random, _| {
            Ok(among_decoys([Decoy::Round, Decoy::NextRow][variant], random))
        },
    },
    Family {
        name: "bent",
        summary: "Decoys spell the word, but turn on the way",
        variants: 1,
        make: |_, random, _| Ok(among_decoys(Decoy::Bent, random)),
    },
    Family {
        name: "near-miss",
        summary: "Decoys have one wrong letter, at each of the five places",
        variants: 5,
        make: |place, random, _| Ok(among_decoys(Decoy::Misspelt(place), random)),
    },
    Family {
        name: "crowded",
        summary: "100×100, of the word's own letters",
        variants: 1,
        make: |_, random, _| Ok(crowded(random)),
    },
    Family {
        name: "mix",
        summary: "Some of everything, by chance",
        variants: 1,
        make: |_, random, _| Ok(mix::generate(random)),
    },
];

const SHORTEST: usize = *SIDES.start();
const LONGEST: usize = *SIDES.end();
const REACH: isize = WORD.len() as isize - 1;

type Size = [usize; 2];
/// Five cells, which may lie off the grid.
type Path = Vec<[isize; 2]>;

/// Mostly small enough to read, and never so small that a decoy has no room.
fn any_size(random: &mut Random) -> Size {
    [0; 2].map(|_| 8 + random.below(LONGEST - 7).min(random.below(24)))
}

fn line([row, column]: [isize; 2], (down, right): (isize, isize)) -> Path {
    (0..=REACH).map(|steps| [row + steps * down, column + steps * right]).collect()
}

fn cells_within(path: &Path, size: Size) -> Option<Vec<Cell>> {
    let within = |at: isize, end: usize| usize::try_from(at).ok().filter(|&at| at < end);
    path.iter()
        .map(|at| Some(Cell::new(within(at[0], size[0])?, within(at[1], size[1])?)))
        .collect()
}

fn any_line(size: Size, way: Direction, random: &mut Random) -> Path {
    line(size.map(|side| random.below(side) as isize), way.step())
}

/// Draws until there is a result.
fn drawn<T>(mut draw: impl FnMut() -> Option<T>) -> T {
    loop {
        if let Some(result) = draw() {
            return result;
        }
    }
}

fn any_place(size: Size, way: Direction, random: &mut Random) -> Vec<Cell> {
    drawn(|| cells_within(&any_line(size, way, random), size))
}

fn filled(size: Size, filler: &[u8], random: &mut Random) -> Grid<u8> {
    Grid::from_fn(size[0], size[1], |_| filler[random.below(filler.len())])
}

fn plain(size: Size, place: &[Cell], random: &mut Random) -> String {
    mix::with_word_once(filled(size, ALPHABET, random), place, random)
}

fn anywhere(size: Size, way: Direction, random: &mut Random) -> String {
    plain(size, &any_place(size, way, random), random)
}

fn along_edge(variant: usize, random: &mut Random) -> String {
    let (size, is_far) = (any_size(random), variant % 2 == 1);
    let way = [Direction::E, Direction::W, Direction::S, Direction::N][variant / 2];
    let mut place = any_place(size, way, random);
    for cell in &mut place {
        match way.step() {
            (0, _) => cell.row = if is_far { size[0] - 1 } else { 0 },
            _ => cell.column = if is_far { size[1] - 1 } else { 0 },
        }
    }
    plain(size, &place, random)
}

fn at_corner(variant: usize, random: &mut Random) -> String {
    let (size, is_far) = (any_size(random), [variant % 2 == 1, variant / 2 % 2 == 1]);
    let corner = [0, 1].map(|axis| if is_far[axis] { size[axis] as isize - 1 } else { 0 });
    let [down, right] = is_far.map(|is_far| if is_far { -1 } else { 1 });
    let inwards = [(down, 0), (0, right), (down, right)][variant / 4 % 3];
    let mut place = cells_within(&line(corner, inwards), size).expect("it runs inwards");
    if variant >= 12 {
        place.reverse();
    }
    plain(size, &place, random)
}

fn crowded(random: &mut Random) -> String {
    let size = [LONGEST; 2];
    let place = any_place(size, Direction::ALL[random.below(8)], random);
    mix::with_word_once(filled(size, LETTERS, random), &place, random)
}

/// What a careless solution takes for the word.
#[derive(Clone, Copy)]
enum Decoy {
    Negative,
    Round,
    NextRow,
    Bent,
    /// The letter at this place is wrong.
    Misspelt(usize),
}

impl Decoy {
    /// The cells of one, if the line that is drawn lends itself to it.
    fn draw(self, size: Size, random: &mut Random) -> Option<Vec<Cell>> {
        let way = random.below(8);
        let mut path = any_line(size, Direction::ALL[way], random);
        let ([height, width], end) = (size.map(|side| side as isize), path[path.len() - 1]);
        let (is_before, is_past) = (end[0] < 0 || end[1] < 0, end[0] >= height || end[1] >= width);
        match self {
            Self::Negative if is_before && !is_past => {}
            Self::Round if is_past => {}
            Self::NextRow if end[1] >= width => {
                path.iter_mut().for_each(|at| *at = [at[0] + at[1] / width, at[1] % width]);
                return cells_within(&path, size);
            }
            Self::Bent => {
                let bend = 1 + random.below(path.len() - 2);
                let turned = line(path[bend], Direction::ALL[(way + 1) % 8].step());
                path = path[..bend].iter().chain(&turned).copied().take(path.len()).collect();
                return cells_within(&path, size);
            }
            Self::Misspelt(_) => return cells_within(&path, size),
            _ => return None,
        }
        path.iter_mut().for_each(|at| *at = [at[0].rem_euclid(height), at[1].rem_euclid(width)]);
        cells_within(&path, size)
    }
}

/// One decoy starts before the word and one after it, so it does not matter which a solution keeps.
fn among_decoys(decoy: Decoy, random: &mut Random) -> String {
    let mut letters = LETTERS.to_vec();
    if let Decoy::Misspelt(place) = decoy {
        letters[place] = b'z';
    }
    drawn(|| {
        let size = any_size(random);
        let place = any_place(size, Direction::ALL[random.below(8)], random);
        let decoys = [0; 2].map(|_| drawn(|| decoy.draw(size, random)));
        let mut cells = [&place[..], &decoys[0], &decoys[1]].concat();
        cells.sort_unstable();
        if cells.windows(2).any(|two| two[0] == two[1])
            || !(decoys[0][0]..decoys[1][0]).contains(&place[0])
        {
            return None;
        }
        let mut grid = filled(size, ALPHABET, random);
        decoys.iter().for_each(|cells| mix::write(&mut grid, cells, &letters));
        mix::write(&mut grid, &place, LETTERS);
        (find(&mix::letter_grid(&grid), &[WORD]).len() == 1).then(|| mix::text(&grid))
    })
}

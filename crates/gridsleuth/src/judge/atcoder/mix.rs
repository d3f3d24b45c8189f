//! A mix of inputs for "Find snuke" that catches the usual mistakes.

use super::{SIDES, WORD};
use crate::random::Random;
use crate::words::{Direction, LetterGrid, find};
use crate::{Cell, Grid};

pub(super) const LETTERS: &[u8] = WORD.as_bytes();
pub(super) const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

/// A valid input. The word runs any way, often along an edge or out of a corner, among near misses.
pub(super) fn generate(random: &mut Random) -> String {
    let (least, most) = SIDES.into_inner();
    let mut side = || {
        [least, most, least + random.below(8), least + random.below(most - least + 1)]
            [random.below(4)]
    };
    let (height, width) = (side(), side());
    let filler = [ALPHABET, LETTERS, LETTERS, b"s"][random.below(4)];
    let mut grid = Grid::from_fn(height, width, |_| filler[random.below(filler.len())]);
    for _ in 0..2 + height * width / 25 {
        near_miss(&mut grid, random);
    }
    let way = Direction::ALL[random.below(8)];
    let (down, right) = way.step();
    let (row, column) = (start(down, height, random), start(right, width, random));
    let place: Vec<Cell> = (0..LETTERS.len() as isize)
        .map(|steps| {
            Cell::new(
                row.wrapping_add_signed(down * steps),
                column.wrapping_add_signed(right * steps),
            )
        })
        .collect();
    with_word_once(grid, &place, random)
}

pub(super) fn write(grid: &mut Grid<u8>, cells: &[Cell], letters: &[u8]) {
    cells.iter().zip(letters).for_each(|(&cell, &letter)| grid[cell] = letter);
}

pub(super) fn letter_grid(grid: &Grid<u8>) -> LetterGrid {
    let rows = grid.rows().map(String::from_utf8_lossy);
    LetterGrid::from_rows(rows).expect("the rows are letters of one length")
}

/// The input, in the statement's layout.
pub(super) fn text(grid: &Grid<u8>) -> String {
    let rows: Vec<_> = grid.rows().map(String::from_utf8_lossy).collect();
    format!("{} {}\n{}\n", grid.height(), grid.width(), rows.join("\n"))
}

/// The input that has the word at this place, and nowhere else.
pub(super) fn with_word_once(mut grid: Grid<u8>, place: &[Cell], random: &mut Random) -> String {
    write(&mut grid, place, LETTERS);
    loop {
        let letters = letter_grid(&grid);
        let found = find(&letters, &[WORD]);
        if found.len() == 1 {
            return text(&grid);
        }
        // Each spare occurrence becomes one more near miss.
        for found in found {
            if let Some(cell) = found.cells(&letters).filter(|cell| !place.contains(cell)).last() {
                grid[cell] = LETTERS[random.below(LETTERS.len())];
            }
        }
    }
}

/// Where the word may start along one side: half the time, as near an edge as it can.
fn start(step: isize, side: usize, random: &mut Random) -> usize {
    let reach = LETTERS.len() - 1;
    let (low, high) =
        (if step < 0 { reach } else { 0 }, side - 1 - if step > 0 { reach } else { 0 });
    let anywhere = low + random.below(high - low + 1);
    [low, high, anywhere, anywhere][random.below(4)]
}

/// Writes the word with a flaw that a weak solution overlooks.
fn near_miss(grid: &mut Grid<u8>, random: &mut Random) {
    let (height, width) = (grid.height() as isize, grid.width() as isize);
    let (mut row, mut column) =
        (random.below(grid.height()) as isize, random.below(grid.width()) as isize);
    let (mut way, flaw, flawed) =
        (random.below(8), random.below(5), 1 + random.below(LETTERS.len() - 1));
    if flaw >= 3 {
        // It is to cross the left or the right edge.
        way = [1, 2, 3, 5, 6, 7][random.below(6)];
        column = if way < 4 { width - flawed as isize } else { flawed as isize - 1 };
    }
    for (index, &letter) in LETTERS.iter().enumerate() {
        // Round the edge as a negative index goes, or on into the next row as a flat array does.
        let carry = if flaw == 4 { column.div_euclid(width) } else { 0 };
        let cell =
            Cell::new((row + carry).rem_euclid(height) as usize, column.rem_euclid(width) as usize);
        let is_flawed = index == flawed;
        grid[cell] =
            if is_flawed && flaw == 0 { ALPHABET[random.below(ALPHABET.len())] } else { letter };
        if index + 1 == flawed && flaw == 1 {
            way = (way + 1) % 8;
        }
        let ((down, right), stride) =
            (Direction::ALL[way].step(), 1 + isize::from(index + 1 == flawed && flaw == 2));
        (row, column) = (row + stride * down, column + stride * right);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::Budget;
    use crate::judge::Problem;
    use crate::words::{FindOptions, Finder};

    #[test]
    fn inputs_are_valid_and_varied() {
        let (mut ways, mut corners, mut fool_wrapping) = (HashSet::new(), 0, 0);
        for seed in 0..100 {
            let input = generate(&mut Random::new(seed, 0));
            Problem::Atcoder.validate(input.as_bytes(), &Budget::unlimited()).unwrap();
            let grid = LetterGrid::from_rows(input.lines().skip(1)).unwrap();
            let found = find(&grid, &[WORD])[0];
            ways.insert(found.direction);
            let is_corner =
                |cell: Cell| cell.row % (grid.height() - 1) + cell.column % (grid.width() - 1) == 0;
            corners += usize::from(is_corner(found.start) || is_corner(found.end));
            let wrapping =
                Finder::new(&grid, &[WORD], FindOptions { wrap: true, ..FindOptions::default() });
            fool_wrapping += usize::from(wrapping.count(&Budget::unlimited()).unwrap()[0] > 1);
        }
        assert!(ways.len() == 8 && corners > 20 && fool_wrapping > 40, "{corners} {fool_wrapping}");
    }
}

//! Every engine, at every vector level of this machine, against plain loops.

use std::collections::HashSet;

use super::*;
use crate::Grid;
use crate::random::Random;

/// Tries each word at each cell in each direction. Takes letters that need no folding.
fn plain_loops(cells: &Grid<char>, words: &[String], options: FindOptions) -> Vec<Match> {
    use Direction::*;
    let (height, width) = (cells.height() as isize, cells.width() as isize);
    let mut found = Vec::new();
    for (word, text) in words.iter().enumerate() {
        let mut paths = HashSet::new();
        // Of two readings of one path, the first tried is the one that counts.
        let order = match text.chars().count() {
            1 => [E, N, NE, SE, S, SW, W, NW],
            _ => [E, SE, S, SW, W, NW, N, NE],
        };
        for direction in order {
            let (down, right) = direction.step();
            for start in cells.cells().filter(|_| options.directions.contains(direction)) {
                let follow = |(steps, letter)| {
                    let row = start.row as isize + down * steps;
                    let column = start.column as isize + right * steps;
                    let inside = (0..height).contains(&row) && (0..width).contains(&column);
                    let (row, column) = (row.rem_euclid(height), column.rem_euclid(width));
                    let cell = Cell::new(row as usize, column as usize);
                    ((inside || options.wrap) && cells[cell] == letter).then_some(cell)
                };
                let path: Option<Vec<Cell>> = (0..).zip(text.chars()).map(follow).collect();
                let Some(path) = path else { continue };
                let (end, length) = (path[path.len() - 1], path.len());
                let reversed: Vec<Cell> = path.iter().rev().copied().collect();
                let reuses_a_cell = path[1..].contains(&start);
                if !reuses_a_cell && !paths.contains(&reversed) && paths.insert(path) {
                    found.push(Match { word, start, end, direction, length });
                }
            }
        }
    }
    found.sort_by_key(|found| (found.start, found.direction, &words[found.word]));
    found
}

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lower = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().filter(|_| best.as_avx512().is_some()).map(Level::Avx2),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let lower: [Option<Level>; 0] = [];
    lower.into_iter().flatten().chain([best]).collect()
}

#[track_caller]
fn assert_engines_agree(
    cells: &Grid<char>,
    words: &[String],
    options: FindOptions,
    band_rows: usize,
) {
    let expected = plain_loops(cells, words, options);
    let count = |word| expected.iter().filter(|found| found.word == word).count() as u64;
    let counts: Vec<u64> = (0..words.len()).map(count).collect();
    let grid = LetterGrid::from_cells(&cells.map(char::to_string)).unwrap();
    let mut finder = Finder { band_rows, ..Finder::new(&grid, words, options) };
    let budget = Budget::unlimited();
    for engine in
        [Engine::Planes, Engine::Prefix(PrefixTable::new(&finder.spellings, options.wrap))]
    {
        finder.engine = engine;
        for level in levels() {
            finder.level = level;
            let found: Vec<Match> = finder.matches(&budget).flatten().collect();
            assert_eq!(found, expected, "{words:?} {options:?} {grid:?}");
            assert_eq!(finder.count(&budget).unwrap(), counts);
        }
    }
}

/// Words read off the grid round its edges, some with one letter changed.
fn words_from(
    cells: &Grid<char>,
    count: usize,
    longest: usize,
    random: &mut Random,
) -> Vec<String> {
    let (height, width) = (cells.height(), cells.width());
    let word = |_| {
        let (down, right) = (random.below(3) + height - 1, random.below(3) + width - 1);
        let (row, column) = (random.below(height), random.below(width));
        let letter = |n| cells[Cell::new((row + n * down) % height, (column + n * right) % width)];
        let mut word: Vec<char> = (0..=random.below(longest)).map(letter).collect();
        if random.chance(0.3) {
            let place = random.below(word.len());
            word[place] = cells.values()[random.below(height * width)];
        }
        String::from_iter(word)
    };
    (0..count).map(word).collect()
}

fn random_cells(height: usize, width: usize, alphabet: &[char], random: &mut Random) -> Grid<char> {
    Grid::from_fn(height, width, |_| alphabet[random.below(alphabet.len())])
}

#[test]
fn engines_agree_with_plain_loops_at_every_width() {
    let alphabets = ["a", "ab", "snuke", "abcdefghijklmnopqrstuvwxyz", "αβγ", "a9zя"];
    for width in 1..=200 {
        let mut random = Random::new(1, width as u64);
        let alphabet: Vec<char> = alphabets[random.below(alphabets.len())].chars().collect();
        let cells = random_cells(1 + random.below(12), width, &alphabet, &mut random);
        let words = words_from(&cells, 8, [4, 14, 40][width % 3], &mut random);
        let every_way = random.chance(0.5);
        let options = FindOptions {
            directions: Direction::ALL
                .into_iter()
                .filter(|_| every_way || random.chance(0.5))
                .collect(),
            wrap: cells.height().min(width) > 2 && random.chance(0.4),
            ignore_accents: false,
        };
        assert_engines_agree(&cells, &words, options, 1 + random.below(12));
    }
}

#[test]
fn a_word_is_found_at_every_offset_in_every_direction() {
    let word = ["snuke".to_owned()];
    for (column, direction) in (0..140).flat_map(|column| Direction::ALL.map(|way| (column, way))) {
        let mut cells = Grid::filled(5, 140, 'x');
        let (down, right) = direction.step();
        for (steps, letter) in (-2..).zip(word[0].chars()) {
            let column = (column + right * steps).rem_euclid(140);
            cells[Cell::new((2 + down * steps) as usize, column as usize)] = letter;
        }
        let options = FindOptions { wrap: column % 2 == 0, ..FindOptions::default() };
        assert_engines_agree(&cells, &word, options, 5);
    }
}

#[test]
fn long_words_are_found_across_bands() {
    let mut random = Random::new(2, 0);
    let cells = random_cells(70, 67, &['a', 'b'], &mut random);
    let words = words_from(&cells, 40, 70, &mut random);
    for wrap in [false, true] {
        assert_engines_agree(&cells, &words, FindOptions { wrap, ..FindOptions::default() }, 7);
    }
}

#[test]
fn letters_that_share_a_byte_are_told_apart() {
    let mut random = Random::new(3, 0);
    let alphabet: Vec<char> = ('一'..).take(700).collect();
    let cells = random_cells(30, 40, &alphabet, &mut random);
    let words = words_from(&cells, 400, 5, &mut random);
    assert_engines_agree(&cells, &words, FindOptions::default(), 30);
}

fn counts(rows: &[&str], words: &[&str], options: FindOptions) -> Vec<u64> {
    let grid = LetterGrid::from_rows(rows).unwrap();
    Finder::new(&grid, words, options).count(&Budget::unlimited()).unwrap()
}

#[test]
fn sharp_s_is_one_cell_or_two_as_the_grid_has_it() {
    let words = ["Straße", "STRASSE"];
    assert_eq!(counts(&["STRASSE"], &words, FindOptions::default()), [1, 1]);
    assert_eq!(counts(&["STRASSE", "straße."], &words, FindOptions::default()), [2, 2]);
}

#[test]
fn punctuation_may_be_in_the_grid_or_not() {
    let words = ["X-ray", "x ray", "", "--"];
    assert_eq!(counts(&["XRAY.", "x-ray"], &words, FindOptions::default()), [2, 1, 0, 0]);
}

#[test]
fn accents_count_unless_ignored() {
    let (rows, words) = (["CAFE", "cafe\u{301}"], ["café", "cafe"]);
    assert_eq!(counts(&rows, &words, FindOptions::default()), [1, 1]);
    let options = FindOptions { ignore_accents: true, ..FindOptions::default() };
    assert_eq!(counts(&rows, &words, options), [2, 2]);
}

#[test]
fn a_wrapped_row_gives_each_path_once() {
    let options = FindOptions { wrap: true, ..FindOptions::default() };
    assert_eq!(counts(&["tca"], &["cat", "catc"], options), [1, 0]);
}

#[test]
fn a_spent_budget_ends_the_matches_with_an_error() {
    let grid = LetterGrid::from_rows(["cat"]).unwrap();
    let finder = Finder::new(&grid, &["cat"], FindOptions::default());
    let spent = Budget::unlimited().stop_when(|| true);
    assert_eq!(finder.matches(&spent).collect::<Vec<_>>(), [Err(Stopped::Cancelled)]);
    assert_eq!(finder.count(&spent), Err(Stopped::Cancelled));
}

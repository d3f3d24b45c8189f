use std::fmt;

use super::*;
use crate::random::Random;
use crate::words::{Generator, Settings, Sheet, find};

fn miss(rows: &[&str], word: &str, options: FindOptions) -> Option<(Slip, Vec<usize>)> {
    let grid = LetterGrid::from_rows(rows).unwrap();
    let miss = nearest_miss(&grid, word, options, &Budget::unlimited()).unwrap();
    miss.map(|miss| (miss.slip, miss.cells.iter().map(|cell| cell.column).collect()))
}

#[test]
fn each_slip_is_named_with_its_cells() {
    let miss = |row| miss(&[row], "Planets", FindOptions::default());
    assert_eq!(miss("XPLAMETSX"), Some((Slip::WrongLetter, vec![4])));
    assert_eq!(miss("XSTEMALPX"), Some((Slip::WrongLetter, vec![4])));
    assert_eq!(miss("XXLANETSX"), Some((Slip::WrongLetter, vec![1])));
    assert_eq!(miss("XPALNETSX"), Some((Slip::SwappedLetters, vec![2, 3])));
    assert_eq!(miss("XLPANETSX"), Some((Slip::SwappedLetters, vec![1, 2])));
    assert_eq!(miss("PLANXETSX"), Some((Slip::ExtraLetter, vec![4])));
    assert_eq!(miss("XXXPLANET"), Some((Slip::DroppedLetter, vec![8])));
    assert_eq!(miss("XPXANXTSX"), Some((Slip::TwoWrongLetters, vec![2, 5])));
    assert_eq!(miss("XXXANETSX"), Some((Slip::TwoWrongLetters, vec![1, 2])));
    assert_eq!(miss("XPXAXEXSX"), None);
    assert_eq!(miss("XPLA.ETSX"), None);
}

#[test]
fn a_miss_obeys_the_options_and_the_cells_of_the_grid() {
    let plain = FindOptions::default();
    assert_eq!(miss(&["METSXPLA"], "planets", plain), None);
    assert_eq!(
        miss(&["METSXPLA"], "planets", plain.wrap(true)),
        Some((Slip::WrongLetter, vec![0]))
    );
    assert_eq!(miss(&["ABC"], "abcabx", plain.wrap(true)), None);
    assert_eq!(miss(&["STEMALP"], "planets", plain.directions("E".parse().unwrap())), None);
    assert_eq!(miss(&["STROßE"], "Strasse", plain), Some((Slip::WrongLetter, vec![3])));
}

#[test]
fn a_miss_is_found_both_ways_when_its_whole_part_is_a_palindrome() {
    for row in ["LLAXA", "AXALL"] {
        assert_eq!(miss(&[row], "llama", FindOptions::default()).unwrap().0, Slip::WrongLetter);
    }
}

#[test]
fn two_places_that_are_as_good_give_no_hint() {
    assert_eq!(miss(&["PLAMETS.PLONETS.PLANUTS"], "planets", FindOptions::default()), None);
}

/// A line for each length from four to ten.
const WORDS: [&str; 7] = [
    "bear lion wolf frog deer star moon rain tree leaf ship road cake milk rice book desk door hand \
     nose blue gold king song",
    "tiger horse sheep whale eagle earth cloud river stone grass train plane bread apple lemon chair \
     table house heart mouth green queen music dance",
    "rabbit monkey spider turtle salmon planet winter forest island flower rocket bridge cheese \
     carrot orange pencil window garden finger tongue yellow castle guitar doctor",
    "dolphin penguin giraffe leopard chicken eclipse thunder volcano rainbow blossom bicycle tractor \
     pancake spinach avocado teacher library kitchen stomach eyebrow crimson emperor trumpet dentist",
    "elephant kangaroo squirrel tortoise flamingo asteroid blizzard mountain seashore daffodil \
     airplane sailboat sandwich broccoli mushroom notebook calendar bathroom shoulder skeleton \
     lavender princess clarinet engineer",
    "crocodile butterfly porcupine alligator jellyfish telescope hurricane waterfall continent \
     sunflower submarine ambulance chocolate pineapple spaghetti classroom geography furniture \
     moustache heartbeat turquoise adventure orchestra carpenter",
    "chimpanzee rhinoceros woodpecker salamander chinchilla atmosphere earthquake rainforest \
     wilderness eucalyptus helicopter motorcycle strawberry watermelon peppermint dictionary \
     playground lighthouse fingernail toothbrush aquamarine tournament instrument journalist",
];

const KINDS: [&str; 4] = ["wrong", "swapped", "dropped", "doubled"];

/// The sides of the grids, each with its number of words of each length.
const GRIDS: [(usize, usize); 3] = [(12, 2), (15, 2), (20, 3)];

fn mistyped(word: &str, kind: &str, random: &mut Random) -> String {
    let (mut letters, at) = (word.as_bytes().to_vec(), random.below(word.len()));
    match kind {
        "wrong" => letters[at] = b'a' + random.below(26) as u8,
        "swapped" => letters.swap(at, if at == 0 { 1 } else { at - 1 }),
        "dropped" => _ = letters.remove(at),
        _ => letters.insert(at, letters[at]),
    }
    String::from_utf8(letters).unwrap()
}

/// A word to look for that a sheet does not hold.
struct Case {
    word: String,
    /// Of the word as it should be.
    length: usize,
    /// The kind of its typo and its true place, unless it was never hidden.
    typo: Option<(&'static str, Match)>,
}

/// Seeded sheets with their cases. Even sheets have the typos in the list, and odd ones in the grid.
fn trials(seed: u64, sheets: usize) -> Vec<(Sheet, Vec<Case>)> {
    let trial = |index: usize| {
        let (mut random, (side, each)) = (Random::new(seed, index as u64), GRIDS[index % 3]);
        let (mut pairs, mut cases) = (Vec::new(), Vec::new());
        for line in WORDS {
            let mut words: Vec<&str> = line.split(' ').collect();
            random.shuffle(&mut words);
            for &word in &words[..each] {
                let kind = KINDS[random.below(KINDS.len())];
                let mut pair = [word.to_owned(), mistyped(word, kind, &mut random)];
                pair.rotate_left(index % 2);
                pairs.push((pair, kind, word.len()));
            }
            let absent =
                |word: &&str| Case { word: (*word).into(), length: word.len(), typo: None };
            cases.extend(words[each..2 * each].iter().map(absent));
        }
        let hidden: Vec<&String> = pairs.iter().map(|([hidden, _], ..)| hidden).collect();
        let generator = Generator::new(&hidden, Settings::default().height(side).width(side));
        let sheet = generator.unwrap().sheet(seed, index as u64, &Budget::unlimited()).unwrap();
        for ([hidden, word], kind, length) in pairs {
            let place = sheet.placements.iter().find(|place| sheet.words[place.word] == hidden);
            cases.push(Case { word, length, typo: Some((kind, *place.unwrap())) });
        }
        cases.retain(|case| find(&sheet.grid, &[&case.word]).is_empty());
        (sheet, cases)
    };
    (0..sheets).map(trial).collect()
}

#[derive(Default)]
struct Score {
    cases: usize,
    hints: usize,
    right: usize,
}

impl Score {
    /// A hint is right if it has the cells of the hidden word, give or take one.
    fn of(trials: &[(Sheet, Vec<Case>)], odds: f64, counts: impl Fn(&Case) -> bool) -> Self {
        let (mut score, budget) = (Self::default(), Budget::unlimited());
        for (Sheet { grid, .. }, cases) in trials {
            for case in cases.iter().filter(|case| counts(case)) {
                let miss = nearest_at_odds(grid, &case.word, FindOptions::default(), odds, &budget);
                score.cases += 1;
                let Some(NearMiss { place, .. }) = miss.unwrap() else { continue };
                score.hints += 1;
                let Some((_, truth)) = case.typo else { continue };
                let shared = place.cells(grid).filter(|&at| truth.cells(grid).any(|it| it == at));
                score.right += usize::from(place.length + truth.length - 2 * shared.count() <= 1);
            }
        }
        score
    }

    fn hinted(&self) -> f64 {
        self.hints as f64 / self.cases as f64
    }

    fn precision(&self) -> f64 {
        self.right as f64 / self.hints as f64
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (hinted, right) = (100.0 * self.hinted(), 100.0 * self.precision());
        write!(f, "{} words, {hinted:.1}% get a hint, {right:.1}% of those right", self.cases)
    }
}

#[test]
fn most_typos_get_a_hint_and_nearly_all_hints_are_right() {
    let trials = trials(2, 300);
    let score = |name: &str, counts: &dyn Fn(&Case) -> bool| {
        let score = Score::of(&trials, ODDS_OF_ABSENCE, counts);
        println!("{name}: {score}");
        score
    };
    let is_of = |case: &Case, kind| case.typo.is_some_and(|(own, _)| own == kind);
    for kind in KINDS {
        let score = score(kind, &|case| is_of(case, kind));
        assert!(score.hinted() >= 0.75 && score.precision() >= 0.9, "{kind}: {score}");
    }
    for length in 4..=10 {
        score(&format!("{length} letters"), &|case| case.typo.is_some() && case.length == length);
    }
    let short_swaps = score("4, swapped", &|case| is_of(case, "swapped") && case.length == 4);
    assert!(short_swaps.precision() >= 0.9, "{short_swaps}");
    score("all typos", &|case| case.typo.is_some());
    score("never hidden", &|case| case.typo.is_none());
}

#[test]
fn the_odds_of_absence_are_the_lowest_that_keep_false_hints_rare() {
    /// The share of the words that were never hidden which may get a hint.
    const MOST_FALSE_HINTS: f64 = 0.05;
    let trials = trials(1, 300);
    let is_high_enough = |&odds: &f64| {
        let score = Score::of(&trials, odds, |case| case.typo.is_none());
        println!("odds {odds}: {score}");
        score.hinted() <= MOST_FALSE_HINTS
    };
    let lowest = (1..=20).map(|tenths| f64::from(tenths) / 10.0).find(is_high_enough);
    assert_eq!(lowest, Some(ODDS_OF_ABSENCE));
}

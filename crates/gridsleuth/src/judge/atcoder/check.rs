//! How an output of "Find snuke" is wrong.

use super::{SPELLING, WORD};
use crate::Cell;
use crate::judge::output::{Pair, shown};
use crate::phrases::counted;
use crate::text::quoted;
use crate::words::{LetterGrid, Match};

pub(super) fn mistakes(grid: &LetterGrid, found: Match, pairs: &[Pair]) -> Vec<String> {
    let (size, cells) = ([grid.height(), grid.width()], Vec::from_iter(found.cells(grid)));
    let slips = |is_output: &dyn Fn(Vec<Pair>) -> bool| SPELLING.slips(&cells, size, is_output);
    let sorted = |mut pairs: Vec<Pair>| {
        pairs.sort_unstable();
        pairs
    };
    let in_order = slips(&|written| written == pairs);
    let in_any_order = slips(&|written| sorted(written) == sorted(pairs.to_vec()));
    match (in_order, in_any_order) {
        (Some(slips), Some(fewest)) if slips.len() <= fewest.len() => slips,
        (_, Some(mut slips)) => {
            slips.push("the order is wrong: the lines are for s, n, u, k and e in turn".to_owned());
            slips
        }
        _ => {
            let [start, end] = [found.start, found.end].map(|cell| shown(SPELLING.pair(cell)));
            let place = format!("the word runs {} from {start} to {end}", found.direction);
            vec![flaw(grid, pairs), place]
        }
    }
}

/// Why the pairs are no place of the word.
fn flaw(grid: &LetterGrid, pairs: &[Pair]) -> String {
    let cell = |&pair: &Pair| SPELLING.cell(pair, [grid.height(), grid.width()]).ok_or(pair);
    let cells: Vec<Cell> = match pairs.iter().map(cell).collect() {
        Ok(cells) => cells,
        Err(pair) => return format!("{} is off the grid", shown(pair)),
    };
    if cells.len() != WORD.len() {
        let repeat = pairs
            .iter()
            .take(WORD.len() + 1)
            .enumerate()
            .find(|&(at, it)| pairs[..at].contains(it));
        let repeat = repeat.map(|(_, &pair)| format!(", and {} is repeated", shown(pair)));
        let lines = counted(cells.len(), "line");
        return format!("the output has {lines} in place of 5{}", repeat.unwrap_or_default());
    }
    let spelt: String = cells.iter().filter_map(|&cell| grid.letter(cell)).collect();
    if !spelt.eq_ignore_ascii_case(WORD) {
        return format!("its cells spell {}", quoted(&spelt));
    }
    let step = |two: &[Pair]| [two[1][0] - two[0][0], two[1][1] - two[0][1]];
    if let Some(two) = pairs.windows(2).find(|two| step(two).iter().any(|it| it.abs() > 1)) {
        let (from, to) = (shown(two[0]), shown(two[1]));
        return format!("its cells spell the word, but it jumps from {from} to {to}");
    }
    // The word has only one straight place.
    let bend = pairs.windows(3).find(|three| step(three) != step(&three[1..]));
    format!("its cells spell the word, but it bends at {}", shown(bend.unwrap_or(pairs)[1]))
}

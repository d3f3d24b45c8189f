//! Tells from a grid which of its letters are the same.

use super::{FindOptions, Finder};
use crate::Budget;
use crate::words::LetterGrid;
use crate::words::letter::{Folding, is_dotted_capital_i, letters};
use crate::words::limits::MAX_GENERATED_ON_A_SIDE;

/// The words that are tried both ways. No budget covers that, so it must stay quick.
const MOST_WITNESSES: usize = 64;

/// A grid that holds `İ` or `ı` is Turkish, unless it only has that letter from a name in a list of
/// another language, as in `İZMIR` beside `PARIS`.
pub(in crate::words) fn folding_for(
    grid: &LetterGrid,
    words: &[impl AsRef<str>],
    options: FindOptions,
) -> Folding {
    if options.ignore_accents {
        return Folding::NoAccents;
    }
    // With the letter of the list that Turkish and other languages would write differently here.
    let (is_telltale, disputed): (fn(&str) -> bool, _) =
        if grid.other_letters().any(is_dotted_capital_i) {
            (is_dotted_capital_i, 'i')
        } else if grid.other_letters().any(|letter| letter == "ı") {
            (|letter| letter == "ı", 'I')
        } else {
            return Folding::Plain;
        };
    let words = || words.iter().map(AsRef::as_ref);
    let is_from_list = grid.height().max(grid.width()) <= MAX_GENERATED_ON_A_SIDE
        && words()
            .any(|word| word.contains(['İ', 'ı', '\u{307}']) && letters(word).any(is_telltale));
    if !is_from_list {
        return Folding::Turkish;
    }
    let witnesses: Vec<&str> =
        words().filter(|word| word.contains(disputed)).take(MOST_WITNESSES).collect();
    let found = |folding| {
        let finder = Finder::with_folding(grid, &witnesses, options, folding);
        finder.count(&Budget::unlimited()).into_iter().flatten().filter(|&count| count > 0).count()
    };
    // A short word may also turn up in its Turkish spelling by chance.
    let is_other_language =
        2 * found(Folding::Turkish) < witnesses.len() && found(Folding::Plain) == witnesses.len();
    if is_other_language { Folding::Plain } else { Folding::Turkish }
}

#[cfg(test)]
mod tests {
    use crate::words::{LetterGrid, find};

    /// Each word that is found, with its column.
    fn places<'a>(row: &str, words: &[&'a str]) -> Vec<(&'a str, usize)> {
        let found = find(&LetterGrid::from_rows([row]).unwrap(), words);
        found.iter().map(|found| (words[found.word], found.start.column)).collect()
    }

    #[test]
    fn a_turkish_grid_keeps_its_two_kinds_of_i_apart() {
        for row in ["KIR.KİR", "kır.kir", "KIR.KI\u{307}R"] {
            for [dotless, dotted] in [["kır", "kir"], ["KIR", "KİR"]] {
                assert_eq!(places(row, &[dotless, dotted]), [(dotless, 0), (dotted, 4)], "{row}");
            }
        }
        assert_eq!(places("KIR.İ", &["kir"]), []);
        assert_eq!(places("kır", &["kır", "kir"]), [("kır", 0)]);
        assert_eq!(places("İZMİR.KIR", &["İzmir", "kir"]), [("İzmir", 0)]);
    }

    #[test]
    fn any_other_grid_has_one_i() {
        assert_eq!(places("KIR.IZMIR", &["kır", "İzmir"]), [("kır", 0), ("İzmir", 4)]);
        assert_eq!(places("İZMIR.PARIS", &["İzmir", "Paris"]), [("İzmir", 0), ("Paris", 6)]);
        assert_eq!(places("ığdır.italy", &["ığdır", "Italy"]), [("ığdır", 0), ("Italy", 6)]);
    }
}

//! Cells and chances in a sentence.

use crate::terminal::some_of;
use crate::{JsonCell, cell};

/// The cells by name, or the first few of a long list.
pub(super) fn named(cells: &[JsonCell]) -> String {
    some_of(cells.iter().map(|&at| cell(at).to_string()))
}

/// A chance in whole percent. Only a certainty is 0 or 100.
pub fn percent(chance: f64) -> String {
    match (100.0 * chance).round() as u8 {
        0 if chance > 0.0 => "<1%".to_owned(),
        100 if chance < 1.0 => ">99%".to_owned(),
        whole => format!("{whole}%"),
    }
}

/// A chance to a tenth of a percent. Only a certainty is 0 or 100.
pub(super) fn fine_percent(chance: f64) -> String {
    let is_certain = chance == 0.0 || chance == 1.0;
    format!("{:.1}%", if is_certain { 100.0 * chance } else { (100.0 * chance).clamp(0.1, 99.9) })
}

/// How two layouts differ.
pub(super) fn difference([one, other]: &[Vec<JsonCell>; 2]) -> String {
    let only_in = |this: &[JsonCell], that: &[JsonCell]| {
        let own: Vec<JsonCell> =
            this.iter().copied().filter(|cell| that.binary_search(cell).is_err()).collect();
        match own.len() {
            0 => "has no other mine".to_owned(),
            1 => format!("has a mine at {}", named(&own)),
            _ => format!("has mines at {}", named(&own)),
        }
    };
    format!(
        "Of two layouts that fit and are otherwise alike, one {}, and the other {}.",
        only_in(one, other),
        only_in(other, one)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_certainty_shows_as_one() {
        let chances = [0.0, 1e-300, 0.004, 0.23, 0.996, 1f64.next_down(), 1.0];
        assert_eq!(chances.map(percent), ["0%", "<1%", "<1%", "23%", ">99%", ">99%", "100%"]);
        assert_eq!([1e-9, 0.99999].map(fine_percent), ["0.1%", "99.9%"]);
    }
}

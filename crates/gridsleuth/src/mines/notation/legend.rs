use std::fmt;
use std::str::FromStr;

use crate::mines::Tile;
use crate::text::{Document, quoted};
use crate::{Budget, Input, ReadError, Remedy, Setting};

const MEANINGS: [(&str, Tile); 5] = [
    ("hidden", Tile::Hidden),
    ("zero", Tile::Clue(0)),
    ("flag", Tile::Flag),
    ("mine", Tile::Mine),
    ("safe", Tile::Safe),
];

/// Asks for a character to be drawn as an emoji. Keyboards add it unseen.
pub(super) const AS_EMOJI: char = '\u{fe0f}';

/// What the marks on a board mean, parsed from a text such as `hidden=#,mine=M`.
///
/// The meanings are `hidden`, `zero`, `flag`, `mine` and `safe`, and each may come more than once.
/// A mark has one or more characters. With none, as in `zero=`, it is a space or an empty cell.
///
/// ```
/// use gridsleuth::mines::{self, Legend, ReadOptions};
///
/// let options = ReadOptions::default().symbols("hidden=-1,mine=M".parse::<Legend>()?);
/// assert_eq!(mines::read(b"0 1 M -1", &options)?.board.plain_rows(), [".1*?"]);
/// # Ok::<(), gridsleuth::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    pub(super) marks: Vec<(String, Tile)>,
}

impl Legend {
    pub(super) fn meaning(&self, mark: &str) -> Option<Tile> {
        self.marks.iter().find(|(other, _)| other == mark).map(|&(_, tile)| tile)
    }

    /// What a space or an empty cell means.
    pub(super) fn gap(&self) -> Option<Tile> {
        self.meaning("")
    }

    /// Whether some mark has this meaning.
    pub(super) fn declares(&self, tile: Tile) -> bool {
        self.marks.iter().any(|&(_, other)| other == tile)
    }

    /// The remedy of declaring these marks.
    pub(super) fn remedy(&self, text: impl Into<String>) -> Remedy {
        Remedy::set(text, "symbols", Setting::Text(self.to_string()))
    }
}

/// As it is parsed.
impl fmt::Display for Legend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, (mark, tile)) in self.marks.iter().enumerate() {
            let name = MEANINGS.iter().find(|(_, other)| other == tile).map_or("", |it| it.0);
            write!(f, "{}{name}={mark}", if place > 0 { "," } else { "" })?;
        }
        Ok(())
    }
}

impl FromStr for Legend {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        // The marks are compared with a tidied board, so they are tidied alike.
        let budget = Budget::unlimited();
        let document = Document::new(Input::text(text), &budget)?;
        let (mut legend, mut rest) = (Self::default(), document.text().trim_ascii());
        while !rest.is_empty() {
            let (name, tail) = rest.split_once('=').unwrap_or((rest, ""));
            let known = MEANINGS.iter().find(|it| it.0.eq_ignore_ascii_case(name.trim_ascii()));
            let Some(&(_, tile)) = known.filter(|_| name != rest) else {
                return Err(ReadError::unsuitable(format!(
                    "expected hidden=, zero=, flag=, mine= or safe= before a mark, found {}",
                    quoted(rest)
                )));
            };
            let (mark, after) = split_mark(tail);
            let mark = mark.trim_ascii().replace(AS_EMOJI, "");
            if mark.len() > 1 && mark.contains(',') || mark.contains(char::is_control) {
                let message = format!("expected one mark after {name}=, found {}", quoted(&mark));
                return Err(ReadError::unsuitable(message));
            }
            match legend.meaning(&mark) {
                None => legend.marks.push((mark, tile)),
                Some(earlier) if earlier == tile => {}
                Some(_) => {
                    let message = format!("{} is given two meanings", quoted(&mark));
                    return Err(ReadError::unsuitable(message));
                }
            }
            rest = after;
        }
        Ok(legend)
    }
}

/// The mark, and the declarations after it. It runs up to the next `word=`, so it may be a comma.
fn split_mark(text: &str) -> (&str, &str) {
    let starts_declaration = |rest: &str| {
        let word = rest.trim_ascii_start();
        let after = word.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        word.len() > after.len() + 1 && after.trim_ascii_start().starts_with('=')
    };
    let mut ends = text.match_indices([',', ';', ' ']).map(|(end, _)| end);
    let end = ends.find(|&end| starts_declaration(&text[end + 1..]));
    end.map_or((text, ""), |end| (&text[..end], &text[end + 1..]))
}

/// "`#` as hidden"
pub(super) fn described(mark: &str, tile: Tile) -> String {
    format!("{} as {}", named(mark), in_words(tile))
}

pub(super) fn named(mark: &str) -> String {
    if mark.is_empty() { "a blank".to_owned() } else { quoted(mark) }
}

pub(super) fn in_words(tile: Tile) -> &'static str {
    match tile {
        Tile::Hidden => "hidden",
        Tile::Flag => "a flag",
        Tile::Mine => "a mine",
        Tile::Safe => "a safe cell without a number",
        Tile::Clue(0) => "a zero",
        Tile::Clue(_) => "a number",
    }
}

/// The symbol that stands in for a declared mark. A `.` would not be a zero on every board.
pub(super) fn stand_in(tile: Tile) -> u8 {
    match tile {
        Tile::Hidden => b'?',
        Tile::Flag => b'F',
        Tile::Mine => b'*',
        Tile::Safe => b'#',
        Tile::Clue(number) => b'0' + number,
    }
}

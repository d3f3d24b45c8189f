//! What the one-line notations share: finding an ID in a text, and runs of hidden cells.

use super::limits::area;
use crate::mines::Tile;
use crate::text::{CELL_END, Document, is_number, quoted};
use crate::{Grid, ReadError};

/// A comma, bare or as a browser escapes it.
pub(super) const COMMAS: [&str; 3] = [",", "%2C", "%2c"];

/// The words of the text that could be an ID or a link, without the punctuation around them.
fn words<'s>(document: &'s Document) -> impl Iterator<Item = &'s str> {
    let has_any = memchr::memchr3(b':', b'/', b'#', document.text().as_bytes()).is_some();
    let text = if has_any { document.text() } else { "" };
    let ends_word = |c: char| c.is_ascii_whitespace() || c == CELL_END || "\"'`<>()".contains(c);
    text.split(ends_word).filter(|word| !word.is_empty())
}

/// The ID that the text consists of, with at most a few lines of title or fence around it.
pub(super) fn find<'s, T>(document: &'s Document, parse: fn(&'s str) -> Option<T>) -> Option<T> {
    const FEW: usize = 4;
    let (word, id) = words(document).find_map(|word| Some((word, parse(word)?)))?;
    let opens_text = document.text().trim_ascii_start().starts_with(word) && word.len() > 16;
    let mut lines = document.lines().filter(|line| !line.trim_ascii().is_empty());
    (opens_text || lines.nth(FEW).is_none()).then_some(id)
}

/// The one ID in the text. `example` is shown if there is none.
pub(super) fn single<'s, T>(
    document: &'s Document,
    parse: fn(&'s str) -> Option<T>,
    example: &str,
) -> Result<T, ReadError> {
    let mut ids = words(document).filter_map(|word| Some((word, parse(word)?)));
    match (ids.next(), ids.next()) {
        (Some((_, id)), None) => Ok(id),
        (_, Some((second, _))) => {
            Err(document.error_at(second, "a second board").with_help("give one board per input"))
        }
        _ => Err(document.error_at(document.text(), format!("expected something like {example}"))),
    }
}

/// An ID of Simon Tatham's puzzles, bare or at the end of a link: `WxH`, perhaps more parameters,
/// then `:` and a description, or `#` and a seed.
pub(super) struct TathamId<'s> {
    width: &'s str,
    height: &'s str,
    /// What follows the `:` or `#`.
    pub(super) body: &'s str,
    pub(super) is_seed: bool,
    /// Whether a link or a prefix names Mosaic.
    names_mosaic: bool,
}

impl<'s> TathamId<'s> {
    pub(super) fn parse(word: &'s str) -> Option<Self> {
        let (game, id) = match word.starts_with(|c: char| c.is_ascii_digit()) {
            true => ("", word),
            false => word.split_once('#').or_else(|| word.split_once(':'))?,
        };
        let game = game.to_ascii_lowercase();
        let names_mosaic = game.contains("mosaic");
        if !(game.is_empty() || names_mosaic || game.contains("mines")) {
            return None;
        }
        let (width, rest) = leading_digits(id)?;
        let (height, rest) = leading_digits(rest.strip_prefix(['x', 'X'])?)?;
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
        let after = |marks: &[&str]| marks.iter().find_map(|mark| rest.strip_prefix(mark));
        let (description, seed) = (after(&[":", "%3A", "%3a"]), after(&["#", "%23"]));
        let body = description.or(seed).filter(|body| !body.is_empty())?;
        Some(Self { width, height, body, is_seed: seed.is_some(), names_mosaic })
    }

    /// The height and the width.
    pub(super) fn size(&self, document: &Document) -> Result<(usize, usize), ReadError> {
        size(document, self.height, self.width)
    }

    /// Whether the ID belongs to Mines, and not to Mosaic. Only Mines has commas, for the first
    /// click, and without them its bitmap is known by its length.
    pub(super) fn is_mines(&self) -> bool {
        let sides = self.width.parse::<usize>().ok().zip(self.height.parse().ok());
        let cells = sides.and_then(|(width, height)| width.checked_mul(height));
        let is_bitmap = self.body.strip_prefix(['m', 'M', 'u', 'U']).is_some_and(|digits| {
            Some(digits.len()) == cells.map(|cells| cells.div_ceil(4))
                && digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        });
        let has_comma = COMMAS.iter().any(|comma| self.body.contains(comma));
        !self.names_mosaic && (self.is_seed || has_comma || is_bitmap)
    }
}

/// The digits that the text starts with, if any, and the rest.
pub(super) fn leading_digits(text: &str) -> Option<(&str, &str)> {
    let end = text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len());
    (end > 0).then(|| text.split_at(end))
}

/// The height and the width that these two pieces of the text give, if a board may have them.
pub(super) fn size(
    document: &Document,
    height: &str,
    width: &str,
) -> Result<(usize, usize), ReadError> {
    let number = |digits: &str| match is_number(digits) {
        true => Ok(digits.parse().unwrap_or(usize::MAX)),
        false => {
            Err(document.error_at(digits, format!("expected a size, found {}", quoted(digits))))
        }
    };
    let size = (number(height)?, number(width)?);
    area(size.0, size.1).map_err(|error| document.place(error, width))?;
    Ok(size)
}

/// Cells in row order, where a digit is a clue and a letter skips hidden cells.
pub(super) struct Runs {
    /// The letter that skips one cell. Each later one, up to `z`, skips one more.
    pub(super) one: char,
    /// The symbol of a safe cell without a number.
    pub(super) safe: Option<char>,
}

impl Runs {
    pub(super) fn read(
        &self,
        document: &Document,
        body: &str,
        (height, width): (usize, usize),
    ) -> Result<Grid<Tile>, ReadError> {
        let (cells, mut tiles) = (height * width, Vec::new());
        for (offset, symbol) in body.char_indices() {
            let fail = |message| Err(document.error_at(&body[offset..], message));
            match symbol.to_ascii_lowercase() {
                '0'..='9' => tiles.push(Tile::Clue(symbol as u8 - b'0')),
                letter if (self.one..='z').contains(&letter) => {
                    let skipped = letter as usize - self.one as usize + 1;
                    tiles.resize(tiles.len() + skipped, Tile::Hidden);
                }
                _ if self.safe == Some(symbol) => tiles.push(Tile::Safe),
                _ => {
                    let expected = format!("a digit or a letter from {} to z", self.one);
                    return fail(format!("expected {expected}, found `{symbol}`"));
                }
            }
            if tiles.len() > cells {
                return fail(format!("this is more than the {cells} cells of the board"));
            }
        }
        if tiles.len() < cells {
            let message = format!("it ends after {} of the board's {cells} cells", tiles.len());
            return Err(document.error_after(body, message).with_help("copy the whole of it"));
        }
        Ok(Grid::from_vec(height, width, tiles))
    }

    pub(super) fn write(&self, tiles: &Grid<Tile>) -> String {
        let longest = usize::from(b'z' - self.one as u8) + 1;
        let runs = tiles.values().chunk_by(|&a, &b| a == Tile::Hidden && b == Tile::Hidden);
        let symbol = |run: &[Tile]| match (run[0], self.safe) {
            (Tile::Clue(number), _) => super::board::digit(number),
            (Tile::Safe, Some(safe)) => safe,
            _ => char::from(self.one as u8 + run.len() as u8 - 1),
        };
        runs.flat_map(|run| run.chunks(longest)).map(symbol).collect()
    }
}

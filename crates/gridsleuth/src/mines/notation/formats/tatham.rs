//! `4x3:0,0,m66b`: a game ID of Simon Tatham's Mines.
//!
//! After the size come the first click as x and y, then `u` or `m`, then one bit a cell in row
//! order as hexadecimal digits. After `m` the bits are masked, so that the ID spoils nothing.

use sha1_smol::Sha1;

use crate::mines::notation::game_id::{self, COMMAS, TathamId, leading_digits};
use crate::mines::{Board, Edges, Layout, WriteError};
use crate::text::Document;
use crate::{Cell, Grid, ReadError};

pub(super) fn recognises(document: &Document) -> bool {
    game_id::find(document, TathamId::parse).is_some_and(|id| id.is_mines())
}

pub(super) fn read(document: &Document) -> Result<Board, ReadError> {
    let id = game_id::single(document, TathamId::parse, "4x3:0,0,m66b")?;
    if id.is_seed || id.body.starts_with(['r', 'R']) {
        let help =
            "make the first click, then copy the ID under Game > Specific, or \"by game ID\"";
        let error = document.error_at(id.body, "this ID holds a random seed, not the mines");
        return Err(error.with_help(help));
    }
    let (height, width) = id.size(document)?;
    let (start, rest) = first_click(id.body).map_or((None, id.body), |(at, rest)| (Some(at), rest));
    let digits = rest.strip_prefix(['m', 'M', 'u', 'U']).unwrap_or(rest);
    let mut bitmap = Bitmap::from_hex(document, digits, height * width)?;
    if rest.starts_with(['m', 'M']) {
        bitmap.unmask();
    }
    let layout =
        Layout::new(Grid::from_fn(height, width, |at| bitmap.get(at.row * width + at.column)));
    match start {
        None => Ok(layout.into()),
        Some(start) => Board::opened(layout, start, Edges::Closed).ok_or_else(|| {
            document
                .error_at(id.body, "expected the first click on a safe cell of the board")
                .with_help("the ID seems mistyped: copy it again")
        }),
    }
}

fn first_click(body: &str) -> Option<(Cell, &str)> {
    fn coordinate(text: &str) -> Option<(usize, &str)> {
        let (digits, rest) = leading_digits(text)?;
        let rest = COMMAS.iter().find_map(|comma| rest.strip_prefix(comma))?;
        Some((digits.parse().unwrap_or(usize::MAX), rest))
    }
    let (x, rest) = coordinate(body)?;
    let (y, rest) = coordinate(rest)?;
    Some((Cell::new(y, x), rest))
}

pub(super) fn write(layout: &Layout, start: Option<Cell>) -> Result<Vec<u8>, WriteError> {
    let mines = layout.grid();
    let mut bitmap = Bitmap::new(mines.values());
    bitmap.mask();
    let click = start.map(|cell| format!("{},{},", cell.column, cell.row)).unwrap_or_default();
    Ok(format!("{}x{}:{click}m{}\n", mines.width(), mines.height(), bitmap.to_hex()).into())
}

/// Bits, the highest of each byte first.
struct Bitmap {
    bytes: Vec<u8>,
    bits: usize,
}

impl Bitmap {
    fn new(bits: &[bool]) -> Self {
        let byte =
            |bits: &[bool]| (0..).zip(bits).map(|(at, &bit)| u8::from(bit) << (7 - at)).sum();
        Self { bytes: bits.chunks(8).map(byte).collect(), bits: bits.len() }
    }

    fn from_hex(document: &Document, digits: &str, bits: usize) -> Result<Self, ReadError> {
        if let Some(wrong) = digits.find(|c: char| !c.is_ascii_hexdigit()) {
            return Err(document.error_at(&digits[wrong..], "expected a hexadecimal digit"));
        }
        let (expected, found) = (bits.div_ceil(4), digits.len());
        if found != expected {
            let message =
                format!("expected {expected} hexadecimal digits for this size, found {found}");
            let error = document.error_at(&digits[expected.min(found)..], message);
            return Err(error.with_help("copy the whole ID again"));
        }
        let value =
            |digit: Option<&u8>| digit.and_then(|&d| char::from(d).to_digit(16)).unwrap_or(0) as u8;
        let bytes =
            digits.as_bytes().chunks(2).map(|pair| value(pair.first()) << 4 | value(pair.get(1)));
        Ok(Self { bytes: bytes.collect(), bits })
    }

    fn to_hex(&self) -> String {
        let values = self.bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        let digits = values.filter_map(|value| char::from_digit(value.into(), 16));
        digits.take(self.bits.div_ceil(4)).collect()
    }

    fn get(&self, bit: usize) -> bool {
        self.bytes[bit / 8] & (0x80 >> (bit % 8)) != 0
    }

    fn mask(&mut self) {
        self.stir_first_half();
        self.stir_second_half();
    }

    fn unmask(&mut self) {
        self.stir_second_half();
        self.stir_first_half();
    }

    fn stir_first_half(&mut self) {
        let half = self.bytes.len() / 2;
        let (first, second) = self.bytes.split_at_mut(half);
        stir(first, second);
    }

    fn stir_second_half(&mut self) {
        let (half, padding) = (self.bytes.len() / 2, self.bytes.len() * 8 - self.bits);
        let (first, second) = self.bytes.split_at_mut(half);
        stir(second, first);
        if let Some(last) = second.last_mut() {
            *last &= 0xff << padding;
        }
    }
}

/// XORs `bytes` with SHA-1(`seed` + "0"), SHA-1(`seed` + "1") and so on.
fn stir(bytes: &mut [u8], seed: &[u8]) {
    let seeded = Sha1::from(seed);
    for (counter, block) in bytes.chunks_mut(sha1_smol::DIGEST_LENGTH).enumerate() {
        let mut hash = seeded.clone();
        hash.update(counter.to_string().as_bytes());
        block.iter_mut().zip(hash.digest().bytes()).for_each(|(byte, mask)| *byte ^= mask);
    }
}

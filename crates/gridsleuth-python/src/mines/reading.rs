//! How a board is read.

use gridsleuth::mines::{MAX_CELLS, Notation, ReadOptions, Region, Rules};
use gridsleuth_render::mines::options::{Side, edges};
use pyo3::prelude::*;
use pyo3::types::{PyInt, PyList};

use crate::error::Result;
use crate::options::{Options, Whole, extract, variant};

pub(super) fn read_options(options: &mut Options) -> Result<ReadOptions> {
    let mut read = ReadOptions::default();
    read.total = options.number("mines")?;
    read.notation = options.one_of("format", Notation::ALL, Notation::name)?;
    read.trust_flags = options.flag("trust_flags")?;
    read.rules = options.one_of("rules", Rules::ALL, Rules::name)?;
    read.edges = edges(options.flag("wrap")?, cropped(options)?.as_deref())?;
    read.start = options.cell("start")?;
    let crop = options.get("crop", "(x, y, width, height) in pixels")?;
    read.crop = crop.map(|[Whole(x), Whole(y), Whole(width), Whole(height)]: [_; 4]| Region {
        x,
        y,
        width,
        height,
    });
    Ok(read)
}

fn cropped(options: &mut Options) -> Result<Option<Vec<Side>>> {
    let Some(value) = options.take("cropped") else { return Ok(None) };
    if let Ok(on_all_sides) = value.extract::<bool>() {
        return Ok(on_all_sides.then(Vec::new));
    }
    let sides: String = extract(&value, "cropped", "True, or sides such as 'top,left'")?;
    sides.split(',').map(|side| variant(side.trim(), "cropped").map(Some)).collect()
}

/// A list of equally long rows in the `matrix` notation, or `None` if it is anything more unusual.
///
/// That notation leaves nothing to be guessed, such as whether `1234` is a ruler. And Python would
/// take longer to write it than the analysis does.
#[pyfunction]
pub(crate) fn matrix(rows: &Bound<PyAny>) -> Option<Vec<u8>> {
    let rows = rows.cast::<PyList>().ok()?;
    let width = rows.get_item(0).ok()?.len().ok()?;
    if !(1..=MAX_CELLS).contains(&width.checked_mul(rows.len())?) {
        return None;
    }
    let mut symbols = Vec::with_capacity(width * rows.len());
    for (count, row) in (1..).zip(rows) {
        match row.cast::<PyList>() {
            Ok(cells) => symbols.extend(cells.iter().map_while(|cell| symbol(&cell))),
            Err(_) => symbols.extend(row.extract::<&str>().ok()?.bytes()),
        }
        if row.len().ok()? != width || symbols.len() != count * width {
            return None;
        }
    }
    // Where nothing else is hidden, it is the dots that are.
    let dots_are_zeros = symbols.contains(&b'?') || symbols.contains(&b'F');
    let mut text = b"[".to_vec();
    for row in symbols.chunks(width) {
        text.push(b'[');
        for &symbol in row {
            match symbol {
                b'?' => text.extend(b"10,"),
                b'F' => text.extend(b"11,"),
                b'.' if dots_are_zeros => text.extend(b"0,"),
                b'0'..=b'9' => text.extend([symbol, b',']),
                _ => return None,
            }
        }
        text.extend(b"]\n");
    }
    text.push(b']');
    Some(text)
}

/// A cell in the `plain` notation.
fn symbol(cell: &Bound<PyAny>) -> Option<u8> {
    if let Ok(code) = cell.cast_exact::<PyInt>() {
        return b"0123456789?F".get(code.extract::<usize>().ok()?).copied();
    }
    match cell.extract::<Option<&str>>().ok()?.unwrap_or("?").as_bytes() {
        &[symbol] => Some(symbol),
        _ => None,
    }
}

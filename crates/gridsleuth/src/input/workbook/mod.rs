//! From an .xlsx or .ods file to a table for each visible sheet. calamine does the reading, and the
//! rest keeps a small file from asking for much time or memory.

mod archive;
mod expansion;
mod formats;
mod ods;
mod sheets;
#[cfg(test)]
mod tests;

use calamine::{Ods, Reader, SheetType, SheetVisible, Xlsx};

use self::archive::{Watched, damaged};
use self::formats::Formats;
use self::sheets::Sheets;
use super::{Table, Watch};
use crate::ReadError;

/// calamine looks each sheet up by a search through all of them.
const MAX_SHEETS: usize = 1000;

/// The sheets that are neither hidden nor empty.
pub(crate) fn sheets(bytes: &[u8], watch: &Watch) -> Result<Vec<Table>, ReadError> {
    let sheets = read(bytes, watch);
    // To calamine, a stop looks like a damaged file.
    watch.poll().and(sheets)
}

fn read(bytes: &[u8], watch: &Watch) -> Result<Vec<Table>, ReadError> {
    let file = || Watched::new(bytes, watch);
    let mut zip = zip::ZipArchive::new(file()).map_err(damaged)?;
    let [is_xlsx, is_ods] =
        ["xl/workbook.xml", "content.xml"].map(|part| zip.index_for_name(part).is_some());
    if !is_xlsx && !is_ods {
        return Err(ReadError::syntax("this archive is neither an .xlsx nor an .ods spreadsheet")
            .with_help("save the grid as plain text or CSV"));
    }
    let survey = expansion::check(&mut zip)?;
    let mut sheets = Sheets::default();
    if is_xlsx {
        let mut book = Xlsx::new(file()).map_err(damaged)?;
        let mut formats = Formats::new(book.has_1904_epoch());
        for (_, name) in visible_sheets(&book)? {
            // Unlike a range, the stream does not build the rectangle out to a far corner.
            let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
            while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
                let (row, column) = cell.get_position();
                let shown = formats.show(cell.get_value(), style, cells.styles());
                sheets.put(row as usize, column as usize, &shown)?;
            }
            sheets.end_sheet();
        }
    } else {
        let mut book = Ods::new(file()).map_err(damaged)?;
        for (place, name) in visible_sheets(&book)? {
            let mut range = book.worksheet_range(&name).map_err(damaged)?;
            survey.show(place, &mut range);
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, data) in range.used_cells() {
                sheets.put(top as usize + row, left as usize + column, data)?;
            }
            sheets.end_sheet();
        }
    }
    Ok(sheets.ended)
}

/// The place and the name of each.
fn visible_sheets<'a>(book: &impl Reader<Watched<'a>>) -> Result<Vec<(usize, String)>, ReadError> {
    let all = book.sheets_metadata();
    if all.len() > MAX_SHEETS {
        return Err(ReadError::too_large(format!(
            "the workbook is past the limit of {MAX_SHEETS} sheets"
        )));
    }
    let visible = all.iter().enumerate().filter(|(_, sheet)| {
        (sheet.typ, sheet.visible) == (SheetType::WorkSheet, SheetVisible::Visible)
    });
    Ok(visible.map(|(place, sheet)| (place, sheet.name.clone())).collect())
}

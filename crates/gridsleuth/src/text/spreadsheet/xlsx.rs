//! Office Open XML.

use std::collections::BTreeMap;

use super::archive::{Archive, Xml};
use super::csv::Csv;
use super::damaged;
use crate::ReadError;

pub(super) const WORKBOOK: &str = "xl/workbook.xml";
const RELATIONS: &str = "xl/_rels/workbook.xml.rels";
const SHARED_STRINGS: &str = "xl/sharedStrings.xml";

const MAX_SHEETS: usize = 1000;

pub(super) fn read(archive: &mut Archive, csv: &mut Csv) -> Result<(), ReadError> {
    let strings = Strings::read(archive)?;
    for part in visible_sheets(archive)? {
        read_sheet(archive, &part, &strings, csv)?;
        csv.end_sheet();
    }
    Ok(())
}

fn visible_sheets(archive: &mut Archive) -> Result<Vec<String>, ReadError> {
    let mut order = BTreeMap::new();
    archive.visit(WORKBOOK, |event| {
        if let Xml::Open("sheet", sheet) = event
            && sheet.get("state").is_none_or(|state| state == "visible")
            && let Some(id) = sheet.get("id")
        {
            order.insert(id.into_owned(), order.len());
        }
        if order.len() > MAX_SHEETS { Err(damaged("it has too many sheets")) } else { Ok(()) }
    })?;
    let mut parts = BTreeMap::new();
    archive.visit(RELATIONS, |event| {
        if let Xml::Open("Relationship", relation) = event
            && let (Some(id), Some(target)) = (relation.get("Id"), relation.get("Target"))
            && let Some(&place) = order.get(&*id)
        {
            let part =
                target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
            parts.insert(place, part);
        }
        Ok(())
    })?;
    Ok(parts.into_values().collect())
}

/// Gathers the text of the elements that hold a value.
#[derive(Default)]
struct Value {
    text: String,
    is_inside: bool,
    /// Japanese text may carry its pronunciation along.
    is_phonetic: bool,
}

impl Value {
    fn follow(&mut self, event: &Xml) {
        match *event {
            Xml::Open("v" | "t", _) => self.is_inside = true,
            Xml::Close("v" | "t") => self.is_inside = false,
            Xml::Open("rPh", _) => self.is_phonetic = true,
            Xml::Close("rPh") => self.is_phonetic = false,
            Xml::Text(text) if self.is_inside && !self.is_phonetic => self.text.push_str(text),
            _ => {}
        }
    }
}

/// The texts that cells refer to by number, end to end.
struct Strings {
    text: String,
    bounds: Vec<u32>,
}

impl Strings {
    fn read(archive: &mut Archive) -> Result<Self, ReadError> {
        let (mut value, mut bounds) = (Value::default(), vec![0]);
        if archive.has(SHARED_STRINGS) {
            archive.visit(SHARED_STRINGS, |event| {
                value.follow(&event);
                if let Xml::Close("si") = event {
                    bounds.push(value.text.len() as u32);
                }
                Ok(())
            })?;
        }
        Ok(Self { text: value.text, bounds })
    }

    fn get(&self, number: &str) -> Option<&str> {
        let from_it = self.bounds.get(number.trim().parse::<usize>().ok()?..)?;
        let &[start, end] = from_it.first_chunk()?;
        self.text.get(start as usize..end as usize)
    }
}

fn read_sheet(
    archive: &mut Archive,
    part: &str,
    strings: &Strings,
    csv: &mut Csv,
) -> Result<(), ReadError> {
    // Both count from 1. A row or cell that does not give its place follows the last.
    let (mut row, mut column) = (0usize, 0usize);
    let (mut value, mut is_shared) = (Value::default(), false);
    archive.visit(part, |event| {
        value.follow(&event);
        match event {
            Xml::Open("row", tag) => {
                (row, column) = (tag.number("r").unwrap_or(row.saturating_add(1)), 0)
            }
            Xml::Open("c", tag) => {
                column = tag.get("r").map_or(column.saturating_add(1), |name| column_of(&name));
                is_shared = tag.get("t").is_some_and(|kind| kind == "s");
                value.text.clear();
            }
            Xml::Close("c") if !value.text.is_empty() => {
                let text = match is_shared {
                    true => strings.get(&value.text).ok_or_else(|| damaged("a text is missing"))?,
                    false => value.text.strip_suffix(".0").unwrap_or(&value.text),
                };
                csv.put(row.saturating_sub(1), column.saturating_sub(1), text)?;
            }
            _ => {}
        }
        Ok(())
    })
}

/// 28 for `AB7`.
fn column_of(name: &str) -> usize {
    let letters = name.bytes().take_while(u8::is_ascii_uppercase);
    letters.fold(0, |column: usize, letter| {
        column.saturating_mul(26).saturating_add(usize::from(letter - b'A') + 1)
    })
}

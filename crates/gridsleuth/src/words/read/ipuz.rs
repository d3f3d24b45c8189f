//! The ipuz format, the JSON that the generator writes, and a bare list of rows.

use serde_json::Value;

use super::list::owned;
use crate::text::Document;
use crate::words::letter_grid::GridBuilder;
use crate::words::limits::MAX_JSON_BYTES;
use crate::{Note, ReadError, words::LetterGrid};

/// What a file holds of a puzzle.
pub(super) struct Parts {
    pub(super) title: Option<String>,
    pub(super) instructions: Option<String>,
    pub(super) grid: LetterGrid,
    pub(super) words: Vec<String>,
}

/// The JSON that the text is, bare, inside `ipuz(…)` or in a Markdown fence.
pub(super) fn json_in(text: &str) -> Option<&str> {
    let text = text.trim_ascii();
    let fenced =
        text.strip_prefix("```").and_then(|fenced| fenced.strip_suffix("```")?.split_once('\n'));
    let text = fenced.map_or(text, |(_, inside)| inside.trim_ascii());
    let inside = |call: &'_ str| call.trim_end_matches([')', ';']).len();
    let json = text.strip_prefix("ipuz(").map_or(text, |call| call[..inside(call)].trim_ascii());
    let opens = |bracket, next: &[char]| {
        json.strip_prefix(bracket).is_some_and(|rest| rest.trim_ascii_start().starts_with(next))
    };
    (opens('{', &['"', '}']) || opens('[', &['[', '"', '\''])).then_some(json)
}

pub(super) fn read(
    document: &Document,
    json: &str,
    notes: &mut Vec<Note>,
) -> Result<Parts, ReadError> {
    if json.len() > MAX_JSON_BYTES {
        let message = format!("the JSON is larger than the limit of {} MiB", MAX_JSON_BYTES >> 20);
        return Err(ReadError::too_large(message));
    }
    // Python prints a list with single quotes.
    let requoted = (!json.contains('"')).then(|| json.replace('\'', "\""));
    let root: Value = serde_json::from_str(requoted.as_deref().unwrap_or(json))
        .map_err(|error| syntax(document, json, &error))?;
    let root = if root.is_array() { Value::from_iter([("grid", root)]) } else { root };
    let field =
        |names: [&'static str; 2]| names.into_iter().find_map(|name| Some((name, root.get(name)?)));
    let at = |name: &str, error| {
        document.place(error, &json[json.find(&format!("\"{name}\"")).unwrap_or(0)..])
    };
    let is_word_search =
        |kind: &Value| kind.as_str().is_some_and(|kind| kind.contains("wordsearch"));
    if root["kind"].as_array().is_some_and(|kinds| !kinds.iter().any(is_word_search)) {
        let message = "expected the kind http://ipuz.org/wordsearch#1";
        return Err(at("kind", ReadError::syntax(message)));
    }
    let Some((name, rows)) = field(["puzzle", "grid"]) else {
        return Err(document.error_at(json, "expected a field `puzzle` with the rows of the grid"));
    };
    // Our first release stated no `empty`. It wrote `"0"` for that digit, and its titles as plain text.
    let is_literal = name == "grid" || root["origin"] == "gridsleuth" && root["empty"].is_null();
    let stated = |field: &str, default: &str| text_of(&root[field]).unwrap_or(default.to_owned());
    let (block, empty) = (stated("block", "#"), stated("empty", "0"));
    let is_gap = |cell: &Value, text: &str| {
        name == "puzzle" && text == block || text == empty && (cell.is_number() || !is_literal)
    };
    let grid = grid(rows, is_gap).map_err(|error| at(name, error))?;
    let (height, width) = (grid.height(), grid.width());
    let differs = |side: &str, length: usize| {
        let stated = &root["dimensions"][side];
        let number = stated.as_f64().or_else(|| stated.as_str()?.parse().ok());
        !stated.is_null() && number != Some(length as f64)
    };
    if differs("height", height) || differs("width", width) {
        let message =
            format!("the dimensions do not fit the grid, which has {height} rows of {width}");
        return Err(at("dimensions", ReadError::syntax(message)));
    }
    let words = match field(["solution", "placements"]) {
        Some((name, list)) => words(list).map_err(|error| at(name, error))?,
        None => Vec::new(),
    };
    let zigzag = "the puzzle lets words bend, and only straight ones are found";
    notes.extend((root["zigzag"] == true).then(|| Note::new(zigzag)));
    let shown = |field: &str| {
        let text = text_of(&root[field])?;
        Some(if is_literal { text } else { without_html(&text) }).filter(|text| !text.is_empty())
    };
    Ok(Parts { title: shown("title"), instructions: shown("intro"), grid, words })
}

/// In ipuz, a number and the string of its digits are the same.
fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))
}

/// What a browser would show of the HTML, on one line.
fn without_html(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let inside = piece.trim_start_matches('/');
        match inside
            .split_once('>')
            .filter(|_| inside.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!'))
        {
            Some((tag, after)) => {
                let name = tag.split([' ', '/']).next().unwrap_or_default().to_ascii_lowercase();
                text.extend(["br", "p", "div", "li"].contains(&&*name).then_some(' '));
                text.push_str(after);
            }
            None => text.extend(["<", piece]),
        }
    }
    Vec::from_iter(html_escape::decode_html_entities(&text).split_whitespace()).join(" ")
}

fn syntax(document: &Document, json: &str, error: &serde_json::Error) -> ReadError {
    let line = json.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(json);
    let at = &line[line.floor_char_boundary(error.column().saturating_sub(1))..];
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    document.error_at(at, format!("this is not sound JSON: {cause}"))
}

fn grid(rows: &Value, is_gap: impl Fn(&Value, &str) -> bool) -> Result<LetterGrid, ReadError> {
    let mut builder = GridBuilder::default();
    let not_rows = || ReadError::syntax("expected a list of rows, each a list of letters");
    for row in rows.as_array().ok_or_else(not_rows)? {
        match row {
            Value::String(packed) => builder.push_packed(packed)?,
            Value::Array(cells) => cells.iter().try_for_each(|cell| {
                // A cell with a style holds its letter under `value`.
                let cell = cell.get("value").unwrap_or(cell);
                if cell.is_array() || cell.is_boolean() {
                    return Err(not_rows());
                }
                builder.push(&text_of(cell).filter(|text| !is_gap(cell, text)).unwrap_or_default())
            })?,
            _ => return Err(not_rows()),
        }
        builder.end_row()?;
    }
    builder.finish()
}

fn words(list: &Value) -> Result<Vec<String>, ReadError> {
    let not_words = || ReadError::syntax("expected a list of words");
    match list {
        Value::Null => Ok(Vec::new()),
        Value::String(word) => Ok(vec![word.clone()]),
        Value::Object(places) => owned(places.keys()),
        Value::Array(items) => {
            let words = items.iter().map(|item| item.get("word").unwrap_or(item).as_str());
            owned(words.collect::<Option<Vec<_>>>().ok_or_else(not_words)?)
        }
        _ => Err(not_words()),
    }
}

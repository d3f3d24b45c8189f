use std::fs;

use gridsleuth::mines::{self, Edges, Layout, Position, Rules, Tile};
use gridsleuth::{Budget, Grid};
use serde_json::{Value, json};

use crate::outside;
use crate::run::gridsleuth;

fn text(path: &str) -> String {
    fs::read_to_string(outside(path)).unwrap()
}

fn records(path: &str, count: usize) -> Vec<Value> {
    let records: Vec<Value> =
        text(path).lines().map(|l| serde_json::from_str(l).unwrap()).collect();
    assert_eq!(records.len(), count);
    records
}

fn report(arguments: &[&str], board: &str) -> Value {
    let run = gridsleuth(&[&["mines"], arguments, &["--json"]].concat(), board);
    assert_eq!(run.status, 0, "{board}\n{run:?}");
    run.json()
}

/// True where a row has `mine`. Spaces between cells do not count.
fn marked<'a>(rows: impl Iterator<Item = &'a str>, mine: char) -> Layout {
    let rows: Vec<String> = rows.map(|row| row.replace(' ', "")).collect();
    let mines = rows.concat().chars().map(|cell| cell == mine).collect();
    Layout::new(Grid::from_vec(rows.len(), rows[0].len(), mines))
}

fn as_json(layout: &Layout) -> Value {
    layout.mines().map(|cell| json!([cell.row, cell.column])).collect()
}

/// Whether opening every cell that is proven safe, again and again, ends the game.
fn is_won_without_guessing(mut position: Position, layout: &Layout) -> bool {
    loop {
        let verdicts = mines::solve(&position, &Budget::unlimited()).unwrap().verdicts;
        assert!(verdicts.mines.iter().all(|&cell| layout.grid()[cell]));
        if verdicts.safe.is_empty() {
            return verdicts.undecided.is_empty();
        }
        for cell in verdicts.safe {
            assert!(!layout.grid()[cell], "{cell} is a mine");
            position.set(cell, Tile::Clue(layout.clue_at(cell, Rules::Classic, Edges::Closed)));
        }
    }
}

#[test]
fn paper_puzzles_have_their_published_solutions() {
    for (path, count) in [("mines/janko-minesweeper.jsonl", 121), ("mines/janko-mosaic.jsonl", 35)]
    {
        for puzzle in records(path, count) {
            let solved = report(&["solve"], puzzle["problem"].as_str().unwrap());
            let answer = marked(puzzle["solution"].as_str().unwrap().lines().skip(1), 'x');
            assert_eq!(solved["status"], "unique", "{}", puzzle["id"]);
            assert_eq!(solved["mines"], as_json(&answer), "{}", puzzle["id"]);
        }
    }
}

#[test]
fn constraint_collections_have_their_published_counts() {
    for (name, layouts) in
        [("0", 1), ("3", 1), ("6", 1), ("9", 1), ("_config3", 4), ("_kaye_wire", 2)]
    {
        let board = text(&format!("mines/hakank/minesweeper{name}.txt"));
        assert_eq!(report(&["analyze", "--fractions"], &board)["layouts"], layouts.to_string());
    }
}

#[test]
fn the_minesweepr_example_has_its_published_probabilities() {
    let analysis = report(&["analyze", "--mines", "10"], &text("mines/minesweepr.txt"));
    let mut hidden = 0;
    for (row, cells) in (1..).zip(analysis["probabilities"].as_array().unwrap()) {
        for (column, probability) in (1..).zip(cells.as_array().unwrap()) {
            let Some(probability) = probability.as_f64() else { continue };
            let published = match (row, column) {
                (1, 4) | (5, 4) | (6, 3) => 0.0,
                (2..=4, 4) => 1.0,
                (6, 2) => 0.9221,
                _ => 0.0779,
            };
            assert!((probability - published).abs() < 5e-5, "r{row}c{column}: {probability}");
            hidden += 1;
        }
    }
    assert_eq!(hidden, 85);
}

#[test]
fn codewars_games_end_as_they_should() {
    for game in records("mines/codewars.jsonl", 19) {
        let position: Position = game["position"].as_str().unwrap().parse().unwrap();
        let position = position.with_total(game["mines"].as_u64().unwrap() as usize);
        let layout = marked(game["layout"].as_str().unwrap().lines(), 'x');
        assert_eq!(is_won_without_guessing(position, &layout), game["solvable_without_guessing"]);
    }
}

#[test]
fn tatham_ids_hold_their_layouts() {
    for game in records("mines/tatham-ids.jsonl", 2) {
        let id = game["id"].as_str().unwrap();
        let rows = game["layout"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let layout = marked(rows, '*');
        assert_eq!(report(&["convert", id], "")["mines"], as_json(&layout));
        let is_won = is_won_without_guessing(id.parse().unwrap(), &layout);
        assert_eq!(is_won, game["solvable_without_guessing"]);
    }
}

#[test]
fn a_mine_file_is_solved_and_written_back_unchanged() {
    let file = text("mines/expert.mine");
    assert_eq!(report(&["solve"], &file)["status"], "ambiguous");
    let written = gridsleuth(&["mines", "convert", "--to", "mine"], &file).stdout;
    assert_eq!(written.trim_end(), file.replace('\r', "").trim_end());
}

/// The rows of a layout with its numbers filled in.
fn filled_in(arguments: &[&str], layout: &str, zero: &str) -> Vec<String> {
    let report = report(&[&["convert"], arguments].concat(), layout);
    let rows = report["board"].as_array().unwrap().iter();
    rows.map(|row| row.as_str().unwrap().replace('.', zero)).collect()
}

#[test]
fn uva_fields_get_their_numbers() {
    let mut fields: Vec<String> = Vec::new();
    for line in text("mines/uva10189.in").lines().take_while(|&line| line != "0 0") {
        if line.contains(' ') {
            fields.push(String::new());
        }
        fields.last_mut().unwrap().extend([line, "\n"]);
    }
    let answers: Vec<String> = (1..)
        .zip(&fields)
        .map(|(number, field)| {
            format!("Field #{number}:\n{}", filled_in(&[], field, "0").join("\n"))
        })
        .collect();
    assert_eq!(answers.join("\n\n"), text("mines/uva10189.ans").trim_end());
}

#[test]
fn exercism_gardens_get_their_numbers() {
    let cases: Value = serde_json::from_str(&text("mines/exercism-flower-field.json")).unwrap();
    let mut checked = 0;
    for case in cases["cases"].as_array().unwrap() {
        let rows: Vec<String> = serde_json::from_value(case["input"]["garden"].clone()).unwrap();
        if !rows.concat().is_empty() {
            assert_eq!(
                json!(filled_in(&["--format", "layout"], &rows.join("\n"), " ")),
                case["expected"]
            );
            checked += 1;
        }
    }
    assert_eq!(checked, 11);
}

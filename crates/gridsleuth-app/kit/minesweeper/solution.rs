// Minesweeper: finds the mines of a board that exactly one layout fits.

use std::io::Read;

/// Whether a line of the answer is `column row`, and not `row column`.
const COLUMN_FIRST: bool = false;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).expect("the input is text");
    let tokens: Vec<&str> = input.split_whitespace().collect();
    let total = tokens[2].parse().expect("the number of mines");
    let rows: Vec<&[u8]> = tokens[3..].iter().map(|row| row.as_bytes()).collect();

    let mut mines = solve(&rows, total).expect("exactly one layout");
    if COLUMN_FIRST {
        mines = mines.iter().map(|&(row, column)| (column, row)).collect();
    }
    mines.sort_unstable();
    for (first, second) in mines {
        println!("{first} {second}");
    }
}

include!("search.rs");

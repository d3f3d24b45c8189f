// Find snuke: prints where the letters of the word are, which lies on one straight line of a grid.

use std::io::Read;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).expect("the input is text");
    let rows: Vec<&[u8]> = input.split_whitespace().skip(2).map(str::as_bytes).collect();
    for (row, column) in &places(&rows)[0] {
        println!("{} {}", row + 1, column + 1);
    }
}

include!("search.rs");

// Accepts an input that keeps the statement's layout and limits, and has the word exactly once.

fn validate(lines: &[&str]) -> Result<(), String> {
    let rows = grid(lines[0], &lines[1..], 5..=100, |cell| cell.is_ascii_lowercase())?;
    match places(&rows).len() {
        1 => Ok(()),
        count => Err(format!("the word is in the grid {count} times")),
    }
}

include!("../strict.rs");

include!("search.rs");

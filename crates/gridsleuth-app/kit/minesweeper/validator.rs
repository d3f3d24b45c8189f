// Accepts an input that keeps the statement's layout and limits, and that exactly one layout fits.

fn validate(lines: &[&str]) -> Result<(), String> {
    let [size, total, rows @ ..] = lines else { return Err("expected a size and a total".into()) };
    let rows = grid(size, rows, 3..=20, |cell| b".?123456789".contains(&cell))?;
    solve(&rows, number(total, 1..=20)?)?;
    Ok(())
}

include!("../strict.rs");

include!("search.rs");

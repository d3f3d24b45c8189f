/// The exit statuses of a validator in a problem package.
const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap_or_default();
    let verdict = match input.strip_suffix('\n') {
        _ if input.contains('\r') => Err("expected Unix line ends".to_owned()),
        Some(text) => validate(&text.split('\n').collect::<Vec<_>>()),
        None => Err("expected text with a line end after every line".to_owned()),
    };
    if let Err(reason) = &verdict {
        eprintln!("{reason}");
    }
    std::process::exit(if verdict.is_ok() { ACCEPTED } else { REJECTED });
}

/// A number without sign, space or leading zero.
fn number(text: &str, allowed: std::ops::RangeInclusive<usize>) -> Result<usize, String> {
    let number = allowed.clone().find(|number| number.to_string() == text);
    number.ok_or_else(|| format!("expected a number in {allowed:?}, found {text:?}"))
}

/// The rows, if they are as many and as long as the line of their size says.
fn grid<'a>(
    size: &str,
    rows: &[&'a str],
    sides: std::ops::RangeInclusive<usize>,
    is_cell: fn(u8) -> bool,
) -> Result<Vec<&'a [u8]>, String> {
    let (height, width) = size.split_once(' ').ok_or("expected two numbers on the first line")?;
    let (height, width) = (number(height, sides.clone())?, number(width, sides)?);
    if rows.len() != height {
        return Err(format!("expected {height} rows, found {}", rows.len()));
    }
    match rows.iter().find(|row| row.len() != width || !row.bytes().all(is_cell)) {
        Some(row) => Err(format!("expected a row of {width} cells, found {row:?}")),
        None => Ok(rows.iter().map(|row| row.as_bytes()).collect()),
    }
}

const WORD: &[u8] = b"snuke";
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// Each place of the word, as the `(row, column)` of its letters, from 0.
fn places(rows: &[&[u8]]) -> Vec<Vec<(usize, usize)>> {
    let mut places = Vec::new();
    for row in 0..rows.len() {
        for column in 0..rows[row].len() {
            for (down, right) in DIRECTIONS {
                // A step off any edge gives no cell, and so no place.
                let cell = |(steps, letter): (isize, &u8)| {
                    let row = row.checked_add_signed(steps * down)?;
                    let column = column.checked_add_signed(steps * right)?;
                    (rows.get(row)?.get(column)? == letter).then_some((row, column))
                };
                places.extend((0..).zip(WORD).map(cell).collect::<Option<Vec<_>>>());
            }
        }
    }
    places
}

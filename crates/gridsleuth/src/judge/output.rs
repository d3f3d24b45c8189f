//! The lines of an output, and the slips that put every one of them wrong.

use crate::Cell;
use crate::text::quoted;

const LONGEST_QUOTE: usize = 80;

/// The two numbers of a line.
pub(super) type Pair = [i64; 2];

/// How a problem writes a cell.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub(super) is_column_first: bool,
    /// The number of the first row and of the first column.
    pub(super) first: i64,
}

impl Spelling {
    pub(super) fn pair(self, cell: Cell) -> Pair {
        let [row, column] = [cell.row, cell.column].map(|line| line as i64 + self.first);
        if self.is_column_first { [column, row] } else { [row, column] }
    }

    /// The cell of a pair, unless it is off a grid of this size.
    pub(super) fn cell(self, [one, other]: Pair, [height, width]: [usize; 2]) -> Option<Cell> {
        let (row, column) = if self.is_column_first { (other, one) } else { (one, other) };
        let line = |number: i64, end: usize| {
            usize::try_from(number.checked_sub(self.first)?).ok().filter(|&line| line < end)
        };
        Some(Cell::new(line(row, height)?, line(column, width)?))
    }

    fn line(self) -> &'static str {
        if self.is_column_first { "`column row`" } else { "`row column`" }
    }

    /// The pairs of an output, or what is wrong with its first line that is none.
    pub(super) fn read(self, output: &[u8]) -> Result<Vec<Pair>, String> {
        // Only the plainest way to write a number is the one that a judge expects.
        let number = |text: &str| text.parse::<i64>().ok().filter(|it| it.to_string() == text);
        let pair = |(place, line): (usize, &str)| {
            let pair = line.split_once(' ').and_then(|(a, b)| Some([number(a)?, number(b)?]));
            pair.ok_or_else(|| {
                // What is wrong with a line may not show otherwise.
                let found = quoted(&String::from_iter(line.escape_default().take(LONGEST_QUOTE)));
                format!("line {place} is {found}, and not {} with one space between", self.line())
            })
        };
        let text = String::from_utf8_lossy(output).replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).map(|line| line.trim_end_matches([' ', '\t']));
        (1..).zip(lines).filter(|(_, line)| !line.is_empty()).map(pair).collect()
    }

    /// The fewest slips in writing these cells after which `is_output` holds, if there are any.
    pub(super) fn slips(
        self,
        cells: &[Cell],
        [height, width]: [usize; 2],
        is_output: impl Fn(Vec<Pair>) -> bool,
    ) -> Option<Vec<String>> {
        let other_first = 1 - self.first;
        let slips = [
            format!("rows and columns are swapped: a line is {}", self.line()),
            format!("the numbers are counted from {other_first}, and must be from {}", self.first),
            "the rows are counted from the bottom, and must be from the top".to_owned(),
            "the columns are counted from the right, and must be from the left".to_owned(),
        ];
        let has = |set: u8, slip: usize| set >> slip & 1 == 1;
        let written = |set: u8| {
            let first = if has(set, 1) { other_first } else { self.first };
            let spelling = Self { is_column_first: self.is_column_first != has(set, 0), first };
            let pair = |&Cell { row, column }: &Cell| {
                let row = if has(set, 2) { height - 1 - row } else { row };
                spelling.pair(Cell::new(row, if has(set, 3) { width - 1 - column } else { column }))
            };
            cells.iter().map(pair).collect()
        };
        let sets = (0..1 << slips.len()).filter(|&set| is_output(written(set)));
        let set = sets.min_by_key(|set| set.count_ones())?;
        Some((0..).zip(slips).filter(|&(slip, _)| has(set, slip)).map(|(_, text)| text).collect())
    }
}

/// One pair a line, as all the judges want it.
pub(super) fn written(pairs: impl IntoIterator<Item = Pair>) -> String {
    pairs.into_iter().map(|[first, second]| format!("{first} {second}\n")).collect()
}

/// A pair in a sentence.
pub(super) fn shown([first, second]: Pair) -> String {
    format!("`{first} {second}`")
}

use gridsleuth::Cell;

/// A cell as JSON has it: `[row, column]`, counted from 0.
pub type JsonCell = [usize; 2];

/// The cell as JSON has it.
pub fn json_cell(cell: Cell) -> JsonCell {
    [cell.row, cell.column]
}

/// The cells as JSON has them.
pub fn json_cells(cells: &[Cell]) -> Vec<JsonCell> {
    cells.iter().copied().map(json_cell).collect()
}

/// The cell as the library has it.
pub fn cell([row, column]: JsonCell) -> Cell {
    Cell::new(row, column)
}

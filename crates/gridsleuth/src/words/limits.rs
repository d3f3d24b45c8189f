//! How large a word search may be. Past these, the answer is a quick refusal.

/// The most cells in a grid.
pub const MAX_CELLS: usize = 120_000_000;

/// The most rows or columns in a grid.
pub(crate) const MAX_ON_A_SIDE: usize = 1_000_000;

/// The most entries in a word list.
pub const MAX_WORDS: usize = 2_000_000;

/// The most bytes in a puzzle file: enough for 10,000×10,000 letters of three bytes each.
pub const MAX_PUZZLE_BYTES: usize = 320 << 20;

/// The most bytes in a file that holds a word list.
pub const MAX_LIST_BYTES: usize = 64 << 20;

/// The most bytes in an ipuz or other JSON file, which takes far more memory to read than text.
pub(crate) const MAX_JSON_BYTES: usize = 8 << 20;

/// The most rows or columns in a generated puzzle.
pub(crate) const MAX_GENERATED_ON_A_SIDE: usize = 500;

/// The most words in a generated puzzle. The pool to pick them from may be larger.
pub(crate) const MAX_GENERATED_WORDS: usize = 20_000;

"""The results of `solve` and `analyze`."""

from typing import Any, Literal

from .._results import Cell, Record, Result, field


class Conflict(Record):
    """Clues that admit no layout, and would without any one of them."""

    clues: list[Cell] = field("The clues.")
    total: bool = field("Whether the total is one of the things that clash.")


class Correction(Record):
    """A change of one cell that makes the position possible."""

    cell: Cell = field("The cell.")
    number: int | None = field("The number that it would show, or None if it would be hidden.")


class Findings(Result):
    """What is certain about a position."""

    status: Literal["unique", "ambiguous", "impossible", "stopped"] = field(
        "How many layouts fit. Only the findings of a `LimitError` are 'stopped'."
    )
    height: int = field("The number of rows.")
    width: int = field("The number of columns.")
    total: int | None = field("The number of mines. Without it, every layout counts once.")
    mines: list[Cell] = field("The cells that are proven to be mines.")
    safe: list[Cell] = field("The cells that are proven safe and are not open.")
    undecided: list[Cell] = field("The other cells that are not open.")
    wrong_flags: list[Cell] = field("Flags on cells that are proven safe.")
    unproven_flags: list[Cell] = field("Flags on undecided cells.")
    doubtful: list[Cell] = field("Cells of a screenshot that were unclear, and count as hidden.")
    conditional: list[Cell] = field("Proven cells that rest on a total assumed from a screenshot.")
    conflict: Conflict | None = field("Why the position is impossible, if it is.", Conflict)
    corrections: list[Correction] | None = field("The changes that would mend it.", Correction)
    total_range: tuple[int, int] | None = field("The fewest and most mines, if the total clashes.")


class Solution(Findings):
    """What is certain: the answer of `solve`."""

    examples: tuple[list[Cell], list[Cell]] | None = field(
        "If the position is ambiguous, the mines of two layouts that differ."
    )


class Chances(list[list[float | None]]):
    """Rows that NumPy takes for floats, in spite of the None in them."""

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy

        if copy is False:
            raise ValueError("a list becomes an array only by a copy")
        return numpy.array(list(self), dtype=float if dtype is None else dtype)


class Analysis(Findings):
    """How likely each cell is: the answer of `analyze`."""

    probabilities: list[list[float | None]] | None = field(
        "Rows of the chance of a mine, with None on open cells, which `numpy.array` makes NaN. It "
        "is exactly 0 or 1 only where that is proven. An impossible position has None for all.",
        Chances,
    )
    log10_layouts: float | None = field("The decimal logarithm of the number of layouts.")
    layouts: str | None = field("With `fractions`, the number of layouts in decimal digits.")
    mine_layouts: list[list[str | None]] | None = field(
        "With `fractions`, rows of the number of layouts with a mine in each cell."
    )

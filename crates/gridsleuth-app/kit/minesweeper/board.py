import sys
from collections.abc import Iterable

Cell = tuple[int, int]

# Whether a line of the answer is `column row`, and not `row column`.
COLUMN_FIRST = False

TOKENS = sys.stdin.read().split()
TOTAL = int(TOKENS[2])
MARKS = {(r, c): mark for r, row in enumerate(TOKENS[3:]) for c, mark in enumerate(row)}
UNKNOWN = [cell for cell, mark in MARKS.items() if mark == "?"]


def unknown_around(row: int, column: int) -> set[Cell]:
    near = [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
    return {cell for cell in near if MARKS.get(cell) == "?"}


# Each clue's unknown cells, and how many of them are mines.
CLUES = [
    (unknown_around(*cell), 0 if mark == "." else int(mark))
    for cell, mark in MARKS.items()
    if mark != "?"
]


def write(mines: Iterable[Cell]) -> None:
    for first, second in sorted(mine[::-1] if COLUMN_FIRST else mine for mine in mines):
        print(first, second)

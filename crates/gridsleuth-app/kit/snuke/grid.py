import sys
from collections.abc import Iterable, Iterator

Cell = tuple[int, int]

WORD = "snuke"
ROWS = sys.stdin.read().split()[2:]
LETTERS = {(r, c): letter for r, row in enumerate(ROWS) for c, letter in enumerate(row)}
DIRECTIONS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def lines(directions: list[Cell]) -> Iterator[list[Cell]]:
    """Five cells from each cell in each direction. They may run off the grid."""
    for row, column in LETTERS:
        for down, right in directions:
            yield [(row + steps * down, column + steps * right) for steps in range(len(WORD))]


def spelt(cells: Iterable[Cell]) -> str:
    return "".join(LETTERS.get(cell, " ") for cell in cells)


def write(cells: Iterable[Cell]) -> None:
    for row, column in cells:
        print(row + 1, column + 1)

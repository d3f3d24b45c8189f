from collections.abc import Iterator

from board import CLUES, UNKNOWN, Cell

CLUES_OF = {cell: [clue for clue in CLUES if cell in clue[0]] for cell in UNKNOWN}


def layouts(most: int, done: int = 0, mines: frozenset[Cell] = frozenset()) -> Iterator[list[Cell]]:
    """Each layout that fits the clues with at most so many mines, trying the cells row by row."""
    if done == len(UNKNOWN):
        yield list(mines)
        return
    cell = UNKNOWN[done]
    for tried in (mines, mines | {cell}):
        if len(tried) <= most and all(
            0 <= value - len(cells & tried) <= sum(other > cell for other in cells)
            for cells, value in CLUES_OF[cell]
        ):
            yield from layouts(most, done + 1, tried)

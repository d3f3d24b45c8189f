"""Wrong: waits for an IndexError at the edge, but a negative index counts from the far end."""

from grid import DIRECTIONS, ROWS, WORD, Cell, lines, write


def is_word(line: list[Cell]) -> bool:
    try:
        return "".join(ROWS[row][column] for row, column in line) == WORD
    except IndexError:
        return False


write(next(line for line in lines(DIRECTIONS) if is_word(line)))

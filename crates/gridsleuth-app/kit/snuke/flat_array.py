"""Wrong: keeps the grid in one string, so that a line runs on from one row into the next."""

from grid import DIRECTIONS, ROWS, WORD, lines, spelt, write

width = len(ROWS[0])
wrapped = ([divmod(r * width + c, width) for r, c in line] for line in lines(DIRECTIONS))
write(next(line for line in wrapped if spelt(line) == WORD))

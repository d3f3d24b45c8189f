"""Wrong: looks only along rows and columns."""

from grid import DIRECTIONS, WORD, lines, spelt, write

straight = [direction for direction in DIRECTIONS if 0 in direction]
write(next((line for line in lines(straight) if spelt(line) == WORD), []))

"""Wrong: stops comparing one letter early."""

from grid import DIRECTIONS, WORD, lines, spelt, write

write(next(line for line in lines(DIRECTIONS) if spelt(line[:-1]) == WORD[:-1]))

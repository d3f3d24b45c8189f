"""Too slow: tries every way to lay the mines."""

from itertools import combinations

from board import CLUES, TOTAL, UNKNOWN, write

for mines in combinations(UNKNOWN, TOTAL):
    if all(len(cells.intersection(mines)) == value for cells, value in CLUES):
        write(mines)
        break

"""Too slow: tries every s with every n, u, k and e."""

from itertools import product

from grid import DIRECTIONS, LETTERS, WORD, write

places = [[cell for cell in LETTERS if LETTERS[cell] == letter] for letter in WORD]
for cells in product(*places):
    steps = {(cells[at][0] - r, cells[at][1] - c) for at, (r, c) in enumerate(cells[:-1], 1)}
    if len(steps) == 1 and steps <= set(DIRECTIONS):
        write(cells)
        break

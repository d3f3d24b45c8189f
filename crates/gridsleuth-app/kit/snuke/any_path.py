"""Wrong: goes from neighbour to neighbour, and forgets to keep straight."""

from grid import DIRECTIONS, LETTERS, WORD, write

paths = [[cell] for cell, letter in LETTERS.items() if letter == WORD[0]]
for letter in WORD[1:]:
    longer = (
        [*p, (p[-1][0] + down, p[-1][1] + right)] for p in paths for down, right in DIRECTIONS
    )
    paths = [path for path in longer if LETTERS.get(path[-1]) == letter]
write(paths[0])

"""Wrong: compares two clues at a time, with the total as one more, but never three."""

from board import CLUES, TOTAL, UNKNOWN, Cell, write

mines: set[Cell] = set()
safe: set[Cell] = set()
clues = [*CLUES, (set(UNKNOWN), TOTAL), (set(), 0)]
settled = -1
while settled < len(mines | safe):
    settled = len(mines | safe)
    left = [(cells - mines - safe, value - len(cells & mines)) for cells, value in clues]
    for one, more in left:
        for other, fewer in left:
            if more - fewer == len(one - other):
                mines |= one - other
                safe |= other - one
write(mines)

"""Wrong: looks at one clue at a time."""

from board import CLUES, Cell, write

mines: set[Cell] = set()
safe: set[Cell] = set()
settled = -1
while settled < len(mines | safe):
    settled = len(mines | safe)
    for cells, value in CLUES:
        if len(cells & mines) == value:
            safe |= cells - mines
        elif len(cells - safe) == value:
            mines |= cells - safe
write(mines)

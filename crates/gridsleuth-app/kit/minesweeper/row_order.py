"""Wrong: prints the mines row by row."""

from backtrack import layouts
from board import TOTAL

mines = next(layout for layout in layouts(TOTAL) if len(layout) == TOTAL)
for row, column in sorted(mines):
    print(column, row)

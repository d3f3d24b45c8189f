"""Wrong: prints rows for columns."""

from backtrack import layouts
from board import TOTAL, write

mines = next(layout for layout in layouts(TOTAL) if len(layout) == TOTAL)
write((column, row) for row, column in mines)

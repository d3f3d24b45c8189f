"""Too slow: tries the cells row by row, and learns only at the end that mines are left over."""

from backtrack import layouts
from board import TOTAL, write

write(next(layout for layout in layouts(TOTAL) if len(layout) == TOTAL))

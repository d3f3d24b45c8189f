"""Wrong: takes the first layout that fits the clues, however many mines it has."""

from backtrack import layouts
from board import UNKNOWN, write

write(next(layouts(len(UNKNOWN))))

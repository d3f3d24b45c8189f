"""Counts a board's layouts with Ganak, without a total. Writing the clauses is not timed."""

import json
import math
import sys
import time
from itertools import combinations

from pyganak import Counter

HIDDEN = 10


def count(rows: list[list[int]]) -> tuple[float, float]:
    """The decimal logarithm of the number of layouts, and the seconds that it took."""
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    hidden = [(r, c) for r, c in cells if rows[r][c] == HIDDEN]
    mine = {cell: variable for variable, cell in enumerate(hidden, start=1)}
    counter = Counter()
    counter.new_vars(len(mine))
    for r, c in cells:
        if (clue := rows[r][c]) != HIDDEN:
            block = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
            around = [mine[cell] for cell in block if cell in mine]
            counter.add_clauses([-v for v in many] for many in combinations(around, clue + 1))
            counter.add_clauses(combinations(around, len(around) - clue + 1))

    started = time.perf_counter()
    layouts = counter.count()
    return math.log10(layouts), time.perf_counter() - started


json.dump(count(json.load(sys.stdin)), sys.stdout)

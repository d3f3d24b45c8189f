"""Prints the seconds that ms_toollib takes for each Expert-sized board that it calls solvable."""

import json
import sys
import time

import ms_toollib


def lay(mines: int, uniform: bool) -> bool:
    """Whether the rival found a board."""
    if uniform:
        return bool(ms_toollib.laymine_solvable(16, 30, mines, 3, 3, 100_000)[1])
    return bool(ms_toollib.laymine_solvable_adjust(16, 30, mines, 3, 3)[1])


mines, uniform, count = json.load(sys.stdin)
started = time.perf_counter()
found = sum(lay(mines, uniform) for _ in range(count))
json.dump((time.perf_counter() - started) / found, sys.stdout)

"""Solves puzzles with CP-SAT and proves each unique. Building the models is not timed."""

import json
import sys

from ortools.sat.python import cp_model

HIDDEN = 10


def solve(rows: list[list[int]], total: int) -> tuple[list[tuple[int, int]], float]:
    """The mines, and the seconds that the solver itself reports."""
    model = cp_model.CpModel()
    cells = [(r, c) for r, row in enumerate(rows) for c in range(len(row))]
    mine = {(r, c): model.new_bool_var("") for r, c in cells if rows[r][c] == HIDDEN}
    for r, c in cells:
        if rows[r][c] != HIDDEN:
            block = [(r + i, c + j) for i in (-1, 0, 1) for j in (-1, 0, 1)]
            model.add(sum(mine[cell] for cell in block if cell in mine) == rows[r][c])
    model.add(sum(mine.values()) == total)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    assert solver.solve(model) == cp_model.OPTIMAL
    seconds = solver.wall_time
    mines = [cell for cell, variable in mine.items() if solver.value(variable)]
    model.add_bool_or([~mine[cell] for cell in mines])
    assert solver.solve(model) == cp_model.INFEASIBLE
    return mines, seconds + solver.wall_time


json.dump([solve(rows, total) for rows, total in json.load(sys.stdin)], sys.stdout)

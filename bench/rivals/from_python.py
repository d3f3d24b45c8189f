"""Times `analyze` beside ms_toollib in one Python process, on stuck Expert positions."""

import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import ms_toollib
import numpy

from gridsleuth import mines

Matrix = list[list[int]]
POSITIONS = 1000


def stuck_positions() -> Iterator[Matrix]:
    """The positions with no safe cell that come up in games which guess the safest cell."""
    for index in itertools.count():
        game = mines.Game(preset="expert", first_click="opening", seed=1, index=index)
        game.open((3, 3))
        while not game.over:
            analysis = mines.analyze(game)
            if not analysis.safe:
                yield game.matrix
            for cell in analysis.safe or [safest(analysis)]:
                game.open(cell)


def safest(analysis: mines.Analysis) -> tuple[int, int]:
    chances = numpy.array(analysis.probabilities)
    return divmod(int(numpy.nanargmin(chances)), analysis.width)


def fastest(work: Callable[[Any], Any], board: Any) -> tuple[float, Any]:
    """The shorter time of two calls, and the chances."""
    times = []
    for _ in range(2):
        started = time.perf_counter()
        chances = work(board)
        times.append(time.perf_counter() - started)
    return min(times), numpy.array(chances, dtype=float)


def ours(board: Any) -> Any:
    return mines.analyze(board, mines=99).probabilities


def ours_in_full(board: Any) -> Any:
    return mines.analyze(board, mines=99).to_dict()["probabilities"]


def theirs(board: Matrix) -> Any:
    return ms_toollib.cal_probability_onboard(board, 99)[0]


def as_text(matrix: Matrix) -> str:
    return "\n".join("".join(".12345678??"[code] for code in row) for row in matrix)


CASES: dict[str, tuple[Callable[[Any], Any], Callable[[Matrix], Any]]] = {
    "list of lists": (ours, list),
    "NumPy array": (ours, numpy.array),
    "text": (ours, as_text),
    "list of lists, every field read": (ours_in_full, list),
}


def main() -> None:
    their_times = []
    our_times: dict[str, list[float]] = {case: [] for case in CASES}
    for matrix in itertools.islice(stuck_positions(), POSITIONS):
        seconds, expected = fastest(theirs, matrix)
        their_times.append(seconds)
        for case, (work, convert) in CASES.items():
            seconds, chances = fastest(work, convert(matrix))
            our_times[case].append(seconds)
            hidden = numpy.array(matrix) == 10
            numpy.testing.assert_allclose(chances[hidden], expected[hidden], atol=1e-6)
    rival = statistics.median(their_times)
    print(f"{'ms_toollib':<32} {rival * 1e6:7.0f} µs at the median of {POSITIONS}")
    for case, times in our_times.items():
        median = statistics.median(times)
        print(f"{case:<32} {median * 1e6:7.0f} µs {rival / median:6.1f}×")


if __name__ == "__main__":
    main()

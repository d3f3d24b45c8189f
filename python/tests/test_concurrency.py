import multiprocessing
import signal
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from gridsleuth import mines, words


def interrupt_soon():
    """The timer's thread can only do that if the work has let go of the GIL."""
    # A job that a shell starts in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()


def dense_game(_):
    mines.generate("no-guess", mines=200, uniform=True, time_limit=1e9)


def long_run(_):
    mines.simulate(count=10**15)


def hard_count(board):
    mines.analyze(board, time_limit=1e9, memory_limit=8000)


@pytest.mark.parametrize("work", [dense_game, long_run, hard_count])
def test_ctrl_c_ends_the_work(work, tangled):
    interrupt_soon()
    with pytest.raises(KeyboardInterrupt):
        work(tangled)


def threaded_work(seed):
    """Each part is either large enough to start threads, or just too small to be given any."""
    found = words.find(["XMAS" * 150] * 600, ["xmas"], count=True)
    assert words.find(["AB"], [chr(code) for code in range(0x100, 0x800)]).missing
    assert words.check(["XMAS" * 15] * 60, ["xmas"]).repeated
    run = mines.simulate(preset="beginner", count=20, seed=seed, each=True)
    rows = [mines.analyze("\n".join(mark * width for mark in "?2?")) for width in (3000, 9000)]
    return found, run.each, mines.analyze(mines.generate(seed=seed)), rows


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_processes_agree_with_their_parent(method):
    expected = [threaded_work(seed) for seed in range(2)]
    with multiprocessing.get_context(method).Pool(2) as pool:
        assert pool.map_async(threaded_work, range(2)).get(timeout=60) == expected


def test_threads_agree_with_one():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(threaded_work, range(4))) == list(map(threaded_work, range(4)))

"""Plays a run of games on a Dask cluster, with the totals that one process would get.

python examples/dask_simulate.py 10000000 --scheduler tcp://HOST:8786
"""

import argparse
from typing import Any

from dask.distributed import Client

from gridsleuth import mines


def simulate_on(
    client: Client, *, count: int, seed: int, slice_size: int = 5000, **settings: Any
) -> mines.Simulation:
    """Takes the options of `mines.simulate`, `strategy` among them.

    A game depends only on the seed, the settings and its index. So any worker can play any slice,
    and Dask can have a lost one played again.
    """

    def play(first: int) -> mines.Simulation:
        games = min(slice_size, count - first)
        # Dask already gives each core a slice of its own.
        return mines.simulate(seed=seed, first=first, count=games, threads=1, **settings)

    slices = client.map(play, range(0, count, slice_size))
    return mines.Simulation.merge(client.gather(slices))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays Expert games on a Dask cluster.")
    parser.add_argument("count", type=int, help="the number of games")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scheduler", help="its address [default: a cluster on this machine]")
    arguments = parser.parse_args()
    with Client(arguments.scheduler) as client:
        print(simulate_on(client, count=arguments.count, seed=arguments.seed, preset="expert"))

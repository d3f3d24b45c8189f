"""What the options of several functions have in common."""

import os
from collections.abc import Iterable
from typing import TypedDict


class Limits(TypedDict, total=False):
    """They can turn an answer into a `LimitError`, never into another answer."""

    time_limit: float
    memory_limit: int
    threads: int | None


def seed_or_drawn(seed: int | None) -> int:
    """A drawn seed is short enough to copy. It differs between forks, and leaves `random` alone."""
    return int.from_bytes(os.urandom(8), "little") % 10**9 if seed is None else seed


def with_commas(names: str | Iterable[str] | None) -> str | None:
    return names if names is None or isinstance(names, str) else ",".join(names)

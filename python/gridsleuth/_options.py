"""What the options of several functions have in common."""

import inspect
import os
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, ParamSpec, TypedDict, TypeVar

from . import _native

P = ParamSpec("P")
R = TypeVar("R")


class Limits(TypedDict, total=False):
    """They can turn an answer into a `LimitError`, never into another answer."""

    time_limit: float
    memory_limit: int
    threads: int | None


def by_name(arguments: dict[str, Any], rest: str) -> dict[str, Any]:
    """A function's `locals()` at its start, with those that its `**rest` holds among them."""
    options = dict(arguments)
    options.update(options.pop(rest))
    return options


def seed_or_drawn(seed: int | None) -> int:
    """A drawn seed is short enough to copy. It differs between forks, and leaves `random` alone."""
    if seed is None:
        return int.from_bytes(os.urandom(8), "little") % 10**9
    return _native.whole(seed, "seed")


def options_by_name(function: Callable[P, R]) -> Callable[P, R]:
    """Python would only count the arguments of `Game(9, 9, 10)`. This says what to write."""
    parameters = inspect.signature(function).parameters.values()
    in_order = [one.name for one in parameters if one.kind is one.POSITIONAL_OR_KEYWORD]
    named = ", ".join(f"{one.name}=" for one in parameters if one.kind is one.KEYWORD_ONLY)
    first = " and ".join(f"`{name}`" for name in in_order if name != "self")
    name = function.__qualname__.removesuffix(".__init__")

    @wraps(function)
    def checked(*arguments: P.args, **options: P.kwargs) -> R:
        if len(arguments) > len(in_order):
            rest = f"{first}, and then options" if first else "its options"
            raise TypeError(f"{name}() takes {rest} by name" + (named and f", such as {named}"))
        return function(*arguments, **options)

    return checked


def with_commas(names: str | Iterable[str] | None) -> str | None:
    return names if names is None or isinstance(names, str) else ",".join(names)

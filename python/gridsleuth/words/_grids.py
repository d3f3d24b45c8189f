"""What counts as a grid, and as a list of words."""

import re
from collections.abc import Iterable
from typing import Any, TypeAlias

from .. import _inputs, _native

Grid: TypeAlias = _inputs.File | _inputs.Rows
Words: TypeAlias = _inputs.File | Iterable[str]


def as_grid(grid: Grid) -> str | bytes | list[str] | list[list[str]]:
    content = _inputs.content(grid, _native.MAX_PUZZLE_BYTES)
    if content is not None:
        return content
    expected = "a grid: text, rows or a path"
    rows: list[Any] = _inputs.rows(grid, _native.MAX_GRID_CELLS, expected)
    if rows and not isinstance(rows[0], str):
        return [["" if cell is None else str(cell) for cell in row] for row in rows]
    # Bare letters are the grid and nothing else. With separators, they are the lines of a file.
    return _inputs.lines(rows) if any(re.search(r"[\s,;|]", row) for row in rows) else rows


def as_words(words: Any) -> str | bytes | list[str]:
    content = _inputs.content(words, _native.MAX_LIST_BYTES)
    if content is not None:
        return content
    if not isinstance(words, Iterable):
        raise TypeError(f"expected words: a list, text or a path, found {type(words).__name__}")
    listed = _inputs.at_most(words, _native.MAX_WORDS, "words")
    for word in listed:
        if not isinstance(word, str):
            raise TypeError(f"expected each word as a string, found {type(word).__name__}")
    _inputs.check_size(sum(map(len, listed)), _native.MAX_LIST_BYTES, "letters")
    # A set has another order in every process, and a seed must give the same puzzle in all.
    return sorted(listed) if isinstance(words, set | frozenset) else listed


def as_mask(mask: _inputs.File | None) -> str | bytes | None:
    content = _inputs.content(mask, _native.MAX_PUZZLE_BYTES)
    if content is None and mask is not None:
        raise TypeError(f"mask: expected text or a path, found {type(mask).__name__}")
    return content

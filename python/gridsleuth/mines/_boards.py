"""What counts as a board, and the options for reading one."""

import io
from typing import Any, Protocol, TypeAlias

from .. import _inputs, _native
from .._options import Limits
from ._game import Game
from ._generate import Generated
from ._names import AnyCell, Rules


class Image(Protocol):
    def getpixel(self, xy: tuple[int, int], /) -> Any: ...


Board: TypeAlias = _inputs.File | _inputs.Rows | Image | Game | Generated

EXPECTED = "a board: text, rows, a path, a PIL image or a game"


class Options(Limits, total=False):
    """The options for reading a board, which `gridsleuth.mines` describes."""

    format: str | None
    trust_flags: bool
    rules: Rules | None
    wrap: bool
    cropped: bool | str
    start: AnyCell | None
    crop: tuple[int, int, int, int] | None


def as_file(board: Any, options: dict[str, object]) -> bytes:
    """The board as the bytes of a file. Adds the options that go without saying."""
    if isinstance(board, Game | Generated):
        options.setdefault("mines", board.total)
        options["format"] = "plain"
        if isinstance(board, Generated):
            options.setdefault("rules", board.rules)
            options.setdefault("wrap", board.wrap)
        board = board.board
    elif hasattr(board, "getpixel"):
        picture = io.BytesIO()
        board.convert("RGB").save(picture, "BMP")
        return picture.getvalue()
    elif not isinstance(board, list):
        content = _inputs.content(board, _native.MOST_BOARD_BYTES)
        if content is not None:
            return content
    return from_rows(board, options)


def from_rows(board: Any, options: dict[str, object]) -> bytes:
    board = _inputs.without_array(board, _native.MOST_BOARD_CELLS, EXPECTED)
    matrix = _native.matrix(board)
    if matrix is None:
        rows: list[Any] = _inputs.rows(board, _native.MOST_BOARD_CELLS, EXPECTED)
        matrix = _native.matrix(rows) or with_numbers(rows)
        if matrix is None:
            return _inputs.lines(
                [row if isinstance(row, str) else joined(row, "?") for row in rows]
            )
    options["format"] = "matrix"
    return matrix


def with_numbers(rows: list[Any]) -> bytes | None:
    """Rows that hold no text as a matrix, whose reader names whatever is wrong with them."""
    if not rows or any(isinstance(cell, str) for row in rows for cell in row):
        return None
    return ("[" + ",\n".join(f"[{joined(row, '10')}]" for row in rows) + "]").encode()


def joined(row: list[object], hidden: str) -> str:
    # No cell is longer than an emoji under a spoiler.
    return ",".join(hidden if cell is None else str(cell)[:40] for cell in row)

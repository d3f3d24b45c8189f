"""What counts as a board, and the options for reading one."""

import io
import re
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


class Cells(bytes):
    """Lists of cells that were written out with commas."""

    def cell_at(self, line: int, column: int) -> int:
        return "".join(self.decode().splitlines()[line - 1 : line])[: column - 1].count(",") + 1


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
        content = _inputs.content(board, _native.MAX_BOARD_BYTES)
        if content is not None:
            return content
    return from_rows(board, options)


def from_rows(board: Any, options: dict[str, object]) -> bytes:
    board = _inputs.without_array(board, _native.MAX_BOARD_CELLS, EXPECTED)
    # The usual rows take the short way.
    matrix = _native.matrix(board)
    if matrix is None:
        rows: list[Any] = _inputs.rows(board, _native.MAX_BOARD_CELLS, EXPECTED)
        if are_spaces_hidden(rows):
            rows = [row.replace(" ", "?") for row in rows]
        matrix = _native.matrix(rows)
    if matrix is None:
        if not rows or isinstance(rows[0], str):
            return _inputs.lines(rows)
        if any(isinstance(cell, str) for row in rows for cell in row):
            return Cells(_inputs.lines([joined(row, "?") for row in rows]))
        matrix = Cells("[" + ",\n".join(f"[{joined(row, '10')}]" for row in rows) + "]", "utf-8")
    options["format"] = "matrix"
    return matrix


def are_spaces_hidden(rows: list[Any]) -> bool:
    """In a file, spaces at the ends of lines mean nothing. In a list they were put there."""
    return (
        all(isinstance(row, str) and re.fullmatch("[0-9F ]+", row) for row in rows)
        and len(set(map(len, rows))) == 1
        and any(row != row.strip() for row in rows)
        # A zero has no hidden neighbour, so this is a matrix with spaces between its numbers.
        and not any("10 " in row for row in rows)
    )


def joined(row: list[object], hidden: str) -> str:
    # No cell is longer than an emoji under a spoiler.
    return ",".join(hidden if cell is None else str(cell)[:40] for cell in row)

"""What counts as a board, and the options for reading one."""

import io
import re
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, TypeVar

from .. import _inputs, _native
from .._errors import InputError
from .._options import Limits
from ._names import AnyCell, Rules


class Image(Protocol):
    def getpixel(self, xy: tuple[int, int], /) -> Any: ...


Source: TypeAlias = _inputs.File | _inputs.Rows | Image
T = TypeVar("T")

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


def placing_errors(read: Callable[[], T], content: bytes) -> T:
    """Reads a board. In lists, the column of an error is the cell and not the character."""
    try:
        return read()
    except InputError as error:
        if isinstance(content, Cells) and error.line and error.column:
            error.column = content.cell_at(error.line, error.column)
        raise


def as_file(board: Any, options: dict[str, object]) -> bytes:
    """The board as the bytes of a file. Adds its format to the options, if it has to be told."""
    if hasattr(board, "getpixel"):
        picture = io.BytesIO()
        board.convert("RGB").save(picture, "BMP")
        return picture.getvalue()
    if not isinstance(board, list):
        content = _inputs.content(board, _native.MAX_BOARD_BYTES)
        if content is not None:
            return content
    return from_rows(board, options)


def from_rows(board: Any, options: dict[str, object]) -> bytes:
    board = _inputs.without_array(board, _native.MAX_BOARD_CELLS, EXPECTED)
    is_told = options.get("format") is not None
    # The usual rows take the short way.
    matrix = None if is_told else _native.matrix(board)
    if matrix is None:
        rows: list[Any] = _inputs.rows(board, _native.MAX_BOARD_CELLS, EXPECTED)
        if is_told and all(isinstance(row, str) for row in rows):
            return _inputs.lines(rows)
        if are_spaces_hidden(rows):
            rows = [row.replace(" ", "?") for row in rows]
        matrix = None if is_told else _native.matrix(rows)
    if matrix is None:
        if not rows or isinstance(rows[0], str):
            return _inputs.lines(rows)
        if any(isinstance(cell, str) for row in rows for cell in row):
            return Cells(_inputs.lines([joined(row, "?") for row in rows]))
        if is_mask(rows):
            options["format"] = options.get("format") or "layout"
            return _inputs.lines(["".join(".*"[bool(cell)] for cell in row) for row in rows])
        matrix = Cells("[" + ",\n".join(f"[{joined(row, '10')}]" for row in rows) + "]", "utf-8")
    if not is_told:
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


def is_mask(rows: list[Any]) -> bool:
    """Whether these are booleans, Python's or NumPy's, that say where the mines are."""
    return all(type(cell).__name__ in ("bool", "bool_") for row in rows for cell in row)


def joined(row: list[object], hidden: str) -> str:
    # No cell is longer than an emoji under a spoiler.
    return ",".join(hidden if cell is None else str(cell)[:40] for cell in row)

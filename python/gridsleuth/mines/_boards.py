"""What counts as a board, and the options for reading one."""

import io
import re
from typing import Any, Protocol, TypeAlias

from .. import _inputs, _native
from .._options import Limits
from ._names import AnyCell, Rules


class Image(Protocol):
    def getpixel(self, xy: tuple[int, int], /) -> Any: ...


Source: TypeAlias = _inputs.File | _inputs.Rows | Image
Native: TypeAlias = str | bytes | tuple[int, bytes] | list[list[str | float]]

EXPECTED = "a board: text, rows, a path, a PIL image or a game"


class Options(Limits, total=False):
    """The options for reading a board, which `gridsleuth.mines` describes."""

    format: str | None
    symbols: str | None
    trust_flags: bool
    rules: Rules | None
    wrap: bool
    cropped: bool | str
    start: AnyCell | None
    crop: tuple[int, int, int, int] | None
    encoding: str | None


class Cells(bytes):
    """Pickles of version 1 hold lists of cells as this, the text of a file."""


def as_native(board: Any, options: dict[str, object]) -> Native:
    """A copy of the board in plain values. Adds its format to the options, if it has to be told."""
    if hasattr(board, "getpixel"):
        picture = io.BytesIO()
        board.convert("RGB").save(picture, "BMP")
        return picture.getvalue()
    if not isinstance(board, list):
        content = _inputs.content(board, _native.MAX_BOARD_BYTES)
        if content is not None:
            return content
    return from_rows(board, options)


def from_rows(board: Any, options: dict[str, object]) -> Native:
    board = _inputs.without_array(board, _native.MAX_BOARD_CELLS, EXPECTED)
    is_told = options.get("format") is not None or bool(options.get("symbols"))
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
            return table(rows, hidden="?")
        options["format"] = options.get("format") or ("layout" if is_mask(rows) else "matrix")
        return table(rows, hidden=10)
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


def table(rows: list[list[Any]], hidden: str | int) -> list[list[str | float]]:
    return [[hidden if cell is None else plain(cell) for cell in row] for row in rows]


def plain(cell: Any) -> str | float:
    """NumPy's scalars become Python's, and what is no number becomes text."""
    cell = cell.item() if getattr(cell, "shape", None) == () else cell
    if isinstance(cell, float) or (isinstance(cell, int) and cell.bit_length() < 64):
        return cell
    # No cell is longer than an emoji under a spoiler.
    return str(cell)[:40]

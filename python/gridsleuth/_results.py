"""What all results can do. Their attributes become Python objects when they are first read."""

from __future__ import annotations

import reprlib
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeAlias, TypeVar

from . import _native
from ._errors import LimitError

Cell: TypeAlias = tuple[int, int]
T = TypeVar("T")

PICKLE_VERSION = 2


class Field:
    """A field of the JSON as an attribute, with its documentation."""

    def __init__(self, doc: str, part: type | None) -> None:
        self.__doc__, self.part = doc, part

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, record: Record | None, owner: type) -> Any:
        if record is None:
            return self
        value = record._read(self.name)
        if self.part and value is not None:
            is_many = isinstance(value, list) and issubclass(self.part, Record)
            value = list(map(self.part, value)) if is_many else self.part(value)
        # From now on Python finds it without us.
        record.__dict__[self.name] = value
        return value


def field(doc: str, of: type | None = None) -> Any:
    """Declares a field. `of` is its class, or that of the records that it lists."""
    return Field(doc, of)


class Record:
    """An object of the JSON."""

    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data, as `--json` prints them."""
        return dict(self._fields)

    def _read(self, name: str) -> Any:
        return self._fields.get(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._fields == other._fields

    def __repr__(self) -> str:
        fields = (f"{name}={SHORT.repr(getattr(self, name, ...))}" for name in self._fields)
        return f"{type(self).__name__}({', '.join(fields)})"


SHORT = reprlib.Repr()
SHORT.maxlist, SHORT.maxstring, SHORT.maxother = 4, 100, 200


class Drawn:
    """Shows as a picture in a notebook."""

    def to_svg(self) -> str:
        """The picture, as the text of an SVG file."""
        raise NotImplementedError

    def _repr_svg_(self) -> str | None:
        """A picture that would stall the browser gives way to text."""
        try:
            svg = self.to_svg()
        except LimitError:
            return None
        return svg if len(svg) < 5_000_000 else None


class Result(Record, Drawn):
    """An answer. `print` shows it as the command would, and a notebook draws it."""

    def __init__(self, ask: Callable[[], _native.Answer], answer: _native.Answer | None = None):
        self._ask = ask
        self._answer = answer or ask()

    # A pickle has the question in place of the answer. It is asked again only to print or draw.
    @cached_property
    def _answer(self) -> _native.Answer:
        return self._ask()

    @cached_property
    def _fields(self) -> dict[str, Any]:  # type: ignore[override]
        return self._answer.fields()

    @cached_property
    def notes(self) -> list[str]:
        """What was assumed or skipped in reading the input."""
        return self._answer.notes

    def to_svg(self) -> str:
        """The picture, as the text of an SVG file."""
        return self._answer.svg()

    def _read(self, name: str) -> Any:
        alone = None if "_fields" in self.__dict__ else self._answer.field(name)
        return super()._read(name) if alone is None else alone

    def __str__(self) -> str:
        notes = "".join(f"note: {note}\n" for note in self.notes)
        return notes + self._answer.text().rstrip("\n")

    def __getstate__(self) -> tuple[int, dict[str, Any]]:
        state = self.__dict__ | {"_fields": self._fields, "notes": self.notes}
        state.pop("_answer", None)
        return PICKLE_VERSION, state

    def __setstate__(self, state: tuple[int, dict[str, Any]]) -> None:
        self.__dict__ = unpickled(state)


def unpickled(state: tuple[int, T]) -> T:
    if state[0] > PICKLE_VERSION:
        raise ValueError("this was pickled by a later version of gridsleuth")
    return state[1]

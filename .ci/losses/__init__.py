"""Tells what users would lose from one recorded interface to the next. Gains go unremarked."""

from collections.abc import Callable

from . import command, python, rust, schema

# For each record, what its second text has lost of its first.
LOSSES: dict[str, Callable[[str, str], list[str]]] = {
    "api/rust.txt": rust.losses,
    "api/command.txt": command.losses,
    "api/python.txt": python.losses,
    "api/schema.json": schema.losses,
}

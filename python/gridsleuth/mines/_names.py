"""The values that options and fields can have."""

from typing import Literal, TypeAlias

from .._results import Cell

# A cell, or its name such as "r3c5".
AnyCell: TypeAlias = Cell | str

Difficulty: TypeAlias = Literal["single", "pair", "group", "count"]
Effort: TypeAlias = Literal["fast", "best"]
FirstClick: TypeAlias = Literal["safe", "opening"]
Preset: TypeAlias = Literal["beginner", "intermediate", "expert"]
Rules: TypeAlias = Literal["classic", "mosaic"]

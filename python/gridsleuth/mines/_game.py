from __future__ import annotations

from typing import Any

from .. import _native
from .._options import seed_or_drawn
from .._results import Cell, Drawn
from ._names import AnyCell, FirstClick, Preset


class Game(Drawn):
    """A classic game, for a person or a bot. `solve`, `analyze` and `hint` take it as a board.

    The mines are laid at the first click. The same seed, index and first click give the same game
    as in `simulate`.

    >>> game = Game(preset="beginner", first_click="opening", seed=7)
    >>> game.open((3, 3))
    >>> game.over
    False

    Args:
        preset: A standard size, by default "expert". `width`, `height` and `mines` give another.
        first_click: Whether it is only safe, or also a zero.
        seed: The seed of the run, by default a new one.
        index: Which game of that run.
    """

    height: int
    width: int
    total: int
    seed: int
    index: int

    def __init__(
        self,
        *,
        preset: Preset | None = None,
        width: int | None = None,
        height: int | None = None,
        mines: int | None = None,
        first_click: FirstClick = "safe",
        seed: int | None = None,
        index: int = 0,
    ) -> None:
        self.seed, self.index = seed_or_drawn(seed), index
        size = {"preset": preset, "width": width, "height": height, "mines": mines}
        self._options = dict(size, first_click=first_click, seed=self.seed, index=index)
        self._game = _native.Game(self._options)
        self.height, self.width, self.total = self._game.size()

    def open(self, cell: AnyCell) -> None:
        """Opens a cell, and around any zeros. An open cell or a finished game stays as it is."""
        self._game.open(cell)

    @property
    def board(self) -> list[str]:
        """The rows that the player sees: `?` is hidden, and `.` a zero."""
        return self._game.board()

    @property
    def over(self) -> bool:
        """Whether the game is won or lost."""
        return self._game.is_over()

    @property
    def won(self) -> bool:
        """Whether every safe cell is open."""
        return bool(self._game.fields()["won"])

    @property
    def clicks(self) -> list[Cell]:
        """The clicks so far, in order."""
        return list(self._game.fields()["clicks"])

    @property
    def mines(self) -> list[Cell] | None:
        """Where the mines were, or None until the game is over."""
        return list(self._game.fields()["mines"]) if self.over else None

    def to_svg(self) -> str:
        """The picture, as the text of an SVG file."""
        return self._game.svg()

    def __str__(self) -> str:
        return self._game.text().rstrip("\n")

    def __repr__(self) -> str:
        options = (
            f"{name}={value!r}" for name, value in self._options.items() if value is not None
        )
        return f"<Game({', '.join(options)}) at click {len(self.clicks)}>"

    def __getstate__(self) -> tuple[dict[str, Any], list[Cell]]:
        return self._options, self.clicks

    def __setstate__(self, state: tuple[dict[str, Any], list[Cell]]) -> None:
        options, clicks = state
        Game.__init__(self, **options)
        for cell in clicks:
            self.open(cell)

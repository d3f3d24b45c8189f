"""Solve, explain and generate Minesweeper boards and word searches.

>>> from gridsleuth import mines, words
>>> mines.solve(["..1?", "..11", "...."]).mines
[(0, 3)]
>>> words.find(["CAT", "OWL"], ["owl"]).matches
[Match(word='owl', start=(1, 0), end=(1, 2), direction='E')]

Cells are `(row, column)`, counted from 0. Options have the names of the command's flags, and the
attributes of results are the fields of its JSON.
"""

from . import _native, mines, words
from ._errors import Error, ImpossibleError, InputError, LimitError

__all__ = ["Error", "ImpossibleError", "InputError", "LimitError", "mines", "words"]

__version__: str = _native.VERSION

"""The types list the values of options by hand. These tests say when a list is stale."""

import inspect
import re
import subprocess
from typing import get_args

import pytest

from gridsleuth import InputError, mines, words

CHOICES = [
    (mines.generate, [], "kind"),
    (mines.generate, [], "preset"),
    (mines.generate, [], "difficulty"),
    (mines.generate, [], "rules"),
    (mines.hint, ["1?"], "show"),
    (mines.hint, ["1?"], "effort"),
    (mines.simulate, [], "first_click"),
    (words.generate, ["ab"], "level"),
    (words.generate, ["ab"], "shape"),
    (words.generate, ["ab"], "language"),
]


def annotated_values(function, option):
    annotation = inspect.signature(function).parameters[option].annotation
    return set(
        get_args(eval(annotation.removesuffix(" | None"), inspect.unwrap(function).__globals__))
    )


@pytest.mark.parametrize(("function", "arguments", "option"), CHOICES, ids=[c[2] for c in CHOICES])
def test_a_type_lists_the_values_that_the_library_has(function, arguments, option):
    with pytest.raises(InputError) as caught:
        function(*arguments, **{option: "?"})
    listed = caught.value.message.partition("expected")[2]
    known = set(re.findall("[a-z][a-z0-9-]+", listed)) - {"one", "of", "or", "and"}
    assert annotated_values(function, option) == known, f"mend the Literal of `{option}`"


@pytest.mark.parametrize("function", [mines.hint, mines.generate, mines.simulate, words.generate])
def test_the_defaults_are_the_commands(program, function):
    line = [program, function.__module__.split(".")[1], function.__name__, "--help"]
    text = subprocess.check_output(line, encoding="utf-8")
    theirs = {
        option.split()[0].replace("-", "_"): default[1]
        for option in re.split(r"\n {2,6}(?:-\w, )?--", text)[1:]
        if (default := re.search(r"\[default: (\w+)\]", option))
    }
    ours = {
        name: str(parameter.default)
        for name, parameter in inspect.signature(function).parameters.items()
        if name in theirs and parameter.default is not None
    }
    assert ours and ours.items() <= theirs.items()

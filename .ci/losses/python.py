"""The Python package's functions and classes."""

import ast

from .terms import Terms, sections


def losses(old: str, new: str) -> list[str]:
    return terms(old).lost_in(terms(new))


def terms(record: str) -> Terms:
    found = Terms()
    members = {heading.partition(": class")[0]: lines for heading, lines in sections(record)}
    for heading, own in sections(record):
        name, is_class, listed = heading.partition(": class")
        if not is_class:
            add_member(found, heading)
            continue
        bases = listed.replace(",", " ").split()
        found.offer(name, "is a class", *(f"is a {base}" for base in bases))
        # A member that moves to a base class is still there.
        module = name.rpartition(".")[0]
        inherited = [line for base in bases for line in members.get(f"{module}.{base}", [])]
        for member in [*own, *inherited]:
            add_member(found, f"{name}.{member}")
    return found


def add_member(found: Terms, line: str) -> None:
    name, bracket, parameters = line.partition("(")
    found.offer(name, "is callable" if bracket else "is an attribute")
    if not bracket:
        return
    function = ast.parse(f"def _({parameters}: ...").body[0]
    assert isinstance(function, ast.FunctionDef)
    arguments = function.args
    positional = [*arguments.posonlyargs, *arguments.args]
    for place, parameter in enumerate(positional, 1):
        found.offer(name, f"takes {parameter.arg} in place {place}")
    for parameter in [*arguments.args, *arguments.kwonlyargs]:
        found.offer(name, f"takes {parameter.arg} by name")
    if arguments.vararg:
        found.offer(name, f"takes any number of arguments after {len(positional)}")
    defaults = [*[None] * (len(positional) - len(arguments.defaults)), *arguments.defaults]
    defaults += arguments.kw_defaults
    for parameter, default in zip([*positional, *arguments.kwonlyargs], defaults):
        if default is None:
            found.demand(name, parameter.arg)
        # `...` marks a key of `**options`, whose default the signature does not tell.
        elif (value := ast.unparse(default)) != "...":
            found.offer(name, f"has the default {parameter.arg}={value}")

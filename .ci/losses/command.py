"""The command's options."""

import re

from .terms import Terms, sections

OPTION = re.compile(r"(-[-\w]+(?:, -[-\w]+)*)( <\S+>|\[=<\S+>\]| \[<\S+>\])?(?:\.\.\.)?(.*)")
ARGUMENT = re.compile(r"([<\[])\S+?[>\]](\.\.\.)?(.*)")


def losses(old: str, new: str) -> list[str]:
    return terms(old).lost_in(terms(new))


def terms(record: str) -> Terms:
    """What the help calls a value, as in `<FILE>`, is prose."""
    found = Terms()
    for command, lines in sections(record):
        found.offer(command)
        place = 0
        for line in lines:
            if option := OPTION.fullmatch(line):
                names, value = option[1].split(", "), option[2] or ""
                for name in names:
                    found.offer(f"{command} {name}", *forms(value), *values(option[3]))
                    found.offer(f"{command} {name}", f"means {names[-1]}")
            elif argument := ARGUMENT.fullmatch(line):
                place += 1
                repeats = ["may be repeated"] if argument[2] else []
                found.offer(f"{command} (argument {place})", *repeats, *values(argument[3]))
                if argument[1] == "<":
                    found.demand(command, f"argument {place}")
            else:
                raise ValueError(f"neither an option nor an argument: {line}")
    return found


def forms(value: str) -> list[str]:
    # A flag that came to take the next word would swallow an argument.
    alone = ["stands alone"] if not value.startswith(" ") else []
    joined = ["takes a value after ="] if value else []
    apart = ["takes the next word"] if value.startswith(" ") else []
    return [*alone, *joined, *apart, *(["may go without a value"] if "[" in value else [])]


def values(text: str) -> list[str]:
    default = r"\[default: (\S+)\]"
    listed = re.findall(r"[^\s,]+", re.sub(default, "", text))
    return [
        *(f"defaults to {value}" for value in re.findall(default, text)),
        *(f"takes {value}" for value in listed),
    ]

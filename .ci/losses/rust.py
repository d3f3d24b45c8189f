"""The library's declarations."""

import re
from collections.abc import Iterator
from itertools import combinations

from .terms import Terms, sections

OPEN = "#[non_exhaustive] "
PRIVATE = "/* private fields */"


def losses(old: str, new: str) -> list[str]:
    return terms(old).lost_in(terms(new))


def terms(record: str) -> Terms:
    found = Terms()
    for item, lines in sections(record):
        found.offer(item)
        is_ordered = any(re.match(r"impl.* PartialOrd for", line) for line in lines)
        for line in lines:
            if re.match(r"(#\[.*?\] )?pub (struct|enum) ", line):
                add_type(found, item, line, is_ordered)
            elif line.startswith("pub trait "):
                add_trait(found, item, line)
            elif not re.match(r"impl.* !\w+ for", line):
                found.offer(item, *signatures(line))
    return found


def signatures(line: str) -> set[str]:
    """A caller cannot see the names of parameters, and a `const fn` is a function too."""
    if "fn " in line:
        line = re.sub(r"\b[a-z_]\w*: ", "", line)
    return {f"has `{form}`" for form in (line, line.replace("const fn ", "fn "))}


def add_type(found: Terms, item: str, declaration: str, is_ordered: bool) -> None:
    """Takes a variant too, whose fields follow the same rules as those of a struct."""
    head, _, body = declaration.removeprefix(OPEN).removesuffix(";").partition(" { ")
    members = list(separated(body.removesuffix("}")))
    found.offer(item, f"is `{head.removesuffix(f'({PRIVATE})')}`")
    if head.startswith("pub enum "):
        names = [re.findall(r"\w+", member.removeprefix(OPEN))[0] for member in members]
        for name, member in zip(names, members):
            add_type(found, f"{item}::{name}", member, is_ordered=False)
    else:
        names = [member.partition(":")[0] for member in members]
        found.offer(item, *(f"has `{member}`" for member in members if member != PRIVATE))
    if is_ordered:
        found.offer(item, *(f"sorts {a} before {b}" for a, b in combinations(names, 2)))
    # Users may build and match such a type in full, so even one more member breaks them.
    if not declaration.startswith(OPEN) and PRIVATE not in head and PRIVATE not in members:
        found.offer(item, f"has only {{{', '.join(sorted(names))}}}")


def add_trait(found: Terms, item: str, declaration: str) -> None:
    head, _, body = declaration.partition(" { ")
    found.offer(item, f"is `{head}`")
    # A semicolon inside an array type is followed by its length, and not by the next member.
    for member, end in re.findall(r"(\w.*?)(;(?= [a-z}])| \{ \.\.\. \})", body):
        found.offer(item, *signatures(member))
        if end == ";":
            found.demand(item, "`" + " ".join(re.findall(r"\w+", member)[:2]) + "`")


def separated(members: str) -> Iterator[str]:
    """Splits at the commas that are inside no brackets."""
    depth, start = 0, 0
    for mark in re.finditer(r"->|[][(){}<>,]", members + ","):
        depth += (mark[0] in "[({<") - (mark[0] in "])}>")
        if mark[0] == "," and depth == 0:
            if member := members[start : mark.start()].strip():
                yield member
            start = mark.end()

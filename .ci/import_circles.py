"""Fails if sibling modules of a Rust crate import each other, be it through others.

Usage: import_circles.py SOURCE_FOLDER...

A name counts towards the module that defines it, whatever re-exports it came through, and what
lies below a module counts as that module. A parent and its children may use each other. Modules
called `tests` are left out.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

# Both a module's place in its crate, and a path as it is written.
Names = tuple[str, ...]
# For each module, the siblings that it imports, each with one such import.
Graph = dict[Names, dict[Names, str]]

NOT_CODE = re.compile(
    r"""//[^\n]*|/\*.*?\*/|\bb?r(\#*)".*?"\1|"(?:\\.|[^"\\])*"|'(?:\\.[^']*|[^'\\])'""", re.DOTALL
)
USE = re.compile(r"\buse\s+([^;<]+);")
DEFINITION = re.compile(r"\b(?:struct|enum|trait|type|fn|const|static)\s+(\w+)")


@dataclass
class Module:
    imports: dict[str, Names]
    globs: list[Names]
    defined: set[str]
    # Every path in its code, with those of `use`.
    paths: set[Names]


def read_crate(folder: Path) -> dict[Names, Module]:
    modules = {}
    for file in sorted(folder.rglob("*.rs")):
        place = file.relative_to(folder).with_suffix("").parts
        if place[-1] == "mod" or place in [("lib",), ("main",)]:
            # A binary beside a library reaches it by the crate's name, like any other crate.
            if place == ("main",) and () in modules:
                continue
            place = place[:-1]
        code = NOT_CODE.sub(" ", file.read_text(encoding="utf-8"))
        for inner, its_code in with_inline_modules(place, code):
            if "tests" not in inner:
                modules[inner] = read_module(its_code)
    return modules


def with_inline_modules(place: Names, code: str) -> Iterator[tuple[Names, str]]:
    while start := re.search(r"\bmod\s+(\w+)\s*\{", code):
        end, depth = start.end(), 1
        while depth:
            depth += {"{": 1, "}": -1}.get(code[end], 0)
            end += 1
        yield from with_inline_modules((*place, start[1]), code[start.end() : end - 1])
        code = code[: start.start()] + code[end:]
    yield place, code


def read_module(code: str) -> Module:
    used = [leaf for tree in USE.findall(code) for leaf in leaves(tree)]
    rest = USE.sub(" ", code)
    imports = {name: path for name, path in used if name != "*"}
    globs = [path[:-1] for name, path in used if name == "*"]
    paths = {tuple(path.split("::")) for path in re.findall(r"\w+(?:::\w+)+", rest)}
    paths |= {path for _, path in used}
    defined = set(DEFINITION.findall(rest))
    paths |= {(*glob, name) for glob in globs for name in set(re.findall(r"\w+", rest)) - defined}
    return Module(imports, globs, defined, paths)


def leaves(tree: str) -> Iterator[tuple[str, Names]]:
    """Each name that a `use` brings in, with its path."""
    prefixes: list[Names] = [()]
    for text, mark in re.findall(r"([^{},]*)([{},]|$)", tree):
        written, *alias = re.split(r"\s+as\s+", text.strip())
        path = (*prefixes[-1], *re.findall(r"\w+|\*", written))
        if mark == "{":
            prefixes.append(path)
        elif written:
            path = path[:-1] if path[-1] == "self" else path
            yield (alias or path)[-1], path
        if mark == "}":
            prefixes.pop()


def home(crate: dict[Names, Module], place: Names, path: Names) -> Names:
    """The module that defines what the path names. Other crates' items count as the writer's."""
    for name in path:
        if name == "crate":
            place = ()
        elif name == "super":
            place = place[:-1]
        elif (*place, name) in crate:
            place = (*place, name)
        elif name != "self":
            source = origin(crate, place, name)
            if source is None:
                break
            place = home(crate, place, source)
            # Only a module has more names to look up inside it.
            if place[-1:] != source[-1:]:
                break
    return place


def origin(crate: dict[Names, Module], place: Names, name: str) -> Names | None:
    """The path by which a module imports a name."""
    module = crate[place]
    if name in module.imports:
        # In `use regex::regex`, the first name is another crate.
        return module.imports[name] if module.imports[name][0] != name else None
    for glob in module.globs:
        is_ours = glob[0] in ("crate", "super", "self") or (*place, glob[0]) in crate
        if is_ours and name in crate[home(crate, place, glob)].defined - module.defined:
            return (*glob, name)
    return None


def sibling_imports(crate: dict[Names, Module]) -> Graph:
    graph: Graph = defaultdict(dict)
    for place, module in crate.items():
        for path in sorted(module.paths):
            target = home(crate, place, path)
            depth = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(place, target))))
            if depth < min(len(place), len(target)):
                example = f"{'::'.join(place)} uses {'::'.join(path)} of {'::'.join(target)}"
                graph[place[: depth + 1]].setdefault(target[: depth + 1], example)
    return dict(graph)


def shortest_circle(graph: Graph, start: Names) -> list[str]:
    """The imports that lead from a module back to it, if any do."""
    ways: dict[Names, list[str]] = {start: []}
    queue = [start]
    for module in queue:
        for target, example in graph.get(module, {}).items():
            if target == start:
                return [*ways[module], example]
            if target not in ways:
                ways[target] = [*ways[module], example]
                queue.append(target)
    return []


def circles(folder: Path) -> list[list[str]]:
    crate = read_crate(folder)
    if () not in crate:
        sys.exit(f"{folder} has no lib.rs or main.rs")
    graph = sibling_imports(crate)
    found = [shortest_circle(graph, start) for start in graph]
    return list({frozenset(circle): circle for circle in found if circle}.values())


def main(folders: list[str]) -> None:
    if not folders:
        sys.exit(__doc__)
    found = [(folder, circle) for folder in folders for circle in circles(Path(folder))]
    for folder, circle in found:
        print(f"{folder}:", *circle, sep="\n    ")
    if found:
        sys.exit(
            "Sibling modules import each other. Move what they share into a module of its own."
        )


if __name__ == "__main__":
    main(sys.argv[1:])

"""The JSON that the command prints.

Each command's definition is promised by name. The names of the others, and whether a part is
written out or referred to, are not. A reader must bear with new fields and new values.
"""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Schema = dict[str, Any]


def losses(old: str, new: str) -> list[str]:
    before, after = json.loads(old), json.loads(new)
    comparison = Comparison(before["$defs"], after["$defs"])
    found: list[str] = []
    for command in before["anyOf"]:
        name = referred_to(command)
        if name in map(referred_to, after["anyOf"]):
            found += comparison.of_values(name, command, command)
        else:
            found.append(f"{name} is gone")
    return list(dict.fromkeys(found))


def referred_to(schema: Schema) -> str:
    return str(schema["$ref"]).removeprefix("#/$defs/")


@dataclass
class Comparison:
    old_definitions: Schema
    new_definitions: Schema

    def of_values(self, place: str, old: Schema, new: Schema) -> Iterator[str]:
        before = alternatives(old, self.old_definitions)
        after = alternatives(new, self.new_definitions)
        if types(before) != types(after):
            yield f"{place} was {types(before)}, and is {types(after)}"
            return
        for shape in before:
            # Each needs a successor of its own, or one that is like it would hide its loss.
            rivals = [other for other in after if other["type"] == shape["type"]]
            if "const" in shape:
                if not any(other.get("const", ...) == shape["const"] for other in rivals):
                    yield f"{place} no longer lists {json.dumps(shape['const'])}"
            elif not rivals:
                yield f"{place} has lost its form with {', '.join(shape.get('properties', []))}"
            else:
                successor = min(rivals, key=lambda other: difference(shape, other))
                after.remove(successor)
                yield from self.of_shapes(place, shape, successor)

    def of_shapes(self, place: str, old: Schema, new: Schema) -> Iterator[str]:
        for bounds, sign in [(["minimum", "minItems"], 1), (["maximum", "maxItems"], -1)]:
            for bound in filter(old.__contains__, bounds):
                if bound not in new or sign * new[bound] < sign * old[bound]:
                    yield f"{place} no longer has the {bound} {old[bound]}"
        for inner in filter(old.__contains__, ["items", "additionalProperties"]):
            yield from self.of_values(f"{place}[]", old[inner], new.get(inner, {}))
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{place}.{name} is gone"
                continue
            if name in old.get("required", []) and name not in new.get("required", []):
                yield f"{place}.{name} is no longer required"
            yield from self.of_values(f"{place}.{name}", field, new["properties"][name])


def types(shapes: list[Schema]) -> str:
    return " or ".join(sorted({shape["type"] for shape in shapes}))


def difference(old: Schema, new: Schema) -> tuple[int, int]:
    """How many fields went, and then how many came."""
    before, after = set(old.get("properties", [])), set(new.get("properties", []))
    return len(before - after), len(after - before)


def alternatives(schema: Schema | bool, definitions: Schema) -> list[Schema]:
    """The same schema as a choice among shapes of one type each, with at most one listed value."""
    if isinstance(schema, bool):
        return [{"type": "anything" if schema else "nothing"}]
    shapes = [{"type": "anything"} | schema]
    choices = [schema[key] for key in ("anyOf", "oneOf") if key in schema]
    choices += [[part] for part in schema.get("allOf", [])]
    choices += [[definitions[referred_to(schema)]]] if "$ref" in schema else []
    if isinstance(schema.get("type"), list):
        shapes = [schema | {"type": name} for name in schema["type"]]
    if "enum" in schema:
        shapes = [
            shape | {"const": value}
            for shape in shapes
            for value in schema["enum"]
            if value is not None and shape["type"] != "null"
        ] + [shape for shape in shapes if shape["type"] == "null"]
    for choice in choices:
        parts = [part for option in choice for part in alternatives(option, definitions)]
        shapes = [merged(shape, part) for shape in shapes for part in parts]
    return shapes


def merged(outer: Schema, inner: Schema) -> Schema:
    return (outer | inner) | {
        "type": outer["type"] if inner["type"] == "anything" else inner["type"],
        "properties": outer.get("properties", {}) | inner.get("properties", {}),
        "required": outer.get("required", []) + inner.get("required", []),
    }

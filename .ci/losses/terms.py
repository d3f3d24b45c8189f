"""An interface as single statements, so that their order and layout do not matter."""

from collections.abc import Iterator
from dataclasses import dataclass, field


@dataclass
class Terms:
    """Each statement is a pair of an item and something that holds of it."""

    # What users may rely on. None of it may go.
    offers: set[tuple[str, str]] = field(default_factory=set)
    # What users must supply. An item that they already use may not ask for more.
    demands: set[tuple[str, str]] = field(default_factory=set)

    def offer(self, item: str, *statements: str) -> None:
        self.offers |= {(item, statement) for statement in ("exists", *statements)}

    def demand(self, item: str, statement: str) -> None:
        self.demands.add((item, statement))

    def lost_in(self, new: "Terms") -> list[str]:
        lost = sorted(self.offers - new.offers)
        gone = [item for item, statement in lost if statement == "exists"]
        added = sorted(new.demands - self.demands)
        return [
            *(f"{item} is gone" for item in gone),
            *(f"{item} no longer {statement}" for item, statement in lost if item not in gone),
            *(
                f"{item} now needs {what}"
                for item, what in added
                if (item, "exists") in self.offers
            ),
        ]


def sections(record: str) -> Iterator[tuple[str, list[str]]]:
    """Each line that is not indented, with the indented ones below it."""
    for section in record.replace("\n    ", "\0").splitlines():
        heading, *lines = section.split("\0")
        yield heading, lines

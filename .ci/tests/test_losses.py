import json
from pathlib import Path
from typing import Any

import pytest

from losses import LOSSES

ROOT = Path(__file__).resolve().parents[2]

RUST = """\
Level
    #[non_exhaustive] pub enum Level { Easy, Hard, }
    impl PartialOrd for Level
Side
    pub enum Side { Left, Right, }
    impl !Sync for Side
Fault
    #[non_exhaustive] pub enum Fault { Size { cells: usize, }, #[non_exhaustive] Slow { by: u8, }, At(u8, u16), }
Cell
    pub struct Cell { pub row: usize, pub column: usize, }
    pub const fn new(row: usize, column: usize) -> Self
    pub fn left(self) -> Self
    impl Clone for Cell
Report
    #[non_exhaustive] pub struct Report { pub size: (u8, u8), pub cells: Map<u8, Cell>, }
Game
    pub struct Game { /* private fields */ }
Player
    pub trait Player { fn click(&self, at: [u8; 2]) -> Cell; fn name(&self) -> u8 { ... } }
"""

COMMAND = """\
tool solve
    <PROBLEM> one, two
    [INPUT]... [default: -]
    -o, --output <FILE>
    --json
    --effort <EFFORT> [default: best] fast, best
    --cropped[=<EDGES>] top, left
tool schema
    -h, --help
"""

PYTHON = """\
tool.Base: class
    notes
tool.Game: class, Base
    open(self, *cell)
    won
tool.solve(board, mines=None, *, show='why', threads=...)
"""

SCHEMA = json.dumps(
    {
        "anyOf": [{"$ref": "#/$defs/solve"}],
        "$defs": {
            "solve": {
                "type": "object",
                "properties": {"input": {"type": "string"}},
                "required": ["input"],
                "anyOf": [{"$ref": "#/$defs/Report"}, {"$ref": "#/$defs/Failed"}],
            },
            "Report": {
                "description": "An answer.",
                "type": "object",
                "properties": {
                    "cell": {"type": "array", "items": {"type": "integer"}, "maxItems": 2},
                    "side": {"type": "string", "enum": ["left", "right"]},
                    "status": {"oneOf": [{"type": "string", "const": "unique"}]},
                    "total": {"type": ["number", "null"]},
                },
                "required": ["cell", "total"],
            },
            "Failed": {"type": "object", "properties": {"error": {"type": "boolean"}}},
        },
    }
)

SAMPLES = dict(zip(LOSSES, [RUST, COMMAND, PYTHON, SCHEMA]))


def losses_after(sample: str, old: str, new: str) -> list[str]:
    assert old in sample
    (name,) = (name for name, text in SAMPLES.items() if text is sample)
    return LOSSES[name](sample, sample.replace(old, new))


def cases(*groups: tuple[str, list[tuple[str, ...]]]) -> list[Any]:
    return [
        pytest.param(sample, *case, id=f"{case[0]} → {case[1]}")
        for sample, group in groups
        for case in group
    ]


GAINS = cases(
    (
        RUST,
        [
            ("Easy, Hard,", "Easy, Medium, Hard,"),
            ("Left, Right,", "Right, Left,"),
            ("pub row: usize, pub column: usize,", "pub column: usize, pub row: usize,"),
            ("Map<u8, Cell>,", "Map<u8, Cell>, pub notes: Vec<String>, /* private fields */"),
            ("by: u8,", "by: u8, of: u8,"),
            ("Game { /*", "Game { pub seed: u64, /*"),
            ("#[non_exhaustive] pub struct", "pub struct"),
            ("pub fn left", "pub const fn left"),
            ("new(row: usize", "new(line: usize"),
            ("!Sync", "Sync"),
            ("-> Cell;", "-> Cell { ... }"),
            ("{ ... }", "{ ... } fn rest(&self) { ... }"),
            ("Game\n", "Rival\n    pub trait Rival { fn go(&self); }\nGame\n"),
        ],
    ),
    (
        COMMAND,
        [
            ("    --json\n", "    --encoding <NAME>\n    -j, --json\n"),
            ("fast, best", "best, fast, perfect"),
            ("<FILE>", "<PATH>"),
            ("<PROBLEM>", "[PROBLEM]"),
            ("--json", "--json[=<STYLE>]"),
            ("tool schema", "tool review\n    <REPLAY>\ntool schema"),
        ],
    ),
    (
        PYTHON,
        [
            ("threads=...", "threads=..., encoding=..., column=None"),
            ("show='why', threads=...", "threads=None, show='why'"),
            ("mines=None, *, show='why',", "mines=None, show='why', *,"),
            ("(board,", "(board=None,"),
            ("    won\n", "    flag(self, cell)\n    won\n"),
            (
                "tool.Game: class, Base\n    open(self, *cell)",
                "    open(self, *cell)\ntool.Game: class, Base",
            ),
        ],
    ),
    (
        SCHEMA,
        [
            ("An answer.", "The answer."),
            ("Report", "Answer"),
            ('"left", "right"', '"right", "up", "left"'),
            ('"const": "unique"}', '"const": "unique"}, {"type": "string", "const": "stopped"}'),
            (
                '{"oneOf": [{"type": "string", "const": "unique"}]}',
                '{"type": "string", "enum": ["unique"]}',
            ),
            ('{"type": ["number", "null"]}', '{"anyOf": [{"type": "null"}, {"type": "number"}]}'),
            ('"cell": {', '"notes": {"type": "array"}, "cell": {'),
            ('["cell", "total"]', '["total", "side", "cell"]'),
            ('"input": {"type": "string"}', '"input": {"type": "string", "enum": ["-", "file"]}'),
        ],
    ),
)

LOSING = cases(
    (
        RUST,
        [
            ("Game\n    pub struct Game { /* private fields */ }\n", "", "Game is gone"),
            ("Easy, Hard,", "Easy,", "Level::Hard is gone"),
            ("Easy, Hard,", "Hard, Easy,", "sorts Easy before Hard"),
            ("Left, Right,", "Left, Right, Up,", "has only {Left, Right}"),
            ("pub enum Side", "#[non_exhaustive] pub enum Side", "has only {Left, Right}"),
            ("cells: usize,", "cells: usize, limit: usize,", "Fault::Size no longer has only"),
            ("At(u8, u16)", "At(u16, u8)", "At(u8, u16)"),
            (
                "column: usize, }",
                "column: usize, /* private fields */ }",
                "Cell no longer has only",
            ),
            ("pub size: (u8, u8), ", "", "pub size: (u8, u8)"),
            ("Map<u8, Cell>", "Map<u8, Side>", "Map<u8, Cell>"),
            ("struct Game {", "struct Game<T> {", "pub struct Game"),
            ("const fn new", "fn new", "const fn new"),
            ("left(self)", "left(&self)", "left(self)"),
            ("    impl Clone for Cell\n", "", "impl Clone for Cell"),
            ("[u8; 2]", "[u8; 3]", "[u8; 2]"),
            ("-> u8 { ... }", "-> u8;", "now needs `fn name`"),
            ("-> Cell;", "-> Cell; fn flag(&self);", "now needs `fn flag`"),
            ("trait Player", "trait Player: Send", "pub trait Player"),
        ],
    ),
    (
        COMMAND,
        [
            ("tool schema\n    -h, --help\n", "", "tool schema is gone"),
            ("    --json\n", "", "--json is gone"),
            ("-o, ", "", "-o is gone"),
            (
                "-o, --output <FILE>\n    --json",
                "--output <FILE>\n    -o, --json",
                "means --output",
            ),
            ("--json", "--json <STYLE>", "stands alone"),
            ("--output <FILE>", "--output", "takes the next word"),
            ("[=<EDGES>]", " <EDGES>", "may go without a value"),
            ("default: best", "default: fast", "defaults to best"),
            ("fast, best", "best", "takes fast"),
            ("[INPUT]...", "[INPUT]", "may be repeated"),
            ("[INPUT]...", "<INPUT>...", "now needs argument 2"),
            ("    <PROBLEM>", "    <YEAR>\n    <PROBLEM>", "(argument 1) no longer takes one"),
        ],
    ),
    (
        PYTHON,
        [
            ("tool.solve", "tool.answer", "tool.solve is gone"),
            ("    won\n", "", "tool.Game.won is gone"),
            ("    won\n", "    won(self)\n", "is an attribute"),
            ("class, Base", "class", "is a Base"),
            ("*cell", "cell=None", "any number of arguments"),
            ("mines=None", "total=None, mines=None", "takes mines in place 2"),
            ("mines=None, *", "*, mines=None", "takes mines in place 2"),
            ("(board,", "(board, /,", "takes board by name"),
            (", threads=...", "", "takes threads by name"),
            ("'why'", "'where'", "show='why'"),
            ("threads=...", "threads", "now needs threads"),
            ("threads=...", "threads=..., seed", "now needs seed"),
        ],
    ),
    (
        SCHEMA,
        [
            ("solve", "answer", "solve is gone"),
            ('"side": {', '"edge": {', "solve.side is gone"),
            ('["cell", "total"]', '["cell"]', "solve.total is no longer required"),
            ('["input"]', "[]", "solve.input is no longer required"),
            ('"integer"', '"string"', "solve.cell[] was integer, and is string"),
            ('"boolean"', '["boolean", "null"]', "solve.error was boolean"),
            ('"maxItems": 2', '"maxItems": 3', "maxItems 2"),
            ('"left", ', "", 'no longer lists "left"'),
            ('"unique"', '"single"', 'no longer lists "unique"'),
            (', {"$ref": "#/$defs/Failed"}', "", "has lost its form with input, error"),
        ],
    ),
)


@pytest.mark.parametrize(("sample", "old", "new"), GAINS)
def test_a_gain_is_no_loss(sample: str, old: str, new: str) -> None:
    assert losses_after(sample, old, new) == []


@pytest.mark.parametrize(("sample", "old", "new", "loss"), LOSING)
def test_a_loss_is_named(sample: str, old: str, new: str, loss: str) -> None:
    assert loss in "\n".join(losses_after(sample, old, new))


@pytest.mark.parametrize("name", LOSSES)
def test_the_real_records_lose_nothing_against_themselves(name: str) -> None:
    record = (ROOT / name).read_text(encoding="utf-8")
    assert LOSSES[name](record, record) == []

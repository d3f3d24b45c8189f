"""The wheel's command, and its JSON against the published schema."""

import json
import signal
import subprocess
import sys

import jsonschema
import pytest

import gridsleuth

BOARD = "????\n?21?\n?1.."
GRID = "CATX\nCATX\nCOWL"
QUESTIONS = ["solve", "analyze", "hint", "explain"]

# The arguments, the input, and a field that shows that the output is of the intended sort.
OUTPUTS = [
    ("mines convert examples/screenshot.png", "", "region"),
    ("mines hint", BOARD, "steps"),
    *((f"mines {name} --mines 9", BOARD, "conflict") for name in QUESTIONS),
    *((f"mines {name}", "1?\n1Z", "error") for name in [*QUESTIONS, "convert"]),
    ("mines solve no-such-file", "", "error"),
    ("mines solve", BOARD, "examples"),
    ("mines analyze --fractions", BOARD, "mine_layouts"),
    ("mines analyze --fractions", ("?" * 101 + "\n") * 101, "error"),
    ("mines hint --mines 2", "1??\n???\n???", "alternatives"),
    ("mines explain --cell r1c1", BOARD, "examples"),
    ("mines explain 4x3:0,0,m66b", "", "needs_guess"),
    ("mines convert 4x3:0,0,m66b --to mbf", "", "start"),
    ("mines generate --kind no-guess --count 2 --to tatham", "", "text"),
    ("mines generate --kind puzzle --preset beginner --no-total", "", "board"),
    ("mines simulate --preset beginner --count 3 --each", "", "interval"),
    ("words find - cat cowz", GRID, "hints"),
    ("words find - cat --count", GRID, "counts"),
    ("words find - cat --time-limit 1e-9", GRID, "error"),
    ("words find", GRID, "error"),
    ("words check - cat owl cowz", GRID, "repeated"),
    ("words check", "", "error"),
    ("words generate otter heron --shape star --message hi --pick 1", "", "grid"),
    ("mines generate --kind no-guess --preset beginner --mines 79", "", "error"),
    ("mines simulate --preset beginner --start r10c10", "", "error"),
    ("words generate elephant --width 3 --height 3", "", "error"),
]


@pytest.fixture(scope="module")
def schema(program):
    return json.loads(subprocess.check_output([program, "schema"]))


@pytest.mark.parametrize(("arguments", "stdin", "field"), OUTPUTS, ids=[o[0] for o in OUTPUTS])
def test_output_keeps_to_the_schema(command, schema, arguments, stdin, field):
    lines = command(arguments, stdin)
    assert field in lines[-1]
    own = {"$ref": "#/$defs/" + "-".join(arguments.split()[:2]), "$defs": schema["$defs"]}
    # The schema leaves room for later fields, but must name all of today's.
    strict = jsonschema.Draft202012Validator(own | {"unevaluatedProperties": False})
    for line in lines:
        strict.validate(line)
        jsonschema.Draft202012Validator(schema).validate(line)


def test_the_schema_is_one_and_can_refuse(command, schema):
    jsonschema.Draft202012Validator.check_schema(schema)
    [line] = command("mines solve", BOARD)
    assert not jsonschema.Draft202012Validator(schema).is_valid(line | {"safe": [[1]]})


def test_the_module_runs_as_the_command():
    version = subprocess.check_output([sys.executable, "-m", "gridsleuth", "--version"], text=True)
    assert version == f"gridsleuth {gridsleuth.__version__}\n"


def test_the_exit_status_is_passed_on(program):
    done = subprocess.run([program, "mines", "solve"], input=b"3?", check=False)
    assert done.returncode == 1


@pytest.mark.parametrize(
    ("arguments", "status"),
    [("simulate --each", 130), ("generate --kind random", -signal.SIGINT)],
)
def test_ctrl_c_ends_the_command(program, arguments, status):
    line = [program, "mines", *arguments.split(), "--count", str(10**12)]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate()
    assert process.returncode == status and b"Traceback" not in errors

import json
import subprocess
import sysconfig
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def program():
    """The command that the wheel installed."""
    return Path(sysconfig.get_path("scripts"), "gridsleuth")


@pytest.fixture(scope="session")
def command(program, root):
    """Runs the command with `--json`, and gives its lines."""

    def run(arguments, stdin=""):
        line = [program, *arguments.split(), "--json"]
        done = subprocess.run(
            line, input=stdin, capture_output=True, encoding="utf-8", cwd=root, check=False
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


@pytest.fixture(scope="session")
def tangled():
    """A board that takes minutes to count, if it can be counted at all."""
    side = 24
    return [[2 if row % 2 and column % 2 else 10 for column in range(side)] for row in range(side)]

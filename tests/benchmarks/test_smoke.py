"""The benchmark checks each screen and the database as it plays, so running it is the test."""

import subprocess
import sys

import pytest

from benchmarks.versions import ROOT


@pytest.mark.slow
def test_the_benchmark_still_plays_real_games():
    command = [
        sys.executable,
        "-m",
        "benchmarks",
        "--tiny",
        "keys",
        "school",
        "memory",
        "held_keys",
        "years",
    ]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    figures = ("CPU for a key", "p95 with 4 players", "growth", "last frame", "class report")
    for figure in figures:
        assert figure in result.stdout

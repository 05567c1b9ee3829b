"""The benchmark checks each screen and the database as it plays, so running it is the test."""

import subprocess
import sys

import pytest

from benchmarks.versions import ROOT


@pytest.mark.slow
@pytest.mark.parametrize(
    ("measure", "figure"),
    [
        ("school", "p95 with 4 players"),
        ("stalls", "she seats them"),
        ("years", "class report, 100 games"),
        ("class_report", "csv, 10 games"),
        ("learning", "given the right cause"),
        ("best_move", "cap 50"),
        ("browsers", "p95 with 4 players"),
    ],
)
def test_the_benchmark_still_plays_real_games(measure, figure):
    command = [sys.executable, "-m", "benchmarks", "--tiny", measure]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    assert figure in result.stdout

"""The benchmark checks each screen and the database as it plays, so running it is the test."""

import subprocess
import sys

import pytest

from benchmarks.versions import ROOT


@pytest.mark.slow
def test_the_benchmark_still_plays_real_games():
    measures = ["keys", "capacity", "years", "best_move"]
    command = [sys.executable, "-m", "benchmarks", "--tiny", *measures]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    for figure in ("CPU for a key: Dados", "p95, 4 players", "class report, 100 games", "cap 50"):
        assert figure in result.stdout

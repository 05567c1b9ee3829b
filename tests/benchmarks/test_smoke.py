"""The benchmark checks each screen and the database as it plays, so running it is the test."""

import subprocess
import sys

from benchmarks.servers import ROOT


def test_the_benchmark_still_plays_real_games():
    command = [sys.executable, "-m", "benchmarks", "--tiny", "traffic", "years", "stall"]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    for figure in ("a single capture", "class report, 100 games", "longest stall"):
        assert figure in result.stdout

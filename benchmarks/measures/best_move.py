"""The CPU time of the dearest turn on 216 figures: twelve-sided dice against the paper game."""

import json
import os
import subprocess
import sys

from benchmarks.figures import Scale, report
from benchmarks.versions import TODAY, Version

_VARIANT = {"ops": "+-x:", "sides": 12, "rule": "any"}
_CAPS = (None, 5, 20, 50)  # About 55 figures fit in 1,728, and a cap just below that costs most.

# It runs in a new process for each version, and times the highest roll or the end-of-game check.
# Whatever would let the rules answer without looking for a sum is taken first.
_PROBE = """
import json, random, sys, time
from dados_server.rules import Board, Figure, Options, Shape
from dados_server.rules.captures import Position
from dados_server.rules.dice import results, rollable

options, is_end, runs = json.loads(sys.argv[1])
chance, roll = random.Random(1), (options.get("sides", 6),) * 3
board = Board("", 12, tuple(Figure(n, Shape.OVAL, chance.randrange(4)) for n in range(1, 217)))
taken = rollable(options["ops"], options["sides"]) if is_end else results(roll)
position = Position(board, taken, Options(**options))
for _ in range(runs):
    started = time.process_time()
    position.can_still_capture() if is_end else position.best(roll)
    print(1000 * (time.process_time() - started))
"""


async def measure(scale: Scale, versions: list[Version]) -> None:
    def timed(name: str, version: Version, options: object, is_end: bool = False) -> float:
        root = version.root
        packages = os.pathsep.join(str(root / folder) for folder in ("", "server", "boards"))
        command = [sys.executable, "-c", _PROBE, json.dumps([options, is_end, scale.runs])]
        runs = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": packages})
        return report(f"{name}: {version.name}", map(float, runs.split()), "ms")

    paper = {version: timed("the paper game", version, {}) for version in versions}
    variants = [
        *(timed(f"the variant, cap {cap}", TODAY, {**_VARIANT, "sum_cap": cap}) for cap in _CAPS),
        timed("the variant's end-of-game check", TODAY, _VARIANT, is_end=True),
    ]
    for release in set(versions) - {TODAY}:
        ratio = max(variants) / paper[release]
        report("the dearest variant over the release's paper game", [ratio], "×", at_most=5)

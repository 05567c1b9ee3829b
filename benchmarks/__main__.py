"""`python -m benchmarks [MEASURE]...`"""

import asyncio
import gc
import os
import platform
import signal
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from types import ModuleType

from benchmarks import servers
from benchmarks.client import Failure
from benchmarks.figures import TINY, Scale
from benchmarks.versions import RELEASE, TODAY, Version, release
from dados_server.ssh.process import allow_open_files

USUAL_MEASURES = (
    "keys",
    "logins",
    "school",
    "stalls",
    "memory",
    "held_keys",
    "best_move",
    "browsers",
    "class_report",
    "learning",
)
MEASURES = (*USUAL_MEASURES, "years")
_LONGEST_MEASURE_SECONDS = 1200


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description="Measure Dados on loopback.")
    parser.add_argument(
        "measures", nargs="*", help=f"any of {', '.join(MEASURES)}; default: all but years"
    )
    parser.add_argument("--runs", type=int, help=f"default: {Scale.runs}")
    parser.add_argument("--seed", type=int, default=Scale.seed, help="of the simulated pupils")
    parser.add_argument("--tiny", action="store_true", help="only check that everything runs")
    asked = parser.parse_args()
    if unknown := set(asked.measures) - set(MEASURES):
        parser.error(f"no measure {', '.join(unknown)}; there are {', '.join(MEASURES)}")
    if asked.runs is not None and asked.runs < 1:
        parser.error("--runs must be at least 1")
    scale = TINY if asked.tiny else Scale()
    scale = replace(scale, runs=asked.runs or scale.runs, seed=asked.seed)

    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores.")
    print("Each figure is a median, with the lowest and the highest in brackets.")
    if not servers.HAS_PEER:
        print("The peer is left out: it needs Python 3.12 or later, and the bench extra.")
    allow_open_files(4 * scale.school + max(scale.browser_crowds) + 100)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers are stopped
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed Dados is compiled
    gc.disable()  # a pause of ours would be charged to the server
    try:
        with release() as released:
            if not released:
                print(f"Release {RELEASE} is left out: it is not in this checkout's history.")
            _run(asked.measures or USUAL_MEASURES, scale, [TODAY, *filter(None, [released])])
    except Failure as failure:
        sys.exit(str(failure))


def _run(measures: Iterable[str], scale: Scale, versions: list[Version]) -> None:
    for name in measures:
        module = import_module(f"benchmarks.measures.{name}")
        print(f"\n{name}: {module.__doc__} (load average {os.getloadavg()[0]:.1f})", flush=True)
        asyncio.run(_in_time(module, scale, versions))
        gc.collect()


async def _in_time(module: ModuleType, scale: Scale, versions: list[Version]) -> None:
    async with asyncio.timeout(_LONGEST_MEASURE_SECONDS):
        await module.measure(scale, versions)


if __name__ == "__main__":
    main()

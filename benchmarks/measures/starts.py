"""How soon the commands answer."""

import asyncio
import os
import subprocess
import sys
import termios
from time import perf_counter

from benchmarks import servers
from benchmarks.client import Viewer, showing
from benchmarks.figures import Scale, report
from benchmarks.pair import WELCOME
from benchmarks.screen import COLUMNS, ROWS


async def measure(scale: Scale) -> None:
    runs = range(2 * scale.runs - 1)
    report("dados solve 2 3 5", [_solve() for _ in runs], "s", at_most=0.2)
    empty_app = [sys.executable, "-m", "benchmarks.yardsticks.empty_app"]
    with servers.data_folder() as folder:
        env = {
            **os.environ,
            "DADOS_DATA_DIR": str(folder.path),
            "LC_ALL": "C.UTF-8",
            "TERM": "xterm-256color",
        }
        empty, ours = [], []
        for _ in runs:
            empty.append(await _first_frame(empty_app, env, "+---"))
            ours.append(await _first_frame([str(servers.DADOS)], env, WELCOME))
    least = report("an empty Textual app, to its first frame", empty, "s")
    ratio = report("dados, to its first frame", ours, "s") / least
    report("dados over the empty app", [ratio], "×", at_most=1.5)


def _solve() -> float:
    started = perf_counter()
    subprocess.run([servers.DADOS, "solve", "2", "3", "5"], check=True, capture_output=True)
    return perf_counter() - started


async def _first_frame(command: list[str], env: dict[str, str], text: str) -> float:
    loop, viewer = asyncio.get_running_loop(), Viewer()
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (ROWS, COLUMNS))
    loop.add_reader(ours, lambda: viewer.take(os.read(ours, 65536)))
    expected, started = viewer.expect(showing(text)), perf_counter()
    process = subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=env, cwd=servers.ROOT
    )
    try:
        return await viewer.wait(expected) - started
    finally:
        loop.remove_reader(ours)
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)

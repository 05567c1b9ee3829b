"""Starts the servers, each in a process of its own on loopback, and always stops them."""

import asyncio
import os
import re
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from time import perf_counter

import psutil

from benchmarks.client import PASSWORD, PATIENCE_SECONDS, Failure
from benchmarks.versions import ROOT, Version
from dados_server.accounts.passwords import SchoolPassword
from dados_server.folder import DataFolder

HAS_PEER = find_spec("textish") is not None

_MAIN = "from dados_tui.cli import main; main()"
_SETTINGS = "connections = 5000\nconnections_per_address = 5000\n"  # all come from one address
_TROUBLE = re.compile(r"(?s:Traceback.*)|.* error=.*")


class Server:
    first_words = "ready"
    """What its first frame says."""

    def __init__(self, process: psutil.Process, port: int) -> None:
        self.port = port
        self._process = process

    @property
    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6

    @property
    def cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system

    @property
    def cpu_seconds_with_workers(self) -> float:
        """A worker counts once it has ended."""
        times = self._process.cpu_times()
        return times.user + times.system + times.children_user + times.children_system

    async def until_quiet(self) -> None:
        before = -1.0
        while (now := self.cpu_seconds) > before + 0.025:
            before = now
            await asyncio.sleep(0.3)


class DadosServer(Server):
    def __init__(self, process: psutil.Process, port: int, version: Version) -> None:
        super().__init__(process, port)
        self.version = version
        self.first_words = version.say("welcome.question")


@contextmanager
def data_folder() -> Iterator[DataFolder]:
    """Not in /tmp, which may be memory: a commit must pay for a real disk."""
    with TemporaryDirectory(dir=ROOT, prefix=".bench-") as path:
        folder = DataFolder.at(Path(path)).create()
        (folder.path / "dados.toml").write_text(_SETTINGS)
        SchoolPassword(folder).set(PASSWORD)
        yield folder


@asynccontextmanager
async def dados(version: Version, folder: DataFolder, *more: object) -> AsyncIterator[DadosServer]:
    port = free_port()
    flags = ("--host", "127.0.0.1", "--port", port, "--data-dir", folder.path, "--seed", 1)
    async with _running(version.root, "-c", _MAIN, "serve", *flags, *more) as process:
        await _greeting(port)
        yield DadosServer(process, port, version)


@asynccontextmanager
async def yardstick(name: str, *, speaks_first: bool = True) -> AsyncIterator[Server]:
    port = free_port()
    with TemporaryDirectory() as keys:
        module = f"benchmarks.yardsticks.{name}"
        async with _running(ROOT, "-m", module, port, Path(keys, "key")) as process:
            if speaks_first:
                await _greeting(port)
            yield Server(process, port)


@asynccontextmanager
async def _running(root: Path, *arguments: object) -> AsyncIterator[psutil.Process]:
    """Runs Python on the packages under `root`, whichever are installed."""
    command = [sys.executable, *map(str, arguments)]
    packages = os.pathsep.join(str(root / folder) for folder in ("", "server", "boards"))
    env = {**os.environ, "PYTHONPATH": packages}
    with TemporaryFile("w+") as log:
        started = perf_counter()
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=root, env=env
        )
        try:
            while not _is_listening(process.pid):
                if process.poll() is not None or perf_counter() > started + PATIENCE_SECONDS:
                    raise Failure(f"{command} did not start")
                await asyncio.sleep(0.01)
            yield psutil.Process(process.pid)
        finally:
            process.kill()
            process.wait()
            log.seek(0)
            if trouble := _TROUBLE.search(log.read()):
                raise Failure(f"The server logged: {trouble[0]}")


def _is_listening(pid: int) -> bool:
    """Asked of the process, so that no client ever reaches a stranger who took the port."""
    with suppress(psutil.Error):
        sockets = psutil.Process(pid).net_connections("tcp4")
        return any(each.status == psutil.CONN_LISTEN for each in sockets)
    return False


async def _greeting(port: int) -> None:
    """A server may listen before it is ready to answer."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    await reader.readline()
    writer.close()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])

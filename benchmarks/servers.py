"""Starts the servers, each in a process of its own on loopback, and always stops them."""

import asyncio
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
from dados_server.folder import DataFolder
from dados_server.ssh.password import TeacherPassword

DADOS = Path(sys.executable).with_name("dados")
ROOT = Path(__file__).parent.parent
HAS_PEER = find_spec("textish") is not None

_SETTINGS = "connections = 5000\nconnections_per_address = 5000\n"  # all come from one address
_TROUBLE = re.compile(r"(?s:Traceback.*)|.* error=.*")


class Server:
    def __init__(self, pid: int, port: int, start_seconds: float) -> None:
        self.port = port
        self.start_seconds = start_seconds
        self._process = psutil.Process(pid)

    @property
    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6

    @property
    def cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system


@contextmanager
def data_folder() -> Iterator[DataFolder]:
    """Not in /tmp, which may be memory: a commit must pay for a real disk."""
    with TemporaryDirectory(dir=ROOT, prefix=".bench-") as path:
        folder = DataFolder.at(Path(path)).create()
        (folder.path / "dados.toml").write_text(_SETTINGS)
        TeacherPassword(folder).set(PASSWORD)
        yield folder


@asynccontextmanager
async def dados(folder: DataFolder) -> AsyncIterator[Server]:
    port = _free_port()
    flags = ("--host", "127.0.0.1", "--port", port, "--data-dir", folder.path, "--seed", 1)
    async with _running(port, DADOS, "serve", *flags) as server:
        yield server


@asynccontextmanager
async def yardstick(name: str) -> AsyncIterator[Server]:
    port = _free_port()
    with TemporaryDirectory() as keys:
        module = f"benchmarks.yardsticks.{name}"
        async with _running(port, sys.executable, "-m", module, port, Path(keys, "key")) as server:
            yield server


@asynccontextmanager
async def _running(port: int, *command: object) -> AsyncIterator[Server]:
    with TemporaryFile("w+") as log:
        started = perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), stdin=subprocess.DEVNULL, stdout=log, stderr=log, cwd=ROOT
        )
        try:
            while not _is_listening(process.pid):
                if process.poll() is not None or perf_counter() > started + PATIENCE_SECONDS:
                    raise Failure(f"{command} did not start")
                await asyncio.sleep(0.01)
            await _greeting(port)
            yield Server(process.pid, port, perf_counter() - started)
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


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])

"""A real server that starts quickly, since each start is a fork of a process with the imports done.

Run as a module, this file is that process. It reads the arguments of each start from its input.
"""

import asyncio
import json
import os
import re
import signal
import sys
from contextlib import asynccontextmanager, suppress
from importlib import import_module
from pathlib import Path

_SLOW_IMPORTS = ["dados_tui.cli.hosting", "dados_server.ssh.listener", "dados_server.web.listener"]


class ForkingServer:
    """After `kill`, `start` brings it back on the same two ports."""

    def __init__(self, folder, parent):
        self.port = self.web_port = 0
        self.log = ""
        self._folder, self._parent = folder, parent
        self._logged = asyncio.Event()

    async def start(self):
        flags = ["--data-dir", self._folder, "--host", "127.0.0.1", "--lang", "en"]
        flags += ["--port", self.port, "--web-port", self.web_port]
        self.log = ""
        self._parent.stdin.write(json.dumps(["serve", *map(str, flags)]).encode() + b"\n")
        self.port = await self._number_after("listening host=127.0.0.1 port=")
        self.web_port = await self._number_after("web host=127.0.0.1 port=")

    async def kill(self):
        os.kill(await self._number_after("pid="), signal.SIGKILL)
        assert await self._number_after("status=") == signal.SIGKILL

    async def read_log(self):
        async for line in self._parent.stdout:
            self.log += line.decode()
            self._logged.set()

    async def _number_after(self, text):
        while not (found := re.search(rf"{text}(\d+)", self.log)):
            assert "status=" not in self.log, f"The server has stopped.\n{self.log}"
            self._logged.clear()
            await self._logged.wait()
        return int(found[1])


@asynccontextmanager
async def forking_server(folder, alteration=""):
    """`alteration` is code that runs before the server does."""
    parent = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, alteration),
        cwd=Path(__file__).parents[3],
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,
    )
    server = ForkingServer(folder, parent)
    reading = asyncio.create_task(server.read_log())
    try:
        yield server
    finally:
        with suppress(ProcessLookupError):
            os.killpg(parent.pid, signal.SIGKILL)
        reading.cancel()
        await parent.wait()


def _fork_on_request(alteration):
    from dados_server.i18n.translator import Language, messages
    from dados_tui.cli import main

    for name in [*_SLOW_IMPORTS, "networkx"]:
        import_module(name)
    messages(Language.EN)
    exec(alteration, {})
    signal.signal(signal.SIGCHLD, lambda *_: print(f"\nstatus={os.wait()[1]}", flush=True))
    for line in sys.stdin:
        if os.fork() == 0:
            signal.signal(signal.SIGCHLD, signal.SIG_DFL)
            print(f"pid={os.getpid()}", flush=True)
            sys.argv[1:] = json.loads(line)
            main()
            os._exit(0)
    os.killpg(os.getpid(), signal.SIGKILL)  # The test has gone, and must leave no server behind.


if __name__ == "__main__":
    _fork_on_request(sys.argv[1])

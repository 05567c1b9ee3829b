"""A class logs in at once."""

import asyncio
from time import perf_counter

from benchmarks import servers
from benchmarks.client import Client
from benchmarks.figures import Scale, report
from benchmarks.pair import WELCOME


async def measure(scale: Scale) -> None:
    name = f"{scale.lab} logins, until the last first frame"
    async with servers.yardstick("floor") as server:
        floor = report(f"{name}: floor", await _rushes(server, "ready", scale), "s")
    with servers.data_folder() as folder:
        async with servers.dados(folder) as server:
            ours = report(f"{name}: Dados", await _rushes(server, WELCOME, scale), "s")
    report("Dados over the floor", [ours / floor], "×", at_most=5)
    if servers.HAS_PEER:
        async with servers.yardstick("peer") as server:
            peer = report(f"{name}: peer", await _rushes(server, "ready", scale), "s")
        report("the peer over Dados", [peer / ours], "×", at_least=10)


async def _rushes(server: servers.Server, first_frame: str, scale: Scale) -> list[float]:
    """The first finds the server cold."""
    seconds = []
    for _ in range(scale.runs):
        started = perf_counter()
        logins = (Client.log_in(server.port, first_frame) for _ in range(scale.lab))
        clients = await asyncio.gather(*logins)
        seconds.append(perf_counter() - started)
        await asyncio.gather(*(client.hang_up() for client in clients))
        await _until_quiet(server)
    return seconds


async def _until_quiet(server: servers.Server) -> None:
    before = -1.0
    while (now := server.cpu_seconds) > before + 0.015:
        before = now
        await asyncio.sleep(0.2)

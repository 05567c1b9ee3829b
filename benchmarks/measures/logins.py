"""A class logs in at once, timed until the last of them has a first frame."""

import asyncio
from time import perf_counter

from benchmarks import servers
from benchmarks.client import Client
from benchmarks.figures import Scale, report
from benchmarks.versions import TODAY, Version

_PEER_RUNS = 2  # it is slow


async def measure(scale: Scale, versions: list[Version]) -> None:
    name = f"{scale.lab} logins"
    seconds = {}
    for version in versions:
        with servers.data_folder() as folder:
            async with servers.dados(version, folder) as dados:
                runs = await _time_logins(dados, scale.lab, scale.runs)
        seconds[version] = report(f"{name}: {version.name}", runs, "s")
    async with servers.yardstick("bare") as server:
        runs = await _time_logins(server, scale.lab, scale.runs)
    bare = report(f"{name}: bare asyncssh", runs, "s")
    report("Dados over bare asyncssh", [seconds[TODAY] / bare], "×", at_most=10)
    if servers.HAS_PEER:
        async with servers.yardstick("peer") as server:
            runs = await _time_logins(server, scale.lab, min(scale.runs, _PEER_RUNS))
        peer = report(f"{name}: the peer", runs, "s")
        report("Dados over the peer", [seconds[TODAY] / peer], "×", at_most=0.2)


async def _time_logins(server: servers.Server, count: int, runs: int) -> list[float]:
    """The first run finds the server cold."""
    seconds = []
    for _ in range(runs):
        started = perf_counter()
        logins = (Client.log_in(server.port, server.first_words) for _ in range(count))
        clients = await asyncio.gather(*logins)
        seconds.append(perf_counter() - started)
        await asyncio.gather(*(client.hang_up() for client in clients))
        await server.until_quiet()
    return seconds

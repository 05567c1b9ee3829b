"""A school fills up, with a teacher watching: how many can play, and what they cost when idle."""

import asyncio

from benchmarks.crowd import Crowd, gathering
from benchmarks.figures import Scale, p95_ms, report
from benchmarks.servers import Server
from benchmarks.versions import TODAY, Version

_LIMIT_MS = 100
_MOST_TURNS = 3


async def measure(scale: Scale, versions: list[Version]) -> None:
    for version in versions:
        players, megabytes, cpu = (120, 1.5, 2) if version is TODAY else (None, None, None)
        async with gathering(version) as crowd:
            server = crowd.server
            await crowd.grow_to(2, _MOST_TURNS)  # pays for what is loaded only once
            base = report(f"memory with one game: {version.name}", [server.megabytes], "MB")
            await crowd.log_in_teacher()
            most = await _most_players(crowd, scale)
            report(f"  most players with p95 under {_LIMIT_MS} ms", [most], "", at_least=players)
            await crowd.grow_to(scale.school, most_turns=0)
            await server.until_quiet()
            each = (server.megabytes - base) / (scale.school - 2)
            report(f"  memory for each of {scale.school} players", [each], "MB", at_most=megabytes)
            shares = [await _cpu_share(server, 2 * scale.seconds) for _ in range(scale.runs)]
            report("  CPU while they are idle", shares, "%", at_most=cpu)


async def _most_players(crowd: Crowd, scale: Scale) -> int:
    """Each presses a key a second."""
    most = 0
    for players in scale.crowds:
        await crowd.grow_to(players, _MOST_TURNS)
        await crowd.play(scale.seconds / 3)
        play = await crowd.play(scale.seconds)
        name = f"  p95 with {players} players (CPU {play.cpu_seconds / scale.seconds:.0%})"
        if report(name, [p95_ms(play.key_seconds)], "ms") > _LIMIT_MS:
            break
        most = players
    return most


async def _cpu_share(server: Server, seconds: float) -> float:
    before = server.cpu_seconds
    await asyncio.sleep(seconds)
    return 100 * (server.cpu_seconds - before) / seconds

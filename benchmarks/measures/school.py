"""A school fills up, with a teacher watching: how many can play, and what they cost when idle."""

import asyncio

from benchmarks.crowd import Crowd, gathering
from benchmarks.figures import Scale, p95_ms, report
from benchmarks.servers import Server
from benchmarks.versions import TODAY, Version

_LIMIT_MS = 100
_MOST_TURNS = 3


async def measure(scale: Scale, versions: list[Version]) -> None:
    async with gathering(TODAY) as crowd:
        await _fill(crowd, scale, at_least=120, at_most=1.5)
        # For two minutes, tables are flagged as idle one after another, and each flag is a redraw.
        flags_are_up = asyncio.create_task(asyncio.sleep(scale.seconds_to_settle))
        await _report_cpu("  CPU just after the last key", crowd.server, scale, runs=1)
        for version in versions[1:]:
            async with gathering(version) as other:
                await _fill(other, scale)
                await _report_cpu("  CPU just after the last key", other.server, scale, runs=1)
        await flags_are_up
        name = f"CPU with {scale.school} idle players: {TODAY.name}"
        await _report_cpu(name, crowd.server, scale, runs=scale.runs, at_most=2)


async def _fill(
    crowd: Crowd, scale: Scale, at_least: int | None = None, at_most: float | None = None
) -> None:
    """The targets are for the number of players, and for the megabytes of each."""
    server = crowd.server
    await crowd.grow_to(2, _MOST_TURNS)  # pays for what is loaded only once
    base = report(f"memory with one game: {server.version.name}", [server.megabytes], "MB")
    await crowd.log_in_teacher()
    most = await _most_players(crowd, scale)
    report(f"  most players with p95 under {_LIMIT_MS} ms", [most], "", at_least=at_least)
    await crowd.grow_to(scale.school, most_turns=0)
    each = (server.megabytes - base) / (scale.school - 2)
    report(f"  memory for each of {scale.school} players", [each], "MB", at_most=at_most)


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


async def _report_cpu(
    name: str, server: Server, scale: Scale, runs: int, at_most: float | None = None
) -> None:
    shares, seconds = [], 2 * scale.seconds
    for _ in range(runs):
        before = server.cpu_seconds
        await asyncio.sleep(seconds)
        shares.append(100 * (server.cpu_seconds - before) / seconds)
    report(name, shares, "%", at_most=at_most)

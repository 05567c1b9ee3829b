"""More and more players at a key a second each, until 5% of keys take over 100 ms."""

from benchmarks.crowd import gathering
from benchmarks.figures import Scale, p95_ms, report
from benchmarks.versions import TODAY, Version

_LIMIT_MS = 100
_TARGET = 120


async def measure(scale: Scale, versions: list[Version]) -> None:
    for version in versions:
        most = await _most_players(version, scale)
        target = _TARGET if version is TODAY else None
        report(f"the most players that passed: {version.name}", [most], "", at_least=target)


async def _most_players(version: Version, scale: Scale) -> int:
    most = 0
    async with gathering(version) as crowd:
        await crowd.log_in_teacher()
        for players in scale.crowds:
            await crowd.grow_to(players, scale.most_turns // 4)
            await crowd.play(scale.seconds / 3)
            play = await crowd.play(scale.seconds)
            name = f"p95, {players} players (CPU {play.cpu_seconds / scale.seconds:.0%})"
            if report(name, [p95_ms(play.key_seconds)], "ms") > _LIMIT_MS:
                break
            most = players
    return most

"""Memory while connections come and go, beside a class that stays."""

import asyncio

from benchmarks.crowd import Crowd, gathering
from benchmarks.figures import Scale, report
from benchmarks.pair import Pupil
from benchmarks.versions import TODAY, Version

_STAGES = 4
_AT_ONCE = 25


async def measure(scale: Scale, _versions: list[Version]) -> None:
    async with gathering(TODAY) as crowd:
        await crowd.grow_to(scale.lab, most_turns=0)
        report(f"memory with {scale.lab} players", [crowd.server.megabytes], "MB")
        peaks, each = [], scale.connections // _STAGES
        for stage in range(1, _STAGES + 1):
            peak = max([await _come_and_go(crowd) for _ in range(max(1, each // _AT_ONCE))])
            peaks.append(report(f"peak, up to connection {stage * each}", [peak], "MB"))
    growth = 100 * (max(peaks[_STAGES // 2 :]) / max(peaks[: _STAGES // 2]) - 1)
    report("growth in the second half", [growth], "%", at_most=5)


async def _come_and_go(crowd: Crowd) -> float:
    """Two of the visitors play a round of a game. The rest leave from the first screen."""

    async def play() -> None:
        pair = await crowd.new_pair()
        await pair.hurry(2)
        await pair.hang_up()

    async def look_in() -> None:
        await (await Pupil.log_in(crowd.server)).client.hang_up()

    await asyncio.gather(play(), *(look_in() for _ in range(_AT_ONCE - 2)))
    return crowd.server.megabytes

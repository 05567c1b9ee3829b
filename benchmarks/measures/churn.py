"""Memory and stalls while connections and games come and go, beside a school that stays."""

import asyncio

from benchmarks import servers
from benchmarks.crowd import CLASS_SIZE, Crowd, gathering
from benchmarks.figures import Scale, report
from benchmarks.pulse import taking_pulse

_STAGES = 4
_ROUNDS = 3


async def measure(scale: Scale) -> None:
    peaks = []
    with servers.data_folder() as folder:
        async with gathering(folder) as crowd:
            await crowd.grow_to(scale.school, most_turns=0)
            report(f"memory with {scale.school} players", [crowd.server.megabytes], "MB")
            async with taking_pulse(crowd.server.port) as gaps:
                each = scale.connections // _STAGES
                for stage in range(1, _STAGES + 1):
                    peak = await _come_and_go(crowd, each // 2)
                    peaks.append(report(f"peak, up to connection {stage * each}", [peak], "MB"))
    growth = 100 * (peaks[-1] / peaks[_STAGES // 2 - 1] - 1)
    report("growth in the second half", [growth], "%", at_most=2)
    report("longest stall", [1000 * max(gaps)], "ms", at_most=100)


async def _come_and_go(crowd: Crowd, games: int) -> float:
    """A class at a time logs in, plays a short game to its end and hangs up."""
    room = asyncio.Semaphore(CLASS_SIZE // 2)

    async def game() -> float:
        async with room:
            pair = await crowd.new_pair(_ROUNDS)
            await pair.hurry(2 * _ROUNDS)
            await pair.hang_up()
        return crowd.server.megabytes

    return max(await asyncio.gather(*(game() for _ in range(games))))

"""Six pupils of a class hold down F3, which repaints everything, in the largest windows."""

import asyncio
from time import perf_counter

from benchmarks.client import Client
from benchmarks.crowd import gathering
from benchmarks.figures import Scale, p95_ms, report
from benchmarks.versions import Version

_F3 = "\x1bOR"
_REPEAT_SECONDS = 1 / 30
_LARGEST_WINDOW = (300, 100)


async def measure(scale: Scale, versions: list[Version]) -> None:
    for version in versions:
        async with gathering(version) as crowd:
            await crowd.grow_to(scale.lab, most_turns=2)
            pairs = [crowd.pairs.pop() for _ in range(min(3, len(crowd.pairs) - 1))]
            holders = [pupil.client for pair in pairs for pupil in pair.pupils]
            for client in holders:
                client.resize(*_LARGEST_WINDOW)
            await crowd.server.until_quiet()
            holding = asyncio.create_task(_hold(holders))
            await crowd.play(scale.seconds / 2)
            play = await crowd.play(scale.seconds)
            holding.cancel()
            released = perf_counter()
            await crowd.server.until_quiet()
        report(f"CPU: {version.name}", [100 * play.cpu_seconds / scale.seconds], "%")
        report("  the others' keys, p95", [p95_ms(play.key_seconds)], "ms")
        late = max(client.last_received for client in holders) - released
        report("  from the release to the last frame", [1000 * max(0, late)], "ms")


async def _hold(clients: list[Client]) -> None:
    while True:
        for client in clients:
            client.send(_F3)
        await asyncio.sleep(_REPEAT_SECONDS)

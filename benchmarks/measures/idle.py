"""What players cost while they sit at their games: memory, and CPU with no key pressed."""

import asyncio

from benchmarks import servers
from benchmarks.crowd import gathering
from benchmarks.figures import Scale, report


async def measure(scale: Scale) -> None:
    with servers.data_folder() as folder:
        async with gathering(folder) as crowd:
            server = crowd.server
            first = await crowd.new_pair()
            await first.hurry(scale.most_turns)  # pays for what is loaded or cached only once
            base = report("memory with one game", [server.megabytes], "MB")
            for players in (scale.lab, scale.school):
                await crowd.grow_to(players, scale.most_turns)
                each = (server.megabytes - base) / players
                report(f"memory for a player, {players} players", [each], "MB", at_most=1)
            await crowd.log_in_teacher()
            shares = [await _cpu_share(server, scale.seconds) for _ in range(scale.runs)]
    report(f"CPU, {scale.school} idle players", shares, "%", at_most=1)
    report("the same, over the whole time", [sum(shares) / len(shares)], "%", at_most=1)


async def _cpu_share(server: servers.Server, seconds: float) -> float:
    before = server.cpu_seconds
    await asyncio.sleep(seconds)
    return 100 * (server.cpu_seconds - before) / seconds

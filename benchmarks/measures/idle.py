"""What a school costs while it sits at its games, with a teacher watching and no key pressed."""

import asyncio

from benchmarks.crowd import gathering
from benchmarks.figures import Scale, report
from benchmarks.versions import TODAY, Version


async def measure(scale: Scale, versions: list[Version]) -> None:
    for version in versions:
        async with gathering(version) as crowd:
            server = crowd.server
            await crowd.grow_to(2, scale.most_turns)  # pays for what is loaded only once
            base = report(f"memory with one game: {version.name}", [server.megabytes], "MB")
            await crowd.grow_to(scale.school, most_turns=2)
            await crowd.log_in_teacher()
            await server.until_quiet()
            each = (server.megabytes - base) / (scale.school - 2)
            before, seconds = server.cpu_seconds, 3 * scale.seconds
            await asyncio.sleep(seconds)
            share = 100 * (server.cpu_seconds - before) / seconds
        most_memory, most_cpu = (1.5, 2) if version is TODAY else (None, None)
        report(f"  for each of {scale.school} players", [each], "MB", at_most=most_memory)
        report("  CPU while they are idle", [share], "%", at_most=most_cpu)

"""The longest stall of a busy school, while teachers log in and export reports."""

import asyncio
from time import perf_counter

from benchmarks import archive, servers
from benchmarks.client import Failure, connect
from benchmarks.crowd import Crowd, gathering
from benchmarks.figures import Scale, p95_ms, report
from benchmarks.pulse import taking_pulse


async def measure(scale: Scale) -> None:
    with servers.data_folder() as folder:
        archive.fill(folder, 1, 1, scale.lessons)
        async with gathering(folder) as crowd:
            await crowd.grow_to(scale.school, scale.most_turns)
            await crowd.log_in_teacher()
            async with taking_pulse(crowd.server.port) as gaps:
                spell, exports = await asyncio.gather(
                    crowd.play(scale.stall_seconds), _teachers_come_and_go(crowd, scale)
                )
            report("memory at the end", [crowd.server.megabytes], "MB")
    name = f"longest stall in {scale.stall_seconds:g} s, {scale.school} players"
    report(name, [1000 * max(gaps)], "ms", at_most=100)
    report("slowest key", [1000 * max(spell.keys)], "ms")
    report("key to screen, p95", [p95_ms(spell.keys)], "ms")
    report("a class report meanwhile", exports, "s")


async def export_report(port: int) -> float:
    """Gives the seconds that it took, after the login."""
    async with await connect(port, "professor") as connection:
        started = perf_counter()
        result = await connection.run(f"report {archive.CLASS} xlsx", encoding=None)
    if not (isinstance(result.stdout, bytes) and result.stdout.startswith(b"PK")):
        raise Failure(f"No spreadsheet came: {result.stderr!r}")
    return perf_counter() - started


async def _teachers_come_and_go(crowd: Crowd, scale: Scale) -> list[float]:
    async def visit(number: int) -> float:
        await asyncio.sleep((number + 0.25) * scale.stall_seconds / scale.runs)
        teacher = await crowd.log_in_teacher()
        seconds = await export_report(crowd.server.port)
        await teacher.hang_up()
        return seconds

    return await asyncio.gather(*map(visit, range(scale.runs)))

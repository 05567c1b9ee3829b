"""What a key in a game costs the server, with a class at play."""

from contextlib import AsyncExitStack
from statistics import median

from benchmarks.crowd import gathering
from benchmarks.figures import Scale, p95_ms, report
from benchmarks.versions import Version


async def measure(scale: Scale, versions: list[Version]) -> None:
    async with AsyncExitStack() as stack:
        crowds = [await stack.enter_async_context(gathering(each)) for each in versions]
        for crowd in crowds:
            await crowd.grow_to(scale.lab, scale.most_turns)
            await crowd.play(scale.seconds / 2)  # until the tables are out of step
        # The versions take turns, so that a machine whose speed drifts is fair to both.
        runs = [[await crowd.play(scale.seconds) for crowd in crowds] for _ in range(scale.runs)]
    costs = []
    for version, plays in zip(versions, zip(*runs, strict=True), strict=True):
        costs.append([1000 * play.cpu_seconds / len(play.key_seconds) for play in plays])
        report(f"CPU for a key: {version.name}", costs[-1], "ms")
        report("  key to screen, median", (1000 * median(each.key_seconds) for each in plays), "ms")
        report("  key to screen, p95", (p95_ms(each.key_seconds) for each in plays), "ms")
    if len(costs) == 2:
        ratios = (today / released for today, released in zip(*costs, strict=True))
        report("Dados over the release", ratios, "×", at_most=2.5)

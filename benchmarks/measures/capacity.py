"""More and more players, until p95 passes 100 ms."""

from statistics import median

from benchmarks import servers
from benchmarks.crowd import gathering
from benchmarks.figures import Scale, p95_ms, report

_LIMIT_MS = 100
_STEP = 150
_RUNS = 3


async def measure(scale: Scale) -> None:
    with servers.data_folder() as folder:
        async with gathering(folder) as crowd:
            await crowd.log_in_teacher()
            for players in range(scale.school, scale.most_players + 1, _STEP):
                await crowd.grow_to(players, scale.most_turns)
                await crowd.play(scale.seconds / 3)
                spells = [
                    await crowd.play(scale.seconds / 2) for _ in range(min(_RUNS, scale.runs))
                ]
                server = median(spell.server_cpu for spell in spells)
                own = median(spell.own_cpu for spell in spells)
                name = f"p95, {players} players (CPU {server:.0%}, benchmark's {own:.0%})"
                if report(name, (p95_ms(spell.keys) for spell in spells), "ms") > _LIMIT_MS:
                    report(f"p95 has passed {_LIMIT_MS} ms at", [players], "players")
                    return
            report(f"p95 is still under {_LIMIT_MS} ms at", [players], "players")

"""From a key to the screen, and from a move to the opponent's screen."""

from collections.abc import Awaitable, Callable
from itertools import cycle
from statistics import median

from benchmarks import servers
from benchmarks.client import Client, showing
from benchmarks.crowd import gathering, keep_pressing
from benchmarks.figures import Scale, p95_ms, report


async def measure(scale: Scale) -> None:
    for players in (scale.lab, scale.school):
        floor = await _yardstick("floor", players, scale)
        if servers.HAS_PEER and players == scale.lab:
            await _yardstick("peer", players, scale)
        await _dados(players, floor, scale)


async def _dados(players: int, floor: float, scale: Scale) -> None:
    with servers.data_folder() as folder:
        async with gathering(folder) as crowd:
            await crowd.grow_to(players, scale.most_turns)
            teacher = await crowd.log_in_teacher()
            first_view = str(teacher.screen)
            await crowd.play(scale.seconds / 2)  # until the tables are out of step
            spells = [await crowd.play(scale.seconds) for _ in range(scale.runs)]
            await teacher.see(lambda screen: str(screen) != first_view)
    timed = {
        f"key to screen, p95, {players} players: Dados": ([each.keys for each in spells], 5),
        "only keys that need no commit, p95": ([each.unsaved_keys for each in spells], 5),
        "a move to the opponent's screen, p95": ([each.moves for each in spells], 20),
    }
    for name, (runs, most) in timed.items():
        if all(runs):
            ratio = report(name, map(p95_ms, runs), "ms") / floor
            report("  over the floor's key", [ratio], "×", at_most=most)
    report("key to screen, median", (1000 * median(spell.keys) for spell in spells), "ms")
    report("keys", (len(spell.keys) / spell.seconds for spell in spells), "a s")
    report("moves", (len(spell.moves) / spell.seconds for spell in spells), "a s")
    report("the server's CPU", (100 * spell.server_cpu for spell in spells), "%")
    report("the benchmark's own CPU", (100 * spell.own_cpu for spell in spells), "%")


async def _yardstick(name: str, players: int, scale: Scale) -> float:
    async with servers.yardstick(name) as server:
        keyboards = [_keyboard(await Client.log_in(server.port, "ready")) for _ in range(players)]
        runs = [p95_ms(await keep_pressing(keyboards, 1, scale.seconds)) for _ in range(scale.runs)]
    return report(f"key to screen, p95, {players} players: {name}", runs, "ms")


def _keyboard(client: Client) -> Callable[[], Awaitable[float]]:
    digits = cycle("0123456789")

    async def press() -> float:
        key = next(digits)
        sent, seen = await client.press(key, showing(f"key {key}"))
        return seen - sent

    return press

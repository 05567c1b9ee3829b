"""Bytes sent for each kind of key at 80×24, in games played to a full board."""

import asyncio
from collections import defaultdict

from benchmarks import servers
from benchmarks.crowd import gathering
from benchmarks.figures import Scale, report
from benchmarks.pair import Pair
from benchmarks.strokes import Purpose

_CURSOR_KEYS = (Purpose.MENU_CURSOR, Purpose.BOARD_CURSOR)
_MOVES = (Purpose.ROLL, Purpose.MOVE, Purpose.SUM, Purpose.LAST_MOVE)
_TARGETS = dict.fromkeys(_CURSOR_KEYS, 1000) | dict.fromkeys(_MOVES, 4000)
_GAMES = 4  # few enough for the server to animate the dice
_SECONDS_FOR_STRAGGLERS = 0.03


async def measure(scale: Scale) -> None:
    sizes: dict[Purpose, list[int]] = defaultdict(list)

    async def play(pair: Pair) -> None:
        """Of the two screens, the one that got more counts."""
        while not pair.game.ending:
            before = {pupil.client: pupil.client.received for pupil in pair.pupils}
            timing = await pair.press_a_key()
            await asyncio.sleep(_SECONDS_FOR_STRAGGLERS)
            sizes[timing.purpose].append(max(each.received - n for each, n in before.items()))

    with servers.data_folder() as folder:
        async with gathering(folder) as crowd:
            pairs = [
                await crowd.new_pair(scale.longest_game) for _ in range(min(_GAMES, scale.lab // 2))
            ]
            await asyncio.gather(*map(play, pairs))
    for purpose in filter(sizes.__contains__, Purpose):
        report(purpose, sizes[purpose], "B")
        if purpose in _TARGETS:
            report("  the largest", [max(sizes[purpose])], "B", at_most=_TARGETS[purpose])

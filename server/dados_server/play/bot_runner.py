"""Plays the bots' turns at a table, slowly enough for a child to follow."""

import asyncio

from dados_server import bots
from dados_server.play.players import Bot
from dados_server.play.table import PlayerMove, Table
from dados_server.problem import Problem
from dados_server.rules.errors import Illegal
from dados_server.rules.game import Game
from dados_server.rules.moves import Answer, CaptureSum
from dados_server.rules.turn import play
from dados_server.tasks import in_background

_MOST_BEATS_WAITED = 10
_MOST_BEATS_WAITED_FOR_ONE = 25  # This keeps nobody else waiting, and the coach's questions fit.


class BotRunner:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._task: asyncio.Task[None] | None = None
        table.changed.watch(self._wake)
        self._wake()

    def stop(self) -> None:
        self._table.changed.unwatch(self._wake)
        if self._task:
            self._task.cancel()

    def _bot_on_turn(self) -> Bot | None:
        table, player = self._table, self._table.on_turn
        watched = table.running and not table.paused and not table.abandoned
        return player if watched and isinstance(player, Bot) else None

    def _wake(self) -> None:
        if self._bot_on_turn() and (self._task is None or self._task.done()):
            self._task = in_background(self._play())

    async def _play(self) -> None:
        while bot := self._bot_on_turn():
            try:
                await self._play_turn(bot)
            except Illegal:
                pass  # The game moved on meanwhile, so the bot looks again.
            except Problem as problem:
                self._table.trouble = problem
                self._table.changed.fire()

    async def _play_turn(self, bot: Bot) -> None:
        table = self._table
        if table.game.turn.dice is None:
            await self._pause(2)  # This gives people time to read the previous move.
            await table.roll(bot, table.version)
        source = table.services.randomness.source(f"bot/{table.number}/{table.version}")
        table.working = ()
        for move in bots.plan(table.game, bot.skill, source):
            assert isinstance(move, PlayerMove)
            version, lines = table.version, _written_out(table.game, move)
            await self._pause(2)
            if not table.working:
                await self._wait_for_those_calculating()
            for line in lines:
                if table.version == version:
                    table.working += (line,)
                    table.changed.fire()
                    await self._pause(1)
            await table.submit(bot, version, move)

    async def _wait_for_those_calculating(self) -> None:
        """At its usual pace, a bot would show its result before a child had one."""
        is_alone = len(self._table.people) == 1
        for _ in range(_MOST_BEATS_WAITED_FOR_ONE if is_alone else _MOST_BEATS_WAITED):
            if self._table.calculating_along:
                await self._pause(1)

    async def _pause(self, beats: int) -> None:
        await asyncio.sleep(beats * self._table.services.bot_pause_seconds)


def _written_out(game: Game, move: PlayerMove) -> list[str]:
    """The move as a child would work it out on paper, a line at a time."""
    match move:
        case Answer():
            expression = play(game.turn, game.position, move).attempts[-1].expression
            return [f"{step}={step.value}" for step in expression.steps] if expression else []
        case CaptureSum(numbers):
            return [f"{'+'.join(map(str, numbers))}={sum(numbers)}"]
    return []

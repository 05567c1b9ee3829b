"""Two pupils who play each other, checking every screen against their own copy of the game."""

import asyncio
import re
from collections import deque
from itertools import count
from random import Random
from typing import NamedTuple

from benchmarks.client import ENTER, Client, Sight, showing
from benchmarks.screen import Screen
from benchmarks.servers import DadosServer
from benchmarks.strokes import Stroke, preparing
from dados_server.boards import Shelf
from dados_server.bots import moves_for
from dados_server.rules import Game, Options, Roll, apply

NEW_GAME = Game.start(Shelf().load("classico"), 2, Options(rounds=15))
_SUM_OF_THE_DICE = re.compile(r"([1-6]) \+ ([1-6]) \+ ([1-6])")
CHANCE_OF_A_SLIP = 0.15
_numbers = count(1)


class Pupil(NamedTuple):
    name: str
    client: Client
    server: DadosServer

    @classmethod
    async def log_in(cls, server: DadosServer) -> "Pupil":
        client = await Client.log_in(server.port, server.first_words)
        return cls(f"Aluno{next(_numbers)}", client, server)

    async def enter_lobby(self) -> float:
        greeting = showing(self.server.version.say("lobby.hello", names=self.name))
        return await self.client.press(self.name + ENTER, greeting)


class Pair:
    def __init__(self, pupils: list[Pupil], chance: Random) -> None:
        self.pupils = pupils  # in playing order, once they have met
        self.game = NEW_GAME
        self.events = 0  # what the server must have stored
        self._version = pupils[0].server.version
        self._say = self._version.say
        self._chance = chance
        self._strokes: deque[Stroke] = deque()

    async def meet(self) -> None:
        """One pair at a time, since the guest joins whichever table is waiting."""
        host, guest = self.pupils
        await host.enter_lobby()
        await host.client.press("m", showing(self._say("setup.board.label")))
        await host.client.press(ENTER, showing(self._say("waiting.free_seat")))
        await guest.enter_lobby()
        await guest.client.press(self._version.keys_to_join, self._at_the_table())
        await host.client.see(self._at_the_table())
        if self._say("play.press_to_roll") in guest.client.screen:
            self.pupils.reverse()

    async def press_a_key(self) -> float:
        """The next one, whoever's it is. Gives the seconds until its effect was on the screen."""
        if self.game.ending:
            return await self._ask_for_rematch()
        if self.game.turn.dice is None:
            return await self._roll()
        if self._strokes:
            return await self._press(self._strokes.popleft())
        return await self._move()

    async def hurry(self, turns: int) -> None:
        """Play on with each answer in one packet, to get somewhere in a game."""
        for _ in range(turns):
            if not self.game.ending:
                await self._roll()
                await self._move()

    async def hang_up(self) -> None:
        await asyncio.gather(*(pupil.client.hang_up() for pupil in self.pupils))

    async def _roll(self) -> float:
        seat = self.game.turn.seat
        mover = self.pupils[seat]
        rolled = Stroke(" ", showing(self._say("key.give_up")), is_stored=True)
        calculating = self._say("table.calculating", name=mover.name)
        # An opponent who may work the roll in private gets a menu in place of that sentence.
        seconds = await self._press(rolled, lambda s: calculating in s or bool(_read_dice(s)))
        await mover.client.see(_read_dice)
        a, b, c = _read_dice(mover.client.screen)
        self.game = apply(self.game, seat, Roll((a, b, c)))
        slip = self._chance.random() < CHANCE_OF_A_SLIP
        self._strokes = deque(preparing(self._version, (a, b, c), self.game.turn.best, slip=slip))
        return seconds

    async def _move(self) -> float:
        """The best move is always played. Any keys that are left go with the one that ends it."""
        after, seat, best = self.game, self.game.turn.seat, self.game.turn.best
        for move in moves_for(best):
            after = apply(after, seat, move)
        keys = "".join(stroke.keys for stroke in self._strokes)
        keys += ENTER if best.numbers else self._version.keys_to_pass
        score = f"{self.pupils[seat].name} {after.score(seat)} €"
        if after.ending:
            own = other = self._say("end.title")
        else:
            own = self._say("table.to_roll", name=self.pupils[1 - seat].name)
            other = self._say("play.press_to_roll")
        seconds = await self._press(Stroke(keys, showing(score, own), True), showing(score, other))
        self.events += sum(stroke.is_stored for stroke in self._strokes)
        self._strokes.clear()
        self.game = after
        return seconds

    async def _ask_for_rematch(self) -> float:
        first, second = self.pupils
        invitation = self._say("end.again")
        if invitation in first.client.screen:
            return await first.client.press("r", lambda screen: invitation not in screen)
        seconds = await second.client.press("r", self._at_the_table())
        await first.client.see(self._at_the_table())
        self.game, self.pupils = NEW_GAME, [second, first]
        return seconds

    async def _press(self, stroke: Stroke, opponent_sees: Sight | None = None) -> float:
        seat = self.game.turn.seat
        mover, other = self.pupils[seat].client, self.pupils[1 - seat].client
        expected = other.expect(opponent_sees) if opponent_sees else None
        seconds = await mover.press(stroke.keys, stroke.effect)
        self.events += stroke.is_stored
        if expected:
            await other.wait(expected)
        return seconds

    def _at_the_table(self) -> Sight:
        """The board's last figure, and both scores in the top row."""
        scores = [f"{pupil.name} 0 €" for pupil in self.pupils]
        return lambda screen: all(each in screen.rows[0] for each in scores) and "90" in screen


def _read_dice(screen: Screen) -> tuple[int, ...]:
    """From the menu beside the board, which has them before they stop tumbling."""
    found = _SUM_OF_THE_DICE.search("\n".join(row[60:] for row in screen.rows[1:19]))
    return tuple(map(int, found.groups())) if found else ()

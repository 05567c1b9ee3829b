"""Two pupils who play each other, checking every screen against their own copy of the game."""

import asyncio
import re
from collections import deque
from itertools import count
from random import Random
from typing import NamedTuple

from benchmarks.client import Client, Sight, showing
from benchmarks.strokes import DOWN, ENTER, LEFT, RIGHT, Purpose, Stroke, preparing, words
from dados_server.boards import Shelf
from dados_server.bots import moves_for
from dados_server.rules import Game, Options, Roll, apply
from dados_server.rules.captures import Kind

WELCOME = words("welcome.question")

_BOARD = Shelf().load("classico")
_KEYS_FOR_ROUNDS = {3: DOWN * 2 + LEFT * 3, 15: "", None: DOWN * 2 + RIGHT * 3}
_DICE = re.compile(r" ([1-6]) {5}([1-6]) {5}([1-6]) *$", re.MULTILINE)
_CHANCE_OF_A_SLIP = 0.15
_TO_ROLL = words("play.press_to_roll")
_numbers = count(1)


class Pupil(NamedTuple):
    name: str
    client: Client

    @classmethod
    async def log_in(cls, port: int) -> "Pupil":
        return cls(f"Aluno{next(_numbers)}", await Client.log_in(port, WELCOME))

    async def enter_lobby(self) -> tuple[float, float]:
        greeting = showing(words("lobby.hello", names=self.name))
        return await self.client.press(self.name + ENTER, greeting)


class Timing(NamedTuple):
    purpose: Purpose
    own_screen: float
    other_screen: float | None = None


class Pair:
    def __init__(self, pupils: list[Pupil], rounds: int | None, luck: Random) -> None:
        self.pupils = pupils  # in playing order, once they have met
        self.game = self._start = Game.start(_BOARD, 2, Options(rounds=rounds))
        self.events = 0  # what the server must have stored
        self._luck = luck
        self._strokes: deque[Stroke] = deque()

    async def meet(self) -> None:
        """One pair at a time, since the guest joins whichever table is waiting."""
        host, guest = self.pupils
        await host.enter_lobby()
        await host.client.press("m", showing(words("setup.board.label"), words("setup.how")))
        form = _KEYS_FOR_ROUNDS[self.game.options.rounds]
        await host.client.press(form + ENTER, showing(words("waiting.free_seat")))
        await guest.enter_lobby()
        await guest.client.press(ENTER, self._at_the_table())
        await host.client.see(self._at_the_table())
        if _TO_ROLL in guest.client.screen:
            self.pupils.reverse()

    async def press_a_key(self) -> Timing:
        """The next one, whoever's it is. The best move is always played."""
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

    async def _roll(self) -> Timing:
        seat = self.game.turn.seat
        mover, other = self.pupils[seat], self.pupils[1 - seat]
        rolled = Stroke(Purpose.ROLL, " ", showing(" = _"))
        timing = await self._press(rolled, showing(words("table.calculating", name=mover.name)))
        for pupil in (other, mover):
            await pupil.client.see(lambda screen: _DICE.search(str(screen)))
        a, b, c = map(int, _DICE.findall(str(mover.client.screen))[0])
        self.game = apply(self.game, seat, Roll((a, b, c)))
        slip = self._luck.random() < _CHANCE_OF_A_SLIP
        self._strokes = deque(preparing((a, b, c), self.game.turn.best, slip=slip))
        self.events += 1
        return timing

    async def _move(self) -> Timing:
        """Any keys that are left go with the one that ends the turn."""
        after, seat, best = self.game, self.game.turn.seat, self.game.turn.best
        for move in moves_for(best):
            after = apply(after, seat, move)
        keys = "".join(stroke.keys for stroke in self._strokes) + (ENTER if best.numbers else "p")
        score = f"{self.pupils[seat].name} {after.score(seat)} €"
        if after.ending:
            purpose, own, other = Purpose.LAST_MOVE, words("end.title"), words("end.title")
        else:
            purpose = Purpose.SUM if best.kind is Kind.SUM else Purpose.MOVE
            own, other = words("table.to_roll", name=self.pupils[1 - seat].name), _TO_ROLL
        stroke = Stroke(purpose, keys, showing(score, own))
        timing = await self._press(stroke, showing(score, other))
        self.events += 1 + sum(each.purpose is Purpose.ANSWER for each in self._strokes)
        self._strokes.clear()
        self.game = after
        return timing

    async def _ask_for_rematch(self) -> Timing:
        first, second = self.pupils
        if words("end.again") in first.client.screen:
            waiting = words("end.waiting_for", names=second.name, count=1)
            sent, seen = await first.client.press("r", showing(waiting))
        else:
            sent, seen = await second.client.press("r", self._at_the_table())
            await first.client.see(self._at_the_table())
            self.game, self.pupils = self._start, [second, first]
        return Timing(Purpose.REMATCH, seen - sent)

    async def _press(self, stroke: Stroke, opponent_sees: Sight | None = None) -> Timing:
        seat = self.game.turn.seat
        mover, other = self.pupils[seat].client, self.pupils[1 - seat].client
        expected = other.expect(opponent_sees) if opponent_sees else None
        sent, seen = await mover.press(stroke.keys, stroke.effect)
        self.events += stroke.purpose is Purpose.ANSWER
        opponent_saw = await other.wait(expected) - sent if expected else None
        return Timing(stroke.purpose, seen - sent, opponent_saw)

    def _at_the_table(self) -> Sight:
        return showing("[ 1]", *(f"{pupil.name} 0 €" for pupil in self.pupils))

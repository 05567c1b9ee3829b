"""Two browsers that play each other, checking each turn against their own copy of the game."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from benchmarks.browser import Browser
from benchmarks.pair import CHANCE_OF_A_SLIP, NEW_GAME
from dados_server.bots import moves_for
from dados_server.rules import Roll, apply
from dados_server.rules.captures import Capture, Kind
from dados_server.rules.dice import Dice, expressions

_YES = 1
_numbers = count(1)


class Tap(NamedTuple):
    intent: str
    args: dict[str, object]
    is_stored: bool = False


class Timing(NamedTuple):
    seconds: float
    is_stored: bool


class BrowserPair:
    def __init__(self, browsers: list[Browser], chance: Random) -> None:
        self.browsers = browsers  # in playing order, once they have met
        self.events = 0  # what the server must have stored
        self._game = NEW_GAME
        self._chance = chance
        self._taps: deque[Tap] = deque()
        self._one_wants_a_rematch = False

    async def meet(self) -> None:
        host, guest = self.browsers
        await self._enter(host)
        await host.ask("ask_about_table")
        await host.ask("open_table")
        await self._enter(guest)
        number = int(re.sub(r"\D", "", host.view["screen"]["title"]))
        await guest.ask("go_to_table", number=number)
        if guest.view["screen"]["proceed"]:
            self.browsers.reverse()

    async def tap(self) -> Timing:
        """The next one, whoever's it is."""
        if self._game.ending:
            return await self._ask_for_rematch()
        seat = self._game.turn.seat
        mover = self.browsers[seat]
        if self._game.turn.dice is None:
            return await self._roll(mover, seat)
        is_coached = mover.view["draft"]["asked"]  # after a slip; the pupil skips the steps
        tap = Tap("undo", {}) if is_coached else self._taps.popleft()
        seconds = await mover.ask(tap.intent, **tap.args)
        if "panel" in mover.view:  # it asks whether to pass, since there might be a sum
            self._taps.append(Tap("answer", {"index": _YES}, is_stored=True))
            return Timing(seconds, is_stored=False)
        self.events += tap.is_stored
        if not self._taps:
            await self._finish_turn(seat)
        return Timing(seconds, tap.is_stored)

    async def _enter(self, browser: Browser) -> None:
        await browser.see(bool)
        await browser.ask("enter", name_or_code=f"Aluno{next(_numbers)}")

    async def _roll(self, mover: Browser, seat: int) -> Timing:
        await mover.see(lambda view: view["screen"].get("proceed"))
        seconds = await mover.ask("roll")
        self.events += 1
        a, b, c = mover.view["table"]["dice"]["faces"]
        self._game = apply(self._game, seat, Roll((a, b, c)))
        slip = self._chance.random() < CHANCE_OF_A_SLIP
        self._taps = deque(_taps_for((a, b, c), self._game.turn.best, slip=slip))
        return Timing(seconds, is_stored=True)

    async def _finish_turn(self, seat: int) -> None:
        for move in moves_for(self._game.turn.best):
            self._game = apply(self._game, seat, move)
        euros = self._game.score(seat)
        for browser in self.browsers:
            await browser.see(lambda view: "draft" not in view)
            if not self._game.ending:
                await browser.see(lambda view: view["table"]["players"][seat]["euros"] == euros)

    async def _ask_for_rematch(self) -> Timing:
        is_second = self._one_wants_a_rematch
        seconds = await self.browsers[is_second].ask("rematch")
        self._one_wants_a_rematch = not is_second
        if is_second:
            self._game = NEW_GAME
            self.browsers.reverse()
        return Timing(seconds, is_stored=is_second)


def _taps_for(dice: Dice, capture: Capture, *, slip: bool) -> Iterator[Tap]:
    """The best move, on the page's keypad. With `slip`, a wrong answer comes first."""
    if (expression := capture.expression) is None:
        yield Tap("offer_pass", {}, is_stored=True)
        return
    if capture.kind is Kind.SUM:
        yield Tap("start_sum", {})
    menu = expressions(dice)
    yield Tap("choose_row", {"row": menu.index(expression)})
    if slip:
        results = {row.value for row in menu}  # for one of these, Dados asks which row was meant
        yield from _answering(next(n for n in count(expression.value) if n not in results))
    yield from _answering(expression.value)
    if capture.kind is Kind.SUM:
        yield from (Tap("pick", {"number": number}) for number in capture.numbers)
        yield Tap("confirm", {}, is_stored=True)


def _answering(number: int) -> Iterator[Tap]:
    text = str(number)
    yield from (Tap("write", {"text": text[: length + 1]}) for length in range(len(text)))
    yield Tap("confirm", {}, is_stored=True)

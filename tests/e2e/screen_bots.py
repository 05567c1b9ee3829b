"""Bots that play over SSH knowing only their screens, and remember every table that they saw."""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import asyncssh
import pyte

from dados_server.rules.dice import expressions
from tests.e2e.whole_game import YES

_ROUND = re.compile(r"Round (\d+)/")
_SCORE = re.compile(r"([> ])\w  (\w+) (\d+) E")
# The menu's first row gives a roll away while the dice are still in the air.
_DICE = re.compile(r"^.{60}[> ]+([1-6]) \+ ([1-6]) \+ ([1-6]) *$", re.MULTILINE)
_FIGURE = re.compile(r"[\[(/] ?(\d+) ?[\])\\]")
_BOARD_COLUMNS = 60


class Sight(NamedTuple):
    """A table, as a screen shows it."""

    names: tuple[str, ...]
    round: int
    seat: int
    dice: tuple[int, ...] | None  # from the lowest to the highest
    euros: tuple[int, ...]


class ScreenBot:
    """It takes a new name for each game, so that a name tells which game was on the screen."""

    def __init__(self, number, port, random):
        self.number, self.port, self.random = number, port, random
        self.games = 0
        self.sights = []
        self.sent = Counter()  # (name, round, what was typed)
        self.finished = []  # the names under which it saw a game end, or found none to go back to
        self.text = ""
        self._connection = None
        self._earlier_sights = 0  # how many are from connections before this one

    @property
    def name(self):
        return f"P{self.number}g{self.games}"

    def cut(self):
        if self._connection:
            self._connection.abort()

    async def keep_playing(self):
        while True:
            with suppress(OSError, asyncssh.Error):
                async with asyncssh.connect(
                    "127.0.0.1",
                    self.port,
                    username="aluno",
                    local_addr=(f"127.0.0.{10 + self.number}", 0),
                    **dict.fromkeys(("known_hosts", "client_keys", "agent_path", "config")),
                ) as self._connection:
                    await self._visit()
            await asyncio.sleep(0.05)

    async def _visit(self):
        frames = asyncio.Queue()
        self._earlier_sights = len(self.sights)
        channel, _ = await self._connection.create_session(
            lambda: _Screen(self._see, frames),
            term_type="vt100",  # for the ASCII look, in which a taken figure is easy to tell
            term_size=(80, 24),
            encoding=None,
            max_pktsize=2**17,  # so that a frame comes whole
        )
        last, entered = None, set()
        while await frames.get():
            await asyncio.sleep(self.random.uniform(0, 0.01))
            has_played = self.sights and self.name in self.sights[-1].names
            if has_played and ("Game over" in self.text or "Hello," in self.text):
                self.finished.append(self.name)
                self.games += 1
                return
            if self._has_question():
                continue
            situation = self._sight() or self._way_in()
            if "Someone is already called" in self.text:  # our last connection: try again
                return
            if situation != last and situation and situation not in entered:
                keys = self._move(situation) if isinstance(situation, Sight) else situation
                channel.write(keys.encode())
                if isinstance(situation, str) and situation.endswith("\r"):
                    entered.add(situation)  # The lobby shows again briefly, and Enter would roll.
            last = situation

    def _see(self, text):
        self.text = text
        if (sight := self._sight()) and sight not in self.sights[-1:] and not self._is_torn(sight):
            self.sights.append(sight)

    def _is_torn(self, sight):
        """The menu may be cleared a frame before the header moves on to the next turn.

        A roll that a crash lost is not mistaken for this, because it goes with the connection.
        """
        is_same_connection = len(self.sights) > self._earlier_sights
        return is_same_connection and sight == self.sights[-1]._replace(dice=None)

    def _sight(self):
        header = self.text.partition("\n")[0]
        if not (round_ := _ROUND.search(header)) or ">" not in header or self._has_question():
            return None
        marks, names, euros = zip(*_SCORE.findall(header), strict=True)
        dice = (found := _DICE.search(self.text)) and tuple(sorted(map(int, found.groups())))
        return Sight(names, int(round_[1]), marks.index(">"), dice, tuple(map(int, euros)))

    def _has_question(self):
        """It covers the menu. Its answer was sent with the key that opened it."""
        return "give up this turn?" in self.text

    def _way_in(self):
        """Even bots open tables, and odd ones join them."""
        if "What is your name?" in self.text:
            return f"\x15{self.name}\r"
        if "Hello," in self.text and self.number % 2 == 0:
            return "m\r"
        if "Hello," in self.text and (room := re.search(r"Table (\d)  Join", self.text)):
            return room[1]
        return None

    def _free_figures(self):
        """A figure that is taken has its owner's letter under it."""
        board = [line[:_BOARD_COLUMNS] for line in self.text.split("\n")[1:19]]
        return {
            int(figure[1])
            for line, below in pairwise(board)
            for figure in _FIGURE.finditer(line)
            if below[figure.start() : figure.end()].isspace()
        }

    def _move(self, sight):
        if sight.names[sight.seat] != self.name:
            return ""
        typed = " "
        if sight.dice:
            free = self._free_figures()
            options = [each for each in expressions(sight.dice) if each.value in free]
            choice = self.random.choice(options) if options else None
            typed = f"{choice}={choice.value}" if choice else "n"
        self.sent[self.name, sight.round, typed] += 1
        return {" ": " ", "n": f"n{YES}"}.get(typed, f"{typed}\r")


class _Screen(asyncssh.SSHClientSession):
    def __init__(self, see, frames):
        self._see, self._frames = see, frames
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)

    def data_received(self, data, datatype):
        self._stream.feed(data)
        rows = (self._screen.buffer[y] for y in range(24))
        self._see("\n".join("".join(row[x].data for x in range(80)) for row in rows))
        if self._frames.empty():
            self._frames.put_nowait(True)

    def connection_lost(self, exc):
        self._frames.put_nowait(False)

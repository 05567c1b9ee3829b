"""Bots that play and teach over SSH, knowing only their screens."""

import asyncio
import re
from contextlib import suppress
from itertools import pairwise

import asyncssh
import pyte

from tests.e2e.faults.players import GIVE_UP, ROLL, Player
from tests.e2e.whole_game import YES
from tests.terminal import deliberate

_ROUND = re.compile(r"Round (\d+)/")
_SCORE = re.compile(r"([> ])\w  (\w+)\D*? (\d+) E")
# The menu's first row gives a roll away while the dice are still in the air.
_DICE = re.compile(r"^.{60}[> ]+([1-6]) \+ ([1-6]) \+ ([1-6]) *$", re.MULTILINE)
_FIGURE = re.compile(r"[\[(/] ?(\d+) ?[\])\\]")
_BOARD_COLUMNS = 60
_PATIENCE_SECONDS = 5  # Keys that were typed as the screen changed can be dropped.
_ROUNDS_IN_A_LESSON = 2


class _HangUp(Exception):
    pass


class _AtATerminal:
    """Whenever `_situation` changes, it types `_keys_for` the new one."""

    text = ""
    _connection = None

    def cut(self):
        if self._connection:
            self._connection.abort()

    async def _visit(self, user, address, key=None):
        with suppress(OSError, asyncssh.Error, _HangUp):
            async with asyncssh.connect(
                "127.0.0.1",
                self.room.server.port,
                username=user,
                local_addr=(address, 0),
                client_keys=key,
                **dict.fromkeys(("known_hosts", "agent_path", "config")),
            ) as self._connection:
                await self._use_the_screen()
        await asyncio.sleep(0.02)

    async def _use_the_screen(self):
        self.text = ""
        channel, screen = await self._connection.create_session(
            lambda: _Screen(self._see),
            term_type="vt100",  # for the ASCII look, in which a taken figure is easy to tell
            term_size=(80, 24),
            encoding=None,
            max_pktsize=2**17,  # so that a frame comes whole
        )
        last, typed_at, now = None, 0, asyncio.get_running_loop().time
        while not screen.closed:
            if (situation := self._situation()) and situation != last:
                channel.write(b"\0" + deliberate(self._keys_for(situation)))
                typed_at = now()
            elif situation and now() - typed_at > _PATIENCE_SECONDS:
                return
            last = situation
            await self.think()


class TerminalPlayer(_AtATerminal, Player):
    """As a guest, it opens the table."""

    async def keep_playing(self):
        while self.room.is_open:
            self._sight_here, self._has_opened_a_table = None, False
            await self._visit("aluno", f"127.0.0.{10 + int(self.name[1])}")

    def _see(self, text):
        self.text = text
        header, *_, keys = text.split("\n")
        if "practice:" in header and "Esc leave" in keys and "another round" not in keys:
            stars = int(re.search(r"(\d+) star", header)[1])
            self.see_question(stars, text, is_over="Enter next" in keys)
        if re.search("Game over|Hello,|[Pp]ractice[:!]", text) and not self._is_at_a_table():
            self.see_no_game(text)
        elif self._is_at_a_table() and not self._has_question():
            marks, names, euros = zip(*_SCORE.findall(header), strict=True)
            dice = (found := _DICE.search(text)) and map(int, found.groups())
            round_ = int(_ROUND.search(header)[1])
            self.see_table(names, round_, marks.index(">"), dice, map(int, euros))
            self._forget_a_torn_sight()

    def _forget_a_torn_sight(self):
        """The menu may be cleared a frame before the header moves on to the next turn.

        A roll that a crash lost is not mistaken for this, because it goes with the connection.
        """
        before = self._sight_here
        if before and before.dice and self.sights[-2:] == [before, before._replace(dice=None)]:
            self.sights.pop()
        self._sight_here = self.sights[-1]

    def _is_at_a_table(self):
        header = self.text.partition("\n")[0]
        return _ROUND.search(header) and ">" in header

    def _has_question(self):
        """It covers the menu. Its answer was sent with the key that opened it."""
        return "give up this turn?" in self.text

    def _situation(self):
        text = self.text
        if self._is_at_a_table():
            sight = self.sights[-1]
            return sight.names[sight.seat] == self.name and sight
        if "What is your name?" in text:
            if "Someone is already called" in text:  # It is our own last connection.
                raise _HangUp
            return self.way_in and _entering(self.way_in)
        if self.is_guest:
            return self._guests_situation()
        if "Who are you?" in text:
            return f"{self.name}\r"
        if "Enter next" in text:
            return " "
        if "N not sure" in text:
            return ["answer", re.findall(r"It is not \d+", text)]
        if "Start the practice" in text:
            return "1"
        return "t" if re.search("Game over|Hello,|another round", text) else None

    def _guests_situation(self):
        """The lobby shows again briefly once the table is open, and another Enter would roll."""
        if "Game over" in self.text:
            raise _HangUp
        if "Hello," in self.text and not self._has_opened_a_table:
            self._has_opened_a_table = True
            return "m\r"
        return None

    def _keys_for(self, situation):
        if isinstance(situation, str):
            return situation
        if isinstance(situation, list):
            return _entering(self.next_answer())
        move = self.next_move(self._free_figures())
        return {ROLL: " ", GIVE_UP: f"n{YES}"}.get(move, _entering(move))

    def _free_figures(self):
        """A figure that is taken has its owner's letter under it."""
        board = [line[:_BOARD_COLUMNS] for line in self.text.split("\n")[1:19]]
        return {
            int(figure[1])
            for line, below in pairwise(board)
            for figure in _FIGURE.finditer(line)
            if below[figure.start() : figure.end()].isspace()
        }


class Teacher(_AtATerminal):
    """Each of her lessons has a game in pairs, and then rounds of one long tournament."""

    def __init__(self, room, key):
        self.room, self.key = room, key
        self.codes, self.ended = [], set()  # She saw these lessons start, and end.
        self.lessons_asked_for = self.rounds_asked_for = self.steps = 0
        self._rounds_today = 0

    async def keep_playing(self):
        while self.room.is_open:
            self._is_ending = False
            if self.room.needs_the_teacher:
                await self._visit("professor", "127.0.0.1", self.key)
            await self.think()

    async def think(self):
        await asyncio.sleep(0.01)

    def _see(self, text):
        self.text = text
        if self._is_ending and "Lesson with" not in text:
            self.ended.add(self.codes[-1])
        elif not self._is_ending and (found := re.search(r"Code: (\d{4})", text)):
            self.room.code = found[1]
            if found[1] not in self.codes[-1:]:
                self.codes.append(found[1])
                self._rounds_today = 0

    def _situation(self):
        text, has_had_enough = self.text, self._rounds_today >= _ROUNDS_IN_A_LESSON
        if self._is_ending:
            if "Lesson with" not in text:
                raise _HangUp
            return None
        if "End the lesson?" in text:
            return "end", YES
        if found := re.search(r"(\d)  End the lesson +\|", text):
            return "menu", found[1]
        if "Start the lesson" in text:
            return "lesson", "1"
        if "+ New class" in text:
            return "home", "\r"
        if re.search(r"\[[ x]\] P2", text):  # The roll call shows until the first pairs.
            return "Everyone is here" in text and ("pairs", "1")
        is_tournament = "'s tournament" in text
        if not self.room.needs_the_teacher or (is_tournament and "A round needs" in text):
            raise _HangUp
        if "Start the round" in text:
            return "agree", YES
        if "still going on" in text:
            return None
        if is_tournament:
            return ("back", "t") if has_had_enough else ("round", "1")
        return "Lesson with" in text and (("options", "o") if has_had_enough else ("open", "t"))

    def _keys_for(self, situation):
        step, keys = situation
        self.steps += step in ("lesson", "pairs", "round", "end")
        self.lessons_asked_for += step == "lesson"
        self.rounds_asked_for += step == "round"
        self._rounds_today += step == "round"
        if step == "end":
            self._is_ending, self.room.code = True, None
        return keys


def _entering(text):
    """A paste is drawn once, and typing is drawn for each key."""
    return f"\x15\x1b[200~{text}\x1b[201~\r"


class _Screen(asyncssh.SSHClientSession):
    def __init__(self, see):
        self.closed = False
        self._see = see
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self._lines = [""] * 24

    def data_received(self, data, datatype):
        self._stream.feed(data)
        while self._screen.dirty:
            row = self._screen.buffer[y := self._screen.dirty.pop()]
            self._lines[y] = "".join(row[x].data for x in range(80))
        self._see("\n".join(self._lines))

    def connection_lost(self, exc):
        self.closed = True

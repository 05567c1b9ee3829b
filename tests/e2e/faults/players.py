"""What a bot does and remembers, whether it sits at a terminal or at a browser."""

import asyncio
import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from dados_server.rules.dice import expressions

FACT, RESULT = "7×7", "49"  # All the set practice is about this fact.
ROLL, GIVE_UP, GAME_OVER = "roll", "give up", "game over"


class Sight(NamedTuple):
    """A table, as a player is shown it."""

    names: tuple[str, ...]  # A robot's is empty.
    round: int
    seat: int
    dice: tuple[int, ...] | None  # from the lowest to the highest
    euros: tuple[int, ...]


@dataclass
class Room:
    """What the bots know of each other, as people in one room would."""

    server: object
    code: str | None = None  # The teacher has read it out.
    pupils: list = field(default_factory=list)
    is_open: bool = True

    @property
    def needs_the_teacher(self):
        """If a kill undid her ending of the lesson, she must come back to read its code out."""
        idle = sum(not pupil.is_playing for pupil in self.pupils)
        return self.code is None or idle >= len(self.pupils) / 2


class Player:
    """A guest's name starts with G, and a pupil's with P."""

    def __init__(self, name, room, random):
        self.name, self.room, self.random = name, room, random
        self.is_guest = name.startswith("G")
        self.sights = []  # Each is a `Sight` or `GAME_OVER`.
        self.sent = Counter()  # The keys are a round and a move.
        self.points, self.stars = [], []
        self.slips, self.finished_slips = [], set()
        self._numbers = count(1000)
        self._slip_on_show = None

    @property
    def is_playing(self):
        return bool(self.sights) and self.sights[-1] != GAME_OVER

    @property
    def way_in(self):
        return self.name if self.is_guest else self.room.code

    def see_table(self, names, round_, seat, dice, euros):
        people = tuple(name if re.fullmatch(r"[GP]\d", name) else "" for name in names)
        sight = Sight(people, round_, seat, dice and tuple(sorted(dice)), tuple(euros))
        if sight not in self.sights[-1:]:
            self.sights.append(sight)

    def see_no_game(self, text):
        if self.is_playing:
            self.sights.append(GAME_OVER)
        if found := re.search(r"in place \d+, with (\d+) point", " ".join(text.split())):
            self.points.append(int(found[1]))

    def see_question(self, stars, guidance, is_over):
        self.stars.append(stars)
        if is_over and self._slip_on_show:
            self.finished_slips.add(self._slip_on_show)
        found = re.search(r"It is not (\d{4})", guidance)
        self._slip_on_show = found and int(found[1])

    def next_move(self, free_figures):
        """It is `ROLL`, `GIVE_UP`, or an answer to write."""
        sight, move = self.sights[-1], ROLL
        if sight.dice:
            options = [each for each in expressions(sight.dice) if each.value in free_figures]
            choice = self.random.choice(options) if options else None
            move = f"{choice}={choice.value}" if choice else GIVE_UP
        self.sent[sight.round, move] += 1
        return move

    def next_answer(self):
        """Each question first gets a wrong number of its own, by which it is found when stored."""
        if self._slip_on_show:
            return RESULT
        self.slips.append(next(self._numbers))
        return str(self.slips[-1])

    async def think(self):
        """Faults wait for the lesson's games, so the guests and practice must leave them time."""
        is_urgent = self.is_playing and not self.is_guest
        await asyncio.sleep(self.random.uniform(0, 0.01 if is_urgent else 0.2))

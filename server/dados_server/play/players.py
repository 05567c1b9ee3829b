"""Who plays: people, the clients at which they sit, and bots."""

import asyncio
import secrets
from collections import deque
from dataclasses import dataclass, field
from itertools import count

from dados_server.bots import Skill
from dados_server.coach.reviews import own_turns
from dados_server.learning.evidence import work_of
from dados_server.learning.learner import Learner
from dados_server.learning.stars import earns_a_star
from dados_server.play.signal import Signal
from dados_server.play.throttle import Throttle
from dados_server.problem import Problem
from dados_server.rules.options import Level
from dados_server.rules.turn import Turn
from dados_server.store.assignments import Assignment
from dados_server.store.learners import Piece
from dados_server.store.records import Ticket

CODE_DIGITS = 4
_REMEMBERED_TURNS = 60
_person_ids = count(1)


def new_code() -> str:
    """A code never comes from the seeded random source, which anyone could replay."""
    lowest = 10 ** (CODE_DIGITS - 1)
    return str(lowest + secrets.randbelow(9 * lowest))


def _new_machine() -> str:
    return secrets.token_hex(8)


@dataclass(eq=False)
class Client:
    """One keyboard and screen. The people at it always sit at the same table."""

    id: int
    address: str
    people: list["Person"] = field(default_factory=list)
    lesson_id: int | None = None
    notice: Problem | None = None  # It says why the client was sent back to the first screen.
    connected: bool = True
    machine: str = field(default_factory=_new_machine)
    code_guesses: Throttle = field(default_factory=Throttle)
    changed: Signal = field(default_factory=Signal)
    browser: str = ""  # See `Ticket.browser`.
    entering: asyncio.Lock = field(default_factory=asyncio.Lock)

    def new_ticket(self) -> Ticket:
        """Everyone at one keyboard shares a ticket."""
        if self.people:
            return self.people[0].ticket
        return Ticket(new_code(), self.address, self.machine, browser=self.browser)

    def take_in(self, person: "Person") -> None:
        person.step_away()
        person.unseen_since_restart = False
        if self.connected:
            person.client = self
            self.people.append(person)
            self.changed.fire()


@dataclass(eq=False)
class Person:
    name: str
    ticket: Ticket
    pupil_id: int | None = None
    level: Level | None = None  # With None, the table's level applies.
    client: Client | None = None
    wants_help: bool = False
    unseen_since_restart: bool = False
    code_guesses: Throttle = field(default_factory=Throttle)
    recent_turns: deque[Turn] = field(default_factory=lambda: deque(maxlen=_REMEMBERED_TURNS))
    learner: Learner = field(default_factory=Learner)
    lesson_work: list[Piece] = field(default_factory=list)  # Outside a lesson, it is this visit's.
    assignments: list[Assignment] = field(default_factory=list)  # They are not done yet.
    id: int = field(default_factory=lambda: next(_person_ids))  # An id is never reused or stored.

    @property
    def away(self) -> bool:
        return self.client is None

    def note_turn(self, turn: Turn) -> None:
        """Counts a finished turn of a stored game."""
        for work in map(work_of, own_turns([turn])):
            self.learner.add_play(work, earns_a_star(work))
            self.lesson_work.append(Piece(None, work))

    def step_away(self, notice: Problem | None = None) -> None:
        """Leaves the client, which goes back to the first screen when its last person has gone."""
        client, self.client = self.client, None
        if client is not None:
            client.people.remove(self)
            if not client.people:
                client.lesson_id, client.notice = None, notice
                # The next people here must not pass for the earlier ones.
                client.machine = _new_machine()
            client.changed.fire()


@dataclass(eq=False)
class Bot:
    skill: Skill
    name: str = ""  # If it took over a person's seat, it keeps their name and letter.


Player = Person | Bot

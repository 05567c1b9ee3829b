"""The values that go into the store and come out of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Literal

from dados_server.problem import Problem
from dados_server.rules.game import Game, replay
from dados_server.rules.moves import Event
from dados_server.rules.options import Level
from dados_server.rules.setup import Setup


@contextmanager
def reporting_damage(kind: Literal["game", "lesson"], number: int) -> Iterator[None]:
    """Reports a stored value that cannot be read. SQLite has no checksums that would catch it."""
    try:
        yield
    except (Problem, ValueError, LookupError, TypeError, AttributeError) as error:
        raise Problem(f"{kind}_damaged", number=number) from error


@dataclass(frozen=True)
class Ticket:
    """What lets a person back into their seat."""

    code: str
    address: str
    machine: str  # It is the same for people who share a keyboard.
    address_shared: bool = False  # Another pupil has been using the address.
    browser: str = ""  # It is the hash of a browser's cookie, and is empty for a terminal.
    name_needed: bool = False  # The browser may be in other hands, so it does not return unasked.


@dataclass(frozen=True)
class SeatRecord:
    name: str = ""  # It is empty for a computer, and for someone who was erased.
    pupil_id: int | None = None
    bot: str | None = None
    ticket: Ticket | None = None


@dataclass(frozen=True)
class GameRecord:
    id: int
    table_number: int
    lesson_id: int | None
    started_at: datetime
    setup: Setup
    seats: tuple[SeatRecord, ...]
    events: tuple[Event, ...]

    def replayed(self) -> Game:
        with reporting_damage("game", self.id):
            start = Game.start(self.setup.board, len(self.seats), self.setup.options)
            return replay(start, self.events)


@dataclass(frozen=True)
class SchoolClass:
    id: int
    name: str
    archived: bool = False  # It has left the school, and its name ends in the year when it did.


@dataclass(frozen=True)
class Pupil:
    id: int
    number: int
    name: str
    level: Level | None = None  # With None, the table's level applies.


class Stage(StrEnum):
    GATHERING = "gathering"
    PLAYING = "playing"  # The teacher has seated the class, so a latecomer is seated too.
    CLOSING = "closing"  # The teacher has called the last round.


@dataclass(frozen=True)
class LessonRecord:
    id: int
    school_class: SchoolClass
    code: str
    stage: Stage = Stage.GATHERING
    locked: bool = False
    paused: bool = False
    names_hidden: bool = False  # It applies to the projector.
    alongside: bool = True  # Pupils may work their opponents' rolls.

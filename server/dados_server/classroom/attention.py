"""Who needs the teacher, and why."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from dados_server.classroom.lesson_progress import lately
from dados_server.play.lobby_state import LobbyState
from dados_server.play.players import Person
from dados_server.play.table import Table

LONG_TURN_SECONDS = 60


class Need(StrEnum):
    """Why a pupil needs the teacher, from the most pressing reason to the least."""

    HELP = "help"
    DROPPED = "dropped"
    MISTAKES = "mistakes"
    GIVES_UP = "gives_up"
    SLOW = "slow"


class Flag(NamedTuple):
    need: Need
    person: Person


def needs_of(person: Person, table: Table | None) -> list[Need]:
    """`table` is where the person sits, if anywhere."""
    game = table if table and table.running else None
    if person.away:
        return [Need.DROPPED] if game else []
    recent = lately(person, game)
    waited_for = game and game.on_turn is person and not game.paused
    found = {
        Need.HELP: person.wants_help,
        Need.MISTAKES: recent.struggles,
        Need.GIVES_UP: recent.gives_up,
        Need.SLOW: game and waited_for and game.turn_seconds >= LONG_TURN_SECONDS,
    }
    return [need for need, applies in found.items() if applies]


def flags_at(lobby: LobbyState, table: Table) -> list[Flag]:
    people = lobby.still_at(table)
    flags = [Flag(need, person) for person in people for need in needs_of(person, table)]
    return [flag for need in Need for flag in flags if flag.need is need] if flags else []


def seconds_to_next_flag(tables: Iterable[Table]) -> float | None:
    """Gives the time until a turn counts as slow. No event says when, so a timer is needed."""
    ticking = (table for table in tables if table.running and not table.paused)
    waits = (LONG_TURN_SECONDS - table.turn_seconds for table in ticking)
    return min((wait for wait in waits if wait > 0), default=None)

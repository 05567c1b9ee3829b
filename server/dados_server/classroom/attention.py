"""Who needs the teacher, and why."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice
from typing import NamedTuple
from weakref import WeakKeyDictionary

from dados_server.play.players import Person
from dados_server.play.table import Table
from dados_server.rules.game import Game

LONG_TURN_SECONDS = 60
_MANY_MISTAKES = 3
_TURNS_LOOKED_BACK = 3
_known_to_struggle: WeakKeyDictionary[Table, tuple[Game, list[int]]] = WeakKeyDictionary()


class Need(StrEnum):
    """Why a pupil needs the teacher, from the most pressing reason to the least."""

    HELP = "help"
    DROPPED = "dropped"
    MISTAKES = "mistakes"
    SLOW = "slow"


class Flag(NamedTuple):
    need: Need
    person: Person


def needs_of(person: Person, table: Table | None) -> list[Need]:
    """`table` is where the person sits, if anywhere."""
    needs = [Need.HELP] if person.wants_help and not person.away else []
    if table is None or not table.running:
        return needs
    if person.away:
        return [Need.DROPPED]
    if table.seat_of(person) in _struggling(table):
        needs.append(Need.MISTAKES)
    if table.on_turn is person and not table.paused and table.turn_seconds >= LONG_TURN_SECONDS:
        needs.append(Need.SLOW)
    return needs


def flags_at(table: Table) -> list[Flag]:
    flags = [Flag(need, person) for person in table.people for need in needs_of(person, table)]
    return [flag for need in Need for flag in flags if flag.need is need] if flags else []


def seconds_to_next_flag(tables: Iterable[Table]) -> float | None:
    """Gives the time until a turn counts as slow. No event says when, so a timer is needed."""
    ticking = (table for table in tables if table.running and not table.paused)
    waits = (LONG_TURN_SECONDS - table.turn_seconds for table in ticking)
    return min((wait for wait in waits if wait > 0), default=None)


def _struggling(table: Table) -> list[int]:
    """The seats with many recent mistakes. It is cached, as every view asks about every table."""
    game, known = table.game, _known_to_struggle.get(table)
    if known is None or known[0] is not game:
        seats = [seat for seat in game.seats if _recent_mistakes(game, seat) >= _MANY_MISTAKES]
        known = _known_to_struggle[table] = (game, seats)
    return known[1]


def _recent_mistakes(game: Game, seat: int) -> int:
    finished = (turn for turn in reversed(game.history) if turn.seat == seat)
    turns = [*islice(finished, _TURNS_LOOKED_BACK), game.turn]
    return sum(len(turn.mistakes) for turn in turns if turn.seat == seat)
